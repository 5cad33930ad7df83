"""The buildings and yards that have a name or a use."""

from typing import Final

from gta.builder.blocks import STREET
from gta.builder.numbers import Model
from gta.builder.places import EAST, NORTH, ROOF, SOUTH, WEST
from gta.builder.premises import build_lock_up, build_premises
from gta.builder.site import Area, Site, between
from gta.builder.structures import (
    TURNS,
    cube,
    fence,
    hang,
    lay,
    lay_quarters,
    ramp,
    wall_sign,
)
from gta.builder.tiles import Facade, Surface
from gta.freeport.map.places import FRONTS, LOCK_UPS

LOCK_UP_SIGNS: Final = {"spray": "RESPRAY", "bombshop": "BOMBS"}


def plan_premises(site: Site) -> None:
    for name, door in LOCK_UPS.items():
        build_lock_up(site, door, LOCK_UP_SIGNS.get(name[:-1], ""))
    for name, front in FRONTS.items():
        if name != "church":  # It is built with its graveyard.
            build_premises(site, front, name.removesuffix("2"))
    _trimmings(site)
    _car_parks(site)
    _tank_farm(site)


def _trimmings(site: Site) -> None:
    """A wall's sign hardly shows from above, so these have a dome, gold bars, a red canopy and sample graves."""
    court, mint, cinema, undertaker = (FRONTS[name] for name in ("courthouse", "mint", "cinema", "undertaker"))
    dome = between(court.ahead(2), court.ahead(3, 1))
    site.later(cube, dome, "stone.top", "copper.plain", 0, ROOF - 1)
    site.later(lay_quarters, dome.west, dome.north, "silo", ROOF - 1)
    for right in (-4, -1, 2):
        for half in (0, 1):
            at = mint.ahead(2, right + half)
            site.later(lay, between(at, at), "box.yellow", 2 * half, ROOF)
    for right in (-2, 2):
        site.later(hang, cinema.x + right, cinema.y, "over.awning_red", TURNS[SOUTH])
    upstairs = between(cinema.ahead(3, -1), cinema.ahead(4, 1))
    site.later(cube, upstairs, "lacquer.blank", "tar.plain", 0, ROOF)
    site.later(wall_sign, cinema.ahead(2), "CINEMA", ROOF)
    garden = between(undertaker.ahead(1, 2), undertaker.ahead(4, 2))
    site.open_lot(garden, Surface.GRASS)
    site.later(lay, garden, "prop.graves")


def _tank_farm(site: Site) -> None:
    site.pave(Area(177, 135, 190, 141), Surface.YARD)
    for x, y in ((178, 136), (182, 136), (186, 136), (180, 139), (184, 139)):
        site.build(Area(x, y, x + 1, y + 1), 1, Facade.SHED, Surface.TAR)
        site.later(lay_quarters, x, y, "silo", STREET)
    site.park(Model.TANKER, 188.5, 140, 256)


def _car_parks(site: Site) -> None:
    lot, pad = Area(146, 111, 154, 117), Area(133, 116, 141, 124)
    site.pave(lot, Surface.PARKING)
    site.pave(pad, Surface.YARD)
    site.later(lay_quarters, 137, 121, "helipad")
    for face, turns in ((WEST, 3), (EAST, 1)):
        site.later(lay, lot.side(face), "road.bay", turns)
    for model, x, y in ((Model.SALOON, 146, 111), (Model.TAXI, 146, 117), (Model.VAN, 154, 111)):
        site.park(model, x, y, 256)
    site.park(Model.AMBULANCE, 140, 116, 768, paint=0)
    site.clear[lot.grown().at] = site.clear[pad.grown().at] = True

    deck, slope = Area(134, 98, 140, 103), Area(136, 104, 137, 105)
    site.pave(Area(133, 104, 141, 106), Surface.PARKING)
    site.build(deck, 1, Facade.CONCRETE, Surface.PARKING)
    site.later(ramp, slope, NORTH, "concrete.blank", "road.single")
    site.later(lay, Area(134, 98, 138, 98), "road.bay", 0, STREET)
    for side, face in (
        (deck, WEST),
        (deck, NORTH),
        (deck, EAST),
        (Area(134, 103, 135, 103), SOUTH),
        (Area(138, 103, 140, 103), SOUTH),
    ):
        site.later(fence, side, face, "parapet", ROOF)
    site.clear[Area(133, 104, 141, 107).at] = True
