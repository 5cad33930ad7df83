/* Occlusion culling, so that most pixels are drawn only once. */
#pragma once

#include "frame.h"

/* The parts of a frame that nothing opaque is known to cover. */
typedef struct Gaps Gaps;

/* All of the frame. It is valid until the next call. */
Gaps *uncovered(const Frame *frame);

/* Call it for each shape, from the front to the back. The shape lies within `box`, and paints every pixel of `core`.
 * Returns the bounds of what may be seen of it, which can be empty. */
Box cover(Gaps *gaps, Box box, Box core);

/* Paints them black. */
void clear_gaps(const Gaps *gaps, const Frame *frame);
