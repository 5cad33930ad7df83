"""Walking to a car's door, getting in, and getting out."""

from typing import Final

from gta.formats.carinfo import CarInfo, Chassis
from gta.sim.game import Game
from gta.sim.geometry import NOBODY, QUARTER_TURN, clamp, heading_of, length, wrap
from gta.sim.pedestrians.detours import plan_detour
from gta.sim.pedestrians.landings import JUMP_FRAMES, is_below_the_bank, jump_between, nearest_landing
from gta.sim.pedestrians.movement import SAME_LEVEL, can_stand, find_footing, stride
from gta.sim.pedestrians.panic import frighten
from gta.sim.pedestrians.seats import put_at, ride, seat_of, sit, sit_as_passenger, unseat, vacate
from gta.sim.state.actions import Act, Cause
from gta.sim.state.car import DOOR_OPEN, WRECKED, Car, CarState
from gta.sim.state.events import EventKind
from gta.sim.state.ped import RUNNING, Ped, PedState

SEARCH: Final = 96.0
PATIENCE: Final = 120
MOST_HINDERED: Final = 24
REPLANNING: Final = 8
BOARDING_SPEED: Final = 4.0

DOOR_FRAMES: Final = 18
BIKE_FRAMES: Final = 8
# The frame of getting in by which the door is open, and a driver is pulled out.
DOOR_IS_OPEN: Final = 8
ENGINE_DELAY: Final = 4


def boarding_frames(info: CarInfo) -> int:
    return BIKE_FRAMES if info.chassis is Chassis.BIKE else DOOR_FRAMES if _has_door(info) else JUMP_FRAMES


def _has_door(info: CarInfo) -> bool:
    """One that opens and shuts."""
    return info.chassis is not Chassis.BIKE and info.chassis is not Chassis.BOAT


def _is_locked_to(game: Game, ped: Ped, car: Car) -> bool:
    return car.locked and game.is_player(ped.id)


def _can_board(game: Game, ped: Ped, car: Car) -> bool:
    return (
        car.state in (CarState.RESTING, CarState.ROLLING, CarState.GUIDED)
        and bool(game.info(car).doors)
        and car.damage < WRECKED
        and not _is_locked_to(game, ped, car)
        and (is_below_the_bank(game, car, ped.z) if game.is_launch(car) else abs(car.z - ped.z) < SAME_LEVEL)
    )


def nearest_car(game: Game, ped: Ped) -> Car | None:
    nearest, least = None, SEARCH
    for number in game.car_grid.near(ped.x, ped.y, 2.0 * SEARCH):
        car = game.world.cars[number]
        x, y = car.box(game.info(car)).nearest(ped.x, ped.y)
        gap = length(x - ped.x, y - ped.y)
        if gap < least and _can_board(game, ped, car):
            nearest, least = car, gap
    return nearest


def _uses_rear_door(info: CarInfo, ped: Ped) -> bool:
    """A passenger takes the second door, if that is in the side of the car."""
    return ped.as_passenger and len(info.doors) > 1 and info.doors[1].left >= info.width / 2.0


def _door_of(info: CarInfo, ped: Ped) -> tuple[float, float]:
    door = info.doors[int(_uses_rear_door(info, ped))]
    return float(door.ahead), max(abs(float(door.left)), info.width / 2.0 + 5.0)


def _swing_door(car: Car, info: CarInfo, ped: Ped, opening: int) -> None:
    """Only the doors on the left have pictures."""
    if not _has_door(info) or ped.side < 0.0:
        return
    if _uses_rear_door(info, ped):
        car.rear_door = opening
    else:
        car.door = opening


def _free_sides(game: Game, ped: Ped, car: Car) -> list[float]:
    """1 for the left and -1 for the right. A passenger who has no door of their own prefers the right."""
    info = game.info(car)
    ahead, left = _door_of(info, ped)
    first = -1.0 if ped.as_passenger and not _uses_rear_door(info, ped) else 1.0
    body = car.box(info)
    sides: list[float] = []
    for side in (first, -first):
        x, y = body.point(ahead, left * side)
        sill_x, sill_y = body.point(ahead, (body.half_width + 2.0) * side)
        if can_stand(game, x, y, car.z) and can_stand(game, sill_x, sill_y, car.z):
            sides.append(side)
    return sides


