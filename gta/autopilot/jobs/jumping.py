"""Takes a run at a ramp."""

from typing import Final

from gta.autopilot.driver import pedals, steering_keys
from gta.sim.geometry import BLOCK, sign
from gta.sim.input import Button
from gta.sim.state.car import Car
from gta.sim.traffic.steering import bearing

LOOKING: Final = 2.0 * BLOCK
LINED_UP: Final = 70.0
TURNING_SPEED: Final = 5.0


def jumping_keys(car: Car, x: float, y: float) -> int:
    """Flat out for a landing place, along its row or column. The car must be at the start of the run-up."""
    dx, dy = x - car.x, y - car.y
    ahead = LOOKING + 4.0 * abs(car.speed())
    if abs(dx) > abs(dy):
        turn = bearing(car, car.x + sign(dx) * ahead, y)
    else:
        turn = bearing(car, x, car.y + sign(dy) * ahead)
    return steering_keys(car, turn) | (
        int(Button.UP) if abs(turn) < LINED_UP else pedals(car.speed(), TURNING_SPEED)
    )
