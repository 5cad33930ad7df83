/* The Smooth look's fillers. Each gives exactly the pixels that `paint_plain` does. */
#pragma once

#include "shape.h"

/* For a RECTANGLE, or a shape that is TURNED by whole quarters. */
void paint_bands(const Frame *frame, const Shape *shape);
void paint_rows(const Frame *frame, const Shape *shape);
void paint_columns(const Frame *frame, const Shape *shape);
void paint_turned(const Frame *frame, const Shape *shape);
