"""The one route finder. A search is advanced a little in each frame, so no frame pays for a long route."""

from heapq import heappop, heappush
from typing import Final

from gta.sim.city.lanes import LANES, lane_dx, lane_dy, opposite
from gta.sim.city.terrain import SOLID, WATER, cell_x, cell_y
from gta.sim.game import Game
from gta.sim.objects.solids import solids_near
from gta.sim.traffic.roads import NOWHERE, beside, height_of

CELLS_PER_FRAME: Final = 60
MOST_CELLS: Final = 30_000

ALONG_LANE: Final = 2
CHANGING_LANE: Final = 7
OFF_ROAD: Final = 12
AGAINST_LANE: Final = 40
# Counting the way still to go a little dear finds a good route in far fewer steps.
ESTIMATE: Final = 3
CELL_BITS: Final = 19
CELL_MASK: Final = (1 << CELL_BITS) - 1


class Search:
    """Its course depends only on its arguments and on `steps`, so a restored game can repeat it.

    A car keeps to the lanes where it can. If the goal cannot be reached, the route ends as near to it as any does.
    """

    def __init__(self, start: int, goal: int, on_foot: bool = False) -> None:
        self.start = start
        self.goal = goal
        self.on_foot = on_foot
        self.steps = 0
        self.done = False
        self._nearest = start
        self._costs = {start: 0}
        self._came_from = {start: NOWHERE}
        self._closed: set[int] = set()
        self._open = [start]

    def advance(self, game: Game, cells: int = CELLS_PER_FRAME) -> bool:
        """True once the route is known."""
        for _ in range(cells):
            if self.done:
                break
            self.steps += 1
            cell = heappop(self._open) & CELL_MASK
            if cell not in self._closed:
                self._expand(game, cell)
            self.done = cell == self.goal or not self._open or self.steps >= MOST_CELLS
        return self.done

    def route(self) -> list[int]:
        """Every cell, from the start on."""
        cells = [self._nearest]
        while self._came_from[cells[-1]] != NOWHERE:
            cells.append(self._came_from[cells[-1]])
        cells.reverse()
        return cells

    def _expand(self, game: Game, cell: int) -> None:
        self._closed.add(cell)
        if self._distance(cell) < self._distance(self._nearest):
            self._nearest = cell
        for lane in LANES:
            other = beside(game.terrain, cell, lane)
            if other == NOWHERE or other in self._closed:
                continue
            toll = _toll(game, cell, other, lane, self.on_foot)
            cost = self._costs[cell] + toll
            if toll and (other not in self._costs or cost < self._costs[other]):
                self._costs[other] = cost
                self._came_from[other] = cell
                heappush(self._open, (cost + ESTIMATE * self._distance(other)) << CELL_BITS | other)

    def _distance(self, cell: int) -> int:
        goal = self.goal
        across, down = abs((cell & 255) - (goal & 255)), abs((cell >> 8 & 255) - (goal >> 8 & 255))
        return across + down + abs((cell >> 16) - (goal >> 16))


def _toll(game: Game, cell: int, other: int, lane: int, on_foot: bool) -> int:
    """The cost of a step, or 0 if it cannot be taken."""
    terrain = game.terrain
    if terrain.lanes[cell] & lane and terrain.lanes[other] & ~opposite(lane):
        return ALONG_LANE
    if terrain.ground[other] == WATER or terrain.form[other] == SOLID or terrain.rails[other]:
        return 0
    x, y = cell_x(cell) + 32.0 * lane_dx(lane), cell_y(cell) + 32.0 * lane_dy(lane)
    for fence in game.fences.around(cell):
        if fence.depth(x, y) > -2.0:
            return 0
    room = 4.0 if on_foot else 18.0
    x, y = cell_x(other), cell_y(other)
    for solid in solids_near(game, x, y, height_of(terrain, other), room):
        if solid.depth(x, y) > -room:
            return 0
    if on_foot:
        return ALONG_LANE
    if not terrain.lanes[other]:
        return OFF_ROAD
    return CHANGING_LANE if terrain.lanes[other] & terrain.lanes[cell] & ~opposite(lane) else AGAINST_LANE
