/* The walk over the city: layers from the lowest up, and each layer from the screen's edges to its centre. */
#include <stdlib.h>

#include "scene.h"

enum { FLAT = 0x80, FLIP_NORTH_SOUTH = 0x20, FLIP_WEST_EAST = 0x40 };

static inline int slope_of(const Block *block) { return block->shape >> 8 & (SLOPES - 1); }
static inline int lid_turns(const Block *block) { return block->shape >> 14; }
static inline int lid_palette(const Block *block) { return block->extra >> 3 & 3; }
static inline bool runs_north_south(Face side) { return side == WEST || side == EAST; }

/* The screen's x of a block's west and east edges, and y of its north and south edges, at one depth. */
typedef struct {
    int at[4];
} Outline;

/* Block corners at one depth are a fixed 16.16 step apart, so neighbouring faces always meet. */
typedef struct {
    int left, top;
    int64_t x, y, step;
} Plane;

typedef struct {
    const Block *block;
    int x, y, layer;
    Outline upper, lower;
} Cell;

static Edge edge_of(const Outline *outline, Face side) {
    const int *at = outline->at;
    return runs_north_south(side) ? (Edge){at[side], at[NORTH], at[SOUTH]} : (Edge){at[side], at[WEST], at[EAST]};
}

static bool faces_camera(const Cell *cell, Face side) {
    int outwards = cell->lower.at[side] - cell->upper.at[side];
    return side == WEST || side == NORTH ? outwards < 0 : outwards > 0;
}

/* The tile that a face shows now, or -1. */
static int tile_of(const Scene *scene, const Block *block, Face face) {
    int tile = block->tiles[face] + (face == LID ? scene->side_count : 0);
    return block->tiles[face] && tile < scene->tile_count ? scene->shown[tile] : -1;
}

static int side_palette(Face side) { return side ^ 2; }

/* A tile in its colours, upright or turned a quarter clockwise. */
static const Pixel *coloured(Scene *scene, int tile, int palette, bool turned) {
    int logical = tile * PALETTES_PER_TILE + palette;
    Pixel **pixels = &scene->coloured[logical * 2 + turned];
    if (!*pixels && (*pixels = calloc(TILE_AREA + 4, sizeof(Pixel)))) {
        const Pixel *colours = palette_of(scene, logical);
        const uint8_t *texel = scene->tiles + tile * TILE_AREA;
        for (int y = 0; y < TILE; y++)
            for (int x = 0; x < TILE; x++, texel++) {
                Pixel colour = *texel ? colours[*texel] : colours[0] & ~OPAQUE;
                (*pixels)[turned ? x * TILE + TILE - 1 - y : y * TILE + x] = colour;
            }
    }
    return *pixels;
}

static void fill(const View *view, const Trapezoid *face, bool by_columns) {
    if (face->texels) (by_columns ? fill_columns : fill_rows)(&view->frame, face);
}

/* Unflipped, a side's tile reads from left to right for someone who stands outside it. */
static bool reads_backwards(Face side) { return side == EAST || side == NORTH; }

/* Draws the tile of `side` on the edge `place`, which differs from it only for a flat block. */
static void draw_side(const View *view, const Cell *cell, Face side, Face place) {
    int tile = tile_of(view->scene, cell->block, side);
    if (tile < 0) return;
    bool flipped = cell->block->extra & (runs_north_south(side) ? FLIP_WEST_EAST : FLIP_NORTH_SOUTH);
    Trapezoid face = {
        .texels = coloured(view->scene, tile, side_palette(side), false),
        .first = edge_of(&cell->upper, place),
        .last = edge_of(&cell->lower, place),
        .mirrored = reads_backwards(side) != flipped,
        .see_through = cell->block->shape & FLAT,
    };
    fill(view, &face, runs_north_south(side));
}

/* The lid, between its north and south edges, or by columns between its west and east edges. */
static void draw_lid(const View *view, const Block *block, Edge first, Edge last, bool by_columns) {
    int tile = tile_of(view->scene, block, LID);
    if (tile < 0) return;
    int turns = (lid_turns(block) + by_columns) % 4;
    bool upside_down = turns >= 2;
    Trapezoid face = {
        .texels = coloured(view->scene, tile, lid_palette(block), turns % 2),
        .first = upside_down ? last : first,
        .last = upside_down ? first : last,
        .mirrored = upside_down != by_columns,
        .see_through = block->shape & FLAT,
    };
    fill(view, &face, by_columns);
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
    if (drop == 0) return cell->upper;
    if (drop == BLOCK) return cell->lower;
    const int64_t one = 65536;
    int64_t x = (cell->x * BLOCK - view->camera.x) * one, y = (cell->y * BLOCK - view->camera.y) * one;
    int z = cell->layer * BLOCK + drop;
    Point low = project(view, x, y, z), high = project(view, x + BLOCK * one, y + BLOCK * one, z);
    return (Outline){{low.x, high.x, low.y, high.y}};
}

