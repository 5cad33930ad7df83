/* The loops over every pixel of a mod's pictures. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { COLOURS = 256 };

typedef enum { FILTER_NONE, FILTER_SUB, FILTER_UP, FILTER_AVERAGE, FILTER_PAETH } Filter;

/* Undoes a PNG row's filter in place. `step` is the bytes of a pixel. */
void unfilter(Filter filter, uint8_t *row, const uint8_t *above, size_t length, size_t step);

/* `pixels` are RGBA, and `palette` is RGB. `unused` is 1 for a colour that loses a tie. */
void nearest_colours(const uint8_t *pixels, size_t count, const uint8_t *palette, const uint8_t *unused, uint8_t *out);
