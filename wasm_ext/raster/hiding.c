/* From front to back, each opaque shape is subtracted from a list of uncovered boxes. */
#include "hiding.h"

enum { MAX_GAPS = 1024 };

struct Gaps {
    Box boxes[MAX_GAPS];
    int count;
};

static void add_gap(Gaps *gaps, Box box) {
    if (!is_empty(box)) gaps->boxes[gaps->count++] = box;
}

Gaps *uncovered(const Frame *frame) {
    static Gaps gaps;
    gaps.count = 0;
    add_gap(&gaps, box_of_frame(frame));
    return &gaps;
}

/* If the list is full a gap is left unsplit, which only costs time. */
Box cover(Gaps *gaps, Box box, Box core) {
    Box seen = {MAX_FRAME_SIDE, MAX_FRAME_SIDE, 0, 0};
    for (int each = gaps->count - 1; each >= 0; each--) {
        Box gap = gaps->boxes[each], open = intersection(gap, box);
        if (is_empty(open)) continue;
        seen = bounding_box(seen, open);
        Box hole = intersection(gap, core);
        if (is_empty(hole) || gaps->count + 3 > MAX_GAPS) continue;
        gaps->boxes[each] = gaps->boxes[--gaps->count];
        add_gap(gaps, (Box){gap.left, gap.top, gap.right, hole.top});
        add_gap(gaps, (Box){gap.left, hole.bottom, gap.right, gap.bottom});
        add_gap(gaps, (Box){gap.left, hole.top, hole.left, hole.bottom});
        add_gap(gaps, (Box){hole.right, hole.top, gap.right, hole.bottom});
    }
    return seen;
}

void clear_gaps(const Gaps *gaps, const Frame *frame) {
    for (int each = 0; each < gaps->count; each++) {
        Box box = gaps->boxes[each];
        for (int y = box.top; y < box.bottom; y++) {
            Pixel *row = frame->pixels + y * frame->width;
            for (int x = box.left; x < box.right; x++) row[x] = OPAQUE;
        }
    }
}
