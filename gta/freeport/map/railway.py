"""The elevated railway: a loop over both banks, with four stations."""

from typing import Final

import numpy as np

from gta.builder.railway import HALF_PLATFORM, build_station, lay_track
from gta.builder.site import Area, Site, between
from gta.builder.structures import TURNS
from gta.builder.tiles import Surface
from gta.freeport.map.places import PLACES

LOOP: Final = Area(75, 92, 166, 140)
# A station's name, and which end has the stairs for someone who looks at the track: 1 is the right.
STATIONS: Final = {"station1": 1, "station2": -1, "station3": 1, "station4": -1}
# From the end of the platform to the street.
FORECOURT: Final = 7


def plan_railway(site: Site) -> None:
    for name, end in STATIONS.items():
        middle = PLACES[name]
        for x, y in between(
            middle.ahead(0, end * HALF_PLATFORM), middle.ahead(-2, end * (HALF_PLATFORM + FORECOURT))
        ):
            site.clear[y, x] = True
            if site.vacant[y, x]:
                site.pave(Area(x, y, x, y), Surface.GRANITE)
        build_station(site, middle, end)
    track = np.zeros_like(site.clear)
    for face in TURNS:
        track[LOOP.side(face).at] = True
        for x, y in LOOP.side(face).grown():
            site.clear[y, x] = True
            if site.vacant[y, x]:
                site.pave(Area(x, y, x, y), Surface.ALLEY)
    site.later(lay_track, track)
