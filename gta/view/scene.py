"""Hands a city's map and art to the rasteriser."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from gta.formats.citymap import BLOCK_RECORD
from gta.formats.style import PALETTES_PER_TILE, TILE_BYTES
from gta.sim.city.city import City
from gta.sim.game import Game
from gta.sim.geometry import sine
from gta.sim.map.slopes import SLOPES, Slope
from gta.sim.state.map_edits import Edits
from gta.view.art import Supplier
from gta.view.skins.skin_set import SkinSet
from gta_ext.raster import Scene

# The rasteriser's numbers for the sides of a block.
SIDES: Final = {(-1, 0): 0, (1, 0): 1, (0, -1): 2, (0, 1): 3}
# A block has a byte for each face. The rasteriser numbers every possible side, and then every possible lid.
FIRST_LID: Final = 256
FACES: Final = 512
MOST_BLOCKS: Final = 65536


class CityScene:
    """`scene` draws from its own copy of the map, which `follow` keeps in step with the game being shown."""

    def __init__(self, city: City) -> None:
        self._city = city
        self._cells = city.map.cells.copy()
        self._blocks = np.zeros(MOST_BLOCKS, BLOCK_RECORD)
        self._blocks[: len(city.map.blocks)] = city.map.blocks
        self._edits = Edits()
        self._revision = 0
        self._edited: list[int] = []
        self.supplier: Supplier | None = None
        self.scene = _build(city, self._cells, self._blocks)
        style = city.style
        for face in range(FACES):
            if face < FIRST_LID:
                tile = face if face < style.side_count else face + style.lid_count
            else:
                tile = face - FIRST_LID + style.side_count
            self.scene.show_tile(face, tile if tile < len(style.tiles) else 0)

    def follow(self, game: Game) -> None:
        """Call it before drawing."""
        style, edits = self._city.style, game.world.edits
        for each in style.animations:
            moment = game.world.frame // max(each.speed, 1) % (len(each.frames) + 1)
            face = each.tile if each.tile < style.side_count else each.tile - style.side_count + FIRST_LID
            self.scene.show_tile(face, each.frames[moment - 1] if moment else each.tile)
        if edits is not self._edits or edits.revision != self._revision:
            self._edits, self._revision = edits, edits.revision
            self._copy_edits()

    def follow_skins(self, skin_set: SkinSet) -> None:
        """Call it before drawing."""
        art, supplier = skin_set.art(self._city), self.supplier
        if art is not (supplier.art if supplier else None):
            supplier = self.supplier = None if art is None else Supplier(art)
            self.scene.use_art(supplier.ask if supplier else None)
        if supplier:
            supplier.start_picture(skin_set.patient)

    def _copy_edits(self) -> None:
        original, cells = self._city.map, self._cells.reshape(-1)
        cells[self._edited] = original.cells.reshape(-1)[self._edited]
        first = len(original.blocks)
        blocks = self._edits.blocks[: MOST_BLOCKS - first]
        self._edited = [block.cell for block in blocks]
        self._blocks[first : first + len(blocks)] = np.array([block.record() for block in blocks], BLOCK_RECORD)
        cells[self._edited] = np.arange(first, first + len(blocks), dtype=np.int32)


def _build(city: City, cells: NDArray[np.uint16], blocks: NDArray[np.void]) -> Scene:
    style = city.style
    palette_index = style.palette_index + [0] * (FACES * PALETTES_PER_TILE - len(style.palette_index))
    palettes = np.full((len(style.palettes), 256, 4), 255, np.uint8)
    for part in range(3):  # Long runs are much quicker than runs of three.
        palettes[:, :, part] = style.palettes[:, :, part]
    sprites: list[tuple[int, int, int, int, int]] = []
    deltas: list[tuple[int, int]] = []
    for sprite in style.sprites:
        sprites.append((sprite.width, sprite.height, sprite.offset, len(deltas), len(sprite.deltas)))
        deltas += sprite.deltas
    return Scene(
        tiles=style.tiles.tobytes().ljust(FACES * TILE_BYTES, b"\0"),
        palettes=palettes.data,
        palette_index=np.array(palette_index, np.uint16).tobytes(),
        sprites=np.array(sprites, np.int32).tobytes(),
        deltas=np.array(deltas, np.int32).tobytes(),
        sprite_graphics=style.sprite_graphics,
        sines=np.array([round(sine(float(angle)) * 65536) for angle in range(1024)], np.int32).tobytes(),
        slopes=np.array([_slope_row(slope) for slope in SLOPES], np.int32).tobytes(),
        cells=cells.data,
        blocks=blocks.view(np.uint8).data,
        side_count=FIRST_LID,
        hidden_side=city.profile.hidden_side or -1,
        railings_on_slopes=city.profile.railings_on_slopes,
    )


def _slope_row(slope: Slope | None) -> tuple[int, int, int]:
    return (0, 0, 0) if slope is None else (SIDES[slope.dx, slope.dy], slope.high_drop, slope.low_drop)