def _door_place(game: Game, ped: Ped, car: Car, side: float) -> tuple[float, float]:
    info = game.info(car)
    ahead, left = _door_of(info, ped)
    return car.box(info).point(ahead, left * side)


def _plan_way_to_door(game: Game, ped: Ped, car: Car, sides: list[float]) -> bool:
    """To the first of these doors that the person can walk to."""
    for side in sides:
        x, y = _door_place(game, ped, car, side)
        if plan_detour(game, ped, x, y, car.z):
            ped.side = side
            return True
    return False


def head_for(game: Game, ped: Ped, car: Car, as_passenger: bool = False) -> bool:
    """Sets out for a door of a car that is near. False if there is no way to one."""
    ped.as_passenger = as_passenger
    if game.is_launch(car):
        return _jump_aboard(game, ped, car)
    if not (_can_board(game, ped, car) and _plan_way_to_door(game, ped, car, _free_sides(game, ped, car))):
        return False
    ped.become(PedState.GOING_TO_CAR)
    ped.car, ped.hindered = car.id, 0
    return True


def _jump_aboard(game: Game, ped: Ped, boat: Car) -> bool:
    if not _can_board(game, ped, boat) or abs(boat.speed()) >= BOARDING_SPEED:
        return False
    ped.become(PedState.GETTING_IN)
    ped.car, ped.side, ped.goal_x, ped.goal_y = boat.id, 1.0, ped.x, ped.y
    return True


def give_up(ped: Ped) -> None:
    ped.become(PedState.ON_FOOT)
    ped.speed, ped.hindered = 0.0, 0


def going_to_car(game: Game, ped: Ped) -> None:
    """Walks round whatever is in the way. If the way closes it tries the other door, and then gives up."""
    car = game.world.cars[ped.car]
    if ped.timer > PATIENCE or ped.hindered > MOST_HINDERED or not _can_board(game, ped, car):
        give_up(ped)
        return
    x, y = _door_place(game, ped, car, ped.side)
    if length(x - ped.x, y - ped.y) <= RUNNING + 1.0 and abs(car.speed()) < BOARDING_SPEED:
        ped.become(PedState.GETTING_IN)
        return
    if (ped.timer % REPLANNING == 0 or length(ped.goal_x - ped.x, ped.goal_y - ped.y) < 1.0) and not (
        _plan_way_to_door(game, ped, car, [ped.side])
        or (-ped.side in _free_sides(game, ped, car) and _plan_way_to_door(game, ped, car, [-ped.side]))
    ):
        give_up(ped)
        return
    dx, dy = ped.goal_x - ped.x, ped.goal_y - ped.y
    ped.heading, ped.speed = heading_of(dx, dy), min(ped.pace, RUNNING, length(dx, dy))
    ped.hindered = 0 if stride(game, ped) else ped.hindered + 1
    find_footing(game, ped)


def _pass_through_door(game: Game, ped: Ped, car: Car, inside: float) -> None:
    """`inside` runs from 0 at the door to 1 in the seat."""
    if game.is_launch(car):
        jump_between(game, ped, car, inside, ped.state is PedState.GETTING_IN)
        return
    info = game.info(car)
    door_ahead, door_left = _door_of(info, ped)
    seat_ahead, seat_left = seat_of(info)
    door_left, seat_left = door_left * ped.side, -seat_left if ped.as_passenger else seat_left
    put_at(
        game,
        ped,
        car,
        door_ahead + (seat_ahead - door_ahead) * inside,
        door_left + (seat_left - door_left) * inside,
    )


