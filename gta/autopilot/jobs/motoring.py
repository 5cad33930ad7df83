"""Drives the player's car to a place, and stops there."""

from math import sqrt
from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.driver import backing_keys, pedals, steering_keys
from gta.autopilot.jobs.dodging import OPEN_ROAD, choose_line, point_beside
from gta.autopilot.jobs.manoeuvres import find_manoeuvre, try_spell
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, length
from gta.sim.input import Button
from gta.sim.map.cells import cell_of, cell_x, cell_y, column_of, layer_of, row_of
from gta.sim.map.lanes import lane_towards
from gta.sim.navigation.pathfinding import advance, route_of
from gta.sim.navigation.piloting import GLANCE, is_at_the_end, is_lost, keep_up, make_for, speed_for_corners
from gta.sim.random import Random
from gta.sim.roads.graph import NOWHERE, cells_apart, height_of, lane_beside, nearest_road
from gta.sim.state.car import Bomb, Car
from gta.sim.state.search import MOST_CELLS, Pilot, Search, Travel

THERE: Final = 20.0
CREEPING: Final = 4.4
TURNING_IN: Final = 6.0
GAP: Final = 22.0
BEHIND: Final = 230.0
HARD_BEHIND: Final = 380.0
# A manoeuvre looks this many cells ahead.
LOOKING: Final = 5
DETOUR: Final = 16
# It keeps this far within a limit on its speed.
LEEWAY: Final = 1.5


def find_route(game: Game, x: float, y: float, z: float, goal: int, travel: Travel) -> list[int]:
    search = Search(game.terrain.cell_under(x, y, z), goal, travel)
    advance(game, search, MOST_CELLS)
    return route_of(search)


def road_near(game: Game, here: int, blocks: int, rng: Random) -> int:
    """A cell with a lane, picked at random."""
    column = min(max(column_of(here) + rng.below(2 * blocks) - blocks, 0), 255)
    row = min(max(row_of(here) + rng.below(2 * blocks) - blocks, 0), 255)
    road = nearest_road(game.terrain, cell_of(column, row, layer_of(here)), 40)
    return here if road == NOWHERE else road


def stopping_keys(car: Car) -> int:
    speed = car.speed()
    return int(Button.JUMP) | int(Button.DOWN if speed > 1.0 else Button.UP if speed < -1.0 else 0)


class RouteCache:
    """The last route that was found. It outlasts an attempt, since a long search costs more than a retry."""

    def __init__(self) -> None:
        self.route: list[int] = []

    def rest(self, goal: int, slack: int, car: Car) -> list[int]:
        """From where the car is, if it is on that route and facing along it."""
        route = self.route
        for at in range(len(route) - LOOKING):
            x, y = cell_x(route[at]), cell_y(route[at])
            near = abs(x - car.x) + abs(y - car.y) < 2.0 * BLOCK and abs(layer_of(route[at]) * BLOCK - car.z) < 96.0
            if near and (cell_x(route[at + 1]) - x) * car.fx + (cell_y(route[at + 1]) - y) * car.fy > 0.0:
                return route[at:] if cells_apart(route[-1], goal) <= slack else []
        return []


class Driver:
    """What a `Motorist` takes from whoever sends it. `rng` gives each one habits of its own.

    So many of the next journeys are `detours`, which begin by going somewhere else. Neither traffic nor rough
    ground slows it below its `daring`. `slowest` and `fastest` are the script's limits, or 0.
    """

    def __init__(self, rng: Random, cache: RouteCache | None = None) -> None:
        self.rng = rng
        self.cache = cache or RouteCache()
        self.hurried = False
        self.detours = 0
        self.daring = self.slowest = self.fastest = 0.0


