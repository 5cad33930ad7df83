"""Flat images, stretched over a frame."""

import numpy as np
import pytest

from gta_ext import flat

ANYWHERE = (-999, -999, 999, 999)
DIGITS = np.array([[[digit, 0, 0, 255 * bool(digit)] for digit in row] for row in ([1, 0, 3], [4, 5, 6])], np.uint8)


def stretched(image, place, window=ANYWHERE, method=flat.CRISP, size=(5, 4), ground=9):
    """The frame lies within a larger buffer."""
    width, height = size
    pixels = np.full((height + 2, width, 4), (ground, ground, ground, 255), np.uint8)
    flat.stretch(pixels[1:-1], width, height, image, *image.shape[1::-1], place, window, method)
    assert (pixels[[0, -1], :, :3] == ground).all()
    assert (pixels[..., 3] == 255).all()
    return pixels[1:-1]


def noise(width, height):
    numbers = np.arange(width * height * 4, dtype=np.int64)
    return (numbers * numbers * 7919 % 257).astype(np.uint8).reshape(height, width, 4)


@pytest.mark.parametrize("method", [flat.NEAREST, flat.CRISP, flat.BILINEAR])
@pytest.mark.parametrize(
    ("place", "window", "rows"),
    [
        ((1, 1, 4, 3), ANYWHERE, [".....", ".1.3.", ".456.", "....."]),
        ((4, 1, 1, 3), ANYWHERE, [".....", ".3.1.", ".654.", "....."]),
        ((2, 1, -1, 3), ANYWHERE, [".....", ".1...", "54...", "....."]),
        ((-1, -1, 2, 1), ANYWHERE, ["56...", ".....", ".....", "....."]),
        ((4, 3, 7, 5), ANYWHERE, [".....", ".....", ".....", "....1"]),
        ((5, 0, 8, 2), ANYWHERE, ["....."] * 4),
        ((1, 1, 4, 3), (2, 2, 3, 4), [".....", ".....", "..5..", "....."]),
        ((1, 1, 4, 3), (4, 4, 0, 0), ["....."] * 4),
    ],
)
def test_an_image_has_holes_and_is_cut_by_the_frame_and_the_window(place, window, rows, method):
    reds = stretched(DIGITS, place, window, method)[..., 0]
    assert ["".join(map(str, row)).replace("9", ".") for row in reds] == rows


@pytest.mark.parametrize("size", [(14, 10), (16, 11), (23, 9), (31, 22)])
def test_crisp_gives_each_pixel_the_average_of_what_lies_under_it(size):
    image, (width, height) = noise(7, 5), size
    alpha = image[..., 3:] / 255
    fine = (image[..., :3] * alpha + 200 * (1 - alpha)).repeat(height, 0).repeat(width, 1)
    exact = fine.reshape(height, 5, width, 7, 3).mean(axis=(1, 3))
    assert np.abs(stretched(image, (0, 0, *size), size=size, ground=200)[..., :3] - exact).max() < 6


def test_stripes_are_all_one_weight_at_a_scale_that_is_not_whole():
    stripes = np.array([[[255] * 4, [0, 0, 0, 255]] * 8], np.uint8)
    row = stretched(stripes, (0, 0, 36, 1), size=(36, 1))[0, :, 0].astype(np.int32)
    weights = [row[start : start + 4].sum() for start in (0, 4, 9, 13, 18, 22)]
    assert max(weights) - min(weights) <= 2


@pytest.mark.parametrize("method", [flat.CRISP, flat.BILINEAR])
def test_a_black_hole_leaves_no_dark_fringe(method):
    image = np.zeros((3, 3, 4), np.uint8)
    image[1, 1] = 255
    assert stretched(image, (0, 0, 13, 13), method=method, size=(13, 13), ground=255).min() >= 253


def test_a_window_shows_what_would_be_there_without_it():
    whole = stretched(noise(7, 5), (-3, -2, 40, 30), method=flat.BILINEAR, size=(33, 25))
    part = stretched(noise(7, 5), (-3, -2, 40, 30), (9, 7, 20, 18), flat.BILINEAR, (33, 25))
    assert (part[7:18, 9:20] == whole[7:18, 9:20]).all()


def test_a_fill_blends_and_is_cut_by_the_frame():
    pixels = np.full((3, 7, 4), (200, 100, 50, 255), np.uint8)
    flat.fill(pixels, 7, 3, (1, -5, 99, 2), (0, 0, 0, 128))
    assert (pixels[:2, 1:] == (100, 50, 25, 255)).all()
    assert (pixels[2] == pixels[:, 0][0]).all()


@pytest.mark.parametrize(
    ("sizes", "place", "method", "cause"),
    [
        ((6, 4, 3, 2), (0, 0, 3, 2), flat.CRISP, "wrong size"),
        ((5, 4, -3, -2), (0, 0, 3, 2), flat.CRISP, "wrong size"),
        ((5, 4, 3, 2), (-(2**31), 0, 3, 2), flat.CRISP, "out of range"),
        ((5, 4, 3, 2), (0, 0, 3, 2), 7, "unknown"),
    ],
)
def test_what_is_out_of_range_is_refused(sizes, place, method, cause):
    with pytest.raises(ValueError, match=cause):
        flat.stretch(bytearray(80), *sizes[:2], DIGITS, *sizes[2:], place, ANYWHERE, method)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ((bytearray(80), 5, 4, (0, 0, 3, 2), (0, 0, 256, 0)), ValueError),
        ((bytearray(80), 5, 4, (0, 0, 3, 2), (0, 0, 0, -1)), ValueError),
        ((bytearray(80), 5, 4, (0, 0, 3), (0, 0, 0, 0)), TypeError),
        ((bytearray(80), 5, 4, (0, 0, 3, 2.5), (0, 0, 0, 0)), TypeError),
        ((bytearray(80), 5, 4, (0, 0, 3, 2)), TypeError),
        ((bytearray(80), 2**40, 4, (0, 0, 3, 2), (0, 0, 0, 0)), OverflowError),
        ((bytes(80), 5, 4, (0, 0, 3, 2), (0, 0, 0, 0)), BufferError),
    ],
)
def test_a_fill_refuses_wrong_arguments(arguments, error):
    with pytest.raises(error):
        flat.fill(*arguments)


def test_a_refused_image_leaves_the_frame_free_to_resize():
    pixels = bytearray(80)
    with pytest.raises(TypeError):
        flat.stretch(pixels, 5, 4, None, 3, 2, (0, 0, 3, 2), ANYWHERE, flat.CRISP)
    pixels.clear()
    assert not pixels
