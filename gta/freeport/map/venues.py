"""The open lots that a car can enter. The middle of each is left clear, for the jobs that are set there."""

from typing import Final

from gta.builder.blocks import STREET, Blocks
from gta.builder.houses import house
from gta.builder.numbers import Item
from gta.builder.places import EAST, NORTH, ROOF, SOUTH, WEST
from gta.builder.site import Area, Site
from gta.builder.structures import TURNS, clad, cube, fence, hang, lay, lay_quarters, pitch, ramp
from gta.builder.tiles import Facade, Surface
from gta.sim.map.blocks import Face
from gta.sim.map.terrain import BUILDING

STALLS: Final = ("red", "green", "blue")


def plan_venues(site: Site) -> None:
    _churchyard(site)
    _backlot(site)
    _airstrip(site)
    _market(site)
    _stadium(site)
    _fairground(site)


def _churchyard(site: Site) -> None:
    """The church is a cross, and the path through the graves joins two streets."""
    site.open_lot(Area(65, 77, 82, 82), Surface.GRASS)
    for part, ridge in ((Area(65, 79, 72, 80), EAST), (Area(69, 77, 70, 78), NORTH), (Area(69, 81, 70, 82), NORTH)):
        house(site, part, 1, Facade.STONE, "slate", ridge)
        for face in TURNS:
            site.later(clad, part, face, "prop.lancet")
    tower = Area(69, 79, 70, 80)
    site.later(cube, tower, "prop.lancet", "copper.plain", 0, ROOF)
    site.later(pitch, tower, 2, Facade.STONE, "jade", NORTH)
    site.later(clad, Area(69, 82, 70, 82), SOUTH, "stone.door")
    site.pave(Area(77, 77, 79, 82), Surface.PATH)
    for plot in (Area(74, 78, 75, 81), Area(81, 78, 81, 81)):
        site.later(lay, plot, "prop.graves")
    for x, y in ((66, 81.7), (72, 77.3), (72, 81.7)):
        site.put(Item.TREE, x, y)


def _backlot(site: Site) -> None:
    """A sound stage, and a Wild West street that has only fronts."""
    site.open_lot(Area(55, 135, 64, 146), Surface.YARD)
    house(site, Area(56, 135, 59, 138), 1, Facade.PINK, "tin", NORTH)
    site.later(lay, Area(55, 141, 57, 145), "sand.plain")
    site.later(fence, Area(55, 141, 55, 145), WEST, "scenery")
    site.later(fence, Area(55, 141, 57, 141), NORTH, "scenery")
    site.later(lay, Area(62, 135, 62, 146), "prop.lane", 1)
    for item, x, y in ((Item.PALM, 55.2, 145.8), (Item.PARASOL, 60.2, 135.4), (Item.FOOD_CART, 64, 135.4)):
        site.put(item, x, y)


def _airstrip(site: Site) -> None:
    field, runway = Area(195, 122, 204, 158), Area(199, 123, 202, 157)
    site.open_lot(field, Surface.GRASS)
    site.pave(runway, Surface.PARKING)
    site.pave(Area(195, 130, 198, 150), Surface.YARD)
    house(site, Area(195, 151, 198, 156), 1, Facade.SHED, "tin", NORTH)
    site.later(lay, runway, "road.plain")
    for face, turns in ((WEST, 2), (EAST, 0)):
        site.later(lay, runway.grown(-1).side(face), "street.plain", turns)
    for y in (124, 125, 155, 156):
        site.later(lay, Area(runway.west, y, runway.east, y), "road.zebra")
    site.later(lay_quarters, 196, 146, "helipad")
    for side, face in ((field, EAST), (field, SOUTH), (Area(199, 122, 204, 122), NORTH)):
        site.later(fence, side, face, "mesh")


def _market(site: Site) -> None:
    """Stalls along its back wall. Cars cut through in front of them."""
    site.open_lot(Area(55, 93, 64, 98), Surface.SETTS)
    _stalls(site, Area(56, 93, 62, 93))
    site.later(lay_quarters, 59, 95, "compass")
    for x in (56, 57, 62, 63):
        site.put(Item.PARASOL, x, 98)


def _stalls(site: Site, row: Area) -> None:
    for x, y in row:
        site.later(hang, x, y, f"over.awning_{STALLS[x % len(STALLS)]}", TURNS[SOUTH])
        site.put(Item.FOOD_CART if x % 2 else Item.PALLET, x, y - 0.1, 256)


def _stadium(site: Site) -> None:
    site.open_lot(Area(141, 37, 157, 50), Surface.GRANITE)
    site.pave(Area(144, 40, 154, 48), Surface.GRASS)
    site.later(lay, Area(144, 40, 154, 48), "grass.plain")
    for line, face in (
        (Area(145, 40, 153, 40), SOUTH), (Area(145, 48, 153, 48), NORTH), (Area(144, 41, 144, 47), EAST),
        (Area(154, 41, 154, 47), WEST), (Area(149, 41, 149, 47), WEST),
    ):  # fmt: skip
        site.later(lay, line, "prop.touchline", TURNS[face])
    for goal, face in ((Area(144, 44, 144, 44), WEST), (Area(154, 44, 154, 44), EAST)):
        site.later(fence, goal, face, "mesh")
    for seats, rising, colour in (
        (Area(144, 38, 154, 39), NORTH, "red"), (Area(142, 40, 143, 48), WEST, "blue"),
        (Area(155, 40, 156, 48), EAST, "blue"),
    ):  # fmt: skip
        site.later(_stand, seats, rising, f"box.{colour}")


def _stand(blocks: Blocks, seats: Area, rising: Face, lid: str) -> None:
    """It is solid, so that it launches no car into the sea."""
    ramp(blocks, seats, rising, "concrete.blank", lid)
    blocks.ground[STREET][seats.at] = BUILDING
    blocks.turns[STREET][seats.at] = (TURNS[rising] + 1) % 4


def _fairground(site: Site) -> None:
    site.open_lot(Area(103, 168, 116, 177), Surface.TERRAZZO)
    for x, y in ((114, 169), (114, 174)):
        site.later(cube, Area(x, y, x + 1, y + 1), "prop.canvas", "tar.plain")
        site.later(lay_quarters, x, y, "big_top", STREET)
    _stalls(site, Area(109, 168, 112, 168))
    site.later(lay, Area(108, 172, 111, 175), "setts.plain")
    site.later(lay_quarters, 109, 173, "compass")
    for x in (104, 106, 108, 110, 112):
        site.put(Item.FOOD_CART if x % 4 else Item.PARASOL, x, 177, 256)
