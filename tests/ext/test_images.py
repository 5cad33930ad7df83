import numpy as np
import pytest

from gta_ext.images import nearest_colours, unfilter

ABOVE, ROW = bytes([10, 200, 30, 250, 30, 7]), bytes([1, 2, 250, 4, 5, 6])


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        (0, [1, 2, 250, 4, 5, 6]),
        (1, [1, 2, 251, 6, 0, 12]),
        (2, [11, 202, 24, 254, 35, 13]),
        (3, [6, 102, 12, 180, 26, 99]),
        (4, [11, 202, 24, 254, 29, 13]),
    ],
)
def test_each_filter_of_a_png_is_undone(kind, expected):
    unfilter(kind, row := bytearray(ROW), ABOVE, 2)
    assert list(row) == expected


def test_the_nearest_colour_is_never_the_clear_one_and_of_equals_is_in_use():
    dice = np.random.default_rng(2)
    # Coarse, so that many colours are equal.
    palette = dice.integers(0, 4, (256, 3), np.uint8) * 85
    pixels = dice.integers(0, 18, (5000, 4), np.uint8) * 15
    unused = dice.integers(0, 2, 256, np.uint8)
    distances = ((pixels[:, None, :3].astype(np.int32) - palette[1:]) ** 2).sum(axis=2)
    expected = (2 * distances + unused[1:]).argmin(axis=1) + 1
    assert list(nearest_colours(pixels, palette, unused)) == expected.tolist()


@pytest.mark.parametrize(
    "call",
    [
        lambda: unfilter(5, bytearray(ROW), ABOVE, 2),
        lambda: unfilter(4, bytearray(ROW), ABOVE[1:], 2),
        lambda: unfilter(4, bytearray(ROW), ABOVE, 0),
        lambda: nearest_colours(bytes(3), bytes(768), bytes(256)),
        lambda: nearest_colours(bytes(4), bytes(767), bytes(256)),
        lambda: nearest_colours(bytes(4), bytes(768), bytes(255)),
    ],
)
def test_sizes_that_do_not_agree_are_refused(call):
    with pytest.raises(ValueError, match="out of range"):
        call()
