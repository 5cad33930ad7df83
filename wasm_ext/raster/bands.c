/* Axis-aligned shapes, in strips of one cache line. Down a strip, each texel row is scaled once, and the lines between
 * two rows interpolate them. */
#include <stdlib.h>

#include "fast.h"
#include "filter.h"

enum { STRIP = CACHE_LINE, QUADS = STRIP / 4 };

/* While a texture is MAGNIFIED, any four neighbouring pixels lie on four neighbouring texels. One that is turned
 * SIDEWAYS has its columns read as rows. */
typedef enum { MAGNIFIED, SHRUNK, SIDEWAYS } Sampling;

/* How the four pixels from `x` sample any texel row. */
typedef struct {
    Spread picks;
    Weights weights;
    int x, leftmost, texels[4];
} Tap;

/* The lines from the last band's row to this `row`, which may be none. They begin `start` pixels after
 * the strip does, and their steps run up to `end`. */
typedef struct {
    const Pixel *row;
    const Words *end;
    int start;
} Band;

/* Each line has a step: how many more 256ths of its band's row it has than the line before. */
typedef struct {
    const Band *bands, *end;
    const Words *steps;
    Pixel *out;
    int width, stride;
    Sampling sampling;
    Tap taps[QUADS];
} Strip;

INLINE Spread scaled(const Tap *tap, const Pixel *row, int stride, Sampling sampling) {
    if (sampling == MAGNIFIED) {
        row += tap->leftmost;
        return rounded(weighed(pick_spread(row, tap->picks), pick_spread(row + 1, tap->picks), tap->weights));
    }
    const int *at = tap->texels;
    Neighbours texels = sampling == SHRUNK ? gather(row + at[0], row + at[1], row + at[2], row + at[3])
                                           : (Neighbours){gather_quad(row, at), gather_quad(row + stride, at)};
    return rounded(weighed(spread(texels.left), spread(texels.right), tap->weights));
}

/* Four pixels on their way to the row `to`. `sum` is in 256ths. */
typedef struct {
    Spread to, sum, gaps;
} Blend;

INLINE void aim(Blend *blend, Spread to) {
    Spread from = blend->to;
    *blend = (Blend){to, {from.even << 8, from.odd << 8}, minus(to, from)};
}

INLINE Quad next_line(Blend *blend, Words step) {
    blend->sum = plus(blend->sum, times(blend->gaps, step));
    return packed(blend->sum);
}

INLINE void paint_lines(Blend blends[QUADS], const Tap taps[QUADS], Pixel *out, int width, const Words *at,
                        const Words *end, Ink ink) {
    for (; at < end; at++, out += width) {
        Words step = *at;
        for (int each = 0; each < QUADS; each++) put(out + taps[each].x, next_line(&blends[each], step), ink);
    }
}

INLINE void paint_strip(const Strip *strip, Sampling sampling, Ink ink) {
    Blend blends[QUADS] = {0};
    Tap taps[QUADS];
    for (int each = 0; each < QUADS; each++) taps[each] = strip->taps[each];
    int width = strip->width, stride = strip->stride;
    const Words *steps = strip->steps;
    for (const Band *band = strip->bands, *end = strip->end; band < end; band++) {
        Quad any = {0}, every = ~any;
#pragma GCC unroll 4
        for (int each = 0; each < QUADS; each++) {
            Quad before = (Quad)blends[each].to.odd;
            aim(&blends[each], scaled(&taps[each], band->row, stride, sampling));
            Quad after = (Quad)blends[each].to.odd;
            any |= before | after, every &= before & after;
        }
        const Words *last = band->end;
        Pixel *out = strip->out + band->start;
        if (ink == SOLID || (ink == SEE_THROUGH && is_opaque(every << 8)))
            paint_lines(blends, taps, out, width, steps, last, SOLID);
        else if (!is_clear(any)) paint_lines(blends, taps, out, width, steps, last, ink);
        steps = last;
    }
}

static void paint_magnified(const Strip *strip) { paint_strip(strip, MAGNIFIED, SOLID); }
static void paint_shrunk(const Strip *strip) { paint_strip(strip, SHRUNK, SOLID); }
static void paint_upright(const Strip *strip) { paint_strip(strip, MAGNIFIED, SEE_THROUGH); }
static void paint_see_through(const Strip *strip) { paint_strip(strip, strip->sampling, SEE_THROUGH); }
static void paint_faint(const Strip *strip) { paint_strip(strip, strip->sampling, FAINT); }
static void paint_shadow(const Strip *strip) { paint_strip(strip, strip->sampling, SHADOW); }

