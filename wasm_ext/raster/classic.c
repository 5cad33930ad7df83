/* The Classic look: the original's integer projection. Faces and sprites are queued, culled, and then filled. */
#include "classic.h"

#include <stdlib.h>

#include "hiding.h"

enum { BATCH = 1024 };

/* Block corners at one depth are a fixed 16.16 step apart, so neighbouring faces always meet. */
typedef struct {
    int64_t x, y, step;
} Plane;

/* A face or a polygon. Its texels are found only if some of its `box` is seen. */
typedef struct {
    Box box;
    enum { FACE, WEDGE, SPRITE } kind;
    int tile, palette;
    bool turned;
    const Placed *placed;
    union {
        Trapezoid face;
        Polygon polygon;
    };
} Piece;

/* The camera in whole numbers, and the pieces that wait to be drawn. */
typedef struct {
    int x, y, height, scale, left, top;
    Plane planes[LAYERS + 1];
    Piece *queue;
    int queued;
    bool cleared;
} Lens;

typedef struct {
    int x, y;
} Point;

/* Where a 16.16 offset from the camera, at depth z in world pixels, is on the screen. */
static Point project(const View *view, int64_t dx, int64_t dy, int z) {
    const Lens *lens = view->state;
    int depth = z + lens->height;
    return (Point){(int)((dx / depth + 127) * lens->scale >> 16) + view->frame.width / 2,
                   (int)((dy / depth + 127) * lens->scale >> 16) + view->frame.height / 2};
}

static Outline outline(const View *view, int x, int y, int z) {
    const Lens *lens = view->state;
    if (z % BLOCK == 0) {
        const Plane *plane = &lens->planes[z / BLOCK];
        int64_t west = plane->x + (x - lens->left) * plane->step, north = plane->y + (y - lens->top) * plane->step;
        return (Outline){{west >> 16, (west + plane->step) >> 16, north >> 16, (north + plane->step) >> 16}};
    }
    int64_t west = (int64_t)(x * BLOCK - lens->x) * ONE, north = (int64_t)(y * BLOCK - lens->y) * ONE;
    Point low = project(view, west, north, z), high = project(view, west + BLOCK * ONE, north + BLOCK * ONE, z);
    return (Outline){{low.x, high.x, low.y, high.y}};
}

/* A tile in its colours, upright or turned a quarter clockwise. */
static const Pixel *coloured(Scene *scene, int tile, int palette, bool turned, bool holed) {
    int logical = tile * PALETTES_PER_TILE + palette;
    Pixel **pixels = &scene->coloured[tile * VERSIONS + palette * 4 + turned * 2 + holed];
    if (!*pixels && (*pixels = calloc(TILE_AREA + 4, sizeof(Pixel)))) {
        const Pixel *colours = palette_of(scene, logical);
        const uint8_t *texel = scene->tiles + tile * TILE_AREA;
        for (int y = 0; y < TILE; y++)
            for (int x = 0; x < TILE; x++, texel++) {
                Pixel colour = holed && !*texel ? 0 : colours[*texel] | OPAQUE;
                (*pixels)[turned ? x * TILE + TILE - 1 - y : y * TILE + x] = colour;
            }
    }
    return *pixels;
}

static void draw_piece(const View *view, Piece *piece) {
    Scene *scene = view->scene;
    if (piece->kind == FACE) {
        piece->face.texels = coloured(scene, piece->tile, piece->palette, piece->turned, piece->face.see_through);
        if (piece->face.texels) fill_trapezoid(&view->frame, piece->box, &piece->face);
        return;
    }
    if (piece->kind == SPRITE)
        piece->polygon.texels = sprite_texels(scene, &scene->sprites[piece->placed->sprite], piece->placed->deltas);
    fill_polygon(&view->frame, piece->box, &piece->polygon);
}

/* A picture is one batch, unless its camera is very high. */
static void draw_queue(const View *view) {
    Lens *lens = view->state;
    Gaps *gaps = uncovered(&view->frame);
    for (int each = lens->queued - 1; each >= 0; each--) {
        Piece *piece = &lens->queue[each];
        piece->box = cover(gaps, piece->box, piece->kind == FACE ? core_of_trapezoid(&piece->face) : (Box){0});
    }
    if (!lens->cleared) clear_gaps(gaps, &view->frame);
    for (int each = 0; each < lens->queued; each++)
        if (!is_empty(lens->queue[each].box)) draw_piece(view, &lens->queue[each]);
    lens->queued = 0, lens->cleared = true;
}

/* The queue's next place, or null if the box is off the frame. */
static Piece *add_piece(const View *view, Box box) {
    Lens *lens = view->state;
    if (is_empty(intersection(box, box_of_frame(&view->frame)))) return NULL;
    if (lens->queued == BATCH) draw_queue(view);
    lens->queue[lens->queued].box = box;
    return &lens->queue[lens->queued++];
}

static Edge whole(Line line) { return (Edge){(int)line.at, (int)line.low, (int)line.high}; }

