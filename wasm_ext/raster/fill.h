/* The Classic look's fillers: whole pixels, nearest texel. Nothing here knows about the city. */
#pragma once

#include "frame.h"

enum { TILE = 64, TILE_AREA = TILE * TILE, COLOURS = 256 };

/* An edge along a row (`at` is y, the ends are x) or along a column (`at` is x, the ends are y). */
typedef struct {
    int at, low, high;
} Edge;

/* A tile stretched between two parallel edges, its first row on `first`. Both edges and their ends are included. */
typedef struct {
    const Pixel *texels; /* followed by three more, which are never shown; with no hole unless `see_through` */
    Edge first, last;
    bool mirrored, see_through, by_columns;
} Trapezoid;

typedef struct {
    int x, y, u, v;
} Vertex;

/* A convex shape of three or four corners, whose u and v lie within the texels. Colour 0 is a hole. */
typedef struct {
    const uint8_t *texels;
    int stride;
    const Pixel *palette;
    bool blended;
    int count;
    Vertex corners[4];
} Polygon;

/* A shape lies within its box, and paints every pixel of its core. */
Box box_of_trapezoid(const Trapezoid *face);
Box core_of_trapezoid(const Trapezoid *face);
Box box_of_polygon(const Polygon *polygon);

/* They draw the part that is in `clip`, which must be within both the frame and the shape's box. */
void fill_trapezoid(const Frame *frame, Box clip, const Trapezoid *face);
void fill_polygon(const Frame *frame, Box clip, const Polygon *polygon);

/* The benchmarks' baseline: fills the frame from one paletted tile, a pixel at a time. */
void fill_plain(const Frame *frame, const uint8_t *tile, const Pixel *palette);
