"""Distance, speed, damage and chance."""

from typing import Final

from gta.sim.city.program import Line
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, length
from gta.sim.script.lookup import car_of, ped_of, place_of, seat_of
from gta.sim.script.registry import Outcome, Run, command, pay_if
from gta.sim.state.car import WRECKED, Car

CREEPING: Final = 0.5


def _car_or_seat(game: Game, line: Line) -> Car | None:
    return car_of(game, line) or seat_of(game, ped_of(game, line))


@command("IS_NEAR")
def is_near(run: Run) -> Outcome:
    """Fails unless `subject` is within `blocks` of `other`, as the crow flies. Either may be any object."""
    (x, y, _), (other_x, other_y, _) = place_of(run.game, run.subject), place_of(run.game, run.other)
    return Outcome.NEXT if length(x - other_x, y - other_y) <= run.fifth * BLOCK else Outcome.FAIL


@command("IS_MOVING")
def is_moving(run: Run) -> Outcome:
    """Fails unless a car or a person goes faster than `speed`, in pixels a frame. Traffic does about 10."""
    car, ped = _car_or_seat(run.game, run.subject), ped_of(run.game, run.subject)
    speed = length(car.vx, car.vy) if car is not None else 0.0 if ped is None else abs(ped.speed)
    return pay_if(speed > max(float(run.fourth), CREEPING))


@command("SPEED_ABOVE", "SPEED_BELOW")
def wait_for_speed(run: Run) -> Outcome:
    """Waits until `car` has gone faster, or slower, than `speed` for more than `frames` on end."""
    car, process = car_of(run.game, run.subject), run.process
    faster = car is not None and length(car.vx, car.vy) > run.fourth
    process.stage = process.stage + 1 if faster == (run.command.name == "SPEED_ABOVE") else 0
    return Outcome.NEXT if process.stage > run.fifth else Outcome.WAIT


@command("IS_DAMAGED")
def is_damaged(run: Run) -> Outcome:
    """Fails unless a car, or the one that a person sits in, is at least `percent` of the way to being wrecked."""
    car = _car_or_seat(run.game, run.subject)
    return pay_if(car is not None and car.damage * 100.0 >= run.fourth * WRECKED)


@command("IS_WANTED")
def is_wanted(run: Run) -> Outcome:
    """Fails unless the player's wanted level is at least `level`."""
    return pay_if(run.player.wanted >= run.first)


@command("CHANCE")
def by_chance(run: Run) -> Outcome:
    """Passes `percent` times in a hundred, and otherwise fails."""
    return pay_if(run.game.world.rng.below(100) < run.first)
