"""One frame of each car that is not at rest: rolling, flying or sinking."""

from typing import Final

from gta.formats.carinfo import CarInfo, Chassis
from gta.sim.game import Game
from gta.sim.geometry import RADIAN, clamp, heading_of, length
from gta.sim.map.terrain import WATER
from gta.sim.pedestrians.seats import drown_occupants
from gta.sim.state.car import WRECKED, Car, CarState
from gta.sim.state.events import EventKind
from gta.sim.vehicles.alarms import ring_alarm
from gta.sim.vehicles.collisions import collide_with_cars, collide_with_walls
from gta.sim.vehicles.damage import damage_car
from gta.sim.vehicles.launches import apply_water_forces
from gta.sim.vehicles.physics import apply_forces
from gta.sim.vehicles.pool import remove_car

LEDGE: Final = 16.0
GRAVITY: Final = 2.0
FASTEST_CLIMB: Final = 6.0
FASTEST_FALL: Final = 8.0
# A fall shorter than this many frames at full speed does no harm.
HARMLESS_FALL: Final = 8
WORST_LANDING: Final = 50.0
SINKING_FRAMES: Final = 40
STILL: Final = 0.15
STILL_SPIN: Final = 0.003
MARK_SPACING: Final = 12.0


def move_cars(game: Game) -> None:
    for car in game.world.cars:
        if car.alarm_frames:
            ring_alarm(car)
        if car.state is CarState.ROLLING:
            _roll(game, car)
        elif car.state is CarState.FLYING:
            _fly(game, car)
        elif car.state is CarState.SINKING:
            _sink(game, car)


def _roll(game: Game, car: Car) -> None:
    info = game.info(car)
    launch = game.is_launch(car)
    if launch:
        apply_water_forces(game, car)
    else:
        apply_forces(car, info, game.city.roles)
    _travel(game, car, info)
    if car.state is not CarState.ROLLING:
        return
    floats = info.chassis is Chassis.BOAT and not (launch and car.burnt_out)
    if game.terrain.ground_at(car.x, car.y, car.z) == WATER and not floats:
        car.state, car.timer, car.engine_on, car.skidding = CarState.SINKING, 0, False, False
        car.damage = WRECKED
        game.emit(EventKind.SPLASH, car.x, car.y, car.z)
    elif car.skidding:
        _lay_marks(game, car, info)
    elif car.throttle == 0.0 and length(car.vx, car.vy) < STILL and abs(car.spin) < STILL_SPIN:
        car.vx = car.vy = car.spin = 0.0
        car.state = CarState.RESTING


def _fly(game: Game, car: Car) -> None:
    car.skidding = False
    car.vz = min(car.vz + GRAVITY, FASTEST_FALL)
    car.timer += int(car.vz == FASTEST_FALL)
    _travel(game, car, game.info(car))
    floor = game.terrain.floor_at(car.x, car.y, car.z)
    car.z = max(car.z + car.vz, -1.0)
    if car.z >= floor:
        car.z, car.state = floor, CarState.ROLLING
        if game.terrain.ground_at(car.x, car.y, car.z) != WATER:
            game.emit(EventKind.LANDED, car.x, car.y, car.z, car.vz)
            damage_car(car, clamp(2.0 * (car.timer - HARMLESS_FALL), 0.0, WORST_LANDING))
        car.vz = 0.0


def _sink(game: Game, car: Car) -> None:
    car.vx, car.vy, car.spin = car.vx * 0.7, car.vy * 0.7, car.spin * 0.7
    _travel(game, car, game.info(car))
    car.timer += 1
    if car.timer >= SINKING_FRAMES:
        drown_occupants(game, car)
        remove_car(game, car)


def _travel(game: Game, car: Car, info: CarInfo) -> None:
    """Moves the car in substeps, so that it cannot tunnel through a fence."""
    steps = 1 + int((length(car.vx, car.vy) + abs(car.spin) * info.length / 2.0) / max(info.width * 0.4, 4.0))
    for _ in range(steps):
        x, y, heading = car.x, car.y, car.heading
        centre_x, centre_y = x + car.fx * info.mass_offset, y + car.fy * info.mass_offset
        car.face(heading + car.spin * RADIAN / steps)
        car.x = centre_x + car.vx / steps - car.fx * info.mass_offset
        car.y = centre_y + car.vy / steps - car.fy * info.mass_offset
        if car.state is not CarState.SINKING:
            collide_with_cars(game, car)
        if not (_has_floor(game, car) and collide_with_walls(game, car) and _has_floor(game, car)):
            car.x, car.y, car.vx, car.vy, car.spin = x, y, 0.0, 0.0, 0.0
            car.face(heading)
            break
        if car.state is CarState.ROLLING:
            _follow_floor(game, car, steps)
    game.car_grid.place(car.id, car.x, car.y)


def _has_floor(game: Game, car: Car) -> bool:
    """Whether its centre is clear of the walls."""
    return game.terrain.floor_at(car.x, car.y, car.z) > car.z - 24.0


def _follow_floor(game: Game, car: Car, steps: int) -> None:
    """A car that drives off an edge keeps its vertical speed."""
    floor = game.terrain.floor_at(car.x, car.y, car.z)
    if floor > car.z + LEDGE:
        car.state, car.timer = CarState.FLYING, 0
    else:
        car.vz = clamp((floor - car.z) * steps, -FASTEST_CLIMB, FASTEST_FALL)
        car.z = floor


def _lay_marks(game: Game, car: Car, info: CarInfo) -> None:
    body = car.box(info)
    count = 1 + int(length(car.vx, car.vy) / MARK_SPACING)
    heading = heading_of(car.vx, car.vy)
    track = body.half_width - 4.0
    for left in [0.0] if info.chassis is Chassis.BIKE else [track, -track]:
        x, y = body.point(info.rear_axle, left)
        for each in range(count):
            game.world.skid_marks.lay(x - car.vx * each / count, y - car.vy * each / count, car.z, heading)
