/* Four pixels at once, in the vector extensions that clang and gcc share: wasm's SIMD, NEON or SSE2.
 * Each shuffle here and in `filter.h` is one that V8 knows as an instruction. It builds a table for any other, anew in
 * each turn of a loop. */
#pragma once

#include <string.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "frame.h"

#define INLINE static inline __attribute__((always_inline))
/* For a hot loop, so that it has the registers to itself. */
#define OUT_OF_LINE static __attribute__((noinline))

typedef uint32_t Quad __attribute__((vector_size(16)));
typedef int32_t Signed __attribute__((vector_size(16)));
typedef uint16_t Words __attribute__((vector_size(16)));
typedef uint8_t Bytes __attribute__((vector_size(16)));
typedef uint64_t Pairs __attribute__((vector_size(16)));

#define OPAQUE_QUAD ((Quad){0} + OPAQUE)

/* In pixels. A large frame is not in the CPU's caches, so writing whole cache lines is much faster than parts. */
enum { CACHE_LINE = 16 };

INLINE int place_in_cache_line(const Pixel *pixel) { return (uintptr_t)pixel / sizeof *pixel % CACHE_LINE; }

INLINE Quad load(const Pixel *from) {
    Quad quad;
    memcpy(&quad, from, sizeof quad);
    return quad;
}

INLINE void store(Pixel *to, Quad quad) { memcpy(to, &quad, sizeof quad); }

INLINE Words all(int value) { return (Words){0} + (uint16_t)value; }
INLINE Quad series(int first, int step) { return (Quad){0, 1, 2, 3} * (uint32_t)step + (uint32_t)first; }

INLINE bool is_clear(Quad quad) {
#ifdef __wasm_simd128__
    return !wasm_v128_any_true((v128_t)quad);
#else
    return !(((Pairs)quad)[0] | ((Pairs)quad)[1]);
#endif
}

INLINE bool is_opaque(Quad quad) { return is_clear(~quad >> 24); }

/* `one` where `mask` is set, and `other` elsewhere. */
INLINE Quad choose(Quad mask, Quad one, Quad other) { return (one & mask) | (other & ~mask); }

/* A texel is opaque, or else a hole. */
INLINE Quad through_holes(Quad texels, Quad under) { return choose((Quad)((Signed)texels >> 31), texels, under); }

INLINE Quad gather_quad(const Pixel *from, const int at[4]) {
    return (Quad){from[at[0]], from[at[1]], from[at[2]], from[at[3]]};
}

/* Any four of the four texels at `from`. Each lane of `picks` has the numbers of a texel's bytes. */
INLINE Quad pick(const Pixel *from, Quad picks) {
#ifdef __wasm_simd128__
    return (Quad)wasm_i8x16_swizzle((v128_t)load(from), (v128_t)picks);
#else
    return (Quad){from[picks[0] >> 26], from[picks[1] >> 26], from[picks[2] >> 26], from[picks[3] >> 26]};
#endif
}

INLINE Quad picks_of(Quad texels) { return texels * 0x04040404 + 0x03020100; }

/* The low halves of four 16.16 coordinates, each twice. */
INLINE Words low_halves(Quad coordinates) { return (Words)((coordinates & 0xffff) | coordinates << 16); }

/* Steps along a row of texels by up to one texel a pixel, so that four pixels lie on four neighbouring texels.
 * Their picks are `near` or one more, by whether a fraction has wrapped round since the leftmost's. */
typedef struct {
    int leftmost, step;
    Words fractions, fraction_step, offsets;
    Quad near, far;
} Stepper;

INLINE Stepper start_stepper(int u, int du) {
    int leftmost = lesser(u, u + 3 * du);
    Quad offsets = series(u - leftmost, du), near = picks_of(offsets >> 16);
    return (Stepper){leftmost, 4 * du,           low_halves(offsets) + all(leftmost), all(4 * du), low_halves(offsets),
                     near,     near + 0x04040404};
}

INLINE Quad picks_now(const Stepper *stepper) {
    return choose((Quad)(stepper->fractions < stepper->offsets), stepper->far, stepper->near);
}

INLINE void step_on(Stepper *stepper) {
    stepper->leftmost += stepper->step, stepper->fractions += stepper->fraction_step;
}

INLINE void step_back(Stepper *stepper, int pixels) {
    int distance = stepper->step / 4 * pixels;
    stepper->leftmost -= distance, stepper->fractions -= all(distance);
}

INLINE void interleave(Quad quads[4]) {
    Quad a = quads[0], b = quads[1], c = quads[2], d = quads[3];
    quads[0] = __builtin_shufflevector(a, c, 0, 4, 1, 5), quads[1] = __builtin_shufflevector(a, c, 2, 6, 3, 7);
    quads[2] = __builtin_shufflevector(b, d, 0, 4, 1, 5), quads[3] = __builtin_shufflevector(b, d, 2, 6, 3, 7);
}

INLINE void transpose(Quad quads[4]) { interleave(quads), interleave(quads); }
