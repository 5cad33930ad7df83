"""Orders a car to a place, or after someone. It is never recycled on the way."""

from typing import Final

from gta.sim.game import Game
from gta.sim.geometry import BLOCK, NOBODY, approach, clamp, length, sign
from gta.sim.navigation.gliding import glide, is_out_of_sight, touch_down
from gta.sim.navigation.piloting import follow_route, is_at_the_end, is_lost, make_for, wheel_for
from gta.sim.navigation.planning import SHORTEST_PLAN, forget_plan, is_stale, plan, take_route, track
from gta.sim.navigation.ramming import attack_point
from gta.sim.navigation.sailing import follow_waterway, is_off_course, steer_for
from gta.sim.navigation.weaving import gap_in_traffic, weave_along_route
from gta.sim.pedestrians.pool import spawn_ped
from gta.sim.pedestrians.seats import sit
from gta.sim.pedestrians.spawning import random_clothes
from gta.sim.roads.graph import cells_apart
from gta.sim.state.car import WRECKED, Car, CarState
from gta.sim.state.driver import DriverState, TrafficDriver
from gta.sim.state.orders import Destination, DriveOrder, Manner
from gta.sim.state.ped import Ped
from gta.sim.state.search import Pilot, Travel
from gta.sim.traffic.ai import patience_of
from gta.sim.vehicles.controls import FULL_LOCK

CALM_SPEED: Final = 10.0
BRAKING: Final = 0.8
HURRIED_PATIENCE: Final = 6
WHEEL_RATE: Final = 0.3
# A new route begins this many cells further along the old one.
PLANNING_AHEAD: Final = 3
NEAR_ENOUGH: Final = 3
AT_CLOSE_QUARTERS: Final = 2.0 * BLOCK


def drive_to(
    game: Game, car: Car, x: float, y: float, z: float, speed: float = CALM_SPEED, manner: Manner = Manner.CALM
) -> DriveOrder:
    """An empty car is given a driver."""
    return _begin(game, car, Destination(x, y, z), speed, manner)


def drive_after(game: Game, car: Car, quarry: Ped, speed: float, manner: Manner = Manner.RAMMING) -> DriveOrder:
    """The quarry may be on foot or driving."""
    return _begin(game, car, Destination(quarry.x, quarry.y, quarry.z, quarry.id), speed, manner)


def drive_order_of(game: Game, car: Car) -> DriveOrder | None:
    for trip in game.world.orders.trips:
        if trip.car == car.id and _goes_on(game, trip):
            return trip
    return None


def halt(game: Game, car: Car) -> None:
    """Cancels the car's order, and brakes. `traffic.ai.join_traffic` lets it drive on by itself."""
    orders = game.world.orders
    orders.trips = [trip for trip in orders.trips if trip.car != car.id]
    car.drive, car.throttle, car.footbrake, car.horn = TrafficDriver(), 0.0, True, False
    car.wake()


def _begin(game: Game, car: Car, way: Destination, speed: float, manner: Manner) -> DriveOrder:
    halt(game, car)
    if car.driver == NOBODY:
        sit(game, spawn_ped(game, car.x, car.y, car.z, car.heading, random_clothes(game)), car)
    car.engine_on, car.recyclable, car.anchored = True, False, False
    patience = patience_of(car) if manner is Manner.CALM else HURRIED_PATIENCE
    trip = DriveOrder(car.id, car.driver, manner, way, Pilot([], speed, BRAKING, patience))
    game.world.orders.trips.append(trip)
    return trip


def _goes_on(game: Game, trip: DriveOrder) -> bool:
    car = game.world.cars[trip.car]
    return car.driver == trip.driver and not game.is_player(car.driver) and car.drive.ai_state is DriverState.NONE


def run_trips(game: Game) -> None:
    orders = game.world.orders
    orders.trips = [trip for trip in orders.trips if _goes_on(game, trip)]
    for trip in orders.trips:
        car = game.world.cars[trip.car]
        if car.state is CarState.RESTING or car.state is CarState.ROLLING:
            _drive(game, car, trip)


