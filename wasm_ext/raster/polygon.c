/* The Classic look's sprites, and the sides of its slopes. */
#include "fill.h"
#include "quads.h"

/* One side of a polygon, followed down from its top corner. */
typedef struct {
    int corner, direction, end_y;
    int64_t x, x_step;
    int u, u_step, v, v_step;
} Side;

INLINE void follow(Side *side, const Polygon *polygon, int y) {
    while (side->end_y <= y) {
        Vertex from = polygon->corners[side->corner];
        side->corner = (side->corner + side->direction + polygon->count) % polygon->count;
        Vertex to = polygon->corners[side->corner];
        side->end_y = to.y;
        if (to.y <= y) continue;
        int rows = to.y - from.y, skipped = y - from.y;
        side->x_step = (int64_t)(to.x - from.x) * ONE / rows;
        side->u_step = (to.u - from.u) * ONE / rows;
        side->v_step = (to.v - from.v) * ONE / rows;
        side->x = (int64_t)from.x * ONE + side->x_step * skipped;
        side->u = from.u * ONE + HALF + side->u_step * skipped;
        side->v = from.v * ONE + HALF + side->v_step * skipped;
    }
}

INLINE void step_down(Side *side) {
    side->x += side->x_step;
    side->u += side->u_step;
    side->v += side->v_step;
}

/* The pixels of one row. */
typedef struct {
    int start, count, u, v, u_step, v_step;
} Span;

INLINE Span span_between(Side left, Side right, Box clip) {
    int low = left.x >> 16, high = (right.x + HALF) >> 16;
    int start = greater(low, clip.left), count = lesser(high, clip.right) - start;
    if (count <= 0) return (Span){0};
    int u_step = (right.u - left.u) / (high - low), v_step = (right.v - left.v) / (high - low);
    return (Span){start, count, left.u + u_step * (start - low), left.v + v_step * (start - low), u_step, v_step};
}

INLINE void fill_span(Pixel *out, const uint8_t *texels, int stride, const Pixel *palette, Span span, bool blended) {
    if (blended || span.count < 4) {
        for (; span.count > 0; span.count--, span.u += span.u_step, span.v += span.v_step, out++) {
            Pixel colour = palette[texels[(span.v >> 16) * stride + (span.u >> 16)]], under = *out;
            Pixel shown = blended ? (colour & under) + (((colour ^ under) & 0xfefefefeu) >> 1) : colour;
            *out = colour & OPAQUE ? shown : under;
        }
        return;
    }
    /* The last quad overlaps the one before, and takes what is under it from before that was drawn. */
    Pixel *last = out + span.count - 4;
    Quad under_last = load(last), colours;
    for (;; out += 4) {
        if (out > last) span.u -= (out - last) * span.u_step, span.v -= (out - last) * span.v_step;
        for (int lane = 0; lane < 4; lane++, span.u += span.u_step, span.v += span.v_step)
            colours[lane] = palette[texels[(span.v >> 16) * stride + (span.u >> 16)]];
        if (out >= last) break;
        store(out, through_holes(colours, load(out)));
    }
    store(last, through_holes(colours, under_last));
}

Box box_of_polygon(const Polygon *polygon) {
    Box box = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (const Vertex *corner = polygon->corners; corner < polygon->corners + polygon->count; corner++)
        box = bounding_box(box, (Box){corner->x, corner->y, corner->x, corner->y});
    return box;
}

OUT_OF_LINE void find_spans(Span *spans, Box clip, const Polygon *polygon) {
    const Vertex *corners = polygon->corners;
    int top = 0;
    for (int each = 1; each < polygon->count; each++)
        if (corners[each].y < corners[top].y) top = each;
    Side one = {.corner = top, .direction = 1, .end_y = corners[top].y}, other = one;
    other.direction = -1;
    for (int y = clip.top; y < clip.bottom; y++) {
        follow(&one, polygon, y);
        follow(&other, polygon, y);
        spans[y] = one.x <= other.x ? span_between(one, other, clip) : span_between(other, one, clip);
        step_down(&one);
        step_down(&other);
    }
}

void fill_polygon(const Frame *frame, Box clip, const Polygon *polygon) {
    static Span spans[MAX_FRAME_SIDE];
    find_spans(spans, clip, polygon);
    Pixel palette[COLOURS];
    for (int at = 0; at < COLOURS; at += 4) store(palette + at, load(polygon->palette + at));
    palette[0] = 0;
    for (int y = clip.top; y < clip.bottom; y++) {
        Pixel *out = frame->pixels + y * frame->width + spans[y].start;
        fill_span(out, polygon->texels, polygon->stride, palette, spans[y], polygon->blended);
    }
}
