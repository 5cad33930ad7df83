"""What is done to the blocks themselves: fences, ramps, signs, pitched roofs and things overhead."""

from typing import Final

from gta.builder.blocks import GROUND, OUTWARDS, STREET, Blocks
from gta.builder.places import EAST, NORTH, SOUTH, WEST, Place
from gta.builder.site import Area
from gta.builder.tiles import HALF_LIT, LID, SHADED, SIDE, SIGN_LENGTH, SUNLIT, Facade
from gta.sim.map.blocks import Face
from gta.sim.map.terrain import AIR, BUILDING, FIELD

# The slope number of the lower half of a two-block ramp that rises this way. The upper half's is the next.
RISING: Final = {NORTH: 1, SOUTH: 3, WEST: 5, EAST: 7}
# The turns that bring a lid's north edge to this side.
TURNS: Final = {NORTH: 0, EAST: 1, SOUTH: 2, WEST: 3}


def fence(blocks: Blocks, area: Area, face: Face, kind: str, layer: int = STREET) -> None:
    """Along one side of an area. A thin wall stands on a block's west or north edge, and never on a building."""
    sides = slice(0, 2) if face in (WEST, EAST) else slice(2, 4)
    for x, y in area.side(face):
        at = layer, y + (face is SOUTH), x + (face is EAST)
        if blocks.ground[at] != BUILDING and not blocks.slope[at]:
            blocks.flat[at], blocks.sides[sides, *at] = 1, SIDE[f"fence.{kind}"]


def enclose(blocks: Blocks, area: Area, kind: str, gate: Place | None = None, layer: int = STREET) -> None:
    for face in TURNS:
        for x, y in area.side(face):
            if gate is None or (x, y, face) != (gate.x, gate.y, gate.face):
                fence(blocks, Area(x, y, x, y), face, kind, layer)


def lay(blocks: Blocks, area: Area, name: str, turns: int = 0, layer: int = GROUND) -> None:
    blocks.lid[layer][area.at], blocks.turns[layer][area.at] = LID[name], turns


def lay_quarters(blocks: Blocks, x: int, y: int, name: str, layer: int = GROUND) -> None:
    """A picture two blocks square, whose tile is its north-west quarter."""
    for turns, (column, row) in enumerate(((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))):
        lay(blocks, Area(column, row, column, row), f"quarter.{name}", turns, layer)


def hang(blocks: Blocks, x: int, y: int, name: str, turns: int = 0, layer: int = STREET) -> None:
    """A lid overhead, which bears nobody."""
    at = layer, y, x
    blocks.flat[at], blocks.lid[at], blocks.turns[at] = 1, LID[name], turns


def cube(blocks: Blocks, area: Area, side: str, lid: str, turns: int = 0, layer: int = STREET) -> None:
    blocks.ground[layer][area.at], blocks.sides[:, layer, *area.at] = BUILDING, SIDE[side]
    blocks.slope[layer][area.at] = 0
    lay(blocks, area, lid, turns, layer)


def ramp(blocks: Blocks, area: Area, rising: Face, side: str, lid: str = "", layer: int = STREET) -> None:
    """Two blocks long. Without a `lid` it lifts the street as it is."""
    at = layer, *area.at
    blocks.slope[at], blocks.sides[:, *at] = RISING[rising], SIDE[side]
    blocks.slope[layer][area.side(rising).at] += 1
    if lid:
        lay(blocks, area, lid, TURNS[rising], layer)
    else:
        blocks.lid[at], blocks.turns[at] = blocks.lid[layer + 1][area.at], blocks.turns[layer + 1][area.at]


def lift(blocks: Blocks, area: Area, side: str) -> None:
    """Raises the street by one layer."""
    for table, layer in (
        (blocks.ground, STREET),
        (blocks.lanes, STREET),
        (blocks.lid, GROUND),
        (blocks.turns, GROUND),
    ):
        table[layer - 1][area.at], table[layer][area.at] = table[layer][area.at], AIR
    blocks.ground[STREET][area.at], blocks.ground[GROUND][area.at] = BUILDING, BUILDING
    blocks.sides[:, STREET, *area.at] = SIDE[side]


def hollow(blocks: Blocks, area: Area) -> None:
    """Makes a room in a building's ground floor."""
    blocks.ground[STREET][area.at], blocks.sides[:, STREET, *area.at] = FIELD, 0
    for face, (dx, dy) in enumerate(OUTWARDS):
        for x, y in area:
            if blocks.ground[STREET, y - dy, x - dx] == BUILDING:
                blocks.sides[face, STREET, y - dy, x - dx] = SIDE["prop.inside"]


def clad(blocks: Blocks, area: Area, face: Face, name: str, layer: int = STREET) -> None:
    blocks.sides[face.value, layer][area.side(face).at] = SIDE[name]


def wall_sign(blocks: Blocks, front: Place, words: str, layer: int = STREET) -> None:
    """On the wall that someone at `front` is looking at."""
    for part in range(SIGN_LENGTH):
        at = front.ahead(1, part - 1)
        blocks.sides[front.turned().face.value, layer, at.y, at.x] = SIDE[f"sign.{words}.{part}"]


def roof_sign(blocks: Blocks, x: int, y: int, words: str, layer: int) -> None:
    """(`x`, `y`) is its middle."""
    for part in range(SIGN_LENGTH):
        lay(blocks, Area(x + part - 1, y, x + part - 1, y), f"sign.{words}.{part}", 0, layer)


def pitch(blocks: Blocks, area: Area, storeys: int, facade: Facade, covering: str, ridge: Face) -> None:
    """Pitched roofs side by side, each two blocks wide, with ridges that point to `ridge`."""
    layer, gable = STREET - storeys, SIDE[f"{facade.name.lower()}.blank"]
    for x, y in area:
        if ridge in (WEST, EAST):
            rising = NORTH if (y - area.north) % 2 else SOUTH
        else:
            rising = WEST if (x - area.west) % 2 else EAST
        at = layer, y, x
        blocks.ground[at], blocks.slope[at], blocks.sides[:, *at] = BUILDING, RISING[rising], gable
        blocks.lid[at], blocks.turns[at] = LID[f"pitch.{covering}"] + ((x * 3 + y * 5) % 7 < 2), TURNS[rising]
        blocks.shade[at] = {NORTH: HALF_LIT, WEST: SHADED}.get(rising, SUNLIT)
        blocks.lid[layer + 1, y, x] = 0
