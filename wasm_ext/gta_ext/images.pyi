"""The loops over every pixel of a mod's pictures. A size out of range raises ValueError."""

from collections.abc import Buffer

def unfilter(kind: int, row: Buffer, above: Buffer, pixel_bytes: int, /) -> None:
    """Undoes the filter of a PNG's row, in place."""

def nearest_colours(pixels: Buffer, palette: Buffer, unused: Buffer, /) -> bytes:
    """For each RGBA pixel, the index from 1 of the nearest of 256 RGB colours.

    `unused` has a byte for each colour. Of equally near ones it takes the first whose byte is 0, or else the first.
    """
