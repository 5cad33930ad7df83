/* City traversal in painter's order: layers from the lowest up, each from the screen's edges to its centre. */
#include "city.h"

#include <math.h>

enum { FLAT = 0x80, FLIP_NORTH_SOUTH = 0x20, FLIP_WEST_EAST = 0x40 };

static inline int slope_of(const Block *block) { return block->shape >> 8 & (SLOPES - 1); }
static inline int lid_turns(const Block *block) { return block->shape >> 14; }
static inline int lid_palette(const Block *block) { return block->extra >> 3 & 3; }

typedef struct {
    const Block *block;
    int x, y, layer;
    Outline upper, lower;
} Cell;

static bool faces_camera(const Cell *cell, Face side) {
    double outwards = cell->lower.at[side] - cell->upper.at[side];
    return side == WEST || side == NORTH ? outwards < 0 : outwards > 0;
}

/* The tile that a face shows now, or -1. */
static int tile_of(const Scene *scene, const Block *block, Face face) {
    int tile = block->tiles[face] + (face == LID ? scene->side_count : 0);
    return block->tiles[face] && tile < scene->tile_count ? scene->shown[tile] : -1;
}

static int side_palette(Face side) { return side ^ 2; }

/* Unflipped, a side's tile reads from left to right for someone who stands outside it. */
static bool reads_backwards(Face side) { return side == EAST || side == NORTH; }

/* Draws the tile of `side` on the edge `place`, which differs from it only for a flat block. */
static void draw_side(const View *view, const Cell *cell, Face side, Face place) {
    int tile = tile_of(view->scene, cell->block, side);
    if (tile < 0) return;
    bool flipped = cell->block->extra & (runs_north_south(side) ? FLIP_WEST_EAST : FLIP_NORTH_SOUTH);
    Facet facet = {
        .tile = tile,
        .palette = side_palette(side),
        .by_columns = runs_north_south(side),
        .first = edge_of(&cell->upper, place),
        .last = edge_of(&cell->lower, place),
        .mirrored = reads_backwards(side) != flipped,
        .see_through = cell->block->shape & FLAT,
    };
    view->look->facet(view, &facet);
}

/* The lid, between its north and south edges, or by columns between its west and east edges. */
static void draw_lid(const View *view, const Block *block, Line first, Line last, bool by_columns) {
    int tile = tile_of(view->scene, block, LID);
    if (tile < 0) return;
    int turns = (lid_turns(block) + by_columns) % 4;
    bool upside_down = turns >= 2;
    Facet facet = {
        .tile = tile,
        .palette = lid_palette(block),
        .turned = turns % 2,
        .by_columns = by_columns,
        .first = upside_down ? last : first,
        .last = upside_down ? first : last,
        .mirrored = upside_down != by_columns,
        .see_through = block->shape & FLAT,
    };
    view->look->facet(view, &facet);
}

/* A flat block is two thin walls, on its west and north edges, each with a tile for either side. */
static void draw_thin_wall(const View *view, const Cell *cell, Face place) {
    const uint8_t *tiles = cell->block->tiles;
    Face side = faces_camera(cell, place) && tiles[place] ? place : place + 1;
    if (tiles[side] != view->scene->hidden_side) draw_side(view, cell, side, place);
}

static void draw_thin_walls(const View *view, const Cell *cell) {
    bool north_first = faces_camera(cell, WEST) && !faces_camera(cell, NORTH);
    draw_thin_wall(view, cell, north_first ? NORTH : WEST);
    draw_thin_wall(view, cell, north_first ? WEST : NORTH);
}

/* The block's outline `drop` pixels below the top of its layer. */
static Outline outline_below(const View *view, const Cell *cell, int drop) {
    return view->look->outline(view, cell->x, cell->y, cell->layer * BLOCK + drop);
}

static void draw_slope(const View *view, const Cell *cell, const Slope *slope) {
    const Scene *scene = view->scene;
    Face high_end = slope->high_side, low_end = high_end ^ 1;
    Outline high = outline_below(view, cell, slope->high_drop), low = outline_below(view, cell, slope->low_drop);
    bool by_columns = runs_north_south(high_end);
    for (Face side = by_columns ? NORTH : WEST, last = side + 1; side <= last; side++) {
        int tile = tile_of(scene, cell->block, side);
        if (tile < 0 || !faces_camera(cell, side)) continue;
        Wedge wedge = {
            .tile = tile,
            .palette = side_palette(side),
            .mirrored = reads_backwards(side),
            .blended = cell->block->shape & FLAT,
            .side = side,
            .slope = slope,
            .upper = cell->upper,
            .high = high,
            .low = low,
            .lower = cell->lower,
        };
        view->look->wedge(view, &wedge);
    }
    if (slope->high_drop == 0 && faces_camera(cell, high_end)) draw_side(view, cell, high_end, high_end);
    Line high_edge = edge_of(&high, high_end), low_edge = edge_of(&low, low_end);
    bool high_first = high_end == WEST || high_end == NORTH;
    draw_lid(view, cell->block, high_first ? high_edge : low_edge, high_first ? low_edge : high_edge, by_columns);
}