static void paint_any_strip(const Strip *strip, Ink ink) {
    static void (*const painters[][2])(const Strip *) = {
        [SOLID] = {paint_shrunk, paint_magnified},
        [SEE_THROUGH] = {paint_see_through, paint_upright},
        [FAINT] = {paint_faint, paint_faint},
        [SHADOW] = {paint_shadow, paint_shadow},
    };
    painters[ink][strip->sampling == MAGNIFIED](strip);
}

/* A quad that would stick out of the run is moved into it. The pixels that it then shares with another have no weight,
 * unless they are solid. */
static void set_tap(Tap *tap, const Strip *strip, Run run, int wanted, Ink ink) {
    int x = greater(lesser(wanted, run.count - 4), 0);
    Quad u = series(run.u + x * run.du, run.du), texels = u >> 16;
    Weights weights = weights_of(low_halves(u));
    tap->weights.first = (Words)without_first((Quad)weights.first, wanted - x, ink);
    tap->weights.second = (Words)without_first((Quad)weights.second, wanted - x, ink);
    tap->x = x, tap->leftmost = lesser(texels[0], texels[3]);
    tap->picks = spread_picks(picks_of(texels - (uint32_t)tap->leftmost));
    for (int lane = 0; lane < 4; lane++)
        tap->texels[lane] = texels[lane] * (strip->sampling == SIDEWAYS ? strip->stride : 1);
}

static bool is_sideways(const Shape *shape) { return shape->form == TURNED && shape->du == 0; }

/* With `u` along the line, and `v` across it. */
static Run line_of(const Shape *shape, int y) {
    Run run = shape->form == TURNED ? turned_run_on(shape, y) : run_on(shape, y);
    return is_sideways(shape) ? (Run){run.start, run.count, run.v, run.u, run.dv, 0} : run;
}

OUT_OF_LINE void set_bands(Strip *strip, Shape shape, int top, int bottom) {
    static Band bands[2 * MAX_FRAME_SIDE];
    static Words steps[MAX_FRAME_SIDE];
    static int places[MAX_FRAME_SIDE];
    Ramp rows = is_sideways(&shape) ? shape.u : shape.v;
    if (shape.form == TURNED)
        for (int y = top; y < bottom; y++) places[y] = (int)(value_on(rows, y) * ONE);
    else
        for (int y = top; y < bottom; y++) places[y] = row_on(&shape, y);
    const Pixel *texels = shape.texture->texels;
    int backwards = rows.step < 0, apart = is_sideways(&shape) ? 1 : strip->stride;
    Band *band = bands;
    Words *step = steps;
    for (int y = top, held = -1; y < bottom; band++) {
        int upper = places[y] >> 16, from = upper + backwards, to = upper + !backwards;
        if (held != from) *band++ = (Band){texels + from * apart, step, 0};
        band->row = texels + (held = to) * apart, band->start = (y - top) * strip->width;
        for (int share = 0; y < bottom && places[y] >> 16 == upper; y++) {
            int next = backwards ? 256 - fraction(places[y]) : fraction(places[y]);
            *step++ = all(next - share), share = next;
        }
        band->end = step;
    }
    strip->bands = bands, strip->end = band, strip->steps = steps;
}

void paint_bands(const Frame *frame, const Shape *shape) {
    int top = shape->box.top, bottom = shape->box.bottom;
    while (top < bottom && line_of(shape, top).count == 0) top++;
    while (top < bottom && line_of(shape, bottom - 1).count == 0) bottom--;
    Run run = line_of(shape, top);
    if (run.count < 4) {
        paint_plain(frame, shape);
        return;
    }
    Ink ink = shape->ink;
    Strip strip = {
        .out = frame->pixels + top * frame->width + run.start,
        .width = frame->width,
        .stride = shape->texture->stride,
        .sampling = is_sideways(shape)   ? SIDEWAYS
                    : abs(run.du) <= ONE ? MAGNIFIED
                                         : SHRUNK,
    };
    set_bands(&strip, *shape, top, bottom);
    bool aligned = ink == SOLID && frame->width % CACHE_LINE == 0;
    for (int x = aligned ? -place_in_cache_line(strip.out) : 0; x < run.count; x += STRIP) {
        for (int each = 0; each < QUADS; each++) set_tap(&strip.taps[each], &strip, run, x + 4 * each, ink);
        paint_any_strip(&strip, ink);
    }
}
