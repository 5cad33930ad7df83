"""Pathfinding: an A* search that is advanced a little in each frame, so no frame pays for a long route.

A car keeps to the lanes where it can. If the goal cannot be reached, the route ends at the nearest cell that can.
"""

from heapq import heappop, heappush
from typing import Final

from gta.sim.game import Game
from gta.sim.map.cells import LAYER, cell_x, cell_y, column_of, row_of
from gta.sim.map.lanes import EASTWARD, LANES, NORTHWARD, SOUTHWARD, WESTWARD, lane_dx, lane_dy, opposite
from gta.sim.map.terrain import SOLID, WATER, Terrain
from gta.sim.roads.graph import NOWHERE, beside, cells_apart, height_of
from gta.sim.solids import solids_near
from gta.sim.state.search import Search, Travel

CELLS_PER_FRAME: Final = 16

ALONG_LANE: Final = 2
CHANGING_LANE: Final = 7
OFF_ROAD: Final = 12
AGAINST_LANE: Final = 40
AGAINST_LANE_IN_A_HURRY: Final = 8
RACING_AGAINST_LANE: Final = 3
RACING_OFF_ROAD: Final = 7
CORNER: Final = 12
SHUT_DOOR: Final = 30
LOCKED_DOOR: Final = 200
INSHORE: Final = 6
# Counting the way still to go a little dear finds a good route in far fewer steps.
ESTIMATE: Final = 3
CELL_BITS: Final = 19
CELL_MASK: Final = (1 << CELL_BITS) - 1
FINISHED: Final = -1
SLENDER: Final = 20.0


def advance(game: Game, search: Search, cells: int = CELLS_PER_FRAME) -> bool:
    """True once the route is known."""
    if search.steps == 0:
        start = search.nearest = search.start
        search.costs, search.came_from, search.frontier = {start: 0}, {start: NOWHERE}, [start]
    for _ in range(cells):
        if search.done:
            break
        search.steps += 1
        cell: int = heappop(search.frontier) & CELL_MASK
        _expand(game, search, cell)
        search.done = cell == search.goal or not search.frontier or search.steps >= search.limit
    return search.done


def route_of(search: Search) -> list[int]:
    """Every cell, from the start on."""
    cells = [search.nearest]
    while search.came_from[cells[-1]] != NOWHERE:
        cells.append(search.came_from[cells[-1]])
    cells.reverse()
    return cells


def _expand(game: Game, search: Search, cell: int) -> None:
    so_far = search.costs[cell]
    if so_far == FINISHED:
        return
    search.costs[cell] = FINISHED
    if cells_apart(cell, search.goal) < cells_apart(search.nearest, search.goal):
        search.nearest = cell
    for lane in LANES:
        other = beside(game.terrain, cell, lane)
        known = search.costs.get(other, CELL_MASK)
        if other == NOWHERE or known <= so_far + ALONG_LANE:
            continue
        cost = so_far + _toll(game, cell, other, lane, search.travel)
        if search.travel is Travel.RACING and cost > so_far:
            cost = so_far + _racing_toll(game, search.came_from[cell], cell, other, lane)
        if so_far < cost < known:
            search.costs[other] = cost
            search.came_from[other] = cell
            heappush(search.frontier, (cost + ESTIMATE * cells_apart(other, search.goal)) << CELL_BITS | other)


def is_straight_run(game: Game, start: int, goal: int, travel: Travel) -> bool:
    """Whether nothing bars the line between two cells."""
    across, down = column_of(goal) - column_of(start), row_of(goal) - row_of(start)
    cell, error = start, 0
    for _ in range(abs(across) + abs(down)):
        if abs(error + abs(down)) < abs(error - abs(across)):
            lane, error = EASTWARD if across > 0 else WESTWARD, error + abs(down)
        else:
            lane, error = SOUTHWARD if down > 0 else NORTHWARD, error - abs(across)
        other = beside(game.terrain, cell, lane)
        if other == NOWHERE or not _toll(game, cell, other, lane, travel):
            return False
        cell = other
    return cell == goal


def _racing_toll(game: Game, before: int, cell: int, other: int, lane: int) -> int:
    """For a step that can be taken."""
    lanes = game.terrain.lanes[other]
    toll = ALONG_LANE if lanes & ~opposite(lane) else RACING_AGAINST_LANE if lanes else RACING_OFF_ROAD
    if before != NOWHERE and (cell - before) % LAYER != (other - cell) % LAYER:
        toll += CORNER
    x, y = cell_x(cell) + 32.0 * lane_dx(lane), cell_y(cell) + 32.0 * lane_dy(lane)
    for body in game.solids.near(x, y, height_of(game.terrain, cell), 1.0):
        if body.number < 0 and body.depth(x, y) > 0.0:
            toll += LOCKED_DOOR if game.world.edits.doors[-1 - body.number].locked else SHUT_DOOR
    return toll


def _water_toll(terrain: Terrain, cell: int) -> int:
    """A launch keeps off the shore where it can."""
    if terrain.ground[cell] != WATER:
        return 0
    for lane in LANES:
        other = beside(terrain, cell, lane)
        if other == NOWHERE or terrain.ground[other] != WATER:
            return INSHORE
    return ALONG_LANE


def _toll(game: Game, cell: int, other: int, lane: int, travel: Travel) -> int:
    """The cost of a step, or 0 if it cannot be taken."""
    terrain = game.terrain
    if travel is Travel.AFLOAT:
        return _water_toll(terrain, other)
    if terrain.lanes[cell] & lane and terrain.lanes[other] & ~opposite(lane):
        return ALONG_LANE
    if terrain.ground[other] == WATER or terrain.form[other] == SOLID or game.city.tracks.live[other]:
        return 0
    x, y = cell_x(cell) + 32.0 * lane_dx(lane), cell_y(cell) + 32.0 * lane_dy(lane)
    for fence in game.fences.around(cell):
        if fence.depth(x, y) > -2.0:
            return 0
    room = 4.0 if travel is Travel.ON_FOOT else 18.0
    x, y = cell_x(other), cell_y(other)
    for solid in solids_near(game, x, y, height_of(terrain, other), room):
        # People walk round a tree or a telephone.
        if solid.depth(x, y) > -room and (travel is not Travel.ON_FOOT or solid.reach(1.0, 1.0) > SLENDER):
            return 0
    if travel is Travel.ON_FOOT:
        return ALONG_LANE
    if not terrain.lanes[other]:
        return OFF_ROAD
    if terrain.lanes[other] & terrain.lanes[cell] & ~opposite(lane):
        return CHANGING_LANE
    return AGAINST_LANE if travel is Travel.LAWFUL else AGAINST_LANE_IN_A_HURRY
