"""The buildings and yards that have a name or a use."""

from typing import Final

from gta.builder.blocks import STREET
from gta.builder.tiles import Facade, Surface
from gta.freeport.art.numbers import Model
from gta.freeport.map.places import EAST, FRONTS, LOCK_UPS, NORTH, ROOF, SOUTH, WEST
from gta.freeport.map.site import Area, Site, between
from gta.freeport.map.structures import (
    TURNS,
    clad,
    cube,
    fence,
    hang,
    hollow,
    lay,
    lay_quarters,
    ramp,
    roof_sign,
    wall_sign,
)

LOCK_UP_DEPTH: Final = 3
LOCK_UP_SIGNS: Final = {"spray": "RESPRAY", "bombshop": "BOMBS"}
# Half the frontage, the depth, the storeys, the walls, the roof and the sign.
BUILDINGS: Final = {
    "bank": (3, 5, 2, Facade.STONE, Surface.COPPER, "BANK"),
    "casino": (4, 6, 2, Facade.SMOKED, Surface.TERRACE, "CASINO"),
    "hotel": (3, 5, 3, Facade.PINK, Surface.TERRACE, "HOTEL"),
    "diner": (1, 3, 1, Facade.MINT, Surface.GRAVEL, "DINER"),
    "warehouse": (3, 4, 1, Facade.SHED, Surface.TAR, "FREEPORT"),
    "townhall": (2, 6, 2, Facade.STONE, Surface.COPPER, "TOWN HALL"),
    "police": (2, 4, 1, Facade.CONCRETE, Surface.GRAVEL, "POLICE"),
    "hospital": (4, 5, 2, Facade.CONCRETE, Surface.GRAVEL, "HOSPITAL"),
    "fire_station": (3, 4, 1, Facade.BRICK, Surface.TAR, "FIRE DEPT"),
    "undertaker": (1, 4, 1, Facade.BROWNSTONE, Surface.TAR, "FUNERALS"),
    "courthouse": (4, 5, 2, Facade.STONE, Surface.COPPER, "COURTS"),
    "mint": (5, 5, 2, Facade.STONE, Surface.GRAVEL, "THE MINT"),
    "cinema": (2, 5, 1, Facade.LACQUER, Surface.TAR, "CINEMA"),
}


def plan_premises(site: Site) -> None:
    _lock_ups(site)
    _public_buildings(site)
    _trimmings(site)
    _car_parks(site)
    _tank_farm(site)


def _lock_ups(site: Site) -> None:
    for name, door in LOCK_UPS.items():
        sign = LOCK_UP_SIGNS.get(name[:-1])
        walls = between(door.ahead(0, -1), door.ahead(-LOCK_UP_DEPTH, 1))
        site.build(walls, 1, Facade.SHED if sign else Facade.WORKS, Surface.TAR)
        site.later(clad, walls, door.face, "prop.shutter")
        site.later(hollow, between(door, door.ahead(1 - LOCK_UP_DEPTH)))
        site.clear[between(door.ahead(1, -2), door.ahead(1, 2)).at] = True
        if sign:
            site.later(roof_sign, door.x, door.y, sign, STREET)


def _public_buildings(site: Site) -> None:
    plan = site.plan
    stations = {"police": plan.police_stations, "hospital": plan.hospitals, "fire_station": plan.fire_stations}
    for name, front in FRONTS.items():
        kind = name.removesuffix("2")
        if kind == "church":  # It is built with its graveyard.
            continue
        half, depth, storeys, facade, roof, sign = BUILDINGS[kind]
        site.build(between(front.ahead(1, -half), front.ahead(depth, half)), storeys, facade, roof)
        site.later(wall_sign, front, sign)
        site.clear[between(front.ahead(0, -2), front.ahead(0, 2)).at] = True
        if kind in stations:
            stations[kind].append((front.x, front.y, STREET))
        middle, top = front.ahead(2), STREET + 1 - storeys
        if kind == "hospital":
            site.later(lay, between(middle, middle), "prop.cross", 0, top)
        elif kind == "townhall":
            site.later(cube, between(middle, middle), "prop.clock", "copper.plain1", 0, top - 1)
        elif kind in stations:
            site.later(roof_sign, middle.x, middle.y, sign.split()[0], top)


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
