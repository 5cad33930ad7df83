"""A person's state: the player's, a driver's or a passer-by's."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

from gta.sim.geometry import NOBODY

FULL_HEALTH: Final = 100
RUNNING: Final = 4.0
BACKING: Final = -2.0


class PedState(Enum):
    GONE = auto()
    ON_FOOT = auto()
    JUMPING = auto()
    FALLING = auto()
    TUMBLING = auto()
    GETTING_UP = auto()
    DROWNING = auto()
    DEAD = auto()
    GOING_TO_CAR = auto()
    GETTING_IN = auto()
    DRIVING = auto()
    GETTING_OUT = auto()
    RIDING = auto()


@dataclass
class Ped:
    """`timer` counts the frames in this state, and `stride` those of walking. `remap` 0 keeps the sprite's colours.

    `car` is the one that it drives, or is getting into or out of, by the door on `side`: 1 is left and -1 right.
    A `RIDING` person is moved by a train, at `carried_speed`.
    """

    id: int = 0
    state: PedState = PedState.GONE
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    heading: float = 0.0
    remap: int = 0
    speed: float = 0.0
    carried_speed: float = 0.0
    timer: int = 0
    stride: int = 0
    health: int = FULL_HEALTH
    car: int = NOBODY
    side: float = 1.0

    def become(self, state: PedState) -> None:
        self.state = state
        self.timer = 0