class Motorist:
    """After `goal` it drives on through the cells `beyond`. A route that ends `slack` cells off will do.

    If there is a `headlong` speed, it slows below that for nothing. `getaway` is its least when it is chased.
    """

    def __init__(self, game: Game, car: Car, goal: int, beyond: list[int], slack: int, driver: Driver) -> None:
        rng, hurried = driver.rng, driver.hurried
        self.car = car
        self.goal = goal
        self.slack = slack
        self.beyond = beyond
        self.rng = rng
        self.hurried = hurried
        self.driver = driver
        self.cache = driver.cache
        self.travel = Travel.HURRIED if rng.one_in(5) and not hurried else Travel.RACING
        if car.bomb is Bomb.FRAGILE and not rng.one_in(3):
            self.travel = Travel.LAWFUL
        self.manoeuvre: list[int] = []
        self.left = 0.0
        self.room = OPEN_ROAD
        self.off_road = rng.between(5.5, 10.0)
        self.getaway = rng.between(5.5, 11.0)
        self.bias = rng.between(-40.0, 40.0)
        self.headlong = 0.0
        self.daring = driver.daring
        self.pilot = self.set_out(game)
        if driver.detours and cells_apart(self.pilot.route[0], goal) > DETOUR:
            driver.detours -= 1
            self._make_a_detour(game)

    def _make_a_detour(self, game: Game) -> None:
        car, terrain = self.car, game.terrain
        via = road_near(game, self.pilot.route[0], DETOUR, self.rng)
        there = find_route(game, car.x, car.y, car.z, via, self.travel)
        x, y, z = cell_x(there[-1]), cell_y(there[-1]), height_of(terrain, there[-1])
        self.cache.route = there[:-1] + find_route(game, x, y, z, self.goal, self.travel)
        self.pilot.route = self.cache.route + self.beyond

    def set_out(self, game: Game) -> Pilot:
        car, rng = self.car, self.rng
        gaps = [(length(cell_x(cell) - car.x, cell_y(cell) - car.y), at) for at, cell in enumerate(self.beyond)]
        if len(gaps) > 1 and min(gaps)[0] < BLOCK:
            route = self.beyond[min(min(gaps)[1], len(gaps) - 2) :]
        else:
            known = [] if rng.one_in(6) else self.cache.rest(self.goal, self.slack, car)
            self.cache.route = known or self._route_from_here(game)
            route, self.goal = list(self.cache.route), known[-1] if known else self.goal
            # The router is shy of a narrow place, such as between a crane's legs.
            route += [self.goal, *self.beyond] if cells_apart(route[-1], self.goal) == 1 else self.beyond
        cruise = rng.between(7.0, 12.0) if car.bomb is Bomb.FRAGILE else rng.between(14.0, 22.0)
        if self.hurried and car.bomb is not Bomb.FRAGILE:
            return Pilot(route, cruise + rng.between(4.0, 14.0), rng.between(0.4, 0.6), 6)
        return Pilot(route, cruise, rng.between(0.25, 0.45), 10 + rng.below(30))

    def _route_from_here(self, game: Game) -> list[int]:
        """A moving car first goes on the way that it is facing, for as far as it needs to slow down."""
        car, terrain = self.car, game.terrain
        cells, lane = [terrain.cell_under(car.x, car.y, car.z)], lane_towards(car.heading)
        if cells_apart(cells[0], self.goal) > LOOKING:
            for _ in range(min(int(car.speed() / 5.0), 3)):
                following = lane_beside(terrain, cells[-1], lane)
                if following != NOWHERE:
                    cells.append(following)
        last = cells.pop()
        route = find_route(game, cell_x(last), cell_y(last), height_of(terrain, last), self.goal, self.travel)
        while cells and len(route) > 1 and route[1] == cells[-1]:
            cells.pop()
            del route[0]
        return cells + route

    def to_go(self) -> float:
        route = self.pilot.route
        ahead = min(self.pilot.index + 1, len(route) - 1)
        gap = length(cell_x(route[ahead]) - self.car.x, cell_y(route[ahead]) - self.car.y)
        return gap + BLOCK * (len(route) - 1 - ahead)

    def has_arrived(self, within: float) -> bool:
        """At the end of its route, which may be short of a goal that no car can reach."""
        return self.to_go() < within

    def keys(self, me: Avatar) -> int:
        if self.manoeuvre:
            keys = self.manoeuvre.pop(0)
            if not self.manoeuvre:
                self._rejoin()
            return keys
        if is_lost(self.pilot, self.car):
            self.pilot = self.set_out(me.game)
        car, pilot = self.car, self.pilot
        if self.to_go() < THERE:
            return stopping_keys(car)
        wanted, turn = self._course(me)
        if self.driver.fastest:
            wanted = min(wanted, self.driver.fastest - LEEWAY)
        least = self.driver.slowest + LEEWAY if self.driver.slowest else self.headlong
        if least and not pilot.backing:
            return pedals(car.speed(), max(wanted, least)) | steering_keys(car, turn)
        if pilot.backing or pilot.passing or abs(turn) > (HARD_BEHIND if me.player.wanted else BEHIND):
            return self.work_free(me, turn)
        return pedals(car.speed(), wanted) | steering_keys(car, turn)

    def _course(self, me: Avatar) -> tuple[float, float]:
        car, pilot = self.car, self.pilot
        keep_up(pilot, car)
        if is_at_the_end(pilot):
            return make_for(me.game, car, pilot, cell_x(pilot.route[-1]), cell_y(pilot.route[-1]), CREEPING)
        if (me.world.frame + me.player_id) % GLANCE == 0:
            self.left, self.room = choose_line(me, car, pilot, self.left, self._usual_line(me), self.daring > 0.0)
        cornering = max(speed_for_corners(pilot), self.getaway if self.hurried else 0.0)
        wanted = min(cornering, sqrt(2.0 * pilot.braking * max(self.room - GAP, 0.0)))
        if not all(me.terrain.lanes[cell] for cell in pilot.route[pilot.index : pilot.index + 4]):
            wanted = min(wanted, self.off_road)
        wanted = max(wanted, min(self.daring, cornering))
        if me.player.wanted:
            wanted = max(wanted, min(self.getaway, TURNING_IN) if self._nears_a_hideout(me) else self.getaway)
        wanted = min(wanted, sqrt(CREEPING * CREEPING + 2.0 * pilot.braking * max(self.to_go() - BLOCK, 0.0)))
        ahead = 0.7 * max(me.game.info(car).length, BLOCK) + 3.0 * abs(car.speed())
        # It changes its line more gently, so as not to brake for the swerve.
        ahead += 2.0 * abs(self.left) if self.daring else 0.0
        x, y = point_beside(car, pilot, ahead, self.left)
        return make_for(me.game, car, pilot, x, y, wanted)

    def _nears_a_hideout(self, me: Avatar) -> bool:
        """Chased, and close to a garage whose turning it must not overshoot."""
        return me.player.wanted > 1 and bool(self.beyond) and self.to_go() < 14.0 * BLOCK

    def _usual_line(self, me: Avatar) -> float:
        chased = me.player.wanted > 1 and self.to_go() > 6.0 * BLOCK
        return self.bias if chased and not self._nears_a_hideout(me) else 0.0

    def work_free(self, me: Avatar, turn: float) -> int:
        car, pilot = self.car, self.pilot
        if length(car.vx, car.vy) > CREEPING:
            return stopping_keys(car)
        pilot.backing = pilot.passing = 0
        ahead = pilot.route[pilot.index : pilot.index + LOOKING + self.rng.below(2)]
        self.manoeuvre = find_manoeuvre(me.game, car, ahead, try_spell) or [backing_keys(car, turn)] * 16
        return self.manoeuvre.pop(0)

    def _rejoin(self) -> None:
        car, pilot = self.car, self.pilot
        cells = pilot.route[pilot.index : min(pilot.index + LOOKING + 1, len(pilot.route) - 1)]
        gaps = [(length(cell_x(cell) - car.x, cell_y(cell) - car.y), at) for at, cell in enumerate(cells)]
        pilot.index += min(gaps)[1] if gaps else 0
        pilot.stuck = pilot.waited = 0
        self.left = 0.0
