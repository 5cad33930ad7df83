"""Bridges, and the railings along the water. A bridge's `way` is EAST or SOUTH."""

from typing import Final

from gta.builder.blocks import GROUND, OUTWARDS, SEA_BED, Blocks
from gta.builder.grids import Mask, neighbour, spots
from gta.builder.places import EAST, NORTH, ROOF, SOUTH, WEST, Place
from gta.builder.site import Area, Site, between
from gta.builder.structures import TURNS, fence, hang, lift, ramp
from gta.builder.tiles import LID, SIDE, Surface
from gta.sim.map.blocks import Face
from gta.sim.map.terrain import WATER

SIDES_OF: Final = {EAST: (NORTH, SOUTH), SOUTH: (WEST, EAST)}
# In blocks: a humped bridge's slope, and from one of a truss's beams to the next.
SLOPE: Final = 2
BEAM_SPACING: Final = 3


def deck_of(bridge: Area, way: Face) -> Area:
    """The level part of a humped bridge."""
    dx, dy = (SLOPE * step for step in OUTWARDS[way.value])
    return Area(bridge.west + dx, bridge.north + dy, bridge.east - dx, bridge.south - dy)


def hump(blocks: Blocks, bridge: Area, way: Face) -> None:
    deck = deck_of(bridge, way)
    first, last = Place(bridge.west, bridge.north, way), Place(bridge.east, bridge.south, way).turned()
    width = bridge.height if way is EAST else bridge.width
    for end in (first, last):
        ramp(
            blocks,
            between(end, end.ahead(SLOPE - 1, (width - 1) * (1 if way is EAST else -1))),
            end.face,
            "stone.blank",
        )
    lift(blocks, deck, "stone.blank")
    for face in SIDES_OF[way]:
        blocks.sides[face.value, GROUND][deck.side(face).at] = SIDE["prop.arch"]
        fence(blocks, deck, face, "parapet", ROOF)


def truss(blocks: Blocks, bridge: Area, way: Face) -> None:
    for face in SIDES_OF[way]:
        fence(blocks, bridge, face, "truss")
    for x, y in bridge:
        if (x - bridge.west if way is EAST else y - bridge.north) % BEAM_SPACING == 0:
            hang(blocks, x, y, "over.truss", int(way is SOUTH))


def flood(blocks: Blocks, span: Area) -> None:
    """Lets the water through, and leaves the deck above it."""
    blocks.ground[GROUND][span.at], blocks.lid[SEA_BED][span.at] = WATER, LID["water.plain"]
    sides = blocks.sides[:, GROUND, *span.at]
    sides[sides == SIDE["prop.quay"]] = 0


def rail_the_water(site: Site, paved: Mask) -> None:
    for face in TURNS:
        for x, y in spots(paved & (neighbour(site.plan.surface, *OUTWARDS[face.value]) == Surface.WATER)):
            site.later(fence, Area(x, y, x, y), face, "railing")
