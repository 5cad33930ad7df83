#include "fill.h"

void fill_plain(const Frame *frame, const uint8_t *tile, const Pixel *palette) {
    const int step = ONE * TILE / 109; /* a street, seen on foot */
    Pixel *out = frame->pixels;
    for (int y = 0, v = 0; y < frame->height; y++, v += step) {
        const uint8_t *row = tile + (v >> 16) % TILE * TILE;
        for (int x = 0, u = 0, width = frame->width; x < width; x++, u += step)
            *out++ = palette[row[(u >> 16) & (TILE - 1)]];
    }
}
