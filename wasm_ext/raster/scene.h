/* What a picture of the city is drawn from. `module.c` checks it all before any of it is used. */
#pragma once

#include <stddef.h>

#include "fill.h"

enum { LAYERS = 6, MAP_SIDE = 256, BLOCK = 64, COLOURS = 256, PALETTES_PER_TILE = 4 };
enum { SPRITE_ROW = 256, ANGLES = 1024, MAX_DELTAS = 32, SLOPES = 64 };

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

/* An entry of the draw list, in world pixels. The deepest `key` is drawn first, just before the layer it is in. */
typedef struct {
    int32_t sprite, x, y, z, key, angle, palette, deltas, blended;
} Placed;

/* `height` is above the top of the highest layer, and `scale` is the distance at which a world pixel fills one. */
typedef struct {
    int x, y, height, scale;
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
    Pixel **coloured; /* for each tile, palette and turn: its pixels, once they have been needed */
} Scene;

typedef struct {
    Scene *scene;
    Frame frame;
    Camera camera;
} View;

typedef struct {
    int x, y;
} Point;

static inline const Pixel *palette_of(const Scene *scene, int logical) {
    return scene->palettes + scene->palette_index[logical] * COLOURS;
}

/* Where a 16.16 offset from the camera, at depth z in world pixels, is on the screen. */
static inline Point project(const View *view, int64_t dx, int64_t dy, int z) {
    int depth = z + view->camera.height, scale = view->camera.scale;
    return (Point){(int)((dx / depth + 127) * scale >> 16) + view->frame.width / 2,
                   (int)((dy / depth + 127) * scale >> 16) + view->frame.height / 2};
}

/* `sprites` is in drawing order. */
void draw_city(const View *view, const Placed *const *sprites, int count);
void draw_sprite(const View *view, const Placed *placed);
