"""Catches up with a car or a person: to keep them in view, to head them off, or to get in."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.driver import pedals, steering_keys
from gta.autopilot.jobs.mover import Mover
from gta.autopilot.roam import tap
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, NOBODY, cosine, length, sine
from gta.sim.input import Button
from gta.sim.map.cells import cell_x, cell_y
from gta.sim.map.lanes import lane_towards
from gta.sim.navigation.driving import drive_order_of
from gta.sim.navigation.pathfinding import is_straight_run
from gta.sim.roads.graph import NOWHERE, exits, height_of, onward
from gta.sim.state.car import Car
from gta.sim.state.ped import RUNNING, Ped
from gta.sim.state.search import Travel
from gta.sim.traffic.steering import bearing

# Close enough to be in view, whichever way the street runs.
IN_VIEW: Final = 2.6 * BLOCK
CRAWLING: Final = 2.0
# What the player and a driver make good, in pixels a frame.
OWN_SPEED: Final = 11.0
THEIR_SPEED: Final = 9.0
PULLING_UP_FRAMES: Final = 30.0
FORESEEN_CELLS: Final = 10
AHEAD: Final = 200.0
WALKING_DISTANCE: Final = 6.0 * BLOCK
RAMMING_SPEED: Final = 9.0
A_RUN_UP: Final = 2.6 * BLOCK
BLOW_FRAMES: Final = 40


def gap_to(me: Avatar, x: float, y: float) -> float:
    ped = me.ped
    return length(x - ped.x, y - ped.y)


def tail_person(me: Avatar, mover: Mover, ped: Ped) -> int:
    if ped.car != NOBODY:
        return tail_car(me, mover, me.world.cars[ped.car])
    if gap_to(me, ped.x, ped.y) < IN_VIEW and me.car is None:
        return mover.wait(me)
    return mover.go(me, ped.x, ped.y, ped.z)


def tail_car(me: Avatar, mover: Mover, car: Car) -> int:
    if me.car is car:
        return mover.get_out(me)
    if gap_to(me, car.x, car.y) < IN_VIEW and (me.car is not None or car.speed() < CRAWLING):
        return mover.wait(me)
    return mover.chase(me, me.terrain.cell_under(car.x, car.y, car.z))


def run_down(me: Avatar, mover: Mover, ped: Ped, speed: float) -> int:
    """Drives at someone who cannot be caught on foot."""
    lead = 0.5 * gap_to(me, ped.x, ped.y) / speed * ped.speed
    return _drive_at(me, mover, ped.x, ped.y, ped.z, lead * sine(ped.heading), lead * cosine(ped.heading), speed)


def ram(me: Avatar, mover: Mover, car: Car) -> int:
    """Drives into a car. If that stands still, it backs off between blows."""
    own, gap = me.car, gap_to(me, car.x, car.y)
    if own is car:
        return mover.get_out(me)
    if own is not None and gap < A_RUN_UP and abs(car.speed()) < CRAWLING:
        speed, pressing = own.speed(), gap < A_RUN_UP / 2.0 and own.speed() < CRAWLING
        if speed < -CRAWLING / 2.0 or (pressing and me.world.frame % BLOW_FRAMES < BLOW_FRAMES // 2):
            return int(Button.DOWN)
    frames, speed = 0.5 * gap / RAMMING_SPEED, abs(car.speed()) + RAMMING_SPEED
    return _drive_at(me, mover, car.x, car.y, car.z, frames * car.vx, frames * car.vy, speed)


def _drive_at(me: Avatar, mover: Mover, x: float, y: float, z: float, dx: float, dy: float, speed: float) -> int:
    """By road until the way is clear, and then straight at where the target will be, (`dx`, `dy`) further on."""
    car, goal, gap = me.car, me.terrain.cell_under(x, y, z), gap_to(me, x, y)
    if car is None or gap > WALKING_DISTANCE:
        return mover.chase(me, goal)
    turn, here = bearing(car, x + dx, y + dy), me.terrain.cell_under(car.x, car.y, car.z)
    if abs(turn) > AHEAD or not is_straight_run(me.game, here, goal, Travel.HURRIED):
        return mover.chase(me, goal)
    mover.motorist = None
    return pedals(car.speed(), speed if gap < 2.0 * BLOCK else max(speed, OWN_SPEED)) | steering_keys(car, turn)


def head_off(me: Avatar, mover: Mover, car: Car) -> int:
    """Gets the player on foot beside a car that has stopped, or in the way of one that is coming."""
    if car.driver == NOBODY or (abs(car.speed()) < CRAWLING and gap_to(me, car.x, car.y) < WALKING_DISTANCE):
        return mover.go(me, car.x, car.y, car.z, short=4.0 * BLOCK)
    way, driving = _way_ahead(me.game, car), me.car is not None
    for index, cell in enumerate(way):
        x, y = cell_x(cell), cell_y(cell)
        gap, frames = gap_to(me, x, y), index * BLOCK / THEIR_SPEED - (PULLING_UP_FRAMES if driving else 0.0)
        if gap < RUNNING * frames + BLOCK / 2.0 and gap < (2.0 * BLOCK if driving else WALKING_DISTANCE):
            there = gap < 12.0 and not driving
            return mover.wait(me) if there else mover.walk(me, x, y, height_of(me.terrain, cell))
    for index, cell in enumerate(way):
        if 1.3 * gap_to(me, cell_x(cell), cell_y(cell)) / OWN_SPEED + 60.0 < index * BLOCK / THEIR_SPEED:
            return mover.chase(me, cell)
    return mover.chase(me, way[min(FORESEEN_CELLS, len(way) - 1)])


def _way_ahead(game: Game, car: Car) -> list[int]:
    """The route of a car that has been sent somewhere. Traffic is expected to keep straight on where it can."""
    trip = drive_order_of(game, car)
    if trip is not None and trip.pilot.route:
        return trip.pilot.route[trip.pilot.index :]
    way, lane = car.drive.path[1:] or [game.terrain.cell_under(car.x, car.y, car.z)], lane_towards(car.heading)
    if not game.terrain.lanes[way[0]]:
        ahead = range(int(3 * FORESEEN_CELLS * abs(car.speed()) / RUNNING) + 1)
        return [
            game.terrain.cell_under(car.x + car.fx * BLOCK * at, car.y + car.fy * BLOCK * at, car.z) for at in ahead
        ]
    while len(way) <= FORESEEN_CELLS:
        lanes = exits(game.terrain, way[-1])
        lane = lane if lane in lanes or not lanes else lanes[0]
        following = onward(game.terrain, way[-1], lane)
        if following == NOWHERE:
            break
        way.append(following)
    return way


def block(me: Avatar, mover: Mover, car: Car) -> int:
    """Stands in front of a car, to keep it waiting."""
    if abs(car.speed()) >= CRAWLING or gap_to(me, car.x, car.y) > WALKING_DISTANCE:
        return head_off(me, mover, car)
    x, y = car.box(me.game.info(car)).point(me.game.info(car).length / 2.0 + 24.0, 0.0)
    there = gap_to(me, x, y) < 12.0 and me.car is None
    return mover.wait(me) if there else mover.walk(me, x, y, car.z)


def hijack(me: Avatar, mover: Mover, car: Car) -> int:
    """A locked car is held up until the script lets its driver out."""
    if car.locked:
        return block(me, mover, car)
    if car.driver == NOBODY or (abs(car.speed()) < CRAWLING and gap_to(me, car.x, car.y) < WALKING_DISTANCE):
        return mover.board(me, car)
    if me.ped.car == car.id:
        return tap(me, Button.DOWN) if abs(car.speed()) > RUNNING else 0
    return head_off(me, mover, car)
