"""Collision data for each cell of the map: its floor, slope, ground type and lanes.

The ground and lanes of a street are in the cell that one stands in, above the block whose lid shows it.
"""

from typing import Final

import numpy as np

from gta.formats.citymap import BLOCK_LAYOUT, FLAT, GROUND_SHIFT, LAYERS, SLOPE_SHIFT, CityMap
from gta.sim.geometry import BLOCK
from gta.sim.map.blocks import Block
from gta.sim.map.cells import EDGE, LAYER, LOWEST_LAYER, cell_at, column_of, layer_of, row_of, top_of
from gta.sim.map.slopes import LAST_SLOPE, SLOPES, Slope

AIR: Final = 0
WATER: Final = 1
ROAD: Final = 2
PAVEMENT: Final = 3
FIELD: Final = 4
BUILDING: Final = 5
# By a block's number for it. The original takes the last two for road.
GROUNDS: Final = [AIR, WATER, ROAD, PAVEMENT, FIELD, BUILDING, ROAD, ROAD]

OPEN: Final = 0
FLOOR: Final = 1
RAMP: Final = 2
SOLID: Final = 3

BOTTOM: Final = 383.0
FAR_ABOVE: Final = -1000.0
# A floor up to this far above one's feet is the one that counts, not the floor beneath it.
HEADROOM: Final = 24.0

# What a block does to the cell above it. These are added to that cell's own form, and `FORMS` has the outcome.
SUPPORTS: Final = 4
RISES_INTO: Final = 8
FORMS: Final = bytes([OPEN, FLOOR, RAMP, SOLID, FLOOR, FLOOR, RAMP, SOLID, OPEN, OPEN, RAMP, SOLID]).ljust(256)
TRAITS: Final = 8
RECORD_SIZE: Final = 8


def _traits(shape: int, extra: int, has_side: bool, has_lid: bool) -> list[int]:
    """What a block does to the cell above it, and then its part in each of the tables of `Terrain`."""
    ground, slope, flat = GROUNDS[shape >> GROUND_SHIFT & 7], shape >> SLOPE_SHIFT & 63, shape & FLAT != 0
    ramp = 0 < slope <= LAST_SLOPE and ground != BUILDING
    form = SOLID if ground == BUILDING else RAMP if ramp else OPEN if ground == AIR else FLOOR
    above = RISES_INTO if ramp else SUPPORTS if ground == BUILDING or (has_lid and not flat) else 0
    return [above, form, ground, slope if ramp else 0, shape & 15, extra & 7, extra >> 7, int(flat and has_side)]


def _traits_of(records: bytes) -> list[bytes]:
    """For each trait, a byte for each of these blocks."""
    traits: list[int] = []
    for at in range(0, len(records), RECORD_SIZE):
        sides = records[at + 3] | records[at + 4] | records[at + 5] | records[at + 6]
        traits += _traits(records[at] | records[at + 1] << 8, records[at + 2], sides != 0, records[at + 7] != 0)
    packed = bytes(traits)
    return [packed[trait::TRAITS] for trait in range(TRAITS)]


def _tables(traits: list[bytes], layer: int) -> list[bytes]:
    """From the traits of every cell, for the whole map or for one column. A layer has `layer` cells."""
    from_below = np.frombuffer(traits[0][layer:] + bytes(layer), np.uint8)
    form = (np.frombuffer(traits[1], np.uint8) + from_below).tobytes().translate(FORMS)
    return [form, *traits[2:]]


def _survey(city: CityMap) -> list[bytes]:
    cells = city.cells.astype(np.intp)
    traits = [np.frombuffer(each, np.uint8).take(cells).tobytes() for each in _traits_of(city.blocks.tobytes())]
    return _tables(traits, LAYER)


