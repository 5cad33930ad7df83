/* The Smooth look's texture cache: textures are made on first use, and evicted when long unused. */
#pragma once

#include "scene.h"

enum { MAX_ART_SIDE = 1024 };

/* Premultiplied, with a border of one texel that `width` and `height` leave out. A sprite's border is clear. A tile's
 * repeats its edge, so that filtering never reads another tile. */
typedef struct Texture {
    int width, height, stride;
    struct Texture *smaller;
    Pixel texels[]; /* followed by at least eight more */
} Texture;

/* A solid tile has no holes: its colour 0 is drawn. */
typedef enum { SOLID_TILE, HOLED_TILE, SPRITE } TextureKind;

/* A tile's `palette` is one of its own four, and a sprite's is a logical one. */
typedef struct {
    TextureKind use;
    int number, palette, turned;
    uint32_t deltas;
} TextureKey;

/* R, G, B and straight A. */
typedef struct {
    const uint8_t *bytes;
    int width, height;
} Art;

typedef enum { ORIGINAL, REPLACED, LATER } ArtStatus;

typedef struct Entry Entry;

enum { BUCKETS = 1024 };

/* `ask` may be null. The art that it returns need only stay valid until its next call. */
typedef struct {
    ArtStatus (*ask)(void *supplier, const TextureKey *key, Art *art);
    void *supplier;
    Entry *buckets[BUCKETS];
    size_t bytes;
    uint32_t picture;
    int doublings; /* log2 of the most texels that are kept for a world pixel */
} TextureCache;

/* Call it before each picture. It may free textures that were found earlier. */
void start_picture(TextureCache *cache, int frame_height);
void clear_cache(TextureCache *cache);

/* Returns the mipmap for drawing it `pixels` wide. Null if memory ran out. */
const Texture *find_texture(TextureCache *cache, const Scene *scene, TextureKey key, double pixels);
