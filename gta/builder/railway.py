"""An elevated railway and its stations."""

from typing import Final

from gta.builder.blocks import OUTWARDS, STREET, Blocks
from gta.builder.grids import Mask, neighbour, spots
from gta.builder.numbers import Item
from gta.builder.places import EAST, NORTH, ROOF, SOUTH, WEST, Place
from gta.builder.site import Area, Site, between
from gta.builder.structures import TURNS, fence, hang, lay, ramp
from gta.builder.tiles import Facade, Surface
from gta.sim.map.terrain import FIELD, PAVEMENT
from gta.sim.tracks.tracing import CURVE_ENDS, TRAINS_START

SPAN: Final = 3
HALF_PLATFORM: Final = 4


def platform_of(middle: Place) -> Area:
    """`middle` is on its edge, and looks at the track."""
    return between(middle.ahead(0, -HALF_PLATFORM), middle.ahead(-1, HALF_PLATFORM))


def stairs_of(middle: Place, end: int) -> Area:
    """`end` is 1 for the right of someone who looks at the track, or -1."""
    return between(middle.ahead(0, end * (HALF_PLATFORM + 1)), middle.ahead(-1, end * (HALF_PLATFORM + 2)))


def build_station(site: Site, middle: Place, end: int) -> None:
    site.build(platform_of(middle), 1, Facade.WORKS, Surface.GRAVEL)
    site.later(_station, middle, platform_of(middle), end)
    for along in (-3, 0, 3):
        seat = middle.ahead(-1, along)
        site.put(Item.BENCH, seat.x, seat.y, middle.heading, ROOF)


def corners_of(track: Mask) -> list[Place]:
    """Each looks the way of a train that is about to turn right there."""
    found = []
    for face in TURNS:
        dx, dy = OUTWARDS[face.value]
        found += [
            Place(x, y, face) for x, y in spots(track & neighbour(track, -dx, -dy) & neighbour(track, -dy, dx))
        ]
    return found


def lay_track(blocks: Blocks, track: Mask) -> None:
    """It has no branches. A curve takes its corner and the block on each side."""
    blocks.rail[ROOF][track], blocks.ground[ROOF][track] = 1, FIELD
    straight = track.copy()
    for corner in corners_of(track):
        before, after = corner.ahead(-1), corner.ahead(0, 1)
        for at, part in (
            (before, "curve_in"),
            (corner, "curve"),
            (after, "curve_out"),
            (corner.ahead(-1, 1), "curve_inside"),
        ):
            hang(blocks, at.x, at.y, f"rail.{part}", (TURNS[corner.face] - 1) % 4)
            straight[at.y, at.x] = False
        blocks.hint[ROOF, before.y, before.x], blocks.hint[ROOF, after.y, after.x] = CURVE_ENDS
    for x, y in spots(straight):
        across = bool(track[y, x - 1] or track[y, x + 1])
        hang(blocks, x, y, "rail.straight", int(across))
        for edge in (NORTH, SOUTH) if across else (WEST, EAST):
            fence(blocks, Area(x, y, x, y), edge, "trestle" if _has_room_for_legs(blocks, x, y) else "girder")


def _has_room_for_legs(blocks: Blocks, x: int, y: int) -> bool:
    return (x + y) % SPAN == 0 and bool((blocks.ground[STREET, y - 1 : y + 2, x - 1 : x + 2] == FIELD).all())


def _station(blocks: Blocks, middle: Place, platform: Area, end: int) -> None:
    track = middle.ahead(1)
    blocks.hint[ROOF, track.y, track.x] = TRAINS_START
    blocks.ground[ROOF][platform.at] = PAVEMENT
    lay(blocks, platform, "granite.plain", 0, STREET)
    lay(blocks, platform.side(middle.face), "rail.platform", TURNS[middle.face], STREET)
    far_end = next(face for face, turns in TURNS.items() if turns == (TURNS[middle.face] - end) % 4)
    stairs = stairs_of(middle, end)
    ramp(blocks, stairs, far_end, "works.blank", "rail.stairs")
    blocks.ground[STREET][stairs.at] = PAVEMENT
    for face in (far_end, middle.turned().face):
        fence(blocks, platform, face, "railing", ROOF)
