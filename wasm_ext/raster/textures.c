#include "textures.h"

#include <stdlib.h>
#include <string.h>

/* Unused textures are evicted past `BASE_BUDGET` bytes, or `SKIN_BUDGET` with a skin or an upscaler, whose art is
 * slower to make again. Past `HARD_LIMIT`, new art is reduced to the original's resolution. */
enum { BASE_BUDGET = 6 << 20, SKIN_BUDGET = 40 << 20, HARD_LIMIT = 64 << 20, LONG_UNUSED = 4096 };
/* In a frame of this height, a world pixel of the street covers about one and a half of the screen's. */
enum { LINES_PER_DETAIL = 400 };
#define MAX_TEXELS_PER_PIXEL 1.5

struct Entry {
    TextureKey key;
    Entry *next;
    Texture *texture;
    uint32_t used;
    bool is_placeholder;
};

static size_t size_of(int width, int height) {
    return sizeof(Texture) + ((width + 2) * (height + 2) + 8) * sizeof(Pixel);
}

static Texture *new_texture(TextureCache *cache, int width, int height) {
    Texture *texture = calloc(1, size_of(width, height));
    if (!texture) return NULL;
    texture->width = width, texture->height = height, texture->stride = width + 2;
    cache->bytes += size_of(width, height);
    return texture;
}

static void free_texture(TextureCache *cache, Texture *texture) {
    if (!texture) return;
    free_texture(cache, texture->smaller);
    cache->bytes -= size_of(texture->width, texture->height);
    free(texture);
}

static Pixel *row_of(Texture *texture, int y) { return texture->texels + (y + 1) * texture->stride + 1; }

static Texture *with_border(Texture *texture, TextureKind use) {
    if (use == SPRITE) return texture;
    for (int y = 0; y < texture->height; y++) {
        Pixel *row = row_of(texture, y);
        row[-1] = row[0], row[texture->width] = row[texture->width - 1];
    }
    size_t length = texture->stride * sizeof(Pixel);
    memcpy(row_of(texture, -1) - 1, row_of(texture, 0) - 1, length);
    memcpy(row_of(texture, texture->height) - 1, row_of(texture, texture->height - 1) - 1, length);
    return texture;
}

static inline Pixel premultiplied(Pixel colour) {
    uint32_t alpha = colour >> 24, weight = alpha + (alpha >> 7);
    return alpha << 24 | ((colour & 0xff00ff) * weight >> 8 & 0xff00ff) | ((colour & 0xff00) * weight >> 8 & 0xff00);
}

/* Where a row of the art starts in its texture. Its texels are `step` apart. */
static Pixel *start_of_row(Texture *texture, const TextureKey *key, int y, int *step) {
    *step = key->turned ? texture->stride : 1;
    return key->turned ? row_of(texture, 0) + texture->width - 1 - y : row_of(texture, y);
}

static Pixel texel_of(Pixel colour, TextureKind use) {
    return use == SOLID_TILE ? colour | OPAQUE : premultiplied(colour);
}

static Texture *texture_of(TextureCache *cache, const TextureKey *key, const Art *art) {
    Texture *texture =
        key->turned ? new_texture(cache, art->height, art->width) : new_texture(cache, art->width, art->height);
    if (!texture) return NULL;
    TextureKind use = key->use;
    const uint8_t *in = art->bytes;
    for (int y = 0, step, width = art->width; y < art->height; y++) {
        Pixel *out = start_of_row(texture, key, y, &step), colour;
        for (int x = 0; x < width; x++, in += sizeof colour, out += step) {
            memcpy(&colour, in, sizeof colour);
            *out = texel_of(colour, use);
        }
    }
    return with_border(texture, use);
}

/* From the style's own art. Only a tile is ever turned, and it is square. */
static Texture *original(TextureCache *cache, const Scene *scene, const TextureKey *key) {
    bool is_sprite = key->use == SPRITE;
    const SpriteInfo *info = is_sprite ? &scene->sprites[key->number] : &(SpriteInfo){.width = TILE, .height = TILE};
    Texture *texture = new_texture(cache, info->width, info->height);
    if (!texture) return NULL;
    const uint8_t *texels =
        is_sprite ? sprite_texels(scene, info, key->deltas) : scene->tiles + key->number * TILE_AREA;
    const Pixel *colours = palette_of(scene, is_sprite ? key->palette : key->number * PALETTES_PER_TILE + key->palette);
    Pixel palette[COLOURS];
    for (int each = 0; each < COLOURS; each++) palette[each] = texel_of(colours[each], key->use);
    palette[0] = texel_of(colours[0] & ~OPAQUE, key->use);
    for (int y = 0, step, width = info->width; y < info->height; y++, texels += is_sprite ? SPRITE_ROW : TILE) {
        Pixel *out = start_of_row(texture, key, y, &step);
        for (int x = 0; x < width; x++, out += step) *out = palette[texels[x]];
    }
    return with_border(texture, key->use);
}

