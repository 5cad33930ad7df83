"""Fights from a tank, by its turret."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.jobs.chasing import gap_to
from gta.autopilot.jobs.mover import Mover
from gta.autopilot.jobs.shooting import NEAR_MISS, has_a_clear_shot
from gta.sim.combat.weapons import SHELL_SPEED
from gta.sim.geometry import BLOCK, NOBODY, RADIAN, heading_of, turn_between
from gta.sim.input import Button
from gta.sim.players.control import TURRET_RATE
from gta.sim.state.car import Car

SHELLING_RANGE: Final = 5.0 * BLOCK


def own_tank(me: Avatar) -> Car | None:
    car = me.car
    return car if car is not None and me.game.is_tank(car) else None


def _turn_to(tank: Car, x: float, y: float) -> float:
    return turn_between(tank.heading + tank.turret, heading_of(x - tank.x, y - tank.y))


def _least_miss(tank: Car, x: float, y: float) -> float:
    """In radians. The keys turn the turret by steps, which may straddle something as thin as a person."""
    over = abs(_turn_to(tank, x, y)) % TURRET_RATE
    return min(over, TURRET_RATE - over) / RADIAN


def turret_keys(tank: Car, x: float, y: float) -> int:
    """Turns the turret to a place, and then fires."""
    turn = _turn_to(tank, x, y)
    if abs(turn) <= TURRET_RATE / 2.0:
        return int(Button.FIRE)
    return Button.SPECIAL | (Button.LEFT if turn > 0.0 else Button.RIGHT)


def shell(me: Avatar, mover: Mover, tank: Car, x: float, y: float, z: float, target: Car | None = None) -> int:
    """Drives until it has a clear shot, and stops to take it. It aims ahead of a `target` that is moving."""
    gap = gap_to(me, x, y)
    too_far = gap > SHELLING_RANGE or (target is None and _least_miss(tank, x, y) * gap > NEAR_MISS)
    if too_far or not has_a_clear_shot(me, x, y, z, NOBODY if target is None else target.id):
        return mover.motorist_for(me.game, tank, me.terrain.cell_under(x, y, z), [], 2).keys(me)
    if target is not None:
        x, y = x + target.vx * gap / SHELL_SPEED, y + target.vy * gap / SHELL_SPEED
    return mover.wait(me) | turret_keys(tank, x, y)
