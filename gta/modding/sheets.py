"""Tiles, sprites and glyphs, side by side in the order of their numbers."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from gta.modding.images import Pixels, read_png
from gta.modding.palettes import differing
from gta.modding.sources import Source

SHEET_WIDTH = 1024
GAP = 2

type Area = tuple[slice, slice]


def _areas(pictures: list[Pixels], gap: int) -> tuple[list[Area], int]:
    """Where each picture lies, and the sheet's height."""
    areas = []
    x = y = bottom = 0
    for picture in pictures:
        height, width, _ = picture.shape
        if x + width > SHEET_WIDTH:
            x, y = 0, bottom + gap
        areas.append((slice(y, y + height), slice(x, x + width)))
        x, bottom = x + width + gap, max(bottom, y + height)
    return areas, max(bottom, 1)


def sheet(pictures: list[Pixels], gap: int) -> Pixels:
    areas, height = _areas(pictures, gap)
    pixels = np.zeros((height, SHEET_WIDTH, 4), np.uint8)
    for area, picture in zip(areas, pictures, strict=True):
        pixels[area] = picture
    return pixels


def edits(source: Source, pictures: list[Pixels], gap: int) -> Iterator[tuple[int, Pixels, NDArray[np.bool_]]]:
    """Each of `pictures` that the sheet changes: its number, how it looks there, and the pixels that differ."""
    areas, height = _areas(pictures, gap)
    pixels = read_png(source, SHEET_WIDTH, height)
    for number, (area, picture) in enumerate(zip(areas, pictures, strict=True)):
        where = differing(pixels[area], picture)
        if where.any():
            yield number, pixels[area], where
