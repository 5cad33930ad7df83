"""Lock-ups, and the buildings that have a sign."""

from typing import Final

from gta.builder.blocks import STREET
from gta.builder.places import Place
from gta.builder.site import Area, Site, between
from gta.builder.structures import clad, cube, hollow, lay, roof_sign, wall_sign
from gta.builder.tiles import Facade, Surface

LOCK_UP_DEPTH: Final = 3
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


def lock_up_walls(door: Place) -> Area:
    """`door` is the first block inside, looking out."""
    return between(door.ahead(0, -1), door.ahead(-LOCK_UP_DEPTH, 1))


def build_lock_up(site: Site, door: Place, sign: str) -> None:
    walls = lock_up_walls(door)
    site.build(walls, 1, Facade.SHED if sign else Facade.WORKS, Surface.TAR)
    site.later(clad, walls, door.face, "prop.shutter")
    site.later(hollow, between(door, door.ahead(1 - LOCK_UP_DEPTH)))
    site.clear[between(door.ahead(1, -2), door.ahead(1, 2)).at] = True
    if sign:
        site.later(roof_sign, door.x, door.y, sign, STREET)


def premises_walls(front: Place, kind: str) -> Area:
    """`front` is the pavement outside, looking at the wall."""
    half, depth = BUILDINGS[kind][:2]
    return between(front.ahead(1, -half), front.ahead(depth, half))


def build_premises(site: Site, front: Place, kind: str) -> None:
    plan = site.plan
    stations = {"police": plan.police_stations, "hospital": plan.hospitals, "fire_station": plan.fire_stations}
    _, _, storeys, facade, roof, sign = BUILDINGS[kind]
    site.build(premises_walls(front, kind), storeys, facade, roof)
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
