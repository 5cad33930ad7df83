"""A whole city from straight above."""

import numpy as np
from PIL import Image

from gta.formats.citymap import FLAT, GROUND_SHIFT, SIDE, CityMap
from gta.formats.style import Style
from gta.modding.images import Pixels
from gta.modding.styles.art import tile_pixels

BLOCK_PIXELS = 8
ROTATION_SHIFT = 14
REMAP_SHIFT = 3
# Air, water, road, pavement, field and building. The two values beyond those count as buildings.
GROUND_COLOURS = [(0, 0, 0), (40, 90, 160), (70, 70, 75), (170, 170, 160), (80, 130, 60), *[(150, 100, 80)] * 3]


def overview(city: CityMap, style: Style | None) -> Pixels:
    """Shows the lids. Without the style that holds those, it shows the kinds of ground."""
    lids = _lids(city, style) if style else _grounds(city)
    view = np.zeros((SIDE, SIDE, BLOCK_PIXELS, BLOCK_PIXELS, 3), np.uint8)
    for layer in city.cells[::-1]:
        shown = lids[layer]
        np.copyto(view, shown[..., :3], where=shown[..., 3:] > 127)
    return view.transpose(0, 2, 1, 3, 4).reshape(SIDE * BLOCK_PIXELS, SIDE * BLOCK_PIXELS, 3)


def _lids(city: CityMap, style: Style) -> Pixels:
    lids = np.zeros((len(city.blocks), BLOCK_PIXELS, BLOCK_PIXELS, 4), np.uint8)
    for number, (shape, extra, lid) in enumerate(city.blocks[["shape", "extra", "lid"]].tolist()):
        if 0 < lid < style.lid_count:
            tile = tile_pixels(style, style.side_count + lid, extra >> REMAP_SHIFT & 3)
            if not shape & FLAT:
                tile[..., 3] = 255
            small = np.asarray(Image.fromarray(tile).reduce(len(tile) // BLOCK_PIXELS))
            lids[number] = np.rot90(small, -(shape >> ROTATION_SHIFT))
    return lids


def _grounds(city: CityMap) -> Pixels:
    ground = city.blocks["shape"] >> GROUND_SHIFT & 7
    colours = np.column_stack([np.array(GROUND_COLOURS)[ground], (ground > 0) * 255]).astype(np.uint8)
    return np.tile(colours[:, None, None], (1, BLOCK_PIXELS, BLOCK_PIXELS, 1))