static const Block *block_at(const Scene *scene, int x, int y, int layer) {
    int number = scene->cells[(layer * MAP_SIDE + y) * MAP_SIDE + x];
    return number && number < scene->block_count ? &scene->blocks[number] : NULL;
}

static void draw_block(const View *view, const Block *block, int x, int y, int layer) {
    const Scene *scene = view->scene;
    Cell cell = {.block = block, .x = x, .y = y, .layer = layer};
    cell.upper = outline_below(view, &cell, 0), cell.lower = outline_below(view, &cell, BLOCK);
    const Slope *slope = &scene->slopes[slope_of(block)];
    if (slope->low_drop) {
        draw_slope(view, &cell, slope);
        cell.block = scene->railings_on_slopes && layer > 0 ? block_at(scene, x, y, layer - 1) : NULL;
        if (cell.block && cell.block->shape & FLAT) draw_thin_walls(view, &cell);
        return;
    }
    if (block->shape & FLAT) {
        draw_thin_walls(view, &cell);
    } else {
        for (Face side = WEST; side <= SOUTH; side++)
            if (faces_camera(&cell, side)) draw_side(view, &cell, side, side);
    }
    draw_lid(view, block, edge_of(&cell.upper, NORTH), edge_of(&cell.upper, SOUTH), false);
}

int reach(const Camera *camera, int pixels, int layer) {
    int blocks = (int)(pixels * (camera->height + BLOCK * (layer + 1)) / (camera->scale * BLOCK)) + 3;
    return blocks < 2 * MAP_SIDE ? (blocks + 1) / 2 + 1 : MAP_SIDE;
}

void walk_sprites(const View *view, const Placed *const *sprites, int count) {
    for (int each = 0; each < count; each++) view->look->sprite(view, sprites[each]);
}

/* The map's columns or rows that may show in a layer, from the outside in. Each of the `count` pairs is at one
 * distance from the camera, and has -1 for one that does not show. */
typedef struct {
    int count, pairs[MAP_SIDE + 2][2];
} Lines;

static void find_lines(Lines *lines, const Camera *camera, double place, int pixels, int layer) {
    /* Classic's rounding moves a corner by less than this many pixels. */
    double slack = 4 + camera->scale / 256;
    double half = (pixels / 2.0 + slack) * (camera->height + BLOCK * (layer + 1)) / camera->scale;
    int first = greater((int)floor((place - half) / BLOCK), 0),
        last = lesser((int)((place + half) / BLOCK), MAP_SIDE - 1);
    int centre = (int)place / BLOCK;
    lines->count = 0;
    for (int away = lesser(reach(camera, pixels, layer), greater(centre - first, last - centre)); away >= 0; away--) {
        int *pair = lines->pairs[lines->count++], before = centre - away, after = centre + away;
        pair[0] = first <= before && before <= last ? before : -1;
        pair[1] = away && first <= after && after <= last ? after : -1;
    }
}

static inline void draw_cell(const View *view, int x, int y, int layer) {
    const Block *block = x >= 0 && y >= 0 ? block_at(view->scene, x, y, layer) : NULL;
    if (block) draw_block(view, block, x, y, layer);
}

void walk_city(const View *view, const Placed *const *sprites, int count) {
    const Camera *camera = &view->camera;
    for (int layer = LAYERS - 1, drawn = 0; layer >= 0; layer--) {
        for (; drawn < count && (layer == 0 || sprites[drawn]->key >= layer * BLOCK); drawn++)
            view->look->sprite(view, sprites[drawn]);
        Lines columns, rows;
        find_lines(&columns, camera, camera->x, view->frame.width, layer);
        find_lines(&rows, camera, camera->y, view->frame.height, layer);
        for (int down = 0; down < rows.count; down++)
            for (int across = 0; across < columns.count; across++)
                for (int corner = 0; corner < 4; corner++)
                    draw_cell(view, columns.pairs[across][corner % 2], rows.pairs[down][corner / 2], layer);
    }
}
