"""The road graph: cells joined by their lanes."""

from typing import Final

from gta.sim.city.lanes import LANES, lane_dx, lane_dy
from gta.sim.city.terrain import ROAD, Terrain, cell_x, cell_y

NOWHERE: Final = -1
KERB: Final = 12.0


def beside(terrain: Terrain, cell: int, lane: int) -> int:
    """The next cell in a direction, up or down a ramp if need be, unless a wall or a drop is in the way."""
    dx, dy = lane_dx(lane), lane_dy(lane)
    x, y = cell_x(cell) + 32.0 * dx, cell_y(cell) + 32.0 * dy
    here = terrain.height_in(cell, x, y)
    if abs(terrain.floor_at(x + 0.5 * dx, y + 0.5 * dy, here) - here) > KERB:
        return NOWHERE
    return terrain.cell_under(x + dx, y + dy, here)


def is_road(terrain: Terrain, cell: int) -> bool:
    return cell != NOWHERE and (terrain.lanes[cell] != 0 or terrain.ground[cell] == ROAD)


def onward(terrain: Terrain, cell: int, lane: int) -> int:
    """The cell to which a lane leads, if this cell has that lane and the next has any."""
    following = beside(terrain, cell, lane) if terrain.lanes[cell] & lane else NOWHERE
    return following if following != NOWHERE and terrain.lanes[following] else NOWHERE


def exits(terrain: Terrain, cell: int) -> list[int]:
    return [lane for lane in LANES if onward(terrain, cell, lane) != NOWHERE]
