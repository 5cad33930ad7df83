"""What stands about in the streets and on open ground."""

from typing import Final

import numpy as np

from gta.builder.blocks import OUTWARDS, STREET, Blocks
from gta.builder.grids import Bytes, Mask, neighbour
from gta.builder.numbers import Item
from gta.builder.places import EAST, SOUTH, Place
from gta.builder.site import Area
from gta.builder.structures import TURNS, fence, hang
from gta.builder.surfaces import KERBED
from gta.builder.tiles import Surface
from gta.sim.map.blocks import Face
from gta.sim.map.terrain import ROAD

# Along a pavement, in blocks.
SPACING: Final = 4
UNTURNED: Final = (Item.TREE, Item.PALM, Item.BLOSSOM_TREE)
# The share of each surface's blocks that has something on it, and what. None is the district's tree.
LITTER: Final = {
    Surface.GRASS: (0.2, (None, None, None, Item.BUSH, Item.BLOSSOM_TREE)),
    Surface.SAND: (0.1, (Item.PARASOL, Item.PARASOL, Item.PALM)),
    Surface.ALLEY: (0.12, (Item.RUBBISH, Item.BIN, Item.OIL_STAIN, Item.PALLET, Item.TYRE)),
    Surface.YARD: (0.06, (Item.OIL_DRUM, Item.PALLET, Item.OIL_STAIN, Item.CONE)),
}


def straight_kerbs(surface: Bytes) -> dict[Face, Mask]:
    """By the side that the road is on. They are away from corners, where people cross and cars cut in."""
    road, paved, found = surface == Surface.ROAD, np.isin(surface, KERBED), {}
    for face in TURNS:
        dx, dy = OUTWARDS[face.value]
        kerb = paved & neighbour(road, dx, dy)
        found[face] = np.logical_and.reduce([neighbour(kerb, dy * step, dx * step) for step in range(-2, 3)])
    return found


def has_lamp(x: int, y: int, face: Face) -> bool:
    return (x + y) % (2 * SPACING) == 2 + SPACING * (face in (EAST, SOUTH))


def light_street(blocks: Blocks, kerb: Place, with_lanterns: bool) -> None:
    """A lamp's post is drawn clear of the ground, so that it stops no car."""
    road = [kerb.ahead(1), kerb.ahead(2)] if with_lanterns else [kerb.ahead(1)]
    if not any(blocks.lid[STREET, at.y, at.x] for at in road):
        fence(blocks, Area(kerb.x, kerb.y, kerb.x, kerb.y), kerb.face, "lamp")
        if with_lanterns and blocks.ground[STREET, (beyond := kerb.ahead(3)).y, beyond.x] == ROAD:
            road += [beyond, kerb.ahead(4)]
        for at in road:
            hang(blocks, at.x, at.y, "over.lanterns" if with_lanterns else "over.lamp", TURNS[kerb.face])
