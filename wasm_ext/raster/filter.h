/* The Smooth look's arithmetic, on four pixels at once. It gives exactly what `shape.h` does for one. */
#pragma once

#include "quads.h"
#include "shape.h"

/* Red with blue, and green with alpha, in 16-bit lanes so that a product fits. */
typedef struct {
    Words even, odd;
} Spread;

/* In 256ths, of the first and of the second of two things that are mixed. */
typedef struct {
    Words first, second;
} Weights;

INLINE Weights weights_of(Words fractions) { return (Weights){256 - (fractions >> 8), fractions >> 8}; }

INLINE Spread spread(Quad quad) { return (Spread){(Words)quad & 255, (Words)quad >> 8}; }
INLINE Spread minus(Spread a, Spread b) { return (Spread){a.even - b.even, a.odd - b.odd}; }
INLINE Spread times(Spread a, Words factor) { return (Spread){a.even * factor, a.odd * factor}; }
INLINE Spread plus(Spread a, Spread b) { return (Spread){a.even + b.even, a.odd + b.odd}; }

/* In 256ths. `rounded` or `packed` finishes it. */
INLINE Spread weighed(Spread a, Spread b, Weights weights) {
    return plus(times(a, weights.first), times(b, weights.second));
}

INLINE Spread rounded(Spread sum) { return (Spread){sum.even >> 8, sum.odd >> 8}; }

INLINE Quad packed(Spread sum) {
    return (Quad)__builtin_shufflevector((Bytes)sum.even, (Bytes)sum.odd, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13,
                                         29, 15, 31);
}

INLINE uint64_t load_pair(const Pixel *from) {
    uint64_t pair;
    memcpy(&pair, from, sizeof pair);
    return pair;
}

/* Four texels from anywhere, and the four to their right. */
typedef struct {
    Quad left, right;
} Neighbours;

INLINE Neighbours gather(const Pixel *a, const Pixel *b, const Pixel *c, const Pixel *d) {
    Quad one = (Quad)(Pairs){load_pair(a), load_pair(b)}, other = (Quad)(Pairs){load_pair(c), load_pair(d)};
    return (Neighbours){__builtin_shufflevector(one, other, 0, 2, 4, 6),
                        __builtin_shufflevector(one, other, 1, 3, 5, 7)};
}

/* The picks with which `pick_spread` equals `spread(pick(...))`. In wasm, a byte's number above 15 gives zero. */
INLINE Spread spread_picks(Quad picks) { return (Spread){(Words)picks | 0x8000, (Words)picks >> 8 | 0x8000}; }

INLINE Spread pick_spread(const Pixel *from, Spread picks) {
#ifdef __wasm_simd128__
    return (Spread){(Words)pick(from, (Quad)picks.even), (Words)pick(from, (Quad)picks.odd)};
#else
    return spread(pick(from, (Quad)picks.even & 0x7fffffff));
#endif
}

INLINE Quad quad_over(Quad colours, Quad under, Ink ink) {
    if (ink == FAINT) colours = colours >> 1 & 0x7f7f7f7f;
    if (ink == SHADOW) colours = (colours >> 3) * 3 & 0xff000000;
    Quad alpha = colours >> 24;
    return colours + packed(times(spread(under), 256 - (Words)(alpha | alpha << 16)));
}

INLINE void put(Pixel *to, Quad colours, Ink ink) {
    store(to, ink == SOLID ? colours : quad_over(colours, load(to), ink));
}

/* A run's last quad overlaps the one before it. This clears the `painted` pixels, which must not be blended twice. */
INLINE Quad without_first(Quad colours, int painted, Ink ink) {
    return ink == SOLID ? colours : colours & (Quad)(series(0, 1) >= (uint32_t)painted);
}
