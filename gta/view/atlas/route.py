"""The route by road from a player to their waypoint or their target, as a satnav's. It only reads the world."""

from typing import Final

from gta.formats.citymap import LAYERS, SIDE
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, NOBODY, length
from gta.sim.map.cells import cell_at, cell_of, cell_x, cell_y, column_of, layer_of, row_of
from gta.sim.map.terrain import Terrain
from gta.sim.navigation.pathfinding import advance, route_of
from gta.sim.roads.graph import cells_apart
from gta.sim.state.messages import Target
from gta.sim.state.player import Player
from gta.sim.state.search import Search, Travel
from gta.view.atlas.marks import Mark, MarkKind

# In blocks. A new route is found when the player or the destination is further than this from the old one.
STRAYED: Final = 3
ARRIVED: Final = 2.5
FURTHEST: Final = 3 * SIDE
# The player's place on the route is looked for among so many cells.
LOOK_AHEAD: Final = 24
STREET_Z: Final = 255.0
# After a search, the next for the same destination waits so many times as long as it took, up to about two seconds.
# So a player who keeps ignoring a long route does not keep the pathfinder busy.
REST: Final = 4
LONGEST_REST: Final = 48
# A player who leaves the route is led back to it further on, which is quick to find. Once that has made it so many
# cells longer, the whole is found again.
LONGEST_DETOUR: Final = 40


class Roads:
    """Finds the cell with a lane that is nearest to any other."""

    def __init__(self, terrain: Terrain) -> None:
        self._lanes = terrain.lanes

    def nearest(self, cell: int) -> int:
        """The cell itself in a city with no roads. A layer counts as two blocks."""
        column, best = column_of(cell), (FURTHEST, cell)
        for down in range(SIDE):
            if down > best[0]:
                break
            for row in (row_of(cell) - down, row_of(cell) + down):
                for layer in range(LAYERS if 0 <= row < SIDE else 0):
                    for found in self._either_side(column, row, layer):
                        gap = abs(found - column) + down + 2 * abs(layer - layer_of(cell))
                        best = min(best, (gap, cell_of(found, row, layer)))
        return best[1]

    def _either_side(self, column: int, row: int, layer: int) -> list[int]:
        """The columns of the nearest lanes to the west and to the east."""
        lanes = self._lanes[cell_of(0, row, layer) : cell_of(0, row, layer) + SIDE]
        west, east = len(lanes[:column].rstrip(b"\0")) - 1, SIDE - len(lanes[column:].lstrip(b"\0"))
        return [each for each in (west, east) if 0 <= each < SIDE]


def _bends_of(cells: list[int]) -> list[int]:
    bends: list[int] = []
    for at in range(1, len(cells) - 1):
        before, after = cells[at - 1], cells[at + 1]
        if column_of(before) != column_of(after) and row_of(before) != row_of(after):
            bends.append(len(cells) - 1 - at)
    return [*bends, 0]


