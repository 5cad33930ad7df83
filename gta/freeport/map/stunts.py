"""The ramps, each with a clear run-up and room to land."""

from typing import Final

from gta.builder.blocks import OUTWARDS
from gta.builder.numbers import Item, Model
from gta.builder.site import Area, Site, between
from gta.builder.structures import ramp
from gta.builder.tiles import Surface
from gta.freeport.map.places import GAP, RAMP, RUN_UPS

RUN_OFF: Final = 10
# The jumps that cross the river or the harbour from one street to the next, and the lengths of their two stubs.
CROSSINGS: Final = {"jump1": (6, 5), "jump6": (6, 5), "jump7": (5, 6), "jump8": (6, 6)}


def plan_stunts(site: Site) -> None:
    for name, (near, far) in CROSSINGS.items():
        start, run = RUN_UPS[name]
        lip = start.ahead(run + RAMP - 1)
        site.pave(between(lip, lip.ahead(1 - near, -1)), Surface.YARD)
        site.pave(between(lip.ahead(GAP + 1, 1), lip.ahead(GAP + far, -2)), Surface.YARD)
    # A cleared lot with buses to jump.
    site.pave(Area(161, 55, 179, 64), Surface.ALLEY)
    for x in (172.2, 173, 173.8):
        site.park(Model.BUS, x, 59.5, 0)
    for start, run in RUN_UPS.values():
        site.later(
            ramp, between(start.ahead(run), start.ahead(run + RAMP - 1, -1)), start.face, "prop.ramp", "prop.ramp"
        )
        site.clear[between(start.ahead(0, 1), start.ahead(run + RAMP + GAP + RUN_OFF, -2)).at] = True
        foot, (dx, dy) = start.ahead(run - 1), OUTWARDS[start.face.value]
        for right in (0.4, -1.4):
            site.put(Item.CONE, foot.x - dy * right, foot.y + dx * right)
