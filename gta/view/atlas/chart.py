"""A city's streets, water, parks, roofs and railway as one flat picture, worked out from its blocks."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from gta.formats.citymap import LAYERS, SIDE
from gta.formats.style import PALETTES_PER_TILE
from gta.sim.city.city import City
from gta.sim.map.terrain import FLOOR, OPEN, PAVEMENT, RAMP, ROAD, WATER
from gta.view.flat.image import Image

type Mask = NDArray[np.bool_]
type Pixels = NDArray[np.uint32]

# Along the side of a block.
TEXELS: Final = 4
SEA: Final = (21, 54, 84, 255)
SHALLOWS: Final = (30, 72, 106, 255)
STREET: Final = (150, 157, 170, 255)
BRIDGE: Final = (180, 186, 196, 255)
FOOTWAY: Final = (80, 86, 100, 255)
YARD: Final = (72, 74, 80, 255)
GREEN: Final = (56, 104, 68, 255)
RAIL: Final = (226, 132, 70, 255)
# From the tallest down.
ROOFS: Final = [(58, 63, 82, 255), (49, 54, 70, 255), (41, 45, 59, 255)]
STREET_LAYER: Final = 3
# A lid is grass if its green is this much of its blue, and more than its red.
GREENNESS: Final = 1.3
SHORE_BLOCKS: Final = 3


class Chart:
    """`land` is the west, north, east and south of what is worth showing, in blocks."""

    def __init__(self, city: City) -> None:
        terrain = city.terrain
        form, ground, rails = _table(terrain.form), _table(terrain.ground), _table(terrain.rails) > 0
        footing = ((form == FLOOR) | (form == RAMP)) & ~(rails & (ground != ROAD))
        lowest = np.zeros((SIDE, SIDE), np.intp)
        for layer in range(1, LAYERS):
            lowest[footing[layer]] = layer
        roads, paved = footing & (ground == ROAD), (footing & (ground == PAVEMENT)).any(axis=0)
        road, roof = roads.any(axis=0), lowest < len(ROOFS)
        water = ((_at(ground, lowest) == WATER) | (form == OPEN).all(axis=0)) & ~road & ~paved

        blocks = np.full((SIDE, SIDE), _packed(YARD), np.uint32)
        blocks[roof] = np.array([_packed(each) for each in ROOFS], np.uint32)[lowest[roof]]
        blocks[paved] = _packed(FOOTWAY)
        blocks[_grassy(city, lowest) & ~roof] = _packed(GREEN)
        blocks[road] = _packed(STREET)
        blocks[roads[:STREET_LAYER].any(axis=0)] = _packed(BRIDGE)
        blocks[water] = _packed(SEA)
        blocks[water & _grown(~water)] = _packed(SHALLOWS)

        fine = _bevelled(blocks)
        _outline(fine, np.where(roof & ~road & ~paved & ~water, lowest, LAYERS))
        _lay_rails(fine, rails.any(axis=0))
        self.land = _bounds(~water)
        self._pixels = fine.transpose(0, 2, 1, 3).reshape(SIDE * TEXELS, SIDE * TEXELS)
        self._sizes = {TEXELS: _image(self._pixels)}

    def image(self, pixels_per_block: float) -> Image:
        """The one that will not shimmer at that scale."""
        texels = TEXELS if pixels_per_block > TEXELS * 0.75 else TEXELS // 2
        if texels not in self._sizes:
            quarters = self._pixels >> 2 & 0x3F3F3F3F
            rows = quarters[::2] + quarters[1::2]
            self._sizes[texels] = _image(rows[:, ::2] + rows[:, 1::2] | 0xFF000000)
        return self._sizes[texels]


def _image(pixels: Pixels) -> Image:
    return Image(pixels.tobytes(), len(pixels), len(pixels))


def _packed(colour: tuple[int, int, int, int]) -> int:
    return int.from_bytes(bytes(colour), "little")


def _table(table: bytes) -> NDArray[np.uint8]:
    return np.frombuffer(table, np.uint8).reshape(LAYERS, SIDE, SIDE)


def _at(table: NDArray[np.integer], layers: NDArray[np.intp]) -> NDArray[np.integer]:
    columns = np.arange(SIDE * SIDE, dtype=np.intp).reshape(SIDE, SIDE)
    values: NDArray[np.integer] = table.take(layers * (SIDE * SIDE) + columns)
    return values


def _beside[T: np.generic](grid: NDArray[T], dx: int, dy: int) -> NDArray[T]:
    """Each block's neighbour. At the edge of the map, that is the block itself."""
    if dy:
        grid = np.concatenate([grid[1:], grid[-1:]] if dy > 0 else [grid[:1], grid[:-1]])
    if dx:
        grid = np.concatenate([grid[:, 1:], grid[:, -1:]] if dx > 0 else [grid[:, :1], grid[:, :-1]], axis=1)
    return grid


