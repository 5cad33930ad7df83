"""The walled yards. Each has one gate, whose barrier is the script's to hang."""

from typing import Final

from gta.builder.houses import house
from gta.builder.numbers import Item
from gta.builder.places import EAST, NORTH
from gta.builder.site import Area, Site
from gta.builder.structures import TURNS, clad, enclose, lay, lay_quarters
from gta.builder.tiles import Facade, Surface
from gta.freeport.map.places import PLACES

# Its ground, its surface and its wall.
COMPOUNDS: Final = {
    "compound1": (Area(94, 122, 100, 128), Surface.PARKING, "mesh"),
    "compound2": (Area(74, 151, 82, 159), Surface.GRASS, "wall"),
    "compound3": (Area(195, 70, 205, 82), Surface.YARD, "wall"),
    "compound4": (Area(177, 113, 187, 123), Surface.PARKING, "wall"),
    "compound5": (Area(98, 39, 110, 50), Surface.YARD, "mesh"),
}


def plan_compounds(site: Site) -> None:
    for shore in (Area(195, 69, 206, 83), Area(97, 38, 111, 50)):
        site.pave(shore, Surface.GRASS)
    for gate, (ground, surface, wall) in COMPOUNDS.items():
        site.open_lot(ground, surface)
        site.later(enclose, ground, wall, PLACES[gate])
    _mansion(site)
    _prison(site)
    _mints_yard(site)
    _barracks(site)


def _mansion(site: Site) -> None:
    site.pave(Area(74, 154, 82, 156), Surface.TERRAZZO)
    site.later(lay_quarters, 75, 151, "pool")
    house(site, Area(70, 152, 73, 158), 2, Facade.OCHRE, "clay", NORTH)
    for x, y in ((78, 151), (82, 151), (74, 159), (78, 159), (82, 159)):
        site.put(Item.PALM, x, y)


def _prison(site: Site) -> None:
    """A cell block, an exercise yard, and a watchtower at each corner."""
    house(site, Area(204, 72, 205, 80), 2, Facade.WORKS, "slate", NORTH)
    site.later(lay_quarters, 199, 71, "court")
    for x, y in ((195, 70), (205, 70), (195, 82), (205, 82)):
        site.build(Area(x, y, x, y), 2, Facade.CONCRETE, Surface.GRAVEL)


def _mints_yard(site: Site) -> None:
    yard = COMPOUNDS["compound4"][0]
    for face in (NORTH, EAST):
        site.later(lay, yard.side(face), "road.bay", TURNS[face])
    site.later(lay, Area(181, yard.south, 183, yard.south), "road.box")
    site.later(clad, Area(181, yard.south + 1, 183, yard.south + 1), NORTH, "prop.shutter")


def _barracks(site: Site) -> None:
    """Huts round a parade ground."""
    for hut in (Area(99, 40, 102, 41), Area(106, 40, 109, 41)):
        house(site, hut, 1, Facade.SHED, "jade", EAST)
    house(site, Area(98, 44, 99, 48), 1, Facade.SHED, "jade", NORTH)
    site.later(lay_quarters, 108, 44, "helipad")
