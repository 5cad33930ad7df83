"""Hands a city's map and art to the rasteriser."""

from typing import Final

import numpy as np

from gta.sim.city.city import City
from gta.sim.city.slopes import SLOPES, Slope
from gta.sim.geometry import sine
from gta_ext.raster import Scene

# The rasteriser's numbers for the sides of a block.
SIDES: Final = {(-1, 0): 0, (1, 0): 1, (0, -1): 2, (0, 1): 3}


def build_scene(city: City) -> Scene:
    style = city.style
    palettes = np.full((len(style.palettes), 256, 4), 255, np.uint8)
    palettes[:, :, :3] = style.palettes
    sprites: list[tuple[int, int, int, int, int]] = []
    deltas: list[tuple[int, int]] = []
    for sprite in style.sprites:
        sprites.append((sprite.width, sprite.height, sprite.offset, len(deltas), len(sprite.deltas)))
        deltas += sprite.deltas
    return Scene(
        tiles=style.tiles.tobytes(),
        palettes=palettes.data,
        palette_index=np.array(style.palette_index, np.uint16).tobytes(),
        sprites=np.array(sprites, np.int32).tobytes(),
        deltas=np.array(deltas, np.int32).tobytes(),
        sprite_graphics=style.sprite_graphics,
        sines=np.array([round(sine(float(angle)) * 65536) for angle in range(1024)], np.int32).tobytes(),
        slopes=np.array([_slope_row(slope) for slope in SLOPES], np.int32).tobytes(),
        cells=city.map.cells.data,
        blocks=city.map.blocks.view(np.uint8).data,
        side_count=style.side_count,
        hidden_side=city.profile.hidden_side or -1,
        railings_on_slopes=city.profile.railings_on_slopes,
    )


def _slope_row(slope: Slope | None) -> tuple[int, int, int]:
    return (0, 0, 0) if slope is None else (SIDES[slope.dx, slope.dy], slope.high_drop, slope.low_drop)
