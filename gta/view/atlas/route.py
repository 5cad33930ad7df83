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

    def update(self, game: Game, player: Player, budget: int) -> bool:
        """Searches at most `budget` cells. True if that has found a new route."""
        body = game.player_ped(player)
        waypoint = self.waypoint
        if waypoint is not None and length(waypoint.x - body.x / BLOCK, waypoint.y - body.y / BLOCK) < ARRIVED:
            self.waypoint = None
        here, destination = game.terrain.cell_under(body.x, body.y, body.z), self._choose_destination(player)
        moved = cells_apart(destination, self._destination)
        if destination == NOBODY or self._destination == NOBODY or moved > LOOK_AHEAD:
            self.cells, self._search, self._destination = [], None, NOBODY
        on_route = self._drop_passed_cells(here) or cells_apart(here, self._origin) <= STRAYED
        stale = self._destination == NOBODY or moved > STRAYED or not on_route
        if destination != NOBODY and self._search is None and stale:
            self._start_search(game, here, destination)
        search = self._search
        if search is None or not advance(game, search, budget):
            return False
        self.cells, self._search = route_of(search), None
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
            if cells_apart(self.cells[at], here) < gap:
                gap, passed = cells_apart(self.cells[at], here), at
        del self.cells[:passed]
        return gap <= STRAYED

    def _start_search(self, game: Game, here: int, destination: int) -> None:
        roads = self._roads = self._roads or Roads(game.city.terrain)
        self._origin, self._destination = here, destination
        self._search = Search(roads.nearest(here), roads.nearest(destination), Travel.RACING)
