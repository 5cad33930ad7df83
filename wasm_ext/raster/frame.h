/* The pixels that both looks draw into, and boxes of them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MAX_FRAME_SIDE = 4096 };

/* R, G, B, A in memory. In a texture, a hole has no alpha. */
typedef uint32_t Pixel;
#define OPAQUE 0xff000000u

/* Positions and texture coordinates are 16.16. */
enum { ONE = 1 << 16, HALF = ONE / 2 };

typedef struct {
    Pixel *pixels;
    int width, height;
} Frame;

/* `right` and `bottom` are exclusive. */
typedef struct {
    int left, top, right, bottom;
} Box;

static inline int lesser(int a, int b) { return a < b ? a : b; }
static inline int greater(int a, int b) { return a > b ? a : b; }

static inline Box box_of_frame(const Frame *frame) { return (Box){0, 0, frame->width, frame->height}; }
static inline bool is_empty(Box box) { return box.left >= box.right || box.top >= box.bottom; }

static inline Box intersection(Box a, Box b) {
    return (Box){greater(a.left, b.left), greater(a.top, b.top), lesser(a.right, b.right), lesser(a.bottom, b.bottom)};
}

static inline Box bounding_box(Box a, Box b) {
    return (Box){lesser(a.left, b.left), lesser(a.top, b.top), greater(a.right, b.right), greater(a.bottom, b.bottom)};
}
