"""A guided car runs along the curve of its path, at a speed from which it can stop for whatever is ahead."""

from math import sqrt
from typing import Final

from gta.sim.game import Game
from gta.sim.geometry import BLOCK, approach, heading_of, length
from gta.sim.map.cells import ROW
from gta.sim.map.terrain import FLOOR
from gta.sim.roads.paths import extend, point_on, tangent_on, turns_at
from gta.sim.shapes import contact
from gta.sim.state.car import Car, CarState
from gta.sim.state.driver import CLEAR, TrafficDriver
from gta.sim.traffic.lookout import LONGEST_HALF, SAME_LEVEL, look_ahead
from gta.sim.traffic.right_of_way import claim_more

EASY_BRAKING: Final = 0.6
HARD_BRAKING: Final = 1.6
CORNERING: Final = 4.5
ACCELERATION_UNIT: Final = 1.0 / 48.0
# The gap that a driver leaves, which is enough to steer round a stopped car.
CAR_GAP: Final = 40.0
PERSON_GAP: Final = 14.0
GLANCE: Final = 3
# Offsets that add up to less than this are dropped.
FADED: Final = 0.05


def rail_pose(drive: TrafficDriver) -> tuple[float, float, float]:
    x, y = point_on(drive.path, 1, drive.progress)
    dx, dy = tangent_on(drive.path, 1, drive.progress)
    return x, y, heading_of(dx, dy)


def guide(game: Game, car: Car) -> None:
    """The driver looks round only every few frames, and in between a waiting car costs next to nothing."""
    drive = car.drive
    glancing = (game.world.frame + car.id) % GLANCE == 0
    if glancing:
        _glance(game, car)
    if glancing or drive.speed > 0.0:
        _set_speed(game, car)
        if drive.speed > 0.0:
            _advance(game, car)
        car.vx, car.vy = car.fx * drive.speed, car.fy * drive.speed
    drive.waited = drive.waited + 1 if drive.gap < 4.0 and drive.speed < 1.0 else 0
    if glancing and drive.speed > 0.0 and _touches_another(game, car):
        car.wake()


def _glance(game: Game, car: Car) -> None:
    """Claims and looks as far ahead as it could need to stop in, before the next glance."""
    drive = car.drive
    stopping = drive.speed * drive.speed / (2.0 * EASY_BRAKING) + GLANCE * drive.speed
    if _claimed_room(game, car) < stopping + 8.0:
        claim_more(game, car)
    obstacle = look_ahead(game, car, stopping + CAR_GAP + 24.0)
    drive.gap = CLEAR if obstacle is None else obstacle.gap - (PERSON_GAP if obstacle.is_person else CAR_GAP)


def _set_speed(game: Game, car: Car) -> None:
    drive, room = car.drive, _claimed_room(game, car)
    # Only a `min` of two is compiled inline.
    wanted = min(min(drive.cruise, _speed_to_stop_in(min(room, drive.gap))), _cornering_speed(drive))
    rate = HARD_BRAKING if wanted < drive.speed else max(game.info(car).acceleration, 10) * ACCELERATION_UNIT
    drive.speed = max(min(approach(drive.speed, wanted, rate), room), 0.0)
    drive.gap -= drive.speed
    car.footbrake = wanted < drive.speed or drive.speed == 0.0
    car.throttle = 0.0 if car.footbrake else 1.0


def _claimed_room(game: Game, car: Car) -> float:
    """To where its nose reaches the end of its last claimed cell."""
    drive = car.drive
    return (drive.claimed - 1 - drive.progress) * BLOCK - max(game.info(car).length / 2.0, 32.0)


def _speed_to_stop_in(room: float) -> float:
    return 0.0 if room < 0.5 else sqrt(2.0 * EASY_BRAKING * room)


def _cornering_speed(drive: TrafficDriver) -> float:
    for index in range(1, min(len(drive.path) - 1, 4)):
        if turns_at(drive.path, index):
            room = max((index - 1 - drive.progress) * BLOCK, 0.0)
            return sqrt(CORNERING * CORNERING + 2.0 * EASY_BRAKING * room)
    return CLEAR


def _advance(game: Game, car: Car) -> None:
    drive = car.drive
    if drive.progress + drive.speed / BLOCK < 1.0 and _runs_straight(game, car):
        drive.progress += drive.speed / BLOCK
        car.x, car.y = car.x + car.fx * drive.speed, car.y + car.fy * drive.speed
    else:
        _follow_curve(game, car)
    game.car_grid.place(car.id, car.x, car.y)


def _runs_straight(game: Game, car: Car) -> bool:
    """Down the middle of a level cell, as most cars do in most frames."""
    drive, path = car.drive, car.drive.path
    step = int(car.fx) + ROW * int(car.fy)
    centred = drive.offset_x == 0.0 and drive.offset_y == 0.0 and drive.offset_heading == 0.0
    return (
        centred and path[1] - path[0] == step and path[2] - path[1] == step and game.terrain.form[path[1]] == FLOOR
    )


def _follow_curve(game: Game, car: Car) -> None:
    drive = car.drive
    dx, dy = tangent_on(drive.path, 1, drive.progress)
    drive.progress += drive.speed / max(length(dx, dy), 32.0)
    if drive.progress >= 1.0:
        drive.progress -= 1.0
        drive.claimed, drive.reserved = drive.claimed - 1, max(drive.reserved - 1, 0)
        del drive.path[0]
        extend(game.terrain, drive.path, game.world.rng)
    left_over = abs(drive.offset_x) + abs(drive.offset_y) + abs(drive.offset_heading)
    fading = max(1.0 - drive.speed / 32.0, 0.0) if left_over > FADED else 0.0
    drive.offset_x, drive.offset_y = drive.offset_x * fading, drive.offset_y * fading
    drive.offset_heading *= fading
    x, y, heading = rail_pose(drive)
    car.x, car.y = x + drive.offset_x, y + drive.offset_y
    car.z = game.terrain.height_in(drive.path[1], x, y)
    car.wheel = 0.0
    car.face(heading + drive.offset_heading)


def _touches_another(game: Game, car: Car) -> bool:
    """Whether it overlaps a car that is not guided."""
    info = game.info(car)
    for number in game.car_grid.near(car.x, car.y, info.length / 2.0 + LONGEST_HALF):
        other = game.world.cars[number]
        if other.state is not CarState.GUIDED and abs(other.z - car.z) < SAME_LEVEL / 2.0:
            touch = contact(car.box(info), other.box(game.info(other)))
            if touch is not None and touch.depth > 3.0:
                return True
    return False
