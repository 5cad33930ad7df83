/* The Classic look's faces: a tile stretched over a rectangle, or over a trapezoid by rows or by columns. */
#include "fill.h"

#include <stdlib.h>

#include "quads.h"

/* A trapezoid runs from texel 0.5 to texel 63.5. */
enum { TILE_RUN = (TILE - 1) * ONE, QUADS = CACHE_LINE / 4 };

/* One row or column of a trapezoid, clipped. */
typedef struct {
    int start, count, u, step;
} Span;

INLINE Span clip_span(int low, int high, int from, int end, bool mirrored) {
    int length = greater(high - low, 0), step = TILE_RUN / greater(length, 1);
    int start = greater(low, from), count = lesser(low + length + 1, end) - start;
    if (count <= 0) return (Span){0, 0, 0, 0};
    int u = step * (start - low);
    return mirrored ? (Span){start, count, HALF + TILE_RUN - u, -step} : (Span){start, count, HALF + u, step};
}

/* Steps over a trapezoid's lines, down or to the right. */
typedef struct {
    int v, v_step;
    int64_t low, high, low_step, high_step;
} Sweep;

INLINE Sweep start_sweep(const Trapezoid *face, int line) {
    Edge first = face->first, last = face->last;
    int lines = last.at != first.at ? last.at - first.at : 1, skipped = line - first.at;
    Sweep sweep = {
        .v_step = TILE_RUN / lines,
        .low_step = (int64_t)(last.low - first.low) * ONE / lines,
        .high_step = (int64_t)(last.high - first.high) * ONE / lines,
    };
    sweep.v = HALF + sweep.v_step * skipped;
    sweep.low = (int64_t)first.low * ONE + HALF + sweep.low_step * skipped;
    sweep.high = (int64_t)first.high * ONE + HALF + sweep.high_step * skipped;
    return sweep;
}

/* The span's `u` counts from the start of the tile, and not of its row. */
INLINE Span next_span(Sweep *sweep, int from, int end, bool mirrored) {
    Span span = clip_span(sweep->low >> 16, sweep->high >> 16, from, end, mirrored);
    span.u += (sweep->v >> 16) * TILE * ONE;
    sweep->v += sweep->v_step, sweep->low += sweep->low_step, sweep->high += sweep->high_step;
    return span;
}

INLINE void put(Pixel *out, Quad texels, bool see_through) {
    store(out, see_through ? through_holes(texels, load(out)) : texels);
}

INLINE void stretch_plain(Pixel *out, int stride, const Pixel *texels, Span span, bool see_through) {
    for (; span.count > 0; span.count--, span.u += span.step, out += stride) {
        Pixel texel = texels[span.u >> 16];
        if (!see_through || texel & OPAQUE) *out = texel;
    }
}

/* Every row of a rectangle takes the same texels, so a strip works out its picks once. Its quads may overlap. */
INLINE void fill_strip(Pixel *out, int width, int lines, const Pixel *texels, Sweep sweep, Span span, int left,
                       bool magnified, bool see_through) {
    int xs[QUADS], leftmost[QUADS], at[QUADS][4];
    Quad picks[QUADS];
    for (int each = 0; each < QUADS; each++) {
        xs[each] = greater(lesser(left + 4 * each, span.count - 4), 0);
        Quad places = series(span.u + xs[each] * span.step, span.step) >> 16;
        leftmost[each] = lesser(places[0], places[3]), picks[each] = picks_of(places - (uint32_t)leftmost[each]);
        for (int lane = 0; lane < 4; lane++) at[each][lane] = places[lane];
    }
    for (; lines > 0; lines--, out += width, sweep.v += sweep.v_step) {
        const Pixel *row = texels + (sweep.v >> 16) * TILE;
        for (int each = 0; each < QUADS; each++)
            put(out + xs[each], magnified ? pick(row + leftmost[each], picks[each]) : gather_quad(row, at[each]),
                see_through);
    }
}

OUT_OF_LINE void fill_rectangle(const Frame *frame, Box clip, const Trapezoid *face) {
    Sweep sweep = start_sweep(face, clip.top);
    Span span = clip_span(face->first.low, face->first.high, clip.left, clip.right, face->mirrored);
    Pixel *out = frame->pixels + clip.top * frame->width + span.start;
    int width = frame->width, lines = clip.bottom - clip.top;
    for (int x = -place_in_cache_line(out); x < span.count; x += CACHE_LINE)
        if (abs(span.step) > ONE) fill_strip(out, width, lines, face->texels, sweep, span, x, false, face->see_through);
        else if (face->see_through) fill_strip(out, width, lines, face->texels, sweep, span, x, true, true);
        else fill_strip(out, width, lines, face->texels, sweep, span, x, true, false);
}

