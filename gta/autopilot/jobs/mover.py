"""Gets the player about: on foot, into and out of cars, and across the city."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.jobs.goals import Goal
from gta.autopilot.jobs.motoring import Driver, Motorist, RouteCache, find_route, road_near, stopping_keys
from gta.autopilot.roam import tap
from gta.autopilot.walker import Walker, cell_away_from, keys_towards
from gta.formats.carinfo import Chassis
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, NOBODY, QUARTER_TURN, cosine, length, sine
from gta.sim.input import Button
from gta.sim.map.cells import cell_x, cell_y, layer_of
from gta.sim.map.terrain import WATER
from gta.sim.navigation.pathfinding import is_straight_run
from gta.sim.pedestrians.boarding import PATIENCE, nearest_car
from gta.sim.pedestrians.movement import SAME_LEVEL
from gta.sim.random import Random
from gta.sim.roads.graph import NOWHERE, cells_apart, height_of
from gta.sim.script.lookup import car_of
from gta.sim.state.car import Bomb, Car, CarState
from gta.sim.state.combat import PowerUp
from gta.sim.state.ped import PedState
from gta.sim.state.search import Pilot, Travel

A_WALK: Final = 14.0 * BLOCK
PULLING_UP: Final = 2.2 * BLOCK
A_DASH: Final = 9.0 * BLOCK
BALKED_FRAMES: Final = 24
RETREAT_FRAMES: Final = 40
CAUTIOUS: Final = 0.7
WORN: Final = 55.0
FINISHED: Final = 85.0
ANY_MODEL: Final = -1


class Mover(Driver):
    """It remembers only the way that it is taking, so a new one can take over at any time."""

    def __init__(self, rng: Random, cache: RouteCache | None = None) -> None:
        super().__init__(rng, cache)
        self.motorist: Motorist | None = None
        self.walker: Walker | None = None
        self.helm: Pilot | None = None
        self.walking_to = self.sailing_to = NOWHERE
        self.dropped_off = NOWHERE
        self.errand = self.refuge = NOWHERE
        self.shop = self.purpose = NOBODY
        self.fancied: dict[int, int] = {}
        self.spot = self.aside = (0.0, 0.0)
        self.balked = self.aside_until = self.retreat_until = 0
        self.last_try = (0.0, 0.0, 0)
        self.waiting = self.on_foot = False
        self.crate: PowerUp | None = None
        self.goal: Goal | None = None
        self.rethink_at = self.held_over = 0
        self.boldness = rng.between(0.6, 1.0)

    def pursue(self, purpose: int) -> None:
        """Sets the purpose. A new one discards the current route."""
        if purpose != self.purpose:
            self.purpose, self.motorist, self.walker, self.dropped_off = purpose, None, None, NOWHERE
            self.shop, self.refuge, self.helm = NOBODY, NOWHERE, None

    def wait(self, me: Avatar) -> int:
        """Waits on purpose, so that the watchdog does not count it as being stuck."""
        car, self.waiting = me.car, True
        return 0 if car is None else stopping_keys(car)

    def get_out(self, me: Avatar) -> int:
        self.motorist = None
        return 0 if me.player.leaving else tap(me, Button.ENTER)

    def motorist_for(self, game: Game, car: Car, goal: int, beyond: list[int], slack: int = 0) -> Motorist:
        motorist = self.motorist
        if motorist is None or motorist.car is not car or cells_apart(motorist.goal, goal) > slack:
            motorist = self.motorist = Motorist(game, car, goal, beyond, slack, self)
        return motorist

    def will_keep(self, me: Avatar, car: Car) -> bool:
        """Whether the car that the player is in will do for a journey. Changing it under fire is worse."""
        chased = me.player.wanted > 1 and car.damage < FINISHED and car.bomb is Bomb.NONE
        return chased or will_do(me.game, car, ANY_MODEL) or job_car(me) is car

    def walk(self, me: Avatar, x: float, y: float, z: float) -> int:
        ped = me.ped
        if me.car is not None:
            return self.get_out(me)
        if ped.state is not PedState.ON_FOOT:
            self.balked += ped.state is PedState.JUMPING
            return 0
        if self._is_sidestepping(me):
            return keys_towards(me, self.aside[0], self.aside[1])
        here, goal = me.terrain.cell_under(ped.x, ped.y, ped.z), me.terrain.cell_under(x, y, z)
        if cells_apart(here, goal) <= 2 and is_straight_run(me.game, here, goal, Travel.ON_FOOT):
            self.walker = None
            return keys_towards(me, x, y)
        walker = self.walker_for(me, goal)
        if len(walker.route) > 1:
            return walker.keys(me)
        return self.wait(me) if me.terrain.ground[goal] == WATER else keys_towards(me, x, y)

    def walker_for(self, me: Avatar, goal: int) -> Walker:
        ped = me.ped
        if self.walker is None or self.walker.is_done() or cells_apart(goal, self.walking_to) > 1:
            self.walker = Walker(find_route(me.game, ped.x, ped.y, ped.z, goal, Travel.ON_FOOT))
            self.walking_to = goal
        if self.on_foot and self.boldness > CAUTIOUS and not ped.hindered:
            self.walker.cut_corners(me)
        return self.walker

    def _is_sidestepping(self, me: Avatar) -> bool:
        """Running on the spot, it tries a few steps to one side."""
        ped, frame = me.ped, me.world.frame
        if length(ped.x - self.spot[0], ped.y - self.spot[1]) > 12.0:
            self.spot, self.balked = (ped.x, ped.y), 0
        self.balked += 1
        if self.balked > BALKED_FRAMES:
            self._turn_aside(me, self.rng.between(0.8, 1.3))
            self.balked, self.aside_until = 0, frame + 10 + self.rng.below(10)
        return frame < self.aside_until

    def _turn_aside(self, me: Avatar, quarters: float) -> None:
        ped = me.ped
        course = ped.heading + quarters * QUARTER_TURN * (self.rng.below(2) * 2 - 1)
        self.aside = (ped.x + BLOCK * sine(course), ped.y + BLOCK * cosine(course))

    def go(self, me: Avatar, x: float, y: float, z: float, by: Car | None = None, short: float = PULLING_UP) -> int:
        """To arrive on foot. A long way is driven, in the car `by` if any, until `short` pixels are left."""
        ped, car, goal = me.ped, me.car, me.terrain.cell_under(x, y, z)
        gap = length(x - ped.x, y - ped.y)
        if self.on_foot or cells_apart(goal, self.dropped_off) <= 3 or gap < (A_WALK if car is None else short):
            return self.walk(me, x, y, z)
        if by is not None and car is not by:
            return self.board(me, by)
        if car is None or (by is None and not self.will_keep(me, car)):
            return self.find_a_car(me)
        motorist = self.motorist_for(me.game, car, goal, [], max(3, int(gap / BLOCK) // 4))
        if motorist.has_arrived(short):
            self.dropped_off = goal
        return motorist.keys(me)

    def chase(self, me: Avatar, cell: int) -> int:
        """Drives towards a place that keeps moving, and plans again the more often the nearer it is."""
        car = me.car
        if self.on_foot:
            return self.walk(me, cell_x(cell), cell_y(cell), height_of(me.terrain, cell))
        if car is None or not self.will_keep(me, car):
            return self.find_a_car(me)
        self.dropped_off, here = NOWHERE, me.terrain.cell_under(car.x, car.y, car.z)
        motorist = self.motorist_for(me.game, car, cell, [], max(2, cells_apart(here, cell) // 3))
        return motorist.keys(me)

    def retreat(self, me: Avatar, x: float, y: float) -> int:
        """Runs from a place, by whichever way is open."""
        ped = me.ped
        if self.refuge == NOWHERE or length(cell_x(self.refuge) - ped.x, cell_y(self.refuge) - ped.y) < 24.0:
            self.refuge = cell_away_from(me, x, y, self.rng)
        return self.walk(me, cell_x(self.refuge), cell_y(self.refuge), height_of(me.terrain, self.refuge))

    def board(self, me: Avatar, car: Car) -> int:
        ped = me.ped
        if ped.state is PedState.GOING_TO_CAR and ped.car != car.id:
            return tap(me, Button.DOWN)
        near = length(car.x - ped.x, car.y - ped.y) < me.game.info(car).length / 2.0 + 40.0
        if me.world.frame < self.retreat_until and ped.state is PedState.ON_FOOT:
            return keys_towards(me, self.aside[0], self.aside[1])
        if near and ped.state is PedState.ON_FOOT and nearest_car(me.game, ped) is car and not ped.hindered:
            return self._try_the_door(me)
        return self.go(me, car.x, car.y, car.z)

    def _try_the_door(self, me: Avatar) -> int:
        """If the last try ran out on the spot, it backs off, to come at the car from elsewhere."""
        ped, frame = me.ped, me.world.frame
        x, y, then = self.last_try
        self.last_try = (ped.x, ped.y, frame)
        if PATIENCE < frame - then < 2 * PATIENCE and length(ped.x - x, ped.y - y) < 2.0:
            self._turn_aside(me, self.rng.between(1.0, 2.0))
            self.retreat_until = frame + RETREAT_FRAMES
            return 0
        return tap(me, Button.ENTER)

    def barred_cars(self, me: Avatar) -> list[int]:
        """Those that it will not take."""
        return _baits(me.game)

    def find_a_car(self, me: Avatar, model: int = ANY_MODEL) -> int:
        """It looks about the streets until it sees one that it can catch."""
        ped, car = me.ped, me.car
        if ped.state is not PedState.ON_FOOT and car is None:
            return 0
        if model not in self.fancied or (me.world.frame + me.player_id) % 8 == 0:
            self.fancied[model] = _choose_car(me, model, self.fancied.get(model, NOBODY), self.barred_cars(me))
        if self.fancied[model] != NOBODY:
            return self._hail(me, me.world.cars[self.fancied[model]]) if car is None else self.get_out(me)
        if car is None and model != ANY_MODEL and _is_far(me, _nearest_parked(me, model)):
            return self.find_a_car(me)
        parked = None if model == ANY_MODEL else _nearest_parked(me, model)
        if parked is not None:
            return self.go(me, parked.x, parked.y, parked.z)
        here = me.terrain.cell_under(ped.x, ped.y, ped.z)
        if self.errand == NOWHERE or cells_apart(here, self.errand) < 4:
            self.errand = road_near(me.game, here, 8 if car is None else 30, self.rng)
        if car is not None and model != ANY_MODEL and will_do(me.game, car, ANY_MODEL):
            return self.motorist_for(me.game, car, self.errand, []).keys(me)
        return self.walk(me, cell_x(self.errand), cell_y(self.errand), layer_of(self.errand) * BLOCK + 63.0)

    def _hail(self, me: Avatar, car: Car) -> int:
        """Traffic stops for someone who stands in its way."""
        ped = me.ped
        ahead = car.box(me.game.info(car)).ahead(ped.x, ped.y)
        if car.speed() < 2.0 or ahead < BLOCK:
            return self.walk(me, car.x, car.y, car.z) if _is_far(me, car) else self.board(me, car)
        x, y = car.x + car.fx * ahead, car.y + car.fy * ahead
        return 0 if length(x - ped.x, y - ped.y) < 8.0 else self.walk(me, x, y, ped.z)


def job_car(me: Avatar) -> Car | None:
    """The car that the player is driving, if it belongs to the job."""
    car = me.car
    if car is None or not car.tag:
        return None
    lines, props = me.game.city.program.lines, me.world.script.objects
    held = any(props[line.index].tag == car.tag and line.kind not in ("PARKED", "PARKED_PIXELS") for line in lines)
    return car if held or car.id == me.player.rc_car else None


def will_do(game: Game, car: Car, model: int) -> bool:
    info = game.info(car)
    sound = car.state is not CarState.GONE and car.damage < WORN and not car.locked and car.bomb is Bomb.NONE
    ordinary = info.chassis is Chassis.CAR and not game.is_emergency_vehicle(car)
    return sound and bool(info.doors) and (ordinary if model == ANY_MODEL else info.model == model)


def _nearest_parked(me: Avatar, model: int) -> Car | None:
    ped, barred = me.ped, _baits(me.game)
    cars = [car for car in me.world.cars if car.driver == NOBODY and me.game.info(car).model == model]
    free = [car for car in cars if will_do(me.game, car, model) and car.id not in barred]
    gaps = [(length(car.x - ped.x, car.y - ped.y), car.id) for car in free]
    return me.world.cars[min(gaps)[1]] if gaps else None


def _is_far(me: Avatar, car: Car | None) -> bool:
    ped = me.ped
    return car is None or length(car.x - ped.x, car.y - ped.y) > A_WALK


def _baits(game: Game) -> list[int]:
    """The cars that would start a job if the player took them."""
    program = game.city.program
    lines = [program.numbered.get(line.value("car")) for line in program.watchers if line.kind == "CARTRIGGER"]
    baits = [car_of(game, line) for line in lines if line is not None]
    return [car.id for car in baits if car is not None]


def _choose_car(me: Avatar, model: int, last: int, barred: list[int]) -> int:
    """The nearest and slowest."""
    ped, best, least = me.ped, NOBODY, A_DASH
    for number in me.game.car_grid.near(ped.x, ped.y, A_DASH):
        car = me.world.cars[number]
        if will_do(me.game, car, model) and number not in barred and abs(car.z - ped.z) < SAME_LEVEL:
            leaving = car.box(me.game.info(car)).ahead(ped.x, ped.y) < 0.0
            trouble = length(car.x - ped.x, car.y - ped.y) + car.speed() * (150.0 if leaving else 10.0)
            trouble -= 100.0 if number == last else 0.0
            if trouble < least:
                best, least = number, trouble
    return best
