"""The rasteriser's flat images."""

import numpy as np
import pytest

from gta.view.scene import Scenery
from tests.scenes import town

WIDTH, HEIGHT = 5, 4
TEXELS = bytes([1, 0, 3, 4, 5, 6])
ANYWHERE = (-99, -99, 99, 99)


def stamped(texels=TEXELS, place=(0, 0, 3, 2), palette=0, window=ANYWHERE, width=WIDTH):
    """In the town's first palette a colour is its own red. The frame lies within a larger buffer."""
    pixels = np.full((HEIGHT + 2, WIDTH, 4), 9, np.uint8)
    Scenery(town()).scene.stamp(pixels[1:-1], width, HEIGHT, texels, place, palette, window)
    assert (pixels[[0, -1]] == 9).all()
    return ["".join(map(str, row)).replace("9", ".") for row in pixels[1:-1, :, 0]]


@pytest.mark.parametrize(
    ("x", "y", "window", "rows"),
    [
        (1, 1, ANYWHERE, [".....", ".1.3.", ".456.", "....."]),
        (-1, -1, ANYWHERE, ["56...", ".....", ".....", "....."]),
        (4, 3, ANYWHERE, [".....", ".....", ".....", "....1"]),
        (5, 0, ANYWHERE, ["....."] * 4),
        (1, 1, (2, 2, 3, 4), [".....", ".....", "..5..", "....."]),
        (1, 1, (0, 0, 5, 2), [".....", ".1.3.", ".....", "....."]),
        (1, 1, (4, 4, 0, 0), ["....."] * 4),
    ],
)
def test_an_image_has_holes_and_is_cut_by_the_frame_and_the_window(x, y, window, rows):
    assert stamped(place=(x, y, 3, 2), window=window) == rows


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"texels": TEXELS[1:]}, "image has the wrong size"),
        ({"place": (0, 0, -3, -2)}, "image has the wrong size"),
        ({"place": (2**31 - 1, 0, 3, 2)}, "too far"),
        ({"palette": -1}, "no such palette"),
        ({"palette": 10**6}, "no such palette"),
        ({"width": WIDTH + 1}, "frame has the wrong size"),
    ],
)
def test_what_is_out_of_range_is_refused(change, cause):
    with pytest.raises(ValueError, match=cause):
        stamped(**change)
