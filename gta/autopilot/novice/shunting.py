"""Backs and fills out of a tight spot by eye. It judges by a rough turning circle where the car would fit."""

from typing import Final

from gta.autopilot.jobs.manoeuvres import SPELL, find_manoeuvre, is_clear
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, RADIAN, turn_between
from gta.sim.input import Button
from gta.sim.random import Random
from gta.sim.shapes import Box
from gta.sim.state.car import Car

SPEED: Final = 4.0
# What it takes the radius of the turning circle to be, in lengths of the car, and at most in pixels.
FORWARDS: Final = 1.6
BACKWARDS: Final = 0.95
WIDEST: Final = 150.0
STALLED_FRAMES: Final = 12
# It lets go of the wheel so many frames early.
ANTICIPATION: Final = 3.0
# In a plan, this stands for the time that a change of gear takes.
PAUSE: Final = 0
PEDALS: Final = int(Button.UP | Button.DOWN)


class Shunt:
    """A few moves at a walking pace. The `plan` has the keys for each frame, if the car turns as expected.

    A move on a lock ends when the car points as it should, and a straight one when it has gone far enough.
    """

    def __init__(self, game: Game, car: Car, route: list[int], rng: Random) -> None:
        anything = int(Button.UP if rng.one_in(3) else Button.DOWN) | rng.below(3) * Button.LEFT
        plan = find_manoeuvre(game, car, route, _picture_a_move)
        self._plan = [held for held in plan if held != PAUSE] or [anything] * SPELL
        self._length = game.info(car).length
        self._heading = car.heading
        self._held = self._stalled = 0
        self._left = 0.0

    def keys(self, car: Car) -> int | None:
        """None at the end, or once it has run into something."""
        if self._is_made(car) and not self._begin_a_move():
            return None
        speed = car.speed() * _way_of(self._held)
        self._left -= speed
        self._stalled = self._stalled + 1 if speed < 0.5 else 0
        if self._stalled > STALLED_FRAMES:
            return None
        return self._held if speed < SPEED else self._held & ~PEDALS

    def _is_made(self, car: Car) -> bool:
        turning = _turn_for(self._held, self._length, 1.0)
        if not turning:
            return self._left < SPEED
        to_turn = turn_between(car.heading + ANTICIPATION * car.spin * RADIAN, self._heading)
        return (to_turn * turning <= 0.0 and self._left < BLOCK) or self._left < -BLOCK / 2.0

    def _begin_a_move(self) -> bool:
        plan = self._plan
        if not plan:
            return False
        frames = next((at for at, held in enumerate(plan) if held != plan[0]), len(plan))
        self._held, self._left, self._stalled = plan[0], frames * SPEED, 0
        self._heading += _turn_for(self._held, self._length, self._left)
        del plan[:frames]
        return True


def _way_of(held: int) -> float:
    return 1.0 if held & Button.UP else -1.0


def _turn_for(held: int, length: float, distance: float) -> float:
    """How far left it expects a car of that length to turn."""
    lock = 1.0 if held & Button.LEFT else -1.0 if held & Button.RIGHT else 0.0
    radius = min((FORWARDS if held & Button.UP else BACKWARDS) * length, WIDEST)
    return _way_of(held) * lock * distance / radius * RADIAN


def _picture_a_move(game: Game, outline: Car, way: float, wheel: int, others: list[Box]) -> list[int]:
    """Slides an outline of the car along a circle or a straight line. Empty if it would not fit."""
    held, stride = int(Button.UP if way > 0.0 else Button.DOWN) | wheel, SPEED * SPELL / 2.0
    turn = _turn_for(held, game.info(outline).length, stride)
    for _ in range(2):
        outline.face(outline.heading + turn / 2.0)
        outline.x, outline.y = outline.x + way * stride * outline.fx, outline.y + way * stride * outline.fy
        outline.face(outline.heading + turn / 2.0)
        if not is_clear(game, outline, others):
            return []
    changes_gear = outline.speed() * way < 0.0
    outline.vx, outline.vy = way * outline.fx, way * outline.fy
    return [PAUSE] * (SPELL if changes_gear else 0) + [held] * SPELL
