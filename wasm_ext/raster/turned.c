/* Sprites at an angle, which share nothing between pixels. */
#include "fast.h"
#include "filter.h"

/* A place in a texture. The fractions are those of four pixels from there. */
typedef struct {
    int u, v;
    Words across, down;
} Place;

INLINE Place place_on(Run run, int pixel) {
    int u = run.u + pixel * run.du, v = run.v + pixel * run.dv;
    return (Place){u, v, low_halves(series(u, run.du)), low_halves(series(v, run.dv))};
}

/* Whether all the texels round four places are. Most of a shadow is so, and needs no filtering. */
INLINE bool are_opaque(const Pixel *const at[4], int stride) {
    uint64_t every = ~0ull;
    for (int lane = 0; lane < 4; lane++) every &= load_pair(at[lane]) & load_pair(at[lane] + stride);
    return (Pixel)(every & every >> 32) >= OPAQUE;
}

INLINE void paint_quad(Pixel *out, const Pixel *texels, int stride, Run run, Place place, int painted, Ink ink) {
    const Pixel *at[4];
    for (int lane = 0; lane < 4; lane++, place.u += run.du, place.v += run.dv)
        at[lane] = texels + (place.v >> 16) * stride + (place.u >> 16);
    if (ink == SHADOW && are_opaque(at, stride)) {
        put(out, without_first(OPAQUE_QUAD, painted, ink), ink);
        return;
    }
    Neighbours upper = gather(at[0], at[1], at[2], at[3]);
    Neighbours lower = gather(at[0] + stride, at[1] + stride, at[2] + stride, at[3] + stride);
    if (is_clear(upper.left | upper.right | lower.left | lower.right)) return;
    Weights down = weights_of(place.down);
    Spread left = rounded(weighed(spread(upper.left), spread(lower.left), down));
    Spread right = rounded(weighed(spread(upper.right), spread(lower.right), down));
    Spread sum = weighed(left, right, weights_of(place.across));
    put(out, without_first(packed(sum), painted, ink), ink);
}

INLINE void paint_run(Pixel *out, const Texture *texture, Run run, Ink ink) {
    if (run.count < 4) {
        for (; run.count > 0; run.count--, run.u += run.du, run.v += run.dv, out++)
            *out = over(sample(texture, run.u, run.v, false), *out, ink);
        return;
    }
    const Pixel *texels = texture->texels;
    int stride = texture->stride, last = run.count - 4;
    Place place = place_on(run, 0);
    Words across_step = all(4 * run.du), down_step = all(4 * run.dv);
    /* The last quad goes first, so that its store is done by the time that its neighbour reads the frame. */
    if (last % 4) paint_quad(out + last, texels, stride, run, place_on(run, last), 4 - last % 4, ink);
    for (Pixel *end = out + last; out <= end; out += 4) {
        paint_quad(out, texels, stride, run, place, 0, ink);
        place = (Place){place.u + 4 * run.du, place.v + 4 * run.dv, place.across + across_step, place.down + down_step};
    }
}

OUT_OF_LINE void paint_see_through(Pixel *out, const Texture *texture, const Run *run) {
    paint_run(out, texture, *run, SEE_THROUGH);
}
OUT_OF_LINE void paint_faint(Pixel *out, const Texture *texture, const Run *run) {
    paint_run(out, texture, *run, FAINT);
}
OUT_OF_LINE void paint_shadow(Pixel *out, const Texture *texture, const Run *run) {
    paint_run(out, texture, *run, SHADOW);
}

void paint_turned(const Frame *frame, const Shape *shape) {
    static Run runs[MAX_FRAME_SIDE];
    int top = shape->box.top, bottom = shape->box.bottom;
    /* In a loop of their own, the divisions of one line overlap those of the next. */
    for (int y = top; y < bottom; y++) runs[y] = turned_run_on(shape, y);
    for (int y = top; y < bottom; y++) {
        Pixel *out = frame->pixels + y * frame->width + runs[y].start;
        if (shape->ink == SHADOW) paint_shadow(out, shape->texture, &runs[y]);
        else if (shape->ink == FAINT) paint_faint(out, shape->texture, &runs[y]);
        else paint_see_through(out, shape->texture, &runs[y]);
    }
}
