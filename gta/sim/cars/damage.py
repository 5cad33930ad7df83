"""Dents, and the damage that weakens an engine."""

from typing import Final

from gta.formats.carinfo import Chassis
from gta.sim.cars.car import WRECKED, Car
from gta.sim.game import Game
from gta.sim.geometry import NOBODY
from gta.sim.peds.seats import throw_rider

# The sprite's deltas, from front to rear.
LEFT_DENTS: Final = [3, 2, 4]
RIGHT_DENTS: Final = [0, 5, 1]
WINDSCREEN: Final = 10
WINDSCREEN_DAMAGE: Final = 50.0

DENTING_SPEED: Final = 5.0
THROWING_SPEED: Final = 12.0


def hurt_car(car: Car, damage: float) -> None:
    car.damage = min(car.damage + damage, WRECKED)
    if car.damage >= WINDSCREEN_DAMAGE:
        car.dents |= 1 << WINDSCREEN


def take_blow(game: Game, car: Car, x: float, y: float, speed: float, damage: float) -> None:
    """A blow at a place on the body dents it there, and a hard one unseats a biker."""
    if speed < DENTING_SPEED:
        return
    info = game.info(car)
    body = car.box(info)
    ahead, left = body.ahead(x, y) / body.half_length, body.left(x, y) / body.half_width
    part = 0 if ahead > 0.4 else 2 if ahead < -0.4 else 1
    if left > -0.3:
        car.dents |= 1 << LEFT_DENTS[part]
    if left < 0.3:
        car.dents |= 1 << RIGHT_DENTS[part]
    hurt_car(car, damage)
    if info.chassis is Chassis.BIKE and speed > THROWING_SPEED:
        car.fallen = True
        if car.driver != NOBODY:
            throw_rider(game, car, speed)
