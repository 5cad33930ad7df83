/* Each texel row is scaled horizontally once, and each pixel row interpolates two of those. Alpha is premultiplied,
   so a transparent texel's colour never darkens an edge. */
#include "stretch.h"

#include <stdlib.h>
#include <string.h>

enum { LANES = 4, WHOLE = 256 };
static const Pixel OPAQUE = 0xFF000000u;

typedef uint32_t Pixels __attribute__((vector_size(16), aligned(4), may_alias));
typedef uint64_t Pairs __attribute__((vector_size(16)));
typedef uint8_t Bytes __attribute__((vector_size(16)));
typedef uint16_t Words __attribute__((vector_size(16)));

/* A texel, and the interpolation weight of the next one. */
typedef struct {
    int texel, share;
} Tap;

typedef struct {
    Pixel *pixels;
    int texel_row;
    bool opaque, empty;
} Row;

static int larger(int a, int b) { return a > b ? a : b; }
static int smaller(int a, int b) { return a < b ? a : b; }

static Box intersection(Box a, Box b) {
    return (Box){larger(a.left, b.left), larger(a.top, b.top), smaller(a.right, b.right), smaller(a.bottom, b.bottom)};
}

static Tap tap_at(int64_t pixel, int64_t pixels, int64_t texels, Filter filter) {
    int64_t start = pixel * texels;
    Tap tap = {(int)(start / pixels), 0};
    if (filter == CRISP && texels < pixels) {
        int64_t beyond = start + texels - (tap.texel + 1) * pixels;
        if (beyond > 0) tap.share = (int)(beyond * WHOLE / texels);
    } else if (filter != NEAREST) {
        int64_t centre = (2 * start + texels - pixels) * (WHOLE / 2) / pixels;
        tap = centre < 0 ? (Tap){0, 0} : (Tap){(int)(centre / WHOLE), (int)(centre % WHOLE)};
    }
    if (tap.texel == texels - 1) tap.share = 0;
    return tap;
}

/* In each channel, `share` 256ths of `b` and the rest of `a`. */
static Pixels lerp(Pixels a, Pixels b, Words share) {
    Words rest = WHOLE - share;
    Words even = ((Words)a & 0xFF) * rest + ((Words)b & 0xFF) * share;
    Words odd = ((Words)a >> 8) * rest + ((Words)b >> 8) * share;
    return (Pixels)__builtin_shufflevector((Bytes)even, (Bytes)odd, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29,
                                           15, 31);
}

/* Each pixel's alpha, in 256ths. */
static Words opacity(Pixels pixels) {
    Pixels alpha = pixels >> 24, weight = alpha + ((alpha + 127) >> 8);
    return (Words)(weight | weight << 16);
}

static Pixels premultiplied(Pixels texels) {
    return (lerp((Pixels){0}, texels, opacity(texels)) & ~OPAQUE) | (texels & OPAQUE);
}

static Pixels over(Pixels top, Pixels under) { return (top + lerp(under, (Pixels){0}, opacity(top))) | OPAQUE; }

/* Inline, because a call to memcpy leaves wasm and costs more than a short row does. */
static void copy_row(Pixel *out, const Pixel *from, int count) {
    if (count < LANES) {
        for (int x = 0; x < count; x++) out[x] = from[x];
        return;
    }
    for (int x = 0; x < count; x += LANES) {
        int at = smaller(x, count - LANES);
        *(Pixels *)(out + at) = *(Pixels *)(from + at);
    }
}

/* The last vector overlaps the one before, and takes what is under it from before that was drawn. */
static void blend_row(Pixel *out, const Pixel *top, int count) {
    if (count < LANES) {
        for (int x = 0; x < count; x++) out[x] = over((Pixels){top[x]}, (Pixels){out[x]})[0];
        return;
    }
    int last = count - LANES;
    Pixels end = over(*(Pixels *)(top + last), *(Pixels *)(out + last));
    for (int x = 0; x < last; x += LANES) *(Pixels *)(out + x) = over(*(Pixels *)(top + x), *(Pixels *)(out + x));
    *(Pixels *)(out + last) = end;
}

/* The columns that are drawn. `shares` has each share twice, for the two halves of a pixel. They are `filtered` if any
 * has a share, and `unscaled` if each is the next texel. `line` has room for their texels, and a vector more. */
typedef struct {
    int count, first_texel, texel_count;
    bool filtered, unscaled;
    Pixel *texels, *shares, *line;
} Columns;

/* Copies and premultiplies the texels. */
static void fetch_row(Row *row, Pixel *line, const Pixel *from, int count) {
    Pixels all = (Pixels){0} + from[0], any = all;
    for (int x = 0; count < LANES && x < count; x++) all &= from[x], any |= from[x], line[x] = from[x];
    for (int x = 0; count >= LANES && x < count; x += LANES) {
        int at = smaller(x, count - LANES);
        Pixels texels = *(Pixels *)(line + at) = *(Pixels *)(from + at);
        all &= texels, any |= texels;
    }
    row->opaque = (all[0] & all[1] & all[2] & all[3]) >= OPAQUE;
    row->empty = !((any[0] | any[1] | any[2] | any[3]) & OPAQUE);
    for (int x = 0; !row->opaque && x < count; x += LANES) *(Pixels *)(line + x) = premultiplied(*(Pixels *)(line + x));
}