def getting_in(game: Game, ped: Ped) -> None:
    car = game.world.cars[ped.car]
    if not _can_board(game, ped, car) or abs(car.speed()) > 2.0 * BOARDING_SPEED:
        if game.is_launch(car):
            _pass_through_door(game, ped, car, 0.0)
        give_up(ped)
        return
    info = game.info(car)
    frames = boarding_frames(info)
    has_door = _has_door(info)
    opened = DOOR_IS_OPEN if has_door else 1
    _pass_through_door(game, ped, car, clamp((ped.timer - opened) / (frames - opened), 0.0, 1.0))
    _swing_door(car, info, ped, min(ped.timer // 2, DOOR_OPEN))
    if has_door and ped.timer == 1:
        game.emit(EventKind.DOOR_OPENED, ped.x, ped.y, ped.z)
    if ped.as_passenger:
        if ped.timer >= frames:
            sit_as_passenger(game, ped, car)
        return
    if car.driver != NOBODY and ped.timer >= opened:
        _pull_out(game, ped, car)
    if ped.timer >= frames:
        if not car.stolen:
            game.blame(ped.id, Act.STOLE_CAR, Cause.NONE, car.id, car.x, car.y, car.z)
        car.stolen = car.stolen or game.is_player(ped.id)
        sit(game, ped, car)


def _pull_out(game: Game, thief: Ped, car: Car) -> None:
    game.blame(thief.id, Act.HIJACKED_CAR, Cause.NONE, car.id, car.x, car.y, car.z)
    car.stolen = car.stolen or game.is_player(thief.id)
    driver = vacate(game, car, PedState.TUMBLING)
    driver.side = thief.side
    if game.is_launch(car):
        driver.goal_x, driver.goal_y = thief.goal_x, thief.goal_y
    _pass_through_door(game, driver, car, 0.0)
    driver.heading, driver.speed = wrap(car.heading + 1.5 * QUARTER_TURN * thief.side), 3.0
    frighten(game, driver, car.x, car.y)
    car.wake()
    game.emit(EventKind.SHOUT, driver.x, driver.y, driver.z)


def driving(game: Game, ped: Ped) -> None:
    car = game.world.cars[ped.car]
    ahead, left = seat_of(game.info(car))
    put_at(game, ped, car, ahead, left)
    if car.door:
        _shut_door(game, car)
    if ped.timer == ENGINE_DELAY and not car.engine_on:
        car.engine_on = True
        game.emit(EventKind.ENGINE_STARTED, car.x, car.y, car.z)


def riding_along(game: Game, ped: Ped) -> None:
    car = game.world.cars[ped.car]
    ride(game, ped)
    if ped.timer <= DOOR_OPEN:
        _swing_door(car, game.info(car), ped, DOOR_OPEN - ped.timer)
    if ped.timer == DOOR_OPEN and not game.is_launch(car):
        game.emit(EventKind.DOOR_CLOSED, car.x, car.y, car.z)


def _shut_door(game: Game, car: Car) -> None:
    car.door -= 1
    if car.door == 0:
        game.emit(EventKind.DOOR_CLOSED, car.x, car.y, car.z)


def _ways_out(game: Game, ped: Ped, car: Car) -> list[float]:
    if not game.is_launch(car):
        return _free_sides(game, ped, car)
    landing = nearest_landing(game, car)
    if landing is None:
        return []
    ped.goal_x, ped.goal_y, _ = landing
    return [1.0]


def leave_car(game: Game, ped: Ped) -> bool:
    """False while the car is too fast, or its doors are blocked or locked, or a launch is far from land."""
    car = game.world.cars[ped.car]
    if length(car.vx, car.vy) > BOARDING_SPEED or car.state is CarState.FLYING or car.state is CarState.SINKING:
        return False
    sides = _ways_out(game, ped, car) if game.info(car).doors and not _is_locked_to(game, ped, car) else []
    if not sides:
        return False
    unseat(game, ped, PedState.GETTING_OUT)
    ped.car, ped.side = car.id, sides[0]
    if not ped.as_passenger:
        car.wake()
    if _has_door(game.info(car)):
        game.emit(EventKind.DOOR_OPENED, ped.x, ped.y, ped.z)
    return True


def getting_out(game: Game, ped: Ped) -> None:
    car = game.world.cars[ped.car]
    info = game.info(car)
    frames = boarding_frames(info)
    _pass_through_door(game, ped, car, clamp(1.0 - ped.timer / (frames * 0.7), 0.0, 1.0))
    _swing_door(car, info, ped, max(min(ped.timer, DOOR_OPEN, frames - ped.timer), 0))
    if _has_door(info) and ped.timer == frames:
        game.emit(EventKind.DOOR_CLOSED, car.x, car.y, car.z)
    if ped.timer >= frames or car.state is CarState.GONE:
        if not can_stand(game, ped.x, ped.y, ped.z):
            put_at(game, ped, car, 0.0, 0.0)
        give_up(ped)


def alight(game: Game, ped: Ped) -> bool:
    """Starts to get out, whether driver or passenger. False while the car is too fast or its doors are blocked."""
    return (ped.state is PedState.PASSENGER or ped.state is PedState.DRIVING) and leave_car(game, ped)
