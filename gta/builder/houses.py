"""Ordinary buildings: their plots, their roofs and their shops."""

from typing import Final

from gta.builder.blocks import OUTWARDS, STREET
from gta.builder.grids import Mask
from gta.builder.site import Area, Site
from gta.builder.structures import TURNS, cube, hang, lay_quarters, pitch
from gta.builder.surfaces import KERBED
from gta.builder.tiles import SIDE, Facade, Surface
from gta.sim.map.blocks import Face

AWNINGS: Final = ("red", "green", "blue")
PODIUM: Final = 4


def plot_at(site: Site, land: Mask, x: int, y: int, sizes: tuple[int, ...]) -> Area:
    """It takes a little more, or less, rather than leave a strip one block wide."""

    def fitted(room: int) -> int:
        size = site.chance.choice(sizes)
        return room if room <= size + 1 else size

    width = fitted(int(land[y, x:].argmin()))
    height = fitted(int(land[y:, x : x + width].all(axis=1).argmin()))
    return Area(x, y, x + width - 1, y + height - 1)


def house(site: Site, area: Area, storeys: int, facade: Facade, covering: str, ridge: Face) -> None:
    site.build(area, storeys, facade, Surface.TAR)
    site.later(pitch, area, storeys, facade, covering, ridge)


def is_large(plot: Area) -> bool:
    return min(plot.width, plot.height) >= PODIUM


def adorn_roof(site: Site, plot: Area, storeys: int, facade: Facade, roof: Surface) -> bool:
    """Gives a large flat roof a pool, a chimney or a helipad. Returns whether any suits it."""
    top, x, y = STREET + 1 - storeys, plot.west + 1, plot.north + 1
    if roof is Surface.TERRACE:
        site.later(lay_quarters, x, y, "pool", top)
    elif facade in (Facade.WORKS, Facade.SHED):
        for layer in range(top):
            site.later(cube, Area(x, y, x, y), "works.blank", "prop.chimney", 0, layer)
    elif top == 0:
        site.later(lay_quarters, x, y, "helipad", top)
    else:
        return False
    return True


def open_shops(site: Site, plot: Area, shops: tuple[str, ...]) -> None:
    for face, turns in TURNS.items():
        dx, dy = OUTWARDS[face.value]
        for x, y in plot.side(face):
            if (
                site.plan.surface.item(y + dy, x + dx) in KERBED
                and not site.plan.shop[y, x]
                and site.chance.random() < 0.7
            ):
                site.plan.shop[y, x] = SIDE[f"shop.{site.chance.choice(shops)}"]
                if site.chance.random() < 0.5:
                    site.later(hang, x + dx, y + dy, f"over.awning_{site.chance.choice(AWNINGS)}", turns)