static Pixels two_pairs(const Pixel *one, const Pixel *other) {
    uint64_t first, second;
    memcpy(&first, one, sizeof first);
    memcpy(&second, other, sizeof second);
    return (Pixels)(Pairs){first, second};
}

static void scale_row(Row *row, Canvas image, int texel_row, Columns columns) {
    if (row->texel_row == texel_row) return;
    row->texel_row = texel_row;
    const Pixel *from = image.pixels + (size_t)texel_row * image.width + columns.first_texel, *line = columns.line;
    Pixel *out = row->pixels;
    fetch_row(row, columns.unscaled ? out : columns.line, from, columns.texel_count);
    for (int x = 0; !columns.unscaled && x < columns.count; x += LANES) {
        const Pixel *at = columns.texels + x;
        Pixels one = two_pairs(line + at[0], line + at[1]), other = two_pairs(line + at[2], line + at[3]);
        Pixels here = __builtin_shufflevector(one, other, 0, 2, 4, 6),
               next = __builtin_shufflevector(one, other, 1, 3, 5, 7);
        *(Pixels *)(out + x) = columns.filtered ? lerp(here, next, (Words) * (Pixels *)(columns.shares + x)) : here;
    }
}

bool stretch(Canvas frame, Canvas image, Box place, Box window, Filter filter) {
    bool mirrored = place.right < place.left;
    if (mirrored) place = (Box){place.right, place.top, place.left, place.bottom};
    Box box = intersection(intersection(place, window), (Box){0, 0, frame.width, frame.height});
    if (box.left >= box.right || box.top >= box.bottom) return true;
    int count = box.right - box.left, padded = count + LANES;
    Pixel *memory = calloc(5 * padded + image.width + LANES, sizeof(Pixel));
    if (!memory) return false;
    Row upper = {.pixels = memory, .texel_row = -1}, lower = {.pixels = memory + padded, .texel_row = -1};
    Pixel *between = memory + 2 * padded;
    int width = place.right - place.left, first = mirrored ? place.right - box.right : box.left - place.left;
    Columns columns = {count,
                       0,
                       0,
                       false,
                       width == image.width && !mirrored,
                       memory + 3 * padded,
                       memory + 4 * padded,
                       memory + 5 * padded};
    for (int step = 0; step < count; step++) {
        Tap tap = tap_at(first + step, width, image.width, filter);
        int x = mirrored ? count - 1 - step : step;
        if (step == 0) columns.first_texel = tap.texel;
        columns.texels[x] = tap.texel - columns.first_texel, columns.shares[x] = tap.share * 0x10001u;
        columns.texel_count = larger(columns.texel_count, tap.texel + (tap.share ? 2 : 1) - columns.first_texel);
        columns.filtered |= tap.share > 0;
    }
    for (int y = box.top; y < box.bottom; y++) {
        Tap tap = tap_at(y - place.top, place.bottom - place.top, image.height, filter);
        if (lower.texel_row == tap.texel) {
            Row spare = upper;
            upper = lower, lower = spare;
        }
        scale_row(&upper, image, tap.texel, columns);
        Row row = upper;
        if (tap.share) {
            scale_row(&lower, image, tap.texel + 1, columns);
            row = (Row){between, -1, upper.opaque && lower.opaque, upper.empty && lower.empty};
            Words share = (Words){0} + (uint16_t)tap.share;
            for (int x = 0; x < count; x += LANES)
                *(Pixels *)(between + x) = lerp(*(Pixels *)(upper.pixels + x), *(Pixels *)(lower.pixels + x), share);
        }
        Pixel *out = frame.pixels + (size_t)y * frame.width + box.left;
        if (row.opaque) copy_row(out, row.pixels, count);
        else if (!row.empty) blend_row(out, row.pixels, count);
    }
    free(memory);
    return true;
}

void fill(Canvas frame, Box place, Pixel colour) {
    Box box = intersection(place, (Box){0, 0, frame.width, frame.height});
    Pixels top = premultiplied((Pixels){0} + colour);
    for (int y = box.top; y < box.bottom; y++) {
        Pixel *out = frame.pixels + (size_t)y * frame.width;
        int x = box.left;
        for (; x + LANES <= box.right; x += LANES)
            *(Pixels *)(out + x) = colour >= OPAQUE ? top : over(top, *(Pixels *)(out + x));
        for (; x < box.right; x++) out[x] = colour >= OPAQUE ? colour : over(top, (Pixels){out[x]})[0];
    }
}
