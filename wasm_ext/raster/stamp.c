#include "stamp.h"

static int larger(int a, int b) { return a > b ? a : b; }
static int smaller(int a, int b) { return a < b ? a : b; }

void stamp(const Frame *frame, const Stamp *image, const Pixel *palette, Window window) {
    int left = larger(larger(window.left, 0), image->x), top = larger(larger(window.top, 0), image->y);
    int right = smaller(smaller(window.right, frame->width), image->x + image->width);
    int bottom = smaller(smaller(window.bottom, frame->height), image->y + image->height);
    for (int y = top; y < bottom; y++) {
        const uint8_t *texels = image->texels + (y - image->y) * image->width;
        Pixel *row = frame->pixels + y * frame->width;
        for (int x = left; x < right; x++)
            if (texels[x - image->x]) row[x] = palette[texels[x - image->x]];
    }
}