static void add_facet(const View *view, const Facet *facet) {
    Trapezoid face = {
        .first = whole(facet->first),
        .last = whole(facet->last),
        .mirrored = facet->mirrored,
        .see_through = facet->see_through,
        .by_columns = facet->by_columns,
    };
    Piece *piece = add_piece(view, box_of_trapezoid(&face));
    if (!piece) return;
    piece->kind = FACE, piece->face = face;
    piece->tile = facet->tile, piece->palette = facet->palette, piece->turned = facet->turned;
}

/* The corner at which the wedge's side meets `end`, with the texel that its tile has there. */
static Vertex corner_of(const Wedge *wedge, const Outline *outline, Face end, int drop) {
    Face side = wedge->side;
    bool vertical = runs_north_south(side), far_end = end == EAST || end == SOUTH;
    return (Vertex){(int)outline->at[vertical ? side : end], (int)outline->at[vertical ? end : side],
                    far_end != wedge->mirrored ? TILE - 1 : 0, drop < TILE ? drop : TILE - 1};
}

static void add_wedge(const View *view, const Wedge *wedge) {
    const Slope *slope = wedge->slope;
    Face high_end = slope->high_side, low_end = high_end ^ 1;
    Polygon polygon = {
        .texels = view->scene->tiles + wedge->tile * TILE_AREA,
        .stride = TILE,
        .palette = palette_of(view->scene, wedge->tile * PALETTES_PER_TILE + wedge->palette),
        .blended = wedge->blended,
        .count = slope->low_drop == BLOCK ? 3 : 4,
        .corners = {corner_of(wedge, &wedge->high, high_end, slope->high_drop),
                    corner_of(wedge, &wedge->lower, high_end, BLOCK), corner_of(wedge, &wedge->lower, low_end, BLOCK),
                    corner_of(wedge, &wedge->low, low_end, slope->low_drop)},
    };
    Piece *piece = add_piece(view, box_of_polygon(&polygon));
    if (piece) piece->kind = WEDGE, piece->polygon = polygon;
}

static void add_sprite(const View *view, const Placed *placed) {
    const Scene *scene = view->scene;
    const Lens *lens = view->state;
    const SpriteInfo *info = &scene->sprites[placed->sprite];
    int z = placed->z / FINE, angle = (placed->angle + FINE / 2) / FINE & (ANGLES - 1);
    if (info->width == 0 || info->height == 0 || z + lens->height <= 0) return;
    int64_t sine = scene->sines[angle], cosine = scene->sines[(angle + ANGLES / 4) % ANGLES];
    int64_t x = (int64_t)(placed->x / FINE - lens->x) * ONE, y = (int64_t)(placed->y / FINE - lens->y) * ONE;
    Polygon polygon = {
        .stride = SPRITE_ROW,
        .palette = palette_of(scene, placed->palette),
        .blended = placed->blended,
        .count = 4,
    };
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner == 1 || corner == 2, top = corner < 2;
        /* In half pixels. A turned sprite's corners are rounded down to whole ones first. */
        int across = right ? info->width - 1 : 1 - info->width, up = top ? info->height : -info->height;
        if (angle) across &= ~1, up &= ~1;
        Point point = project(view, x + (cosine * across - sine * up) / 2, y - (sine * across + cosine * up) / 2, z);
        polygon.corners[corner] = (Vertex){point.x, point.y, right ? info->width - 1 : 0, top ? 0 : info->height - 1};
    }
    Piece *piece = add_piece(view, box_of_polygon(&polygon));
    if (piece) piece->kind = SPRITE, piece->polygon = polygon, piece->placed = placed;
}

void draw_classic(View view, const Placed *const *sprites, int count, bool over) {
    static const Look look = {outline, add_facet, add_wedge, add_sprite};
    static Piece queue[BATCH];
    const Camera *camera = &view.camera;
    int width = view.frame.width, height = view.frame.height;
    Lens lens = {.x = (int)camera->x, .y = (int)camera->y, .height = (int)camera->height, .scale = (int)camera->scale};
    lens.queue = queue, lens.cleared = over;
    view.camera = (Camera){lens.x, lens.y, lens.height, lens.scale};
    view.look = &look, view.state = &lens;
    if (over) {
        walk_sprites(&view, sprites, count);
        draw_queue(&view);
        return;
    }
    lens.left = lens.x / BLOCK - reach(camera, width, LAYERS - 1);
    lens.top = lens.y / BLOCK - reach(camera, height, LAYERS - 1);
    for (int each = 0; each <= LAYERS; each++) {
        int depth = lens.height + BLOCK * each;
        int64_t x = (int64_t)(lens.left * BLOCK - lens.x) * lens.scale / depth + width / 2;
        int64_t y = (int64_t)(lens.top * BLOCK - lens.y) * lens.scale / depth + height / 2;
        lens.planes[each] = (Plane){x * ONE, y * ONE, (int64_t)lens.scale * ONE / depth * BLOCK};
    }
    walk_city(&view, sprites, count);
    draw_queue(&view);
}
