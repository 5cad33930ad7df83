/* What the Smooth look paints, and the arithmetic that defines its pixels. Nothing here knows about the city.
 * A pixel belongs to a shape if its centre does. */
#pragma once

#include <math.h>

#include "city.h"
#include "textures.h"

/* Shapes are enlarged by this fraction of a pixel, so that rounding opens no crack between two. */
#define OVERLAP (1.0 / 1024)

/* A value that changes linearly from line to line. */
typedef struct {
    double start, step;
} Ramp;

/* A RECTANGLE and ROWS have their texture's rows along the screen's, and COLUMNS has them down it. */
typedef enum { RECTANGLE, ROWS, COLUMNS, TURNED } Form;
/* A shadow is black, with three eighths of the texture's alpha. */
typedef enum { SOLID, SEE_THROUGH, FAINT, SHADOW } Ink;

/* On each of its lines, the texture's row `v` runs from `low` to `high`, and shows from `cut_low` to `cut_high`.
 * For a TURNED shape, `u` and `v` are those at the screen's left edge, and change by `du` and `dv` for a pixel. */
typedef struct {
    const Texture *texture;
    Form form;
    Ink ink;
    bool mirrored;
    Box box;
    Ramp low, high, cut_low, cut_high, u, v;
    double du, dv;
} Shape;

/* The pixels of one line. Texture coordinates are 16.16, and whole at the centres of texels, the border's too. */
typedef struct {
    int start, count, u, v, du, dv;
} Run;

static inline double least(double a, double b) { return a < b ? a : b; }
static inline double most(double a, double b) { return a > b ? a : b; }
static inline double value_on(Ramp ramp, int line) { return ramp.start + ramp.step * line; }

/* The first pixel whose centre is at or past `edge`, from 0 to `limit`. */
static inline int pixel_from(double edge, int limit) { return (int)ceil(least(most(edge - 0.5, 0), limit)); }

static inline Run clipped(Run run, int low, int end) {
    int start = greater(run.start, low), count = lesser(run.start + run.count, end) - start,
        skipped = start - run.start;
    if (count <= 0) return (Run){0};
    return (Run){start, count, run.u + skipped * run.du, run.v + skipped * run.dv, run.du, run.dv};
}

static inline int row_on(const Shape *shape, int line) {
    return (int)(least(most(value_on(shape->v, line), 0), shape->texture->height + 0.5) * 65536);
}

/* For any form but TURNED. The box changes which pixels are given, and not their values. */
static inline Run run_on(const Shape *shape, int line) {
    double low = value_on(shape->low, line), high = value_on(shape->high, line), width = shape->texture->width;
    int start = pixel_from(most(low, value_on(shape->cut_low, line)), MAX_FRAME_SIDE);
    int end = pixel_from(least(high, value_on(shape->cut_high, line)), MAX_FRAME_SIDE);
    if (end <= start) return (Run){0};
    double du = width / most(high - low, 1), u = least((start + 0.5 - low) * du, width);
    if (shape->mirrored) u = width - u, du = -du;
    Run run = {start, end - start, (int)((u + 0.5) * 65536), row_on(shape, line), (int)(du * 65536), 0};
    return shape->form == COLUMNS ? clipped(run, shape->box.top, shape->box.bottom)
                                  : clipped(run, shape->box.left, shape->box.right);
}

/* Narrows `low` and `high` to where a coordinate is within a texture of `size`, and short of its border's centre. */
static inline void keep_within(double start, double step, int size, double *low, double *high) {
    const double margin = 1.0 / 64, first = margin - start, last = size + 1 - margin - start;
    if (fabs(step) < 1e-9) {
        if (first > 0 || last < 0) *high = *low;
    } else {
        *low = most(*low, (step > 0 ? first : last) / step), *high = least(*high, (step > 0 ? last : first) / step);
    }
}

static inline Run turned_run_on(const Shape *shape, int line) {
    double u = value_on(shape->u, line), v = value_on(shape->v, line), low = 0, high = MAX_FRAME_SIDE;
    keep_within(u, shape->du, shape->texture->width, &low, &high);
    keep_within(v, shape->dv, shape->texture->height, &low, &high);
    int start = pixel_from(low, MAX_FRAME_SIDE), end = pixel_from(high, MAX_FRAME_SIDE);
    if (end <= start) return (Run){0};
    u += shape->du * (start + 0.5), v += shape->dv * (start + 0.5);
    Run run = {
        start, end - start, (int)(u * 65536), (int)(v * 65536), (int)(shape->du * 65536), (int)(shape->dv * 65536)};
    return clipped(run, shape->box.left, shape->box.right);
}

static inline int fraction(int coordinate) { return coordinate >> 8 & 255; }

/* In each channel, `weight` 256ths of `b` and the rest of `a`, rounded down. */
static inline Pixel mix(Pixel a, Pixel b, uint32_t weight) {
    uint32_t even = (a & 0xff00ff) * (256 - weight) + (b & 0xff00ff) * weight;
    uint32_t odd = (a >> 8 & 0xff00ff) * (256 - weight) + (b >> 8 & 0xff00ff) * weight;
    return (even >> 8 & 0xff00ff) | (odd & 0xff00ff00);
}

/* The two orders round differently. Each form has the one that lets its fast path share work between pixels. */
static inline Pixel sample(const Texture *texture, int u, int v, bool across_first) {
    const Pixel *upper = texture->texels + (v >> 16) * texture->stride + (u >> 16), *lower = upper + texture->stride;
    if (across_first)
        return mix(mix(upper[0], upper[1], fraction(u)), mix(lower[0], lower[1], fraction(u)), fraction(v));
    return mix(mix(upper[0], lower[0], fraction(v)), mix(upper[1], lower[1], fraction(v)), fraction(u));
}

static inline Pixel over(Pixel colour, Pixel under, Ink ink) {
    if (ink == FAINT) colour = colour >> 1 & 0x7f7f7f7f;
    if (ink == SHADOW) colour = (colour >> 3) * 3 & 0xff000000;
    return colour + mix(under, 0, colour >> 24);
}

/* A pixel at a time: the reference, which the fillers of `fast.h` equal. */
void paint_plain(const Frame *frame, const Shape *shape);
