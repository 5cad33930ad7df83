/* The Smooth look: exact projection. The walk's faces and sprites are gathered as shapes, and then painted. */
#include "smooth.h"

#include <stdlib.h>

#include "fast.h"
#include "hiding.h"

#define FAR 1e9
/* Anything thinner or nearer than this is culled. */
#define THINNEST 1e-6
#define NEAREST 1.0

static double magnification(const View *view, double z) { return view->camera.scale / (z + view->camera.height); }

/* Neighbours compute their common edge in the same way, so it is the same number. */
static Outline outline(const View *view, int x, int y, int z) {
    const Camera *camera = &view->camera;
    double scale = magnification(view, z), across = view->frame.width / 2.0, down = view->frame.height / 2.0;
    return (Outline){{across + (x * BLOCK - camera->x) * scale, across + ((x + 1) * BLOCK - camera->x) * scale,
                      down + (y * BLOCK - camera->y) * scale, down + ((y + 1) * BLOCK - camera->y) * scale}};
}

/* From `from` at one place to `to` at another, read at the centres of lines. */
static Ramp ramp(double place, double from, double other_place, double to) {
    double step = (to - from) / (other_place - place);
    return (Ramp){from + (0.5 - place) * step, step};
}

static Box box_of(const Frame *frame, double left, double top, double right, double bottom) {
    return (Box){pixel_from(left, frame->width), pixel_from(top, frame->height), pixel_from(right, frame->width),
                 pixel_from(bottom, frame->height)};
}

/* Null if the box is empty. */
static Shape *add_shape(const View *view, Box box, TextureKey name, double pixels) {
    Smooth *smooth = view->state;
    if (is_empty(box)) return NULL;
    if (smooth->count == smooth->room) {
        int room = 2 * smooth->room + 256;
        Shape *shapes = realloc(smooth->shapes, room * sizeof(Shape));
        if (shapes) smooth->shapes = shapes, smooth->room = room;
    }
    const Texture *texture = find_texture(&smooth->cache, view->scene, name, pixels);
    if (!texture || smooth->count == smooth->room) {
        smooth->out_of_memory = true;
        return NULL;
    }
    Shape *shape = &smooth->shapes[smooth->count++];
    *shape = (Shape){.texture = texture, .box = box, .cut_low = {-FAR, 0}, .cut_high = {FAR, 0}};
    return shape;
}

static Shape *add_trapezoid(const View *view, const Facet *facet) {
    Line first = facet->first, last = facet->last;
    if (fabs(last.at - first.at) < THINNEST) return NULL;
    double near = least(first.at, last.at) - OVERLAP, far = most(first.at, last.at) + OVERLAP;
    double low = least(first.low, last.low) - OVERLAP, high = most(first.high, last.high) + OVERLAP;
    Box box =
        facet->by_columns ? box_of(&view->frame, near, low, far, high) : box_of(&view->frame, low, near, high, far);
    TextureKey name = {facet->see_through ? HOLED_TILE : SOLID_TILE, facet->tile, facet->palette, facet->turned, 0};
    Shape *shape = add_shape(view, box, name, least(first.high - first.low, last.high - last.low));
    if (!shape) return NULL;
    shape->form = facet->by_columns ? COLUMNS : first.low == last.low && first.high == last.high ? RECTANGLE : ROWS;
    shape->ink = facet->see_through ? SEE_THROUGH : SOLID;
    shape->mirrored = facet->mirrored;
    shape->low = ramp(first.at, first.low - OVERLAP, last.at, last.low - OVERLAP);
    shape->high = ramp(first.at, first.high + OVERLAP, last.at, last.high + OVERLAP);
    shape->v = ramp(first.at, 0.5, last.at, shape->texture->height + 0.5);
    return shape;
}

static void add_facet(const View *view, const Facet *facet) { add_trapezoid(view, facet); }

/* The whole side, cut along the slope. */
static void add_wedge(const View *view, const Wedge *wedge) {
    Face side = wedge->side, high_end = wedge->slope->high_side, low_end = high_end ^ 1;
    if (fabs(wedge->low.at[side] - wedge->high.at[side]) < THINNEST) return;
    Facet whole = {
        .tile = wedge->tile,
        .palette = wedge->palette,
        .mirrored = wedge->mirrored,
        .see_through = true,
        .by_columns = runs_north_south(side),
        .first = edge_of(&wedge->upper, side),
        .last = edge_of(&wedge->lower, side),
    };
    Shape *shape = add_trapezoid(view, &whole);
    if (!shape) return;
    bool falls_onwards = high_end == WEST || high_end == NORTH;
    Ramp cut = ramp(wedge->high.at[side], wedge->high.at[high_end], wedge->low.at[side], wedge->low.at[low_end]);
    cut.start += falls_onwards ? OVERLAP : -OVERLAP;
    *(falls_onwards ? &shape->cut_high : &shape->cut_low) = cut;
    shape->ink = wedge->blended ? FAINT : SEE_THROUGH;
}

