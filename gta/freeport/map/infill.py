"""Builds on the land that is left, in each district's character."""

from typing import Final

import numpy as np

from gta.builder.blocks import OUTWARDS, STREET
from gta.builder.grids import Spot, patches, spots
from gta.builder.houses import house
from gta.builder.numbers import Model
from gta.builder.places import EAST, NORTH, SOUTH, WEST, Place
from gta.builder.site import Area, Site, between
from gta.builder.structures import TURNS, cube, fence, hang, lay_quarters, pitch
from gta.builder.surfaces import KERBED
from gta.builder.tiles import SIDE, Facade, Surface
from gta.freeport.map.characters import CHARACTERS, DistrictStyle, district_mask

# A block of buildings at least this deep has an alley through it.
DEEP: Final = 9
SHOP_SHARE: Final = 0.55
AWNINGS: Final = ("red", "green", "blue")
PODIUM: Final = 4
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
            _cut_alley(site, _bounds(patch))
        for x, y in spots(site.vacant & land):
            if site.vacant[y, x]:
                site.reseed(x, y)
                _develop(site, _plot_at(site, x, y, character), character)


def _bounds(patch: list[Spot]) -> Area:
    columns, rows = [x for x, _ in patch], [y for _, y in patch]
    return Area(min(columns), min(rows), max(columns), max(rows))


def _cut_alley(site: Site, block: Area) -> None:
    x, y = (block.west + block.east) // 2, (block.north + block.south) // 2
    down, across = Area(x, block.north, x, block.south), Area(block.west, y, block.east, y)
    for alley, depth in ((down, block.width), (across, block.height)):
        if depth >= DEEP and site.vacant[alley.at].all():
            site.pave(alley, Surface.ALLEY)
            site.clear[alley.grown().at] |= site.plan.surface[alley.grown().at] != Surface.ALLEY


def _plot_at(site: Site, x: int, y: int, character: DistrictStyle) -> Area:
    """It takes a little more, or less, rather than leave a strip one block wide."""

    def fitted(room: int) -> int:
        size = site.chance.choice(character.sizes)
        return room if room <= size + 1 else size

    width = fitted(int(np.argmin(site.vacant[y, x:])))
    height = fitted(int(np.argmin(site.vacant[y:, x : x + width].all(axis=1))))
    return Area(x, y, x + width - 1, y + height - 1)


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
    if isinstance(roof, Surface) and min(plot.width, plot.height) >= PODIUM:
        _crown(site, plot, storeys, facade, roof)
    if character.shops and chance.random() < SHOP_SHARE:
        _open_shops(site, plot, character)


def _crown(site: Site, plot: Area, storeys: int, facade: Facade, roof: Surface) -> None:
    """A large flat roof has a pool, a chimney, a helipad or a tower."""
    top, x, y = STREET + 1 - storeys, plot.west + 1, plot.north + 1
    if roof is Surface.TERRACE:
        site.later(lay_quarters, x, y, "pool", top)
    elif facade in (Facade.WORKS, Facade.SHED):
        for layer in range(top):
            site.later(cube, Area(x, y, x, y), "works.blank", "prop.chimney", 0, layer)
    elif top == 0:
        site.later(lay_quarters, x, y, "helipad", top)
    else:
        site.build(plot.grown(-1), storeys + 1, facade, roof)


def _open_shops(site: Site, plot: Area, character: DistrictStyle) -> None:
    for face, turns in TURNS.items():
        dx, dy = OUTWARDS[face.value]
        for x, y in plot.side(face):
            if (
                site.plan.surface[y + dy, x + dx] in KERBED
                and not site.plan.shop[y, x]
                and site.chance.random() < 0.7
            ):
                site.plan.shop[y, x] = SIDE[f"shop.{site.chance.choice(character.shops)}"]
                if site.chance.random() < 0.5:
                    site.later(hang, x + dx, y + dy, f"over.awning_{site.chance.choice(AWNINGS)}", turns)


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
