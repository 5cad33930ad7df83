"""Trees, benches, lamps and railings, wherever the author has left room."""

from typing import Final

import numpy as np

from gta.builder.blocks import OUTWARDS
from gta.builder.bridges import rail_the_water
from gta.builder.furniture import LITTER, SPACING, UNTURNED, has_lamp, light_street, straight_kerbs
from gta.builder.grids import grown, scatter, spots
from gta.builder.numbers import Item
from gta.builder.places import HEADINGS, Place
from gta.builder.site import Site
from gta.builder.surfaces import KERBED
from gta.builder.tiles import Surface
from gta.modding.tiled.drawing import NO_TILE, Drawing

KERBSIDE: Final = (Item.TREE, Item.BIN, Item.BENCH, Item.TREE, Item.POST_BOX, Item.BLOSSOM_TREE, Item.HYDRANT)
# A larger city is thinned to about this many on open ground, and as many along the kerbs.
MOST: Final = 2000
# What `scatter` counts to.
ODDS: Final = 1024


def furnish(site: Site, drawing: Drawing) -> None:
    surface, ground = site.plan.surface, drawing.ground
    structures = (drawing.bridges.tiles != NO_TILE) | grown(drawing.ramps.tiles != NO_TILE)
    rail_the_water(site, np.isin(surface, KERBED) & (site.plan.storeys == 0) & ~structures)
    free = ~(site.clear | grown(drawing.railway.of("railway")) | ground.of("lawn") | ground.of("flowers"))
    free &= site.plan.storeys == 0
    luck, pick, east, south = (scatter(salt, ODDS) for salt in range(4))
    shares = np.select([surface == kind for kind in LITTER], [share for share, _ in LITTER.values()]) * free
    for x, y in spots(luck < shares * ODDS * MOST / max(shares.sum(), MOST)):
        items = LITTER[Surface(surface.item(y, x))][1]
        item = items[pick.item(y, x) % len(items)] or Item.TREE
        dx, dy = (east.item(y, x) / ODDS - 0.5) / 2, (south.item(y, x) / ODDS - 0.5) / 2
        site.put(item, x + dx, y + dy, 0 if item in UNTURNED else pick.item(y, x))
    kerbs = {face: kerb & free for face, kerb in straight_kerbs(surface).items()}
    kept = luck < ODDS * MOST * SPACING / max(sum(kerb.sum() for kerb in kerbs.values()), 1)
    for face, kerb in kerbs.items():
        dx, dy = OUTWARDS[face.value]
        for x, y in spots(kerb & kept):
            if (x + y) % SPACING == 0:
                item = KERBSIDE[pick.item(y, x) % len(KERBSIDE)]
                site.put(item, x - 0.3 * dx, y - 0.3 * dy, 0 if item in UNTURNED else HEADINGS[face])
            elif has_lamp(x, y, face):
                site.later(light_street, Place(x, y, face), False)
