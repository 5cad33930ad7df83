"""How people look: a picture for each state and moment."""

from typing import Final

from gta.formats.carinfo import Chassis
from gta.formats.sprites import Group
from gta.sim.city.terrain import WATER
from gta.sim.game import Game
from gta.sim.geometry import NOBODY
from gta.sim.peds.ped import Ped, PedState
from gta.view.drawlist import LOW, OVER_CARS, UNDER_CARS, DrawList

HIDDEN: Final = -1
WALKING: Final = 0
RUNNING: Final = 8
LEAVING_CAR: Final = 16
ENTERING_CAR: Final = 25
FALLING: Final = 38
LYING: Final = 42
DEAD: Final = 44
RISING: Final = 45
DROWNING: Final = 47
MOUNTING: Final = 80
ON_BIKE: Final = 84
DISMOUNTING: Final = 85
JUMPING: Final = 91
IN_CONVERTIBLE: Final = 97
STANDING: Final = 98
ELECTROCUTED: Final = [172, 173, 174, 173, 174, 173, 174, 173, 174, 175, 176]


def draw_ped(sprites: DrawList, game: Game, ped: Ped) -> None:
    state = ped.state
    picture, rank, reach = HIDDEN, UNDER_CARS, 8.0
    x, y = ped.x, ped.y
    if ped.car != NOBODY and state in (PedState.DRIVING, PedState.GETTING_IN, PedState.GETTING_OUT):
        car = game.world.cars[ped.car]
        info = game.info(car)
        is_bike = info.chassis is Chassis.BIKE
        picture = _by_bike(ped) if is_bike else _by_car(ped, info.convertible)
        rank = OVER_CARS if is_bike or info.convertible else UNDER_CARS
        x, y, reach = car.x, car.y, info.length / 2.0
    elif state is PedState.DEAD:
        picture, rank = HIDDEN if game.terrain.ground_at(x, y, ped.z) == WATER else DEAD, LOW
    elif state is not PedState.RIDING:
        picture = _on_foot(ped)
        rank = OVER_CARS if state is PedState.JUMPING or state is PedState.TUMBLING else UNDER_CARS
    depth = sprites.depth(x, y, ped.z, reach, rank)
    sprite = sprites.sprite(Group.PED, picture)
    sprites.add(sprite, ped.x, ped.y, ped.z, depth, ped.heading, sprites.ped_palette(ped.remap))


def _part(first: int, count: int, ped: Ped) -> int:
    """Each picture of an animation lasts two frames, and the last one stays."""
    return first + min(ped.timer // 2, count - 1)


def _on_foot(ped: Ped) -> int:
    state = ped.state
    if state is PedState.JUMPING:
        return _part(JUMPING, 6, ped)
    if state is PedState.FALLING:
        return _part(FALLING, 3, ped)
    if state is PedState.TUMBLING:
        return _part(LYING, 2, ped)
    if state is PedState.GETTING_UP:
        return _part(RISING, 2, ped)
    if state is PedState.DROWNING:
        return DROWNING + ped.timer // 4 % 2
    if state is PedState.ELECTROCUTED:
        return ELECTROCUTED[_part(0, len(ELECTROCUTED), ped)]
    if ped.speed == 0.0:
        return STANDING
    return (RUNNING if ped.speed > 2.5 else WALKING) + ped.stride // 2 % 8


def _by_car(ped: Ped, convertible: bool) -> int:
    if ped.state is PedState.DRIVING:
        return IN_CONVERTIBLE if convertible else HIDDEN
    return _part(ENTERING_CAR if ped.state is PedState.GETTING_IN else LEAVING_CAR, 9, ped)


def _by_bike(ped: Ped) -> int:
    if ped.state is PedState.DRIVING:
        return ON_BIKE
    return _part(MOUNTING if ped.state is PedState.GETTING_IN else DISMOUNTING, 4, ped)
