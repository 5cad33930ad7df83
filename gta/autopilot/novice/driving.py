"""A beginner at the wheel. It takes the autopilot's routes more slowly, and creeps into a narrow place."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.bots.routing import Router
from gta.autopilot.driver import pedals, steering_keys
from gta.autopilot.jobs.dodging import point_beside
from gta.autopilot.jobs.motoring import HARD_BEHIND, LOOKING, Driver, Motorist, stopping_keys
from gta.autopilot.novice.shunting import SPEED, Shunt
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, heading_of, length, turn_between
from gta.sim.map.cells import cell_x, cell_y
from gta.sim.map.lanes import lane_towards, left_of, right_of
from gta.sim.map.terrain import Terrain
from gta.sim.navigation.piloting import CORNERING
from gta.sim.roads.graph import NOWHERE, beside
from gta.sim.state.car import Car
from gta.sim.state.search import Pilot, Travel
from gta.sim.traffic.steering import bearing

# In pixels a frame. It dares no more than this, or so much more in a hurry.
FASTEST: Final = 16.0
IN_A_HURRY: Final = 5.0
# 28 degrees.
LINED_UP: Final = 80.0
# It is going round in circles if its way has lain so far to one side for so many frames.
ASTRAY: Final = 170.0
CIRCLING_FRAMES: Final = 36


class NoviceMotorist(Motorist):
    def __init__(self, game: Game, car: Car, goal: int, beyond: list[int], slack: int, driver: Driver) -> None:
        self._shunt: Shunt | None = None
        self._turning_round = False
        self._astray = 0
        super().__init__(game, car, goal, beyond, slack, driver)

    def set_out(self, game: Game) -> Pilot:
        """It keeps to its own side of the road where it can."""
        if self.travel is Travel.RACING:
            self.travel = Travel.HURRIED
        pilot = super().set_out(game)
        pilot.cruise = min(pilot.cruise, FASTEST + (IN_A_HURRY if self.hurried else 0.0))
        return pilot

    def keys(self, me: Avatar) -> int:
        car, shunt = self.car, self._shunt
        if shunt is not None:
            keys = None if car.speed() > 0.0 and self._can_drive_on(me.terrain) else shunt.keys(car)
            if keys is not None:
                return keys
            self._shunt = None
            self._rejoin()
        return super().keys(me)

    def _can_drive_on(self, terrain: Terrain) -> bool:
        """Before the end of a shunt."""
        doorway = self._doorway(terrain)
        if doorway:
            return self._would_fit(doorway)
        x, y = point_beside(self.car, self.pilot, 2.0 * BLOCK, 0.0)
        return self._turning_round and abs(bearing(self.car, x, y)) < LINED_UP

    def _course(self, me: Avatar) -> tuple[float, float]:
        """It lines up for a doorway, even with the police behind, and does not circle a turning that it missed."""
        wanted, turn = super()._course(me)
        pilot, doorway = self.pilot, self._doorway(me.terrain)
        if doorway:
            cells = doorway - pilot.index
            wanted = min(wanted, SPEED * max(cells - 3, 1))
            if self._would_fit(doorway):
                turn = bearing(self.car, cell_x(pilot.route[doorway]), cell_y(pilot.route[doorway]))
            elif cells < LOOKING:
                pilot.passing = 1
        self._astray = self._astray + 1 if abs(turn) > ASTRAY else 0
        if self._astray > CIRCLING_FRAMES:
            pilot.passing = 1
        return wanted, turn

    def _doorway(self, terrain: Terrain) -> int:
        """The index of the next cell of the route that leads in between two walls, if it is near. Otherwise 0."""
        route, index = self.pilot.route, self.pilot.index
        for at in range(index + 1, min(index + LOOKING + 2, len(route))):
            if not terrain.lanes[route[at]]:
                lane = lane_towards(_heading_at(route, at))
                if _is_narrow(terrain, route[at], lane):
                    return 0 if _is_narrow(terrain, route[at - 1], lane) else at
        return 0

    def _would_fit(self, doorway: int) -> bool:
        """Whether the car points at it, and nearly enough straight in."""
        car, route = self.car, self.pilot.route
        x, y, inwards = cell_x(route[doorway]), cell_y(route[doorway]), _heading_at(route, doorway)
        askew = max(abs(turn_between(inwards, each)) for each in (car.heading, heading_of(x - car.x, y - car.y)))
        return askew < LINED_UP

    def work_free(self, me: Avatar, turn: float) -> int:
        """It runs wide at a corner rather than stop for it."""
        car, pilot = self.car, self.pilot
        if not (pilot.backing or pilot.passing or abs(turn) > HARD_BEHIND):
            return pedals(car.speed(), CORNERING) | steering_keys(car, turn)
        if length(car.vx, car.vy) > 1.5 * SPEED:
            return stopping_keys(car)
        self._turning_round = not pilot.backing
        if pilot.backing:
            self._go_round(me.game)
        pilot.backing = pilot.passing = self._astray = 0
        ahead = pilot.route[pilot.index : pilot.index + LOOKING]
        self._shunt = Shunt(me.game, car, ahead, self.rng)
        return self._shunt.keys(car) or 0

    def _go_round(self, game: Game) -> None:
        """Bends the route round the cars that are standing about."""
        car, pilot, router = self.car, self.pilot, Router()
        beyond = min(pilot.index + 2 * LOOKING, len(pilot.route) - 1)
        here = game.terrain.cell_under(car.x, car.y, car.z)
        for other in [game.world.cars[number] for number in game.car_grid.near(car.x, car.y, LOOKING * BLOCK)]:
            if other is not car and abs(other.speed()) < 1.0:
                half = game.info(other).length / 3.0
                places = [(other.x + ahead * other.fx, other.y + ahead * other.fy) for ahead in (-half, 0.0, half)]
                router.avoided += [game.terrain.cell_under(x, y, other.z) for x, y in places]
        if pilot.route[beyond] in router.avoided or not set(router.avoided) & set(
            pilot.route[pilot.index : beyond]
        ):
            return
        router.begin(game, here, pilot.route[beyond], self.travel)
        way: list[int] = []
        while not way:
            way = router.advance(game, 0)
        if way[-1] == pilot.route[beyond]:
            pilot.route, pilot.index, pilot.best = way + pilot.route[beyond + 1 :], 0, 0


def _heading_at(route: list[int], at: int) -> float:
    return heading_of(cell_x(route[at]) - cell_x(route[at - 1]), cell_y(route[at]) - cell_y(route[at - 1]))


def _is_narrow(terrain: Terrain, cell: int, lane: int) -> bool:
    return beside(terrain, cell, left_of(lane)) == NOWHERE and beside(terrain, cell, right_of(lane)) == NOWHERE