/* The corner at which `side` meets `end`, with the texel that the side's tile has there. */
static Vertex corner_of(const Outline *outline, Face side, Face end, int drop) {
    bool vertical = runs_north_south(side), far_end = end == EAST || end == SOUTH;
    return (Vertex){outline->at[vertical ? side : end], outline->at[vertical ? end : side],
                    far_end != reads_backwards(side) ? TILE - 1 : 0, drop < TILE ? drop : TILE - 1};
}

static void draw_slope(const View *view, const Cell *cell, const Slope *slope) {
    const Scene *scene = view->scene;
    Face high_end = slope->high_side, low_end = high_end ^ 1;
    Outline high = outline_below(view, cell, slope->high_drop), low = outline_below(view, cell, slope->low_drop);
    bool by_columns = runs_north_south(high_end);
    for (Face side = by_columns ? NORTH : WEST, last = side + 1; side <= last; side++) {
        int tile = tile_of(scene, cell->block, side);
        if (tile < 0 || !faces_camera(cell, side)) continue;
        Polygon wedge = {
            .texels = scene->tiles + tile * TILE_AREA,
            .stride = TILE,
            .palette = palette_of(scene, tile * PALETTES_PER_TILE + side_palette(side)),
            .blended = cell->block->shape & FLAT,
            .count = slope->low_drop == BLOCK ? 3 : 4,
            .corners = {corner_of(&high, side, high_end, slope->high_drop), corner_of(&cell->lower, side, high_end, BLOCK),
                        corner_of(&cell->lower, side, low_end, BLOCK), corner_of(&low, side, low_end, slope->low_drop)},
        };
        fill_polygon(&view->frame, &wedge);
    }
    if (slope->high_drop == 0 && faces_camera(cell, high_end)) draw_side(view, cell, high_end, high_end);
    Edge high_edge = edge_of(&high, high_end), low_edge = edge_of(&low, low_end);
    bool high_first = high_end == WEST || high_end == NORTH;
    draw_lid(view, cell->block, high_first ? high_edge : low_edge, high_first ? low_edge : high_edge, by_columns);
}

static const Block *block_at(const Scene *scene, int x, int y, int layer) {
    int number = scene->cells[(layer * MAP_SIDE + y) * MAP_SIDE + x];
    return number && number < scene->block_count ? &scene->blocks[number] : NULL;
}

static Outline outline_on(const Plane *plane, int x, int y) {
    int64_t west = plane->x + (x - plane->left) * plane->step, north = plane->y + (y - plane->top) * plane->step;
    return (Outline){{west >> 16, (west + plane->step) >> 16, north >> 16, (north + plane->step) >> 16}};
}

static void draw_cell(const View *view, const Plane *planes, int x, int y, int layer) {
    if ((unsigned)x >= MAP_SIDE || (unsigned)y >= MAP_SIDE) return;
    const Scene *scene = view->scene;
    const Block *block = block_at(scene, x, y, layer);
    if (!block) return;
    Cell cell = {block, x, y, layer, outline_on(&planes[layer], x, y), outline_on(&planes[layer + 1], x, y)};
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

static int64_t block_step(const Camera *camera, int depth) { return (int64_t)camera->scale * 65536 / depth * BLOCK; }

/* Half the blocks that cover `pixels` of the screen at the bottom of a layer, with some to spare. */
static int reach(const Camera *camera, int pixels, int layer) {
    int blocks = (int64_t)pixels * 65536 / block_step(camera, camera->height + BLOCK * (layer + 1)) + 3;
    return blocks < 2 * MAP_SIDE ? (blocks + 1) / 2 + 1 : MAP_SIDE;
}

void draw_city(const View *view, const Placed *const *sprites, int count) {
    const Camera *camera = &view->camera;
    int width = view->frame.width, height = view->frame.height;
    int centre_x = camera->x / BLOCK, centre_y = camera->y / BLOCK;
    int left = centre_x - reach(camera, width, LAYERS - 1), top = centre_y - reach(camera, height, LAYERS - 1);
    Plane planes[LAYERS + 1];
    for (int each = 0; each <= LAYERS; each++) {
        int depth = camera->height + BLOCK * each;
        int64_t x = (int64_t)(left * BLOCK - camera->x) * camera->scale / depth + width / 2;
        int64_t y = (int64_t)(top * BLOCK - camera->y) * camera->scale / depth + height / 2;
        planes[each] = (Plane){left, top, x * 65536, y * 65536, block_step(camera, depth)};
    }
    for (int at = 0; at < width * height; at++) view->frame.pixels[at] = OPAQUE;
    for (int layer = LAYERS - 1, drawn = 0; layer >= 0; layer--) {
        for (; drawn < count && (layer == 0 || sprites[drawn]->key >= layer * BLOCK); drawn++)
            draw_sprite(view, sprites[drawn]);
        for (int dy = reach(camera, height, layer); dy >= 0; dy--)
            for (int dx = reach(camera, width, layer); dx >= 0; dx--) {
                draw_cell(view, planes, centre_x - dx, centre_y - dy, layer);
                if (dx) draw_cell(view, planes, centre_x + dx, centre_y - dy, layer);
                if (dy) draw_cell(view, planes, centre_x - dx, centre_y + dy, layer);
                if (dx && dy) draw_cell(view, planes, centre_x + dx, centre_y + dy, layer);
            }
    }
}
