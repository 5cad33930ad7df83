"""Darkens the lids that the sun, in the north-west, does not reach."""

import numpy as np

from gta.builder.blocks import Blocks
from gta.builder.grids import Mask, neighbour
from gta.builder.tiles import HALF_LIT, HALF_SHADED, LID, SHADED, SUNLIT


def cast_shadows(blocks: Blocks) -> None:
    """A shadow's ends run diagonally, on the lids that have a half-shaded twin. On the others they are square.

    It is one block long, however high the wall, so that it stays on the pavement.
    """
    solid = blocks.solid()
    wall = _from_above(solid, 1)
    roofed = np.logical_or.accumulate(_from_above((blocks.lid > 0) & (blocks.flat == 0), 1))
    under_rails = np.logical_or.accumulate(_from_above(blocks.rail > 0, 2))
    whole = roofed | neighbour(wall, -1, -1)
    halves = {"south_west": whole | neighbour(wall, -1, 0), "north_east": whole | neighbour(wall, 0, -1)}
    unshaded = (blocks.lid > 0) & (blocks.shade == SUNLIT)
    both = unshaded & halves["south_west"] & halves["north_east"]
    blocks.shade[unshaded & under_rails] = HALF_LIT
    blocks.shade[both] = SHADED
    for half, shaded in halves.items():
        at = np.nonzero(unshaded & shaded & ~both)
        lids, turns = blocks.lid[at], blocks.turns[at]
        shades = np.full_like(lids, SHADED)
        for name, (bases, turned, which) in HALF_SHADED.items():
            if which == half:
                fits = np.isin(lids, [LID[base] for base in bases]) & (turns == turned)
                lids[fits], turns[fits], shades[fits] = LID[name], 0, SUNLIT
        blocks.lid[at], blocks.turns[at], blocks.shade[at] = lids, turns, shades


def _from_above(mask: Mask, layers: int) -> Mask:
    """For each cell, the value that many layers above it."""
    return np.pad(mask[:-layers], ((layers, 0), (0, 0), (0, 0)))