class Route:
    """`cells` is the way that is still to go, and `kind` what it leads to. A waypoint comes before the arrows.

    The last route stays while a new one is being found, unless the destination is a new one too.
    """

    def __init__(self) -> None:
        self.waypoint: Mark | None = None
        self.cells: list[int] = []
        self.kind = MarkKind.TARGET
        self._roads: Roads | None = None
        self._search: Search | None = None
        self._destination = self._origin = NOBODY
        self._rest = self._detour = 0
        # The part of the old route that the search leads to.
        self._onward: list[int] = []
        # Where each straight stretch of `cells` ends, counted from its last cell.
        self._bends: list[int] = []

    def toggle_waypoint(self, x: float, y: float, reach: float) -> None:
        """In blocks. Within `reach` of the waypoint, it takes that away."""
        old = self.waypoint
        if old is not None and length(old.x - x, old.y - y) <= reach:
            self.waypoint = None
        else:
            cell = cell_at(x * BLOCK, y * BLOCK, 0.0)
            self.waypoint = Mark(MarkKind.WAYPOINT, cell_x(cell) / BLOCK, cell_y(cell) / BLOCK)

    def marks(self) -> list[Mark]:
        return [] if self.waypoint is None else [self.waypoint]

    def corners(self) -> list[int]:
        """The first cell, and the last of each straight stretch."""
        cells = self.cells
        return cells[:1] + [cells[-1 - bend] for bend in self._bends if bend < len(cells) - 1]

    def update(self, game: Game, player: Player, budget: int) -> bool:
        """Searches at most `budget` cells. True if that has found a new route."""
        body = game.player_ped(player)
        waypoint = self.waypoint
        if waypoint is not None and length(waypoint.x - body.x / BLOCK, waypoint.y - body.y / BLOCK) < ARRIVED:
            self.waypoint = None
        here, destination = game.terrain.cell_under(body.x, body.y, body.z), self._choose_destination(player)
        moved = cells_apart(destination, self._destination)
        if destination == NOBODY or self._destination == NOBODY or moved > LOOK_AHEAD:
            self.cells, self._search, self._destination, self._rest = [], None, NOBODY, 0
        on_route = self._drop_passed_cells(here) or cells_apart(here, self._origin) <= STRAYED
        stale = self._destination == NOBODY or moved > STRAYED or not on_route
        if destination != NOBODY and self._search is None and stale and not self._rest:
            self._start_search(game, here, destination, moved <= STRAYED)
        search = self._search
        self._rest = max(self._rest - 1, 0) if search is None else min(self._rest + REST, LONGEST_REST)
        if search is None or not advance(game, search, budget):
            return False
        self._search = None
        if self._onward and search.nearest != search.goal:
            self._origin, self._detour = NOBODY, LONGEST_DETOUR
            return False
        cells = route_of(search) + self._onward
        self._detour = self._detour + max(len(cells) - len(self.cells), STRAYED) if self._onward else 0
        self.cells, self._bends = cells, _bends_of(cells)
        return True

    def _choose_destination(self, player: Player) -> int:
        if self.waypoint is not None:
            self.kind = MarkKind.WAYPOINT
            return cell_at(self.waypoint.x * BLOCK, self.waypoint.y * BLOCK, STREET_Z)
        for kind, arrow in ((MarkKind.TARGET, player.messages.arrow), (MarkKind.GOAL, player.messages.red_arrow)):
            if arrow.target is not Target.NONE:
                self.kind = kind
                return cell_at(arrow.x, arrow.y, arrow.z)
        return NOBODY

    def _drop_passed_cells(self, here: int) -> bool:
        """False if the player is not on the route."""
        gap, passed = STRAYED + 1, 0
        for at in range(min(len(self.cells), LOOK_AHEAD)):
            apart = cells_apart(self.cells[at], here)
            if apart < gap:
                gap, passed = apart, at
        if passed:
            del self.cells[:passed]
        return gap <= STRAYED

    def _start_search(self, game: Game, here: int, destination: int, same_destination: bool) -> None:
        roads = self._roads = self._roads or Roads(game.city.terrain)
        join = self._place_to_rejoin(here) if same_destination else len(self.cells)
        self._origin, self._onward = here, self.cells[join + 1 :]
        if not self._onward:
            self._destination = destination
        goal = self.cells[join] if self._onward else roads.nearest(destination)
        self._search = Search(roads.nearest(here), goal, Travel.RACING)

    def _place_to_rejoin(self, here: int) -> int:
        """An index in `cells`. It is past their end if the whole route should be found again."""
        nearest, least = len(self.cells), LOOK_AHEAD
        for at, cell in enumerate(self.cells):
            apart = cells_apart(cell, here)
            if apart < least:
                nearest, least = at, apart
        return nearest + LOOK_AHEAD if self._detour < LONGEST_DETOUR else len(self.cells)
