"""The ways in which a person takes a driver's seat, and loses it."""

from typing import Final

from gta.formats.carinfo import CarInfo, Chassis
from gta.sim.cars.car import Car
from gta.sim.events import Happening
from gta.sim.game import Game
from gta.sim.geometry import NOBODY
from gta.sim.peds.ped import Ped, PedState

FASTEST_TUMBLE: Final = 6.0


def seat_of(info: CarInfo) -> tuple[float, float]:
    """How far ahead of the car's centre the driver sits, and how far left."""
    if info.chassis is Chassis.BIKE or not info.doors:
        return 0.0, 0.0
    return float(info.doors[0].ahead), info.width / 5.0


def put_at(game: Game, ped: Ped, car: Car, ahead: float, left: float) -> None:
    ped.x = car.x + ahead * car.fx + left * car.fy
    ped.y = car.y + ahead * car.fy - left * car.fx
    ped.z, ped.heading = car.z, car.heading
    game.ped_grid.place(ped.id, ped.x, ped.y)


def sit(game: Game, ped: Ped, car: Car) -> None:
    ped.become(PedState.DRIVING)
    ped.car, ped.speed = car.id, 0.0
    car.driver, car.fallen = ped.id, False
    ahead, left = seat_of(game.info(car))
    put_at(game, ped, car, ahead, left)


def vacate(game: Game, car: Car, state: PedState) -> Ped:
    ped = game.world.peds[car.driver]
    ped.become(state)
    car.driver = NOBODY
    car.engine_on = False
    car.release_controls()
    return ped


def throw_rider(game: Game, car: Car, speed: float) -> None:
    ped = vacate(game, car, PedState.TUMBLING)
    ped.speed = min(speed / 3.0, FASTEST_TUMBLE)
    game.tell(Happening.SCREAM, ped.x, ped.y, ped.z)


def drown_driver(game: Game, car: Car) -> None:
    put_at(game, game.world.peds[car.driver], car, 0.0, 0.0)
    vacate(game, car, PedState.DROWNING)
