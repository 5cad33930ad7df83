"""A cell is one block of the map, packed into the integer `layer << 16 | y << 8 | x`.

The rules call these thousands of times in a frame, so the busiest do their own shifts and call nothing.
"""

from typing import Final

from gta.formats.citymap import LAYERS
from gta.sim.geometry import BLOCK, block_of

ROW: Final = 256
LAYER: Final = 65536
LOWEST_LAYER: Final = (LAYERS - 1) * LAYER
EDGE: Final = 16384.0
DEPTH: Final = LAYERS * BLOCK


def cell_at(x: float, y: float, z: float) -> int:
    """The nearest cell, for a place outside the map."""
    if 0.0 <= x < EDGE and 0.0 <= y < EDGE and 0.0 <= z < DEPTH:
        return (int(z) >> 6 << 16) | (int(y) >> 6 << 8) | (int(x) >> 6)
    column, row, layer = block_of(x), block_of(y), block_of(z)
    return cell_of(min(max(column, 0), 255), min(max(row, 0), 255), min(max(layer, 0), LAYERS - 1))


def cell_x(cell: int) -> float:
    return (cell & 255) * BLOCK + 32.0


def cell_y(cell: int) -> float:
    return (cell >> 8 & 255) * BLOCK + 32.0


def is_on_map(x: float, y: float) -> bool:
    return 0.0 <= x < EDGE and 0.0 <= y < EDGE


def cell_of(column: int, row: int, layer: int) -> int:
    return layer << 16 | row << 8 | column


def column_of(cell: int) -> int:
    return cell & 255


def row_of(cell: int) -> int:
    return cell >> 8 & 255


def layer_of(cell: int) -> int:
    return cell >> 16


def top_of(cell: int) -> int:
    """The cell in the same column and row of the highest layer, which is also an index into a plan of the map."""
    return cell & 0xFFFF


def shifted(cell: int, east: int, south: int) -> int:
    """On the same layer. It does not check the map's edges."""
    return cell + east + (south << 8)
