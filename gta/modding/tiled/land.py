"""The painted ground and buildings."""

from typing import Final

import numpy as np

from gta.builder.blocks import GROUND, Blocks
from gta.builder.grids import Mask, spots
from gta.builder.houses import adorn_roof, house, is_large, open_shops, plot_at
from gta.builder.places import EAST, SOUTH
from gta.builder.site import Area, Site
from gta.builder.tiles import LID, SHOPS, Facade, Surface
from gta.modding.tiled.drawing import Drawing
from gta.modding.tiled.tileset import TILES, Building, Ground

# Indexed by a tile's number. The last is for where there is no tile.
SURFACES: Final = np.array(
    [*[each.surface if isinstance(each, Ground) else Surface.TAR for each in TILES], Surface.WATER], np.uint8
)
STOREYS: Final = np.array([*[each.storeys if isinstance(each, Building) else 0 for each in TILES], 0], np.uint8)
SIZES: Final = (2, 3, 4, 4)
# Each has a flat roof first. A word is a pitched roof's covering.
ROOFS: Final[dict[Facade, tuple[Surface, *tuple[Surface | str, ...]]]] = {
    Facade.BRICK: (Surface.TAR, Surface.GRAVEL, "slate", "clay"),
    Facade.BROWNSTONE: (Surface.TAR, Surface.GRAVEL, "slate"),
    Facade.OCHRE: (Surface.TERRACE, "clay", "clay"),
    Facade.STONE: (Surface.COPPER, Surface.GRAVEL, "slate"),
    Facade.GLASS: (Surface.GRAVEL, Surface.TAR),
    Facade.SMOKED: (Surface.GRAVEL, Surface.COPPER),
    Facade.CONCRETE: (Surface.GRAVEL, Surface.TAR),
    Facade.PINK: (Surface.TERRACE, Surface.GRAVEL, "clay"),
    Facade.MINT: (Surface.TERRACE, Surface.GRAVEL),
    Facade.LACQUER: (Surface.TAR, "jade", "jade", "jade"),
    Facade.CLAPBOARD: (Surface.TAR, "slate", "clay", "slate", "clay"),
    Facade.SHED: (Surface.TAR, "tin", "tin"),
    Facade.WORKS: (Surface.TAR, "tin"),
}
MIXED: Final = (Facade.BRICK, Facade.BROWNSTONE, Facade.OCHRE, Facade.STONE, Facade.PINK, Facade.MINT)
SHOPLESS: Final = (Facade.CLAPBOARD, Facade.SHED, Facade.WORKS)
HIGHEST_PITCHED: Final = 3
SHOP_SHARE: Final = 0.5


def lay_ground(site: Site, drawing: Drawing) -> None:
    """The buildings are left `vacant`, since shops and stations take their land first."""
    plan, ground = site.plan, drawing.ground
    plan.surface[:], plan.storeys[:] = SURFACES[ground.tiles], STOREYS[ground.tiles]
    site.vacant = plan.storeys > 0
    plan.storeys[ground.of("wood")], plan.facade[ground.of("wood")] = 1, Facade.THICKET
    site.later(_plant_flowers, ground.of("flowers"), site)


def _plant_flowers(blocks: Blocks, beds: Mask, site: Site) -> None:
    blocks.lid[GROUND][beds & (site.plan.surface == Surface.GRASS)] = LID["prop.flowers"]


def raise_buildings(site: Site, drawing: Drawing) -> None:
    """Each patch of one tile is cut into plots."""
    for number in sorted(set(drawing.ground.tiles[site.vacant].tolist())):
        tile, land = TILES[number], site.vacant & (drawing.ground.tiles == number)
        assert isinstance(tile, Building)
        for x, y in spots(land):
            if land.item(y, x):
                site.reseed(x, y)
                plot = plot_at(site, land, x, y, SIZES)
                land[plot.at] = False
                _develop(site, plot, tile)


def _develop(site: Site, plot: Area, tile: Building) -> None:
    """Under an object or at the top of a ramp, its roof is flat. Next to one, it has no awnings."""
    chance, plain = site.chance, site.clear[plot.grown().at].any()
    facade, storeys = tile.facade, tile.storeys
    if facade is None:
        facade, storeys = chance.choice(MIXED), chance.randint(max(storeys - 1, 1), storeys)
    roof = chance.choice(ROOFS[facade])
    ridges = [ridge for ridge, span in ((EAST, plot.height), (SOUTH, plot.width)) if span % 2 == 0]
    if isinstance(roof, str) and ridges and storeys <= HIGHEST_PITCHED and not site.clear[plot.at].any():
        house(site, plot, storeys, facade, roof, chance.choice(ridges))
    else:
        roof = ROOFS[facade][0] if isinstance(roof, str) else roof
        site.build(plot, storeys, facade, roof)
        if is_large(plot) and not plain:
            adorn_roof(site, plot, storeys, facade, roof)
    if not plain and facade not in SHOPLESS and chance.random() < SHOP_SHARE:
        open_shops(site, plot, SHOPS)
