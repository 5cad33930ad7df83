/* One entry of the draw list: patched with its deltas, turned and projected. */
#include <string.h>

#include "scene.h"

enum { RUN_HEADER = 3 };

/* A delta is a list of runs: how far to skip, how many texels follow, and those. */
static void patch(uint8_t *texels, int size, const uint8_t *runs, int length) {
    for (int read = 0, place = 0; read + RUN_HEADER <= length;) {
        int count = runs[read + 2];
        place += runs[read] | runs[read + 1] << 8;
        read += RUN_HEADER;
        if (read + count > length || place + count > size) return;
        memcpy(texels + place, runs + read, count);
        read += count;
        place += count;
    }
}

static const uint8_t *texels_of(const Scene *scene, const SpriteInfo *info, uint32_t deltas) {
    static uint8_t patched[SPRITE_ROW * SPRITE_ROW];
    const uint8_t *plain = scene->sprite_graphics + info->offset;
    if (!deltas) return plain;
    int size = (info->height - 1) * SPRITE_ROW + info->width;
    memcpy(patched, plain, size);
    for (int each = 0; each < info->delta_count; each++) {
        Delta delta = scene->deltas[info->first_delta + each];
        if (deltas >> each & 1) patch(patched, size, scene->sprite_graphics + delta.offset, delta.size);
    }
    return patched;
}

void draw_sprite(const View *view, const Placed *placed) {
    const Scene *scene = view->scene;
    const SpriteInfo *info = &scene->sprites[placed->sprite];
    if (info->width == 0 || info->height == 0 || placed->z + view->camera.height <= 0) return;
    int angle = placed->angle & (ANGLES - 1);
    int64_t sine = scene->sines[angle], cosine = scene->sines[(angle + ANGLES / 4) % ANGLES];
    int64_t x = (int64_t)(placed->x - view->camera.x) * 65536, y = (int64_t)(placed->y - view->camera.y) * 65536;
    Polygon polygon = {
        .texels = texels_of(scene, info, placed->deltas),
        .stride = SPRITE_ROW,
        .palette = palette_of(scene, placed->palette),
        .blended = placed->blended,
        .count = 4,
    };
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner == 1 || corner == 2, top = corner < 2;
        /* In half pixels. A turned sprite's corners are rounded down to whole ones first. */
        int across = right ? info->width - 1 : 1 - info->width, up = top ? info->height : -info->height;
        if (angle) across &= ~1, up &= ~1;
        Point point = project(view, x + (cosine * across - sine * up) / 2, y - (sine * across + cosine * up) / 2, placed->z);
        polygon.corners[corner] = (Vertex){point.x, point.y, right ? info->width - 1 : 0, top ? 0 : info->height - 1};
    }
    fill_polygon(&view->frame, &polygon);
}
