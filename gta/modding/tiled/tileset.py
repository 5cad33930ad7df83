"""What each tile of our tileset means. Players' maps hold their numbers, so new ones go at the end."""

from dataclasses import dataclass, field
from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.places import EAST, NORTH, SOUTH, WEST
from gta.builder.premises import BUILDINGS
from gta.builder.tiles import Facade, Surface
from gta.sim.map.blocks import Face
from gta.sim.state.combat import Pickup

TILESET_NAME: Final = "gta-tiles"
MOST_STOREYS: Final = 4


@dataclass(frozen=True)
class Ground:
    name: str
    surface: Surface


@dataclass(frozen=True)
class Building:
    """With no `facade`, its walls and its heights vary, up to `storeys`."""

    name: str
    facade: Facade | None
    storeys: int


@dataclass(frozen=True)
class Bridge:
    name: str


@dataclass(frozen=True)
class Railway:
    name: str


@dataclass(frozen=True)
class Ramp:
    name: str
    rising: Face


@dataclass(frozen=True)
class ObjectType:
    """`defaults` has all of its properties."""

    name: str
    defaults: dict[str, int | str] = field(default_factory=dict)


type Tile = Ground | Building | Bridge | Railway | Ramp | ObjectType

SERVICES: Final = ("police", "hospital", "fire_station")
PROPS: Final = (
    Item.TREE, Item.PALM, Item.BLOSSOM_TREE, Item.BUSH, Item.BENCH, Item.BIN, Item.BOLLARD, Item.CONE, Item.TYRE,
    Item.SIGN_BOARD, Item.SKIP, Item.HYDRANT, Item.ROAD_BARRIER, Item.TROLLEY, Item.PARASOL, Item.PLANTER,
    Item.PALLET, Item.OIL_DRUM, Item.POST_BOX, Item.FOOD_CART, Item.GAS_TANK, Item.RUBBISH,
)  # fmt: skip
ANY_PAINT: Final = -1
NO_PRIZES: Final = (Pickup.NOTHING, Pickup.HELP, Pickup.LIFE_WITH_VOICE)
# The words that each property may have, and their numbers.
CHOICES: Final[dict[str, dict[str, int]]] = {
    "model": {each.name.lower(): each for each in Model if each not in (Model.TRAIN, Model.HELICOPTER)},
    "paint": {"any": ANY_PAINT} | {each.name.lower(): each for each in Paint},
    "prize": {each.name.lower(): each.value for each in Pickup if each not in NO_PRIZES},
    "item": {each.name.lower(): each for each in PROPS},
    "building": {name: number for number, name in enumerate(BUILDINGS) if name not in SERVICES},
}

TILES: Final[tuple[Tile, ...]] = (
    Ground("water", Surface.WATER),
    Ground("road", Surface.ROAD),
    Ground("pavement", Surface.SLABS),
    Ground("setts", Surface.SETTS),
    Ground("granite", Surface.GRANITE),
    Ground("terrazzo", Surface.TERRAZZO),
    Ground("path", Surface.PATH),
    Ground("planks", Surface.PLANKS),
    Ground("park", Surface.GRASS),
    Ground("lawn", Surface.GRASS),
    Ground("flowers", Surface.GRASS),
    Ground("wood", Surface.TREETOPS),
    Ground("sand", Surface.SAND),
    Ground("yard", Surface.YARD),
    Ground("alley", Surface.ALLEY),
    Ground("parking", Surface.PARKING),
    Bridge("bridge"),
    Bridge("truss"),
    Bridge("humped"),
    Railway("railway"),
    *[Ramp(f"ramp_{face.name.lower()}", face) for face in (NORTH, EAST, SOUTH, WEST)],
    ObjectType("start"),
    ObjectType("spot"),
    ObjectType("phone"),
    ObjectType("car", {"model": "saloon", "paint": "any"}),
    ObjectType("crate", {"prize": "pistol", "amount": 20}),
    ObjectType("checkpoint", {"order": 0}),
    ObjectType("prop", {"item": "tree"}),
    ObjectType("district"),
    ObjectType("spray_shop", {"paint": "blue"}),
    ObjectType("bomb_shop"),
    ObjectType("garage"),
    ObjectType("station"),
    *[ObjectType(name) for name in SERVICES],
    ObjectType("landmark", {"building": "bank"}),
    *[
        Building(f"{facade.name.lower() if facade is not None else 'mixed'}_{storeys}", facade, storeys)
        for facade in (None, *[each for each in Facade if each is not Facade.THICKET])
        for storeys in range(1, MOST_STOREYS + 1)
    ],
)
NUMBER: Final = {tile.name: number for number, tile in enumerate(TILES)}
OBJECT_TYPES: Final = {tile.name: tile for tile in TILES if isinstance(tile, ObjectType)}