def _drive(game: Game, car: Car, trip: DriveOrder) -> None:
    way, pilot = trip.way, trip.pilot
    here = game.terrain.cell_under(car.x, car.y, car.z)
    afloat = game.is_launch(car)
    travel = Travel.AFLOAT if afloat else Travel.LAWFUL if trip.manner is Manner.CALM else Travel.HURRIED
    track(game, way, here, travel)
    attacking = way.straight and way.quarry != NOBODY and trip.manner in (Manner.RAMMING, Manner.BOXING_IN)
    if attacking:
        forget_plan(way)
        pilot.route, pilot.index = [], 0
    else:
        _keep_route(game, car, trip, here, travel)
    gliding = not (attacking or afloat) and car.damage < WRECKED and is_out_of_sight(game, car, trip.gliding)
    if trip.gliding and not gliding:
        touch_down(game, car)
    trip.gliding = gliding
    if gliding:
        glide(game, car, pilot)
    else:
        speed, turn = _steer_launch(game, car, trip, attacking) if afloat else _steer(game, car, trip, attacking)
        _work_controls(car, speed, turn, pilot.backing > 0)
    cells_left = len(pilot.route) - 2 - pilot.index
    settled = bool(pilot.route) and not way.searching and length(car.vx, car.vy) < 0.5
    trip.arrived = settled and (cells_left <= 0 or (cells_left <= NEAR_ENOUGH and pilot.safe_speed < 1.0))
    if trip.arrived:
        pilot.waited = 0


def _steer(game: Game, car: Car, trip: DriveOrder, attacking: bool) -> tuple[float, float]:
    way, pilot = trip.way, trip.pilot
    gap = length(way.x - car.x, way.y - car.y)
    chasing = car.siren and way.quarry != NOBODY
    if attacking:
        x, y, speed = attack_point(game, car, trip)
        if chasing and gap > AT_CLOSE_QUARTERS:
            x, y, _ = gap_in_traffic(game, car, x, y, gap - BLOCK)
        return make_for(game, car, pilot, x, y, speed)
    if chasing and gap > AT_CLOSE_QUARTERS + car.speed() * car.speed() / (2.0 * pilot.braking):
        return weave_along_route(game, car, pilot)
    return follow_route(game, car, pilot)


def _steer_launch(game: Game, boat: Car, trip: DriveOrder, attacking: bool) -> tuple[float, float]:
    if attacking:
        x, y, speed = attack_point(game, boat, trip)
        return steer_for(boat, trip.pilot, x, y, speed)
    speed, turn = follow_waterway(game, boat, trip.pilot)
    trip.pilot.safe_speed = speed
    return speed, turn


def _keep_route(game: Game, car: Car, trip: DriveOrder, here: int, travel: Travel) -> None:
    way, pilot = trip.way, trip.pilot
    route = take_route(way)
    if route:
        _adopt(pilot, route, here)
    if way.searching:
        return
    if pilot.route and (is_off_course(pilot, car) if travel is Travel.AFLOAT else is_lost(pilot, car)):
        pilot.route, pilot.index = [], 0
    if not pilot.route:
        plan(game, way, here, travel)
    elif is_stale(game, way, len(pilot.route) - 2 - pilot.index) or _fell_short(trip):
        plan(game, way, pilot.route[min(pilot.index + PLANNING_AHEAD, len(pilot.route) - 1)], travel)


def _fell_short(trip: DriveOrder) -> bool:
    """A search for a quarry may have run out of steps."""
    way, pilot = trip.way, trip.pilot
    short = way.quarry != NOBODY and pilot.route[-1] != way.planned
    return short and is_at_the_end(pilot) and way.age > 8 * SHORTEST_PLAN


def _adopt(pilot: Pilot, route: list[int], here: int) -> None:
    """The last cell is doubled, so that the pilot slows for it as for a corner, and drives right up to it."""
    ahead = pilot.route[pilot.index : pilot.index + PLANNING_AHEAD + 1]
    if route[0] in ahead:
        route, pilot.index = ahead[: ahead.index(route[0])] + route, 0
    else:
        pilot.index = min([(cells_apart(cell, here), index) for index, cell in enumerate(route[:12])])[1]
    pilot.route, pilot.best = [*route, route[-1]], pilot.index


def _work_controls(car: Car, wanted: float, turn: float, backing: bool) -> None:
    speed = car.speed()
    if backing:
        wheel, car.throttle, car.footbrake = -sign(turn) * FULL_LOCK, -1.0 if speed > -4.0 else 0.0, speed > 0.5
    else:
        wheel, car.throttle = wheel_for(car, turn), clamp(wanted - speed, 0.0, 1.0) if wanted > 0.0 else 0.0
        car.footbrake = speed > wanted + 0.7 or wanted <= 0.0
    car.wheel = approach(car.wheel, clamp(wheel, -FULL_LOCK, FULL_LOCK), WHEEL_RATE)
    if car.throttle:
        car.wake()
