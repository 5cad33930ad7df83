/* Walls and slopes. For each line two rows of texels are mixed once, and each pixel mixes two neighbours of that. */
#include <stdlib.h>

#include "fast.h"
#include "filter.h"

enum { STRIP = CACHE_LINE, LONGEST_LINE = MAX_ART_SIDE + 2 + 14 };

/* The mix of two rows, and the difference from each of its texels to the next. */
typedef struct {
    Pixel texels[LONGEST_LINE], even_gaps[LONGEST_LINE], odd_gaps[LONGEST_LINE];
} Mixed;

static Mixed mixed;

INLINE Quad gaps_between(Words these, Words next) {
    return (Quad)((Words)__builtin_shufflevector((Quad)these, (Quad)next, 1, 2, 3, 4) - these);
}

INLINE void mix_rows(Mixed *line, const Texture *texture, Run run) {
    const Pixel *upper = texture->texels + (run.v >> 16) * texture->stride, *lower = upper + texture->stride;
    int last_u = run.u + (run.count - 1) * run.du, at = lesser(run.u, last_u) >> 16;
    Weights weights = weights_of(all(run.v));
    Spread sum = weighed(spread(load(upper + at)), spread(load(lower + at)), weights), these = rounded(sum);
    for (int last = greater(run.u, last_u) >> 16; at <= last; at += 4) {
        store(line->texels + at, packed(sum));
        sum = weighed(spread(load(upper + at + 4)), spread(load(lower + at + 4)), weights);
        Spread next = rounded(sum);
        store(line->even_gaps + at, gaps_between(these.even, next.even));
        store(line->odd_gaps + at, gaps_between(these.odd, next.odd));
        these = next;
    }
    store(line->texels + at, packed(sum));
}

/* A negative difference wraps round in its byte, and still gives the right sum. */
INLINE Quad magnified(const Mixed *line, const Stepper *stepper) {
    const Pixel *at = line->texels + (stepper->leftmost >> 16);
    Quad picks = picks_now(stepper);
    Spread gaps = {(Words)pick(at + LONGEST_LINE, picks), (Words)pick(at + 2 * LONGEST_LINE, picks)};
    return (Quad)((Bytes)pick(at, picks) + (Bytes)packed(times(gaps, stepper->fractions >> 8)));
}

INLINE Quad shrunk(const Mixed *line, int u, int du) {
    const Pixel *at = line->texels;
    Neighbours texels =
        gather(at + (u >> 16), at + ((u + du) >> 16), at + ((u + 2 * du) >> 16), at + ((u + 3 * du) >> 16));
    return packed(weighed(spread(texels.left), spread(texels.right), weights_of(low_halves(series(u, du)))));
}

INLINE void stretch(Pixel *out, const Texture *texture, Run run, Mixed *line, Ink ink) {
    if (run.count < 4) {
        for (; run.count > 0; run.count--, run.u += run.du, out++) {
            Pixel colour = sample(texture, run.u, run.v, false);
            *out = ink == SOLID ? colour : over(colour, *out, ink);
        }
        return;
    }
    mix_rows(line, texture, run);
    Pixel *last = out + run.count - 4;
    if (abs(run.du) <= ONE) {
        Stepper stepper = start_stepper(run.u, run.du);
        for (; out < last; out += 4, step_on(&stepper)) put(out, magnified(line, &stepper), ink);
        step_back(&stepper, out - last);
        put(last, without_first(magnified(line, &stepper), out - last, ink), ink);
    } else {
        int last_u = run.u + (run.count - 4) * run.du;
        for (; out < last; out += 4, run.u += 4 * run.du) put(out, shrunk(line, run.u, run.du), ink);
        put(last, without_first(shrunk(line, last_u, run.du), out - last, ink), ink);
    }
}

OUT_OF_LINE void stretch_solid(Pixel *out, const Texture *texture, const Run *run, Mixed *line) {
    stretch(out, texture, *run, line, SOLID);
}

OUT_OF_LINE void stretch_blended(Pixel *out, const Texture *texture, const Run *run, Mixed *line, Ink ink) {
    stretch(out, texture, *run, line, ink == FAINT ? FAINT : SEE_THROUGH);
}

