"""Trees, benches and litter, kept out of the places where someone has to drive."""

from typing import Final

import numpy as np

from gta.builder.blocks import OUTWARDS, STREET, Blocks
from gta.builder.grids import neighbour, spots
from gta.builder.surfaces import KERBED
from gta.builder.tiles import Surface
from gta.freeport.art.numbers import Item
from gta.freeport.map.characters import CHARACTERS, district_mask
from gta.freeport.map.places import BAYS, HEADINGS, PLACES, Place
from gta.freeport.map.site import Area, Site, between
from gta.freeport.map.structures import TURNS, fence, hang
from gta.sim.map.terrain import ROAD

# Along a pavement, in blocks.
SPACING: Final = 4
UNTURNED: Final = (Item.TREE, Item.PALM, Item.BLOSSOM_TREE)
# The share of each surface's blocks that has something on it, and what. None is the district's tree.
LITTER: Final = {
    Surface.GRASS: (0.2, (None, None, None, Item.BUSH, Item.BLOSSOM_TREE)),
    Surface.SAND: (0.1, (Item.PARASOL, Item.PARASOL, Item.PALM)),
    Surface.ALLEY: (0.12, (Item.RUBBISH, Item.BIN, Item.OIL_STAIN, Item.PALLET, Item.TYRE)),
    Surface.YARD: (0.06, (Item.OIL_DRUM, Item.PALLET, Item.OIL_STAIN, Item.CONE)),
}


def furnish(site: Site) -> None:
    chance, surface = site.chance, site.plan.surface
    for place in PLACES.values():
        site.clear[place.y, place.x] = True
    for bay in BAYS.values():
        site.clear[between(bay.ahead(-1, -1), bay.ahead(3, 1)).at] = True
    free = ~site.clear & (site.plan.storeys == 0)
    road, paved = surface == Surface.ROAD, np.isin(surface, KERBED)
    for name, character in CHARACTERS.items():
        here = free & district_mask(name)
        for kind, (share, items) in LITTER.items():
            for x, y in spots(here & (surface == kind)):
                site.reseed(x, y)
                if chance.random() < share:
                    item = chance.choice(items) or character.tree
                    heading = 0 if item in UNTURNED else chance.randrange(1024)
                    site.put(item, x + chance.uniform(-0.25, 0.25), y + chance.uniform(-0.25, 0.25), heading)
        for face, heading in HEADINGS.items():
            dx, dy = OUTWARDS[face.value]
            kerb = paved & neighbour(road, dx, dy)
            # Away from corners, where people cross and cars cut in.
            straight = np.logical_and.reduce([neighbour(kerb, dy * step, dx * step) for step in range(-2, 3)])
            for x, y in spots(here & straight):
                if (x + y) % SPACING == 0:
                    site.reseed(x, y)
                    item = chance.choice(character.furniture)
                    site.put(item, x - 0.3 * dx, y - 0.3 * dy, 0 if item in UNTURNED else heading)
                elif (x + y) % (2 * SPACING) == 2 + SPACING * (dx + dy > 0):
                    site.later(_light_street, Place(x, y, face), name == "Lantern Quarter")


def _light_street(blocks: Blocks, kerb: Place, with_lanterns: bool) -> None:
    """A lamp's post is drawn clear of the ground, so that it stops no car."""
    road = [kerb.ahead(1), kerb.ahead(2)] if with_lanterns else [kerb.ahead(1)]
    if not any(blocks.lid[STREET, at.y, at.x] for at in road):
        fence(blocks, Area(kerb.x, kerb.y, kerb.x, kerb.y), kerb.face, "lamp")
        if with_lanterns and blocks.ground[STREET, (beyond := kerb.ahead(3)).y, beyond.x] == ROAD:
            road += [beyond, kerb.ahead(4)]
        for at in road:
            hang(blocks, at.x, at.y, "over.lanterns" if with_lanterns else "over.lamp", TURNS[kerb.face])
