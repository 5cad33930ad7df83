"""The open spaces: the park, the square, the beach and the shores."""

from typing import Final

from gta.builder.blocks import GROUND, STREET, Blocks
from gta.builder.houses import house
from gta.builder.numbers import Item, Model, Paint
from gta.builder.places import EAST, NORTH, SOUTH, Place
from gta.builder.site import Area, Site, oval
from gta.builder.structures import TURNS, cube, enclose, hang, lay, lay_quarters, ramp
from gta.builder.tiles import LID, SIDE, Facade, Surface
from gta.sim.map.terrain import AIR, FIELD

PARADE: Final = (
    (Area(101, 104, 103, 105), 1, Facade.BRICK, "slate"),
    (Area(104, 104, 107, 105), 1, Facade.OCHRE, "clay"),
    (Area(108, 102, 110, 105), 2, Facade.BROWNSTONE, "slate"),
)
# The second has no awning, which would hide the first telephone.
PARADE_SHOPS: Final = (
    ("BAR", ""), ("RADIO", ""), ("BOOKS", ""), ("DELI", "green"), ("SHOES", ""), ("PIZZA", ""), ("CAFE", "red"),
    ("ICES", "red"),
)  # fmt: skip


def plan_greens(site: Site) -> None:
    _park(site)
    _square(site)
    _beach(site)
    _lighthouse(site)
    _courts(site)
    for x, y in ((55, 106), (49, 114), (56, 114), (49, 106)):
        site.park(Model.BOAT, x, y, 256, GROUND)


def _park(site: Site) -> None:
    site.pave(Area(89, 55, 110, 82), Surface.GRASS)
    ring = Area(92, 57, 108, 75)
    site.pave(ring, Surface.PATH)
    site.pave(ring.grown(-1), Surface.GRASS)
    for path in (Area(89, 66, 92, 66), Area(108, 66, 110, 67), Area(96, 75, 97, 82), Area(96, 55, 96, 57)):
        site.pave(path, Surface.PATH)
    site.pave(oval(102, 62, 5.4, 3.6), Surface.WATER)
    site.pave(Area(101, 65, 103, 73), Surface.WATER)
    site.pave(Area(103, 61, 104, 62), Surface.GRASS)
    site.pave(Area(105, 62, 107, 62), Surface.PLANKS)
    site.clear[Area(103, 61, 107, 62).at] = site.clear[Area(101, 76, 111, 83).at] = True
    for bed in (Area(95, 77, 95, 81), Area(98, 77, 98, 81), Area(93, 58, 95, 58)):
        site.later(lay, bed, "prop.flowers")
        site.clear[bed.at] = True
    for y in (59, 63, 73):
        site.put(Item.BENCH, 91.7, y, 256)


def _square(site: Site) -> None:
    """The town hall's square, and across the street from it the parade of shops where the game starts."""
    square = Area(98, 111, 110, 117)
    site.pave(square, Surface.SETTS)
    site.later(lay_quarters, 101, 111, "fountain")
    site.later(lay_quarters, 106, 113, "compass")
    for lawn in (Area(98, 111, 99, 112), Area(98, 116, 102, 117)):
        site.pave(lawn, Surface.GRASS)
    site.later(lay, Area(101, 114, 102, 114), "prop.flowers")
    for x, y in ((98.6, 111.4), (103.4, 110.6), (98.7, 116.5), (101.5, 116.5), (110.4, 110.6)):
        site.put(Item.BLOSSOM_TREE, x, y)
    for x, heading in ((100.2, 256), (102.8, 768)):
        site.put(Item.BENCH, x, 111.7, heading)
    site.put(Item.FOOD_CART, 103.2, 116.5)
    site.clear[square.grown().at] = True
    site.pave(Area(101, 106, 110, 106), Surface.SETTS)
    site.pave(Area(106, 107, 108, 107), Surface.PARKING)
    site.pave(Area(105, 101, 110, 101), Surface.ALLEY)
    site.clear[Area(100, 106, 111, 107).at] = site.clear[Area(105, 101, 111, 101).at] = True
    for shops, storeys, facade, covering in PARADE:
        house(site, shops, storeys, facade, covering, EAST)
    for x, (shop, awning) in enumerate(PARADE_SHOPS, 101):
        site.plan.shop[105, x] = SIDE[f"shop.{shop}"]
        if awning:
            site.later(hang, x, 106, f"over.awning_{awning}", TURNS[SOUTH])
    site.park(Model.SUPERCAR, 106.7, 107, 256, paint=Paint.RED)
    for item, x, y in (
        (Item.BLOSSOM_TREE, 102.6, 107.15), (Item.PARASOL, 107.2, 105.95), (Item.PARASOL, 108.1, 105.95),
        (Item.SIGN_BOARD, 106.4, 105.8), (Item.BENCH, 103.7, 107.2), (Item.BIN, 109, 107.2),
    ):  # fmt: skip
        site.put(item, x, y)


def _beach(site: Site) -> None:
    sand = Area(48, 168, 98, 174)
    site.pave(sand, Surface.SAND)
    site.pave(Area(72, 170, 74, 174), Surface.WATER)
    for west, east in ((48, 71), (75, 76), (80, 84), (87, 98)):
        site.later(_shelve, Area(west, 175, east, 176))
    for pier in (Area(85, 168, 86, 184), Area(83, 184, 88, 187)):
        site.pave(pier, Surface.PLANKS)
    site.clear[Area(89, 166, 99, 167).at] = True


def _shelve(blocks: Blocks, shore: Area) -> None:
    """The sand runs down into the sea."""
    ramp(blocks, shore, NORTH, "ochre.blank", "sand.plain", GROUND)
    blocks.ground[GROUND][shore.at], blocks.ground[STREET][shore.at] = FIELD, AIR
    blocks.lid[GROUND, shore.south, shore.west : shore.east + 1] = LID["water.surf"]


def _lighthouse(site: Site) -> None:
    site.pave(Area(103, 187, 108, 187), Surface.PATH)
    site.pave(Area(106, 188, 109, 192), Surface.PATH)
    site.build(Area(110, 186, 112, 187), 1, Facade.CLAPBOARD, Surface.TAR)
    tower = Area(107, 189, 108, 190)
    for layer in (STREET, STREET - 1, STREET - 2):
        site.later(cube, tower, "prop.beacon", "tar.plain", 0, layer)
    site.later(lay_quarters, tower.west, tower.north, "beacon", STREET - 2)
    site.clear[tower.grown(3).at] = True


def _courts(site: Site) -> None:
    yard = Area(147, 72, 153, 77)
    site.pave(Area(146, 78, 154, 78), Surface.ALLEY)
    site.pave(yard, Surface.YARD)
    site.later(enclose, yard, "mesh", Place(150, 77, SOUTH))
    for x in (148, 151):
        site.later(lay_quarters, x, 73, "court")
    site.clear[yard.grown().at] = True