static inline Pixel mean(Pixel a, Pixel b) { return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f7f); }
static inline Pixel mean_upwards(Pixel a, Pixel b) { return (a | b) - ((a ^ b) >> 1 & 0x7f7f7f7f); }

/* An odd last row or column is averaged with the border. */
static Texture *next_mipmap(TextureCache *cache, Texture *large, TextureKind use) {
    Texture *small = new_texture(cache, (large->width + 1) / 2, (large->height + 1) / 2);
    if (!small) return NULL;
    for (int y = 0; y < small->height; y++) {
        const Pixel *upper = row_of(large, 2 * y), *lower = row_of(large, 2 * y + 1);
        Pixel *out = row_of(small, y);
        for (int x = 0; x < small->width; x++)
            out[x] = mean_upwards(mean(upper[2 * x], upper[2 * x + 1]), mean(lower[2 * x], lower[2 * x + 1]));
    }
    return with_border(small, use);
}

static Texture *trimmed(TextureCache *cache, const Scene *scene, const TextureKey *key, Texture *texture) {
    const SpriteInfo *info =
        key->use == SPRITE ? &scene->sprites[key->number] : &(SpriteInfo){.width = TILE, .height = TILE};
    int detail = cache->bytes > HARD_LIMIT ? 1 : 1 << cache->doublings;
    while (texture && texture->width * texture->height >= 3 * info->width * info->height * detail * detail) {
        Texture *large = texture;
        texture = next_mipmap(cache, large, key->use);
        free_texture(cache, large);
    }
    return texture;
}

static void fetch(TextureCache *cache, const Scene *scene, Entry *entry) {
    Art art;
    ArtStatus answer = cache->ask ? cache->ask(cache->supplier, &entry->key, &art) : ORIGINAL;
    entry->is_placeholder = answer == LATER;
    if (answer != REPLACED && entry->texture) return;
    free_texture(cache, entry->texture);
    Texture *whole = answer == REPLACED ? texture_of(cache, &entry->key, &art) : original(cache, scene, &entry->key);
    entry->texture = trimmed(cache, scene, &entry->key, whole);
}

static Entry *entry_for(TextureCache *cache, const TextureKey *key) {
    uint32_t hash =
        (((key->deltas * 31 + key->palette) * 4099 + key->number) * 8 + key->use * 2 + key->turned) * 2654435761u;
    Entry **link = &cache->buckets[(hash >> 16) % BUCKETS];
    while (*link && memcmp(&(*link)->key, key, sizeof *key)) link = &(*link)->next;
    if (!*link && (*link = calloc(1, sizeof(Entry)))) (*link)->key = *key, cache->bytes += sizeof(Entry);
    return *link;
}

const Texture *find_texture(TextureCache *cache, const Scene *scene, TextureKey key, double pixels) {
    Entry *entry = entry_for(cache, &key);
    if (!entry) return NULL;
    if (!entry->texture || (entry->is_placeholder && entry->used != cache->picture)) fetch(cache, scene, entry);
    entry->used = cache->picture;
    Texture *texture = entry->texture;
    while (texture && texture->width > 1 && texture->width > MAX_TEXELS_PER_PIXEL * pixels) {
        if (!texture->smaller) texture->smaller = next_mipmap(cache, texture, key.use);
        texture = texture->smaller;
    }
    return texture;
}

static void evict_unused(TextureCache *cache, uint32_t pictures) {
    for (int bucket = 0; bucket < BUCKETS; bucket++)
        for (Entry **link = &cache->buckets[bucket], *entry; (entry = *link);) {
            if (cache->picture - entry->used < pictures) {
                link = &entry->next;
                continue;
            }
            *link = entry->next;
            free_texture(cache, entry->texture);
            cache->bytes -= sizeof(Entry);
            free(entry);
        }
}

void clear_cache(TextureCache *cache) { evict_unused(cache, 0); }

void start_picture(TextureCache *cache, int frame_height) {
    int doublings = 0;
    while (LINES_PER_DETAIL << doublings < frame_height) doublings++;
    if (doublings > cache->doublings) clear_cache(cache), cache->doublings = doublings;
    cache->picture++;
    size_t room = cache->ask ? SKIN_BUDGET : BASE_BUDGET;
    for (uint32_t unused = LONG_UNUSED; unused >= 4 && cache->bytes > room; unused /= 4) evict_unused(cache, unused);
}
