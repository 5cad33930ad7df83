"""A beginner at the wheel. It takes the autopilot's routes more slowly, and creeps into a narrow place."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.jobs.motoring import BEHIND, LOOKING, Driver, Motorist, stopping_keys
from gta.autopilot.novice.shunting import SPEED, Shunt
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, heading_of, length
from gta.sim.map.cells import cell_x, cell_y
from gta.sim.map.lanes import lane_towards, left_of, right_of
from gta.sim.map.terrain import Terrain
from gta.sim.roads.graph import NOWHERE, beside
from gta.sim.state.car import Car
from gta.sim.state.search import Pilot

# In pixels a frame. It dares no more than this, or so much more in a hurry.
FASTEST: Final = 16.0
IN_A_HURRY: Final = 5.0
# It is lined up with a doorway within this cosine, and so many pixels.
LINED_UP: Final = 0.95
OFF_LINE: Final = 16.0


class NoviceMotorist(Motorist):
    def __init__(self, game: Game, car: Car, goal: int, beyond: list[int], slack: int, driver: Driver) -> None:
        self._shunt: Shunt | None = None
        super().__init__(game, car, goal, beyond, slack, driver)

    def set_out(self, game: Game) -> Pilot:
        pilot = super().set_out(game)
        pilot.cruise = min(pilot.cruise, FASTEST + (IN_A_HURRY if self.hurried else 0.0))
        return pilot

    def keys(self, me: Avatar) -> int:
        if self._shunt is not None:
            keys = self._shunt.keys(self.car)
            if keys is not None:
                return keys
            self._shunt = None
            self._rejoin()
        return super().keys(me)

    def _course(self, me: Avatar) -> tuple[float, float]:
        """It lines up for a doorway, even with the police behind, and does not circle a turning that it missed."""
        wanted, turn = super()._course(me)
        pilot = self.pilot
        for at in range(pilot.index + 1, min(pilot.index + LOOKING + 1, len(pilot.route))):
            if _is_askew_to_a_doorway(me.terrain, self.car, pilot.route[at - 1], pilot.route[at]):
                wanted = min(wanted, SPEED * max(at - pilot.index - 3, 1))
                pilot.passing |= at < pilot.index + LOOKING
                break
        pilot.passing |= abs(turn) > BEHIND
        return wanted, turn

    def work_free(self, me: Avatar, turn: float) -> int:
        car, pilot = self.car, self.pilot
        if length(car.vx, car.vy) > 1.5 * SPEED:
            return stopping_keys(car)
        pilot.backing = pilot.passing = 0
        self._shunt = Shunt(me.game, car, pilot.route[pilot.index : pilot.index + LOOKING], self.rng)
        return self._shunt.keys(car) or 0


def _is_askew_to_a_doorway(terrain: Terrain, car: Car, before: int, cell: int) -> bool:
    """Whether a step of a route leads in between two walls, and the car is not lined up with it."""
    if terrain.lanes[cell]:
        return False
    dx, dy = (cell_x(cell) - cell_x(before)) / BLOCK, (cell_y(cell) - cell_y(before)) / BLOCK
    lane = lane_towards(heading_of(dx, dy))
    narrow = beside(terrain, cell, left_of(lane)) == NOWHERE and beside(terrain, cell, right_of(lane)) == NOWHERE
    aside = (car.x - cell_x(cell)) * dy - (car.y - cell_y(cell)) * dx
    return narrow and (car.fx * dx + car.fy * dy < LINED_UP or abs(aside) > OFF_LINE)
