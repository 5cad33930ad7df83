"""The open lots that a car can enter, each with more than one way out."""

from gta.builder.tiles import Facade, Surface
from gta.freeport.map.houses import house
from gta.freeport.map.places import EAST, NORTH, WEST
from gta.freeport.map.site import Area, Site
from gta.freeport.map.structures import ramp


def plan_venues(site: Site) -> None:
    _churchyard(site)
    _backlot(site)
    _airstrip(site)
    _market(site)
    _stadium(site)
    _fairground(site)


def _churchyard(site: Site) -> None:
    site.open_lot(Area(65, 77, 82, 82), Surface.GRASS)
    house(site, Area(65, 79, 72, 80), 1, Facade.STONE, "slate", EAST)
    for transept in (Area(69, 77, 70, 78), Area(69, 81, 70, 82)):
        house(site, transept, 1, Facade.STONE, "slate", NORTH)
    site.pave(Area(77, 77, 79, 82), Surface.PATH)


def _backlot(site: Site) -> None:
    site.open_lot(Area(55, 135, 64, 146), Surface.YARD)
    house(site, Area(56, 135, 59, 138), 1, Facade.PINK, "tin", NORTH)


def _airstrip(site: Site) -> None:
    site.open_lot(Area(195, 122, 204, 158), Surface.GRASS)
    site.pave(Area(199, 123, 202, 157), Surface.PARKING)
    site.pave(Area(195, 130, 198, 150), Surface.YARD)
    house(site, Area(195, 151, 198, 156), 1, Facade.SHED, "tin", NORTH)


def _market(site: Site) -> None:
    site.open_lot(Area(55, 93, 64, 98), Surface.SETTS)


def _stadium(site: Site) -> None:
    site.open_lot(Area(141, 37, 157, 50), Surface.GRANITE)
    site.pave(Area(144, 40, 154, 48), Surface.GRASS)
    for stand, rising in (
        (Area(144, 38, 154, 39), NORTH), (Area(142, 40, 143, 48), WEST), (Area(155, 40, 156, 48), EAST),
    ):  # fmt: skip
        site.later(ramp, stand, rising, "concrete.blank", "rail.stairs")


def _fairground(site: Site) -> None:
    site.open_lot(Area(103, 168, 116, 177), Surface.TERRAZZO)
