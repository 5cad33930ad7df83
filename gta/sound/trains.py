"""The rumble of a moving train."""

from typing import Final

from gta.sim.game import Game
from gta.sound import numbers
from gta.sound.loops import Loops, Source

LEVEL: Final = 0.7
SLOWEST_RATE: Final = 6000.0
RATE_PER_SPEED: Final = 1000.0


def hear_trains(loops: Loops, game: Game) -> None:
    for train in game.world.railway.trains:
        if train.speed != 0.0:
            source = Source(train.id, train.x, train.y, train.z)
            loops.offer(source, numbers.TRAIN, SLOWEST_RATE + RATE_PER_SPEED * abs(train.speed), LEVEL)