void paint_rows(const Frame *frame, const Shape *shape) {
    for (int y = shape->box.top; y < shape->box.bottom; y++) {
        Run run = run_on(shape, y);
        Pixel *out = frame->pixels + y * frame->width + run.start;
        if (shape->ink == SOLID) stretch_solid(out, shape->texture, &run, &mixed);
        else stretch_blended(out, shape->texture, &run, &mixed, shape->ink);
    }
}

/* Columns are drawn as rows, a strip of one cache line at a time, and turned four by four into the frame. */

typedef struct {
    int top, bottom;
} Extent;

/* `out` is at the top of the frame. `fours` are the rows that each four columns all have. */
typedef struct {
    Pixel *out;
    int width;
    Extent columns[STRIP], fours[STRIP / 4];
    Pixel pixels[STRIP][MAX_FRAME_SIDE + CACHE_LINE];
} Strip;

INLINE Extent common(Extent a, Extent b) { return (Extent){greater(a.top, b.top), lesser(a.bottom, b.bottom)}; }

INLINE void turn_square(Pixel *out, int width, const Strip *strip, int x, int y, Ink ink) {
    Quad quads[4];
    for (int each = 0; each < 4; each++) quads[each] = load(strip->pixels[x + each] + y);
    transpose(quads);
    for (int each = 0; each < 4; each++) put(out + each * width, quads[each], ink);
}

INLINE void turn_pixels(const Strip *strip, int x, Extent rows, Ink ink) {
    int width = strip->width;
    for (int y = rows.top; y < rows.bottom; y++) {
        Pixel colour = strip->pixels[x][y], *out = strip->out + y * width + x;
        *out = ink == SOLID ? colour : over(colour, *out, ink);
    }
}

/* The squares of a strip lie on a grid of four rows. Each column's ends, beyond the squares, go a pixel at a time. */
INLINE void turn_strip(const Strip *strip, Ink ink) {
    Extent squares = {MAX_FRAME_SIDE, 0};
    for (const Extent *four = strip->fours; four < strip->fours + STRIP / 4; four++)
        if (four->top < four->bottom)
            squares = (Extent){lesser(squares.top, four->top), greater(squares.bottom, four->bottom)};
    Extent fours[STRIP / 4];
    memcpy(fours, strip->fours, sizeof fours);
    int width = strip->width;
    Pixel *out = strip->out;
    for (int y = squares.top; y < squares.bottom; y += 4)
#pragma GCC unroll 4
        for (int x = 0; x < STRIP; x += 4)
            if (y >= fours[x / 4].top && y < fours[x / 4].bottom)
                turn_square(out + y * width + x, width, strip, x, y, ink);
    for (int x = 0; x < STRIP; x++) {
        Extent column = strip->columns[x], four = strip->fours[x / 4];
        if (four.top >= four.bottom) four = (Extent){column.top, column.top};
        turn_pixels(strip, x, (Extent){column.top, four.top}, ink);
        turn_pixels(strip, x, (Extent){four.bottom, column.bottom}, ink);
    }
}

OUT_OF_LINE void turn_solid(const Strip *strip) { turn_strip(strip, SOLID); }
OUT_OF_LINE void turn_blended(const Strip *strip, Ink ink) { turn_strip(strip, ink == FAINT ? FAINT : SEE_THROUGH); }

void paint_columns(const Frame *frame, const Shape *shape) {
    static Strip strip;
    Box box = shape->box;
    for (int left = box.left - place_in_cache_line(frame->pixels + box.left); left < box.right; left += STRIP) {
        strip.out = frame->pixels + left, strip.width = frame->width;
        for (int x = 0; x < STRIP; x++) {
            Run run = left + x >= box.left && left + x < box.right ? run_on(shape, left + x) : (Run){0};
            stretch_solid(strip.pixels[x] + run.start, shape->texture, &run, &mixed);
            strip.columns[x] = (Extent){run.start, run.start + run.count};
        }
        for (int x = 0; x < STRIP; x += 4) {
            const Extent *columns = strip.columns + x;
            Extent four = common(common(columns[0], columns[1]), common(columns[2], columns[3]));
            strip.fours[x / 4] = (Extent){(four.top + 3) & ~3, four.bottom & ~3};
        }
        if (shape->ink == SOLID) turn_solid(&strip);
        else turn_blended(&strip, shape->ink);
    }
}
