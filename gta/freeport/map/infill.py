"""Builds on the land that is left, in each district's character."""

from typing import Final

from gta.builder.blocks import OUTWARDS
from gta.builder.grids import Spot, patches, spots
from gta.builder.houses import adorn_roof, house, is_large, open_shops, plot_at
from gta.builder.numbers import Model
from gta.builder.places import EAST, NORTH, SOUTH, WEST, Place
from gta.builder.site import Area, Site, between, bounds
from gta.builder.structures import fence, pitch
from gta.builder.surfaces import KERBED
from gta.builder.tiles import Surface
from gta.freeport.map.characters import CHARACTERS, DistrictStyle, district_mask

# A block of buildings at least this deep has an alley through it.
DEEP: Final = 9
SHOP_SHARE: Final = 0.55
PLOT: Final = 4
HOUSE: Final = 2
PRIVATE_CARS: Final = (Model.SALOON, Model.HATCHBACK, Model.PICKUP)


def fill_districts(site: Site) -> None:
    site.pave(Area(133, 158, 138, 158), Surface.ALLEY)
    site.clear[Area(132, 158, 138, 158).at] = True
    for name, character in CHARACTERS.items():
        land = district_mask(name)
        if name == "Maple Heights":
            for patch in patches(site.vacant & land):
                _houses(site, patch, character)
            continue
        for patch in patches(site.vacant & land):
            _cut_alley(site, bounds(patch))
        for x, y in spots(site.vacant & land):
            if site.vacant[y, x]:
                site.reseed(x, y)
                _develop(site, plot_at(site, site.vacant, x, y, character.sizes), character)


def _cut_alley(site: Site, block: Area) -> None:
    x, y = (block.west + block.east) // 2, (block.north + block.south) // 2
    down, across = Area(x, block.north, x, block.south), Area(block.west, y, block.east, y)
    for alley, depth in ((down, block.width), (across, block.height)):
        if depth >= DEEP and site.vacant[alley.at].all():
            site.pave(alley, Surface.ALLEY)
            site.clear[alley.grown().at] |= site.plan.surface[alley.grown().at] != Surface.ALLEY


def _develop(site: Site, plot: Area, character: DistrictStyle) -> None:
    chance = site.chance
    if min(plot.width, plot.height) < 2 or chance.random() < character.open_share:
        site.pave(plot, character.yard)
        return
    storeys, facade, roof = (
        chance.choice(character.storeys),
        chance.choice(character.facades),
        chance.choice(character.roofs),
    )
    ridges = [ridge for ridge, span in ((EAST, plot.height), (SOUTH, plot.width)) if span % 2 == 0]
    if isinstance(roof, str) and ridges:
        site.later(pitch, plot, storeys, facade, roof, chance.choice(ridges))
    flat = [each for each in character.roofs if isinstance(each, Surface)]
    site.build(plot, storeys, facade, roof if isinstance(roof, Surface) else chance.choice(flat))
    if isinstance(roof, Surface) and is_large(plot) and not adorn_roof(site, plot, storeys, facade, roof):
        site.build(plot.grown(-1), storeys + 1, facade, roof)
    if character.shops and chance.random() < SHOP_SHARE:
        open_shops(site, plot, character.shops)


def _houses(site: Site, patch: list[Spot], character: DistrictStyle) -> None:
    """Detached, each a garden's depth from its street, with a drive beside it."""
    chance, surface = site.chance, site.plan.surface
    for x, y in patch:
        site.reseed(x, y)
        for face in (NORTH, SOUTH, WEST, EAST):
            dx, dy = OUTWARDS[face.value]
            gate = Place(x, y, face)
            plot = between(gate, gate.ahead(-HOUSE, PLOT - 1))
            if surface[y + dy, x + dx] in KERBED and site.vacant[plot.at].all():
                site.pave(plot, Surface.GRASS)
                walls = between(gate.ahead(-1, 1), gate.ahead(-HOUSE, chance.choice((2, 3))))
                facade = chance.choice(character.facades)
                house(site, walls, 1, facade, str(chance.choice(character.roofs)), EAST if dy else SOUTH)
                site.later(
                    fence,
                    between(gate.ahead(0, 1), gate.ahead(0, PLOT - 1)),
                    face,
                    chance.choice(("picket", "hedge")),
                )
                drive = between(gate, gate.ahead(-1))
                site.pave(drive, Surface.PATH)
                site.clear[between(gate.ahead(1), gate.ahead(-1)).at] = True
                if chance.random() < 0.4:
                    site.park(chance.choice(PRIVATE_CARS), x - dx, y - dy, gate.heading)
    for x, y in patch:
        if site.vacant[y, x]:
            site.pave(Area(x, y, x, y), Surface.GRASS)
