"""The names of Freeport's tiles, in the order of their numbers. A name is a family, a dot, and a part of it."""

from enum import IntEnum, auto
from typing import Final


class Surface(IntEnum):
    """What a column of the map shows from above."""

    WATER = 0
    ROAD = auto()
    PARKING = auto()
    SLABS = auto()
    SETTS = auto()
    GRANITE = auto()
    TERRAZZO = auto()
    PATH = auto()
    PLANKS = auto()
    GRASS = auto()
    SAND = auto()
    YARD = auto()
    ALLEY = auto()
    TAR = auto()
    GRAVEL = auto()
    COPPER = auto()
    TERRACE = auto()
    TREETOPS = auto()


class Facade(IntEnum):
    BRICK = 0
    BROWNSTONE = auto()
    OCHRE = auto()
    STONE = auto()
    GLASS = auto()
    SMOKED = auto()
    CONCRETE = auto()
    PINK = auto()
    MINT = auto()
    LACQUER = auto()
    CLAPBOARD = auto()
    SHED = auto()
    WORKS = auto()
    THICKET = auto()


# Unturned, an edge is on the north, a corner or a notch in the north-east, and an end is open to the south.
SHAPES: Final = ("plain", "edge", "corner", "strip", "end", "lone", "notch")
PLAINS: Final = ("plain", "plain1", "plain2", "plain3")
EDGES: Final = ("edge", "edge1", "edge2")
STOREYS: Final = ("blank", "door", "ground", "upper", "upper1", "top")
SHOPS: Final = (
    "CAFE", "DELI", "BOOKS", "PAWN", "BAR", "PIZZA", "RADIO", "SHOES", "NOODLE", "TEA", "SURF", "ICES",
)  # fmt: skip
# Each sign is three tiles long. Those for roofs are the ones that a driver has to find.
WALL_SIGNS: Final = (
    "POLICE", "HOSPITAL", "FIRE DEPT", "BANK", "CASINO", "HOTEL", "DINER", "TOWN HALL", "FREEPORT",
)  # fmt: skip
LATER_WALL_SIGNS: Final = ("FUNERALS", "COURTS", "THE MINT", "CINEMA")
ROOF_SIGNS: Final = ("RESPRAY", "BOMBS", "POLICE", "FIRE")
SIGN_LENGTH: Final = 3
STATUE_LENGTH: Final = 3
# The north-west quarter of the big wheel, in reading order.
WHEEL_PARTS: Final = ("wheel.corner", "wheel.north", "wheel.west", "wheel.hub")


def _family(family: str, parts: str | tuple[str, ...]) -> list[str]:
    return [f"{family.lower()}.{part}" for part in (parts.split() if isinstance(parts, str) else parts)]


def _signs(words: tuple[str, ...]) -> list[str]:
    return [f"sign.{word}.{part}" for word in words for part in range(SIGN_LENGTH)]


def _parts_of(surface: Surface) -> tuple[str, ...]:
    if surface in (Surface.PARKING, Surface.PATH, Surface.SAND, Surface.ALLEY, Surface.PLANKS, Surface.TREETOPS):
        return PLAINS
    if surface is Surface.YARD:
        return (*PLAINS, "edge", "edge1", "corner")
    return (*SHAPES, *PLAINS[1:], *EDGES[1:])


# Lids that are half in shadow: the lids that each stands for, how those are turned, and which half is dark.
HALF_SHADED: Final = {
    f"half.{family}.{parts[0]}.{half}": (_family(family, parts), turns * (parts is EDGES), half)
    for families, parts in (
        ("slabs setts granite terrazzo", EDGES),
        ("slabs setts granite terrazzo", PLAINS),
        ("grass yard alley path parking", PLAINS),
    )
    for family in families.split()
    for half, turns in (("south_west", 1), ("north_east", 2))
}

# A block names its lid in one byte, and all 256 are taken.
LIDS: Final = [
    "none.",
    *_family("water", "plain surf"),
    *_family("road", "plain single zebra bend box give_way bay"),
    *[
        name
        for lane in ("street", "inner", "outer")
        for name in _family(lane, "plain plain1 plain2 stop")
    ],
    *[name for each in Surface if each > Surface.ROAD for name in _family(each.name, _parts_of(each))],
    *HALF_SHADED,
    *_signs(ROOF_SIGNS),
    *_family("pitch", "clay clay1 slate slate1 jade jade1 tin tin1"),
    *_family("rail", "straight curve_in curve curve_out curve_inside platform stairs"),
    *_family("over", "awning_red awning_green awning_blue lamp lanterns gantry cab truss"),
    *_family("box", "red blue yellow"),
    *_family("quarter", "fountain helipad pool court beacon compass silo"),
    *_family("prop", "ramp garage flowers deck gunwale bow cross chimney lane"),
    *WHEEL_PARTS,
    *_family("gasholder", "corner edge middle"),
    *[f"statue.{part}" for part in range(STATUE_LENGTH)],
    *_family("quarter", "dial hands big_top"),
    *_family("prop", "graves touchline"),
]  # fmt: skip
SIDES: Final = [
    "none.",
    *[name for facade in Facade for name in _family(facade.name, STOREYS)],
    *_family("shop", SHOPS),
    *_signs(WALL_SIGNS),
    *_family("fence", "railing mesh picket hedge wall parapet girder trestle lamp leg truss"),
    *_family("box", "red blue yellow"),
    *_family("prop", "quay arch ramp hull cabin shutter clock beacon inside"),
    *_signs(LATER_WALL_SIGNS),
    *_family("prop", "gasholder canvas lancet"),
    "fence.scenery",
]

LID: Final = {name: number for number, name in enumerate(LIDS)}
SIDE: Final = {name: number for number, name in enumerate(SIDES)}

# Among the animation tiles, each the first of eight from shut to open.
DOOR_PICTURE: Final = 0
BARRIER_PICTURE: Final = 8
GARAGE_FLOOR: Final = LID["prop.garage"]
# A lid's palettes.
SUNLIT, HALF_LIT, SHADED, DARK = range(4)