def _grown(mask: Mask) -> Mask:
    return mask | _beside(mask, 1, 0) | _beside(mask, -1, 0) | _beside(mask, 0, 1) | _beside(mask, 0, -1)


def _grassy(city: City, floors: NDArray[np.intp]) -> Mask:
    """The map calls a lawn and a car park by one name, so the colour of the lid decides."""
    style, green = city.style, np.zeros(256, np.bool_)
    first = style.side_count + 1
    end = min(style.side_count + min(style.lid_count, 256), -(-len(style.palette_index) // PALETTES_PER_TILE))
    palettes = np.array(style.palette_index[::PALETTES_PER_TILE][first:end], np.intp)
    colours = style.palettes[palettes[:, None, None], style.tiles[first:end, 4::8, 4::8]]
    red, leaf, blue = [colours[..., part].sum((1, 2), np.int32) for part in range(3)]
    green[1 : 1 + len(palettes)] = (leaf > red) & (leaf > blue * GREENNESS)
    beneath = _at(city.map.cells, np.minimum(floors + 1, LAYERS - 1))
    grassy: Mask = green.take(city.map.blocks["lid"]).take(beneath)
    return grassy


def _bevelled(blocks: Pixels) -> Pixels:
    """By block and then by texel. Steps in a shore or a slanting road are cut across, to read as a line."""
    # In memory it is laid out as the picture is, which saves turning it afterwards.
    fine = blocks.repeat(TEXELS, 1).repeat(TEXELS, 0).reshape(SIDE, TEXELS, SIDE, TEXELS).transpose(0, 2, 1, 3)
    for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        across, down = _beside(blocks, dx, 0), _beside(blocks, 0, dy)
        stepped = (_beside(blocks, -dx, dy) == blocks) | (_beside(blocks, dx, -dy) == blocks)
        cut = (across == down) & (across != blocks) & (_beside(blocks, dx, dy) == across) & stepped
        rows, columns = np.nonzero(cut)
        for x, y in ((0, 0), (1, 0), (0, 1)):
            fine[rows, columns, y if dy < 0 else -1 - y, x if dx < 0 else -1 - x] = across[cut]
    return fine


def _outline(fine: Pixels, tops: NDArray[np.integer]) -> None:
    """A roof is lit along its north and west edges, and dark along the others."""
    fine[tops < _beside(tops, 0, -1), 0] += 0x161412
    fine[tops < _beside(tops, -1, 0), 1:, 0] += 0x161412
    fine[tops < _beside(tops, 0, 1), -1] -= 0x100E0C
    fine[tops < _beside(tops, 1, 0), :-1, -1] -= 0x100E0C


def _lay_rails(fine: Pixels, rails: Mask) -> None:
    colour = _packed(RAIL)
    fine[rails, 1:-1, 1:-1] = colour
    fine[rails & _beside(rails, 0, -1), 0, 1:-1] = colour
    fine[rails & _beside(rails, 0, 1), -1, 1:-1] = colour
    fine[rails & _beside(rails, -1, 0), 1:-1, 0] = colour
    fine[rails & _beside(rails, 1, 0), 1:-1, -1] = colour


def _bounds(land: Mask) -> tuple[float, float, float, float]:
    rows, columns = np.nonzero(land)
    if not len(rows):
        return 0.0, 0.0, float(SIDE), float(SIDE)
    return (
        float(max(int(columns.min()) - SHORE_BLOCKS, 0)),
        float(max(int(rows.min()) - SHORE_BLOCKS, 0)),
        float(min(int(columns.max()) + 1 + SHORE_BLOCKS, SIDE)),
        float(min(int(rows.max()) + 1 + SHORE_BLOCKS, SIDE)),
    )
