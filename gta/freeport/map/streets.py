"""The land, the streets and the bridges. A river parts the old west bank from the working east."""

from typing import Final

import numpy as np

from gta.builder.bridges import hump, rail_the_water, truss
from gta.builder.grids import grown
from gta.builder.places import EAST
from gta.builder.site import Area, Site, oval
from gta.builder.surfaces import KERBED
from gta.builder.tiles import Surface
from gta.freeport.map.characters import CHARACTERS, district_mask

BANKS: Final = (Area(48, 48, 116, 167), Area(127, 48, 196, 184))
RIVER: Final = Area(117, 30, 126, 200)
# The middle and the two radii of each.
HEADLANDS: Final = (
    (60, 50, 16, 8), (84, 48, 14, 5), (104, 49, 12, 7), (48, 66, 7, 16), (48, 92, 5, 10), (49, 146, 7, 20),
    (142, 49, 14, 6), (172, 49, 14, 7), (196, 78, 6, 14), (196, 112, 5, 16), (106, 188, 9, 7),
)  # fmt: skip
# A bay, a harbour for sampans, and two canals.
INLETS: Final = (
    Area(186, 40, 205, 63), Area(184, 60, 186, 64), Area(184, 64, 185, 80), Area(40, 104, 58, 116),
    Area(58, 112, 63, 113), Area(173, 153, 175, 172),
)  # fmt: skip
STREET_WIDTH, AVENUE_WIDTH = 2, 4
# The first row, and the first and last columns.
STREETS_ACROSS: Final = (
    (52, 52, 113), (52, 130, 182), (63, 52, 75), (66, 112, 193), (74, 62, 87), (96, 98, 113), (97, 174, 193),
    (100, 52, 67), (108, 66, 193), (119, 52, 113), (119, 143, 175), (148, 52, 193), (164, 52, 113),
    (164, 130, 185), (156, 184, 193),
)  # fmt: skip
AVENUES_ACROSS: Final = ((84, 52, 193), (130, 52, 193))
# The first column, and the first and last rows.
STREETS_DOWN: Final = (
    (52, 52, 101), (52, 119, 165), (62, 63, 87), (66, 84, 165), (74, 52, 75), (98, 84, 109), (102, 119, 133),
    (100, 148, 188), (112, 52, 165), (130, 52, 165), (143, 52, 133), (143, 148, 165), (174, 66, 149),
    (181, 52, 67), (192, 66, 157), (184, 156, 165),
)  # fmt: skip
AVENUES_DOWN: Final = ((84, 52, 165), (156, 52, 165))
HARBOUR_WALLS: Final = (
    Area(48, 102, 60, 103),
    Area(59, 104, 60, 116),
    Area(48, 117, 60, 118),
    Area(183, 51, 185, 59),
)
# With their pavements.
HUMPED_BRIDGES: Final = (Area(117, 83, 126, 88), Area(117, 107, 126, 110))
TRUSS_BRIDGES: Final = (Area(117, 129, 126, 134), Area(117, 65, 126, 68))


def lay_streets(site: Site) -> None:
    surface = site.plan.surface
    for bank in BANKS:
        site.pave(bank, Surface.GRASS)
    for headland in HEADLANDS:
        site.pave(oval(*headland), Surface.GRASS)
    site.pave(RIVER, Surface.WATER)
    for inland in (Area(52, 52, 113, 165), Area(130, 52, 193, 165)):
        site.vacant[inland.at] = True
    for inlet in INLETS:
        site.pave(inlet, Surface.WATER)
    for width, across, down in (
        (STREET_WIDTH, STREETS_ACROSS, STREETS_DOWN),
        (AVENUE_WIDTH, AVENUES_ACROSS, AVENUES_DOWN),
    ):
        for y, west, east in across:
            site.pave(Area(west, y, east, y + width - 1), Surface.ROAD)
        for x, north, south in down:
            site.pave(Area(x, north, x + width - 1, south), Surface.ROAD)
    road = surface == Surface.ROAD
    walk = grown(road)
    for promenade in (Area(114, 51, 116, 167), Area(127, 51, 129, 166), Area(51, 166, 116, 167), *HARBOUR_WALLS):
        walk[promenade.at] = True
    for bridge in HUMPED_BRIDGES:
        for x in (bridge.west, bridge.east - 1):
            walk[Area(x, bridge.north - 1, x + 1, bridge.south + 1).at] = True
        site.clear[bridge.grown().at] = True
        site.later(hump, bridge, EAST)
    for bridge in TRUSS_BRIDGES:
        site.clear[bridge.at] = True
        site.later(truss, bridge, EAST)
    for name, character in CHARACTERS.items():
        site.pave(walk & ~road & district_mask(name), character.paving)
    river = surface[RIVER.at]
    river[np.isin(river, KERBED)] = Surface.SLABS


def rail_the_waterfront(site: Site) -> None:
    """Wherever a pavement meets the water, but for the bridges that have sides of their own."""
    surface = site.plan.surface
    paved = np.isin(surface, KERBED)
    for bridge in HUMPED_BRIDGES + TRUSS_BRIDGES:
        paved[bridge.at] = False
    rail_the_water(site, paved)