class Terrain:
    """Each table has a byte for every cell. `hints` marks junctions with lights, and the parts of a railway.

    `walled` marks the cells with thin walls. A change makes new tables, so copies can share the rest.
    """

    def __init__(self, city: CityMap, tables: list[bytes] | None = None) -> None:
        self._city = city
        self._changed: dict[int, Block] = {}
        self._adopt(tables or _survey(city))

    def _adopt(self, tables: list[bytes]) -> None:
        self._tables = tables
        self.form, self.ground, self.slope, self.lanes, self.hints, self.rails, self.walled = tables

    def copy(self) -> Terrain:
        terrain = Terrain(self._city, self._tables)
        terrain.restore(self)
        return terrain

    def restore(self, other: Terrain) -> None:
        self._adopt(other._tables)
        self._changed = other._changed

    def block(self, cell: int) -> Block:
        if cell in self._changed:
            return self._changed[cell]
        shape, extra, *tiles = self._city.blocks.item(self._city.cells.item(cell))
        return Block(cell, shape, extra, tiles)

    def _record(self, cell: int) -> bytes:
        if cell in self._changed:
            return BLOCK_LAYOUT.pack(*self._changed[cell].record())
        return BLOCK_LAYOUT.pack(*self._city.blocks.item(self._city.cells.item(cell)))

    def change(self, block: Block) -> None:
        self._changed = {**self._changed, block.cell: block}
        top = top_of(block.cell)
        records = b"".join([self._record(top + layer * LAYER) for layer in range(LAYERS)])
        tables = list(self._tables)
        for number, column in enumerate(_tables(_traits_of(records), 1)):
            if tables[number][top::LAYER] != column:
                table = bytearray(tables[number])
                table[top::LAYER] = column
                tables[number] = bytes(table)
        self._adopt(tables)

    def cell_under(self, x: float, y: float, z: float) -> int:
        """The cell whose floor, ramp or roof would support someone at this place."""
        cell = cell_at(x, y, z - HEADROOM)
        while self.form[cell] == OPEN and cell < LOWEST_LAYER:
            cell += LAYER
        # Near the top of a ramp, another ramp may be its roof.
        stacked = self.form[cell] == RAMP and cell < LOWEST_LAYER and self.form[cell + LAYER] == RAMP
        if stacked and self.height_in(cell + LAYER, x, y) < z + HEADROOM:
            return cell + LAYER
        return cell

    def height_in(self, cell: int, x: float, y: float) -> float:
        """The z of someone who stands in a cell, or on top of it if it is solid."""
        top = layer_of(cell) * BLOCK - 1.0
        form = self.form[cell]
        if form == SOLID:
            return top if cell >= LAYER and self.form[cell - LAYER] != SOLID else FAR_ABOVE
        slope = self.slope_in(cell) if form == RAMP else None
        if slope is None:
            return top + BLOCK
        return top + slope.drop(x - column_of(cell) * BLOCK, y - row_of(cell) * BLOCK)

    def floor_at(self, x: float, y: float, z: float) -> float:
        """The z at which someone who comes to this place at height `z` would stand. A wall is a high floor."""
        if not (0.0 <= x < EDGE and 0.0 <= y < EDGE):
            return FAR_ABOVE
        return self.height_in(self.cell_under(x, y, z), x, y)

    def ground_at(self, x: float, y: float, z: float) -> int:
        return self.ground[self.cell_under(x, y, z)]

    def slope_in(self, cell: int) -> Slope | None:
        return SLOPES[self.slope[cell]]

    def top_floor(self, x: float, y: float) -> float:
        """The highest place to stand."""
        return max(self.floor_at(x, y, 0.0), -1.0)

    def settle(self, x: float, y: float, z: float) -> float:
        """The floor height for something spawned at about `z`, which may be just under the floor."""
        cell = self.cell_under(x, y, z - 1.0)
        while self.form[cell] == SOLID and cell >= LAYER:
            cell -= LAYER
        return max(self.height_in(cell, x, y), -1.0)

    def is_covered(self, x: float, y: float, z: float) -> bool:
        """Whether a roof, bridge or railway is overhead."""
        cell = cell_at(x, y, z) - LAYER
        while cell >= 0:
            if self.form[cell] != OPEN and self.height_in(cell, x, y) < z - HEADROOM:
                return True
            cell -= LAYER
        return False