INLINE void stretch(Pixel *out, const Pixel *texels, Span span, bool see_through) {
    if (span.count < 4 || abs(span.step) > ONE) {
        stretch_plain(out, 1, texels, span, see_through);
        return;
    }
    Pixel *last = out + span.count - 4;
    Stepper stepper = start_stepper(span.u, span.step);
    for (; out < last; out += 4, step_on(&stepper))
        put(out, pick(texels + (stepper.leftmost >> 16), picks_now(&stepper)), see_through);
    step_back(&stepper, out - last);
    put(last, pick(texels + (stepper.leftmost >> 16), picks_now(&stepper)), see_through);
}

INLINE void fill_rows(const Frame *frame, Box clip, const Trapezoid *face, bool see_through) {
    Sweep sweep = start_sweep(face, clip.top);
    for (int y = clip.top; y < clip.bottom; y++) {
        Span span = next_span(&sweep, clip.left, clip.right, face->mirrored);
        stretch(frame->pixels + y * frame->width + span.start, face->texels, span, see_through);
    }
}

INLINE void fill_column(Pixel *out, int width, const Pixel *texels, Span span, int top, int bottom, bool see_through) {
    Span part = {top, bottom - top, span.u + (top - span.start) * span.step, span.step};
    stretch_plain(out + top * width, width, texels, part, see_through);
}

/* Four columns together on the rows that they all have, and each alone at its ends. */
INLINE void fill_four_columns(Pixel *out, int width, const Pixel *texels, const Span spans[4], bool see_through) {
    int top = 0, bottom = MAX_FRAME_SIDE, u[4];
    for (int each = 0; each < 4; each++)
        top = greater(top, spans[each].start), bottom = lesser(bottom, spans[each].start + spans[each].count);
    for (int each = 0; each < 4; each++) {
        Span span = spans[each];
        int above = top < bottom ? top : span.start, below = top < bottom ? bottom : span.start;
        fill_column(out + each, width, texels, span, span.start, above, see_through);
        fill_column(out + each, width, texels, span, below, span.start + span.count, see_through);
        u[each] = span.u + (above - span.start) * span.step;
    }
    for (int y = top; y < bottom; y++) {
        put(out + y * width, gather_quad(texels, (int[4]){u[0] >> 16, u[1] >> 16, u[2] >> 16, u[3] >> 16}),
            see_through);
        for (int each = 0; each < 4; each++) u[each] += spans[each].step;
    }
}

INLINE void fill_columns(const Frame *frame, Box clip, const Trapezoid *face, bool see_through) {
    Sweep sweep = start_sweep(face, clip.left);
    for (int x = clip.left; x < clip.right; x += 4) {
        Span spans[4];
        for (int each = 0; each < 4; each++)
            spans[each] = x + each < clip.right ? next_span(&sweep, clip.top, clip.bottom, face->mirrored) : (Span){0};
        fill_four_columns(frame->pixels + x, frame->width, face->texels, spans, see_through);
    }
}

OUT_OF_LINE void fill_by_rows(const Frame *frame, Box clip, const Trapezoid *face) {
    face->see_through ? fill_rows(frame, clip, face, true) : fill_rows(frame, clip, face, false);
}

OUT_OF_LINE void fill_by_columns(const Frame *frame, Box clip, const Trapezoid *face) {
    face->see_through ? fill_columns(frame, clip, face, true) : fill_columns(frame, clip, face, false);
}

void fill_trapezoid(const Frame *frame, Box clip, const Trapezoid *face) {
    bool rectangle = face->first.low == face->last.low && face->first.high == face->last.high;
    if (face->by_columns) fill_by_columns(frame, clip, face);
    else if (rectangle && clip.right - clip.left >= 4) fill_rectangle(frame, clip, face);
    else fill_by_rows(frame, clip, face);
}

static Box between_edges(const Trapezoid *face, int low, int high) {
    int first = lesser(face->first.at, face->last.at), last = greater(face->first.at, face->last.at);
    return face->by_columns ? (Box){first, low, last + 1, high + 1} : (Box){low, first, high + 1, last + 1};
}

Box box_of_trapezoid(const Trapezoid *face) {
    return between_edges(face, lesser(face->first.low, face->last.low), greater(face->first.high, face->last.high));
}

Box core_of_trapezoid(const Trapezoid *face) {
    if (face->see_through) return (Box){0};
    return between_edges(face, greater(face->first.low, face->last.low), lesser(face->first.high, face->last.high));
}
