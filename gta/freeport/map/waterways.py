"""The jetties, and the ways under the bridges that join them."""

from typing import Final

from gta.builder.bridges import flood
from gta.builder.site import Area, Site, between
from gta.builder.tiles import Surface
from gta.freeport.map.places import JETTIES

LENGTHS: Final = {"jetty1": 2, "jetty2": 2, "jetty3": 2, "jetty4": 2, "jetty5": 10}
# Under the river's five bridges, the pier and the road to Gull Point.
SPANS: Final = (
    Area(117, 65, 126, 68), Area(119, 83, 124, 88), Area(119, 107, 124, 110), Area(117, 129, 126, 134),
    Area(117, 147, 126, 150), Area(85, 177, 86, 183), Area(99, 177, 102, 181),
)  # fmt: skip


def plan_waterways(site: Site) -> None:
    for name, end in JETTIES.items():
        site.pave(between(end.ahead(0, -1), end.ahead(1 - LENGTHS[name], 1)), Surface.PLANKS)
        site.clear[between(end.ahead(0, -2), end.ahead(-3 - LENGTHS[name], 2)).at] = True
    # The way to the harbour's.
    site.open_lot(Area(61, 108, 64, 111), Surface.SETTS)
    for span in SPANS:
        site.later(flood, span)
