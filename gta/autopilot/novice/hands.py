"""A beginner's hands: they hold a key too long, and do not know quite which way they are facing."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.bots.aiming import AIM_FRAMES
from gta.autopilot.novice.shunting import PEDALS
from gta.sim.geometry import RADIAN, wrap
from gta.sim.input import Button
from gta.sim.random import Random
from gta.sim.state.ped import Weapon

STEERING: Final = int(Button.LEFT | Button.RIGHT)
# A key stays down or up for so many frames, and perhaps one more.
SHORTEST_PRESS: Final = 2
# The most by which it misjudges its heading: 4 degrees, and 7 with a gun in hand.
ASKEW: Final = 0.07 * RADIAN
ASKEW_WITH_A_GUN: Final = 0.12 * RADIAN


class Finger:
    """It works one pair of keys."""

    def __init__(self, pair: int, rng: Random) -> None:
        self._pair = pair
        self._rng = rng
        self._held = self._frames = 0

    def press(self, wanted: int) -> int:
        self._frames -= 1
        if self._frames <= 0 and wanted & self._pair != self._held:
            self._held, self._frames = wanted & self._pair, SHORTEST_PRESS + self._rng.below(2)
        return wanted & ~self._pair | self._held


class Hands:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._steering, self._pedals = Finger(STEERING, rng), Finger(PEDALS, rng)
        self._error = 0.0

    def misjudge(self, me: Avatar) -> None:
        """Turns the player a little, in the beginner's own picture of the game."""
        if me.world.frame % AIM_FRAMES == 0:
            self._error = self._rng.between(-1.0, 1.0)
        ped, car = me.ped, me.car
        if car is not None:
            car.face(car.heading + self._error * ASKEW)
        else:
            ped.heading = wrap(
                ped.heading + self._error * (ASKEW if ped.weapon is Weapon.FISTS else ASKEW_WITH_A_GUN)
            )

    def press(self, me: Avatar, wanted: int) -> int:
        """On foot it can tap."""
        return wanted if me.car is None else self._pedals.press(self._steering.press(wanted))
