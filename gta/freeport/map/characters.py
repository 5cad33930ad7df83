"""What makes each district look like itself."""

from dataclasses import dataclass
from typing import Final

import numpy as np

from gta.builder.grids import Mask
from gta.builder.numbers import Item
from gta.builder.tiles import Facade, Surface
from gta.formats.citymap import SIDE
from gta.freeport.map.places import DISTRICTS


@dataclass(frozen=True)
class DistrictStyle:
    """Each tuple is drawn from evenly. A roof is flat, or else the name of a pitched one's covering.

    `sizes` are the lengths of buildings, `open_share` is how many plots are left as `yard`, and `furniture` stands
    along the pavements.
    """

    paving: Surface
    facades: tuple[Facade, ...] = ()
    roofs: tuple[Surface | str, ...] = ()
    storeys: tuple[int, ...] = (1,)
    sizes: tuple[int, ...] = (2, 3, 4)
    shops: tuple[str, ...] = ()
    yard: Surface = Surface.GRASS
    open_share: float = 0.1
    tree: Item = Item.TREE
    furniture: tuple[Item, ...] = (Item.BIN, Item.BENCH)


CHARACTERS: Final = {
    "Maple Heights": DistrictStyle(
        Surface.SLABS,
        (Facade.CLAPBOARD, Facade.CLAPBOARD, Facade.BRICK, Facade.MINT),
        ("slate", "clay", "slate"),
        furniture=(Item.TREE, Item.BLOSSOM_TREE, Item.POST_BOX, Item.BIN),
    ),
    "Founders Park": DistrictStyle(Surface.SETTS, furniture=(Item.BENCH, Item.BIN, Item.TREE)),
    "Brickfields": DistrictStyle(
        Surface.SLABS,
        (Facade.BRICK, Facade.BROWNSTONE, Facade.BRICK, Facade.WORKS),
        (Surface.TAR, Surface.TAR, Surface.GRAVEL),
        (1, 2, 2, 3),
        (3, 3, 4),
        ("PAWN", "BAR", "DELI", "PIZZA", "RADIO"),
        Surface.ALLEY,
        furniture=(Item.BIN, Item.RUBBISH, Item.HYDRANT, Item.RUBBISH, Item.TYRE),
    ),
    "Lantern Quarter": DistrictStyle(
        Surface.SETTS,
        (Facade.LACQUER, Facade.LACQUER, Facade.BRICK, Facade.OCHRE),
        ("jade", "jade", "slate", Surface.TAR),
        (1, 1, 2),
        (2, 2, 3, 4),
        ("NOODLE", "TEA", "NOODLE", "TEA", "PAWN"),
        tree=Item.BLOSSOM_TREE,
        furniture=(Item.BLOSSOM_TREE, Item.SIGN_BOARD, Item.BIN, Item.SIGN_BOARD),
    ),
    "Old Town": DistrictStyle(
        Surface.SETTS,
        (Facade.OCHRE, Facade.BRICK, Facade.STONE, Facade.BROWNSTONE),
        ("clay", "clay", "slate", Surface.TERRACE, Surface.COPPER),
        (1, 1, 2, 2),
        (2, 2, 3, 4),
        ("CAFE", "BOOKS", "DELI", "SHOES", "BAR"),
        furniture=(Item.TREE, Item.BENCH, Item.BIN, Item.SIGN_BOARD, Item.POST_BOX),
    ),
    "Exchange": DistrictStyle(
        Surface.GRANITE,
        (Facade.GLASS, Facade.SMOKED, Facade.CONCRETE, Facade.STONE, Facade.GLASS),
        (Surface.GRAVEL, Surface.GRAVEL, Surface.TAR, Surface.COPPER),
        (2, 3, 3, 4),
        (3, 4, 5),
        ("CAFE", "RADIO", "SHOES"),
        Surface.GRANITE,
        0.2,
        furniture=(Item.PLANTER, Item.BIN, Item.BENCH, Item.BOLLARD, Item.TREE),
    ),
    "Sunset Strand": DistrictStyle(
        Surface.TERRAZZO,
        (Facade.PINK, Facade.MINT, Facade.OCHRE, Facade.PINK),
        (Surface.TERRACE, Surface.TERRACE, Surface.GRAVEL, "clay"),
        (1, 1, 2, 3),
        (3, 4),
        ("SURF", "ICES", "BAR", "PIZZA"),
        open_share=0.25,
        tree=Item.PALM,
        furniture=(Item.PALM, Item.PALM, Item.BENCH, Item.BIN),
    ),
    "Ironside": DistrictStyle(
        Surface.SLABS,
        (Facade.SHED, Facade.WORKS, Facade.WORKS, Facade.CONCRETE),
        ("tin", "tin", Surface.TAR),
        (1, 1, 2),
        (4, 4, 6),
        yard=Surface.YARD,
        open_share=0.25,
        furniture=(Item.OIL_DRUM, Item.PALLET, Item.CONE, Item.TYRE),
    ),
    "Freeport Docks": DistrictStyle(Surface.SLABS, furniture=(Item.CONE, Item.OIL_DRUM)),
    "Gull Point": DistrictStyle(Surface.SETTS),
}


def district_mask(name: str) -> Mask:
    mask = np.zeros((SIDE, SIDE), bool)
    for district in reversed(DISTRICTS):
        rows, columns = (
            slice(district.y, district.y + district.height),
            slice(district.x, district.x + district.width),
        )
        mask[rows, columns] = district.name == name
    return mask