static double sine_of(const Scene *scene, double angle) {
    double whole = floor(angle), low = scene->sines[(int)whole & (ANGLES - 1)],
           high = scene->sines[((int)whole + 1) & (ANGLES - 1)];
    return (low + (high - low) * (angle - whole)) / 65536;
}

static void add_sprite(const View *view, const Placed *placed) {
    const SpriteInfo *info = &view->scene->sprites[placed->sprite];
    double lag = ((const Smooth *)view->state)->lag;
    double z = (placed->z - lag * placed->dz) / FINE, angle = (placed->angle - lag * placed->turn) / FINE;
    if (info->width == 0 || info->height == 0 || z + view->camera.height < NEAREST) return;
    double scale = magnification(view, z), width = info->width * scale, height = info->height * scale;
    if (least(width, height) < 1.0 / 16) return;
    double x = view->frame.width / 2.0 + ((placed->x - lag * placed->dx) / FINE - view->camera.x) * scale;
    double y = view->frame.height / 2.0 + ((placed->y - lag * placed->dy) / FINE - view->camera.y) * scale;
    double sine = sine_of(view->scene, angle), cosine = sine_of(view->scene, angle + ANGLES / 4);
    /* Its edge fades out over half a texel. */
    double fringe = most(scale, 1), outer_width = width + fringe, outer_height = height + fringe;
    double across = (fabs(cosine) * outer_width + fabs(sine) * outer_height) / 2;
    double down = (fabs(sine) * outer_width + fabs(cosine) * outer_height) / 2;
    uint32_t deltas =
        info->delta_count < MAX_DELTAS ? placed->deltas & ((1u << info->delta_count) - 1) : (uint32_t)placed->deltas;
    Box box = box_of(&view->frame, x - across, y - down, x + across, y + down);
    Shape *shape = add_shape(view, box, (TextureKey){SPRITE, placed->sprite, placed->palette, false, deltas}, width);
    if (!shape) return;
    double u_scale = shape->texture->width / width, v_scale = shape->texture->height / height;
    shape->form = TURNED, shape->ink = placed->blended == AS_SHADOW ? SHADOW : placed->blended ? FAINT : SEE_THROUGH;
    shape->du = cosine * u_scale, shape->dv = sine * v_scale;
    shape->u.step = -sine * u_scale, shape->v.step = cosine * v_scale;
    shape->u.start = (shape->texture->width + 1) / 2.0 - x * shape->du + (0.5 - y) * shape->u.step;
    shape->v.start = (shape->texture->height + 1) / 2.0 - x * shape->dv + (0.5 - y) * shape->v.step;
}

/* A box of which the shape paints every pixel. Its edges are straight, so its first and last lines bound it. */
static Box core_of(const Shape *shape) {
    Box box = shape->box;
    if (shape->ink != SOLID) return (Box){0};
    bool by_columns = shape->form == COLUMNS;
    Run first = run_on(shape, by_columns ? box.left : box.top),
        last = run_on(shape, (by_columns ? box.right : box.bottom) - 1);
    int low = greater(first.start, last.start), end = lesser(first.start + first.count, last.start + last.count);
    return by_columns ? (Box){box.left, low, box.right, end} : (Box){low, box.top, end, box.bottom};
}

/* Shrinks each shape's box to what may be seen of it, which can be nothing. */
static void cull(Gaps *gaps, Shape *shapes, int count) {
    for (int each = count - 1; each >= 0; each--)
        shapes[each].box = cover(gaps, shapes[each].box, core_of(&shapes[each]));
}

static void paint_fast(const Frame *frame, const Shape *shape) {
    if (shape->form == ROWS) paint_rows(frame, shape);
    else if (shape->form == COLUMNS) paint_columns(frame, shape);
    else if (shape->form == RECTANGLE || shape->du == 0 || shape->dv == 0) paint_bands(frame, shape);
    else paint_turned(frame, shape);
}

void draw_smooth(View view, Smooth *smooth, const Placed *const *sprites, int count, bool over) {
    static const Look look = {outline, add_facet, add_wedge, add_sprite};
    const Frame *frame = &view.frame;
    view.look = &look, view.state = smooth;
    smooth->count = 0, smooth->out_of_memory = false;
    if (over) {
        walk_sprites(&view, sprites, count);
    } else {
        start_picture(&smooth->cache, frame->height);
        walk_city(&view, sprites, count);
        Gaps *gaps = uncovered(frame);
        if (!smooth->reference) cull(gaps, smooth->shapes, smooth->count);
        clear_gaps(gaps, frame);
    }
    for (int each = 0; each < smooth->count; each++)
        if (!is_empty(smooth->shapes[each].box))
            (smooth->reference ? paint_plain : paint_fast)(frame, &smooth->shapes[each]);
}

void free_smooth(Smooth *smooth) {
    clear_cache(&smooth->cache);
    free(smooth->shapes);
}
