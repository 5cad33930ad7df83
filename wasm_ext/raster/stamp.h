/* Flat, unscaled images on the screen: the HUD's signs and lettering. */
#pragma once

#include "fill.h"

/* `x` and `y` are its top left corner in the frame. Colour 0 is a hole. */
typedef struct {
    const uint8_t *texels;
    int x, y, width, height;
} Stamp;

/* `right` and `bottom` are just outside. */
typedef struct {
    int left, top, right, bottom;
} Window;

void stamp(const Frame *frame, const Stamp *image, const Pixel *palette, Window window);
