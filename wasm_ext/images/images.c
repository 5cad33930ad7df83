#include "images.h"

#include <stdlib.h>

enum { CACHE_BITS = 10 };

static int paeth(int left, int up, int corner) {
    int to_left = abs(up - corner), to_up = abs(left - corner), to_corner = abs(left + up - 2 * corner);
    return to_left <= to_up && to_left <= to_corner ? left : to_up <= to_corner ? up : corner;
}

void unfilter(Filter filter, uint8_t *row, const uint8_t *above, size_t length, size_t step) {
    for (size_t at = 0; at < length; at++) {
        int left = at < step ? 0 : row[at - step], up = above[at];
        if (filter == FILTER_SUB) row[at] += left;
        if (filter == FILTER_UP) row[at] += up;
        if (filter == FILTER_AVERAGE) row[at] += (left + up) / 2;
        if (filter == FILTER_PAETH) row[at] += paeth(left, up, at < step ? 0 : above[at - step]);
    }
}

/* A plane for each channel, so that the search is vectorised. A rank breaks ties, and ends in the colour's index. */
typedef struct {
    int red[COLOURS], green[COLOURS], blue[COLOURS], rank[COLOURS];
} Palette;

static uint8_t nearest(const Palette *palette, const uint8_t *pixel) {
    int best = INT32_MAX;
    for (int at = 1; at < COLOURS; at++) {
        int red = palette->red[at] - pixel[0], green = palette->green[at] - pixel[1],
            blue = palette->blue[at] - pixel[2];
        int key = (red * red + green * green + blue * blue) * 2 * COLOURS + palette->rank[at];
        best = key < best ? key : best;
    }
    return best % COLOURS;
}

void nearest_colours(const uint8_t *pixels, size_t count, const uint8_t *palette, const uint8_t *unused, uint8_t *out) {
    Palette planes;
    for (int at = 0; at < COLOURS; at++, palette += 3) {
        planes.red[at] = palette[0], planes.green[at] = palette[1], planes.blue[at] = palette[2];
        planes.rank[at] = (unused[at] ? COLOURS : 0) + at;
    }
    /* An entry is a colour above its index, which is never 0. */
    uint32_t cache[1 << CACHE_BITS] = {0};
    for (size_t at = 0; at < count; at++, pixels += 4) {
        uint32_t colour = pixels[0] | pixels[1] << 8 | pixels[2] << 16;
        uint32_t *entry = &cache[colour * 2654435761u >> (32 - CACHE_BITS)];
        if (!*entry || *entry >> 8 != colour) *entry = colour << 8 | nearest(&planes, pixels);
        out[at] = *entry % COLOURS;
    }
}
