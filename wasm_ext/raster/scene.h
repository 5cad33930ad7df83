/* What a picture of the city is drawn from. `module.c` checks it all before any of it is used. */
#pragma once

#include <stddef.h>

#include "fill.h"

enum { LAYERS = 6, MAP_SIDE = 256, BLOCK = 64, PALETTES_PER_TILE = 4 };
enum { SPRITE_ROW = 256, ANGLES = 1024, MAX_DELTAS = 32, SLOPES = 64, FINE = 256 };

/* Each of a tile's palettes, upright or turned, and solid or with holes. */
enum { VERSIONS = PALETTES_PER_TILE * 4 };

/* In the order of a block's tiles, and of the directions in which slopes rise. */
typedef enum { WEST, EAST, NORTH, SOUTH, LID } Face;

/* A block as the map stores it. */
typedef struct __attribute__((packed)) {
    uint16_t shape;
    uint8_t extra, tiles[5];
} Block;

/* One block of a ramp: the side on which it is high, and how far down from the top of its layer its edges are. */
typedef struct {
    int32_t high_side, high_drop, low_drop;
} Slope;

typedef struct {
    int32_t width, height, offset, first_delta, delta_count;
} SpriteInfo;

typedef struct {
    int32_t size, offset;
} Delta;

/* A value of `blended`, with which the Smooth look draws a sprite's shadow in its place. */
enum { AS_SHADOW = 2 };

/* An entry of the draw list. The deepest `key`, in world pixels, is drawn first, just before the layer it is in.
 * Its place and angle, and how far they have moved in the last game frame, are in parts of FINE. */
typedef struct {
    int32_t sprite, x, y, z, key, angle, palette, deltas, blended, dx, dy, dz, turn;
} Placed;

/* `height` is above the top of the highest layer, and `scale` is the distance at which a world pixel fills one. */
typedef struct {
    double x, y, height, scale;
} Camera;

typedef struct {
    const uint8_t *tiles;
    int tile_count, side_count, hidden_side;
    int railings_on_slopes; /* the walls of a flat block above a slope reach down to it */
    const Pixel *palettes;
    const uint16_t *palette_index;
    int logical_palettes;
    const SpriteInfo *sprites;
    int sprite_count;
    const Delta *deltas;
    const uint8_t *sprite_graphics;
    const int32_t *sines; /* 16.16, for each of ANGLES */
    const Slope *slopes;
    const uint16_t *cells;
    const Block *blocks;
    int block_count;
    int *shown;       /* for each tile, the one that its animation shows now */
    Pixel **coloured; /* for each of a tile's VERSIONS: its pixels in the Classic look, once needed */
} Scene;

static inline const Pixel *palette_of(const Scene *scene, int logical) {
    return scene->palettes + scene->palette_index[logical] * COLOURS;
}

/* A sprite with its deltas applied, in rows of SPRITE_ROW. It is valid until the next call. */
const uint8_t *sprite_texels(const Scene *scene, const SpriteInfo *info, uint32_t deltas);
