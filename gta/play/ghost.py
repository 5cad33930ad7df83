"""The path of a car through a time trial. It is no part of the World."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final

import numpy as np

from gta.sim.geometry import NOBODY, turn_between, wrap
from gta.sim.state.car import Car
from gta.view.ghosts import GhostCar

VERSION: Final = 1
MOST_POSES: Final = 1000
ON_FOOT: Final = [NOBODY, 0, 0, 0, 0]


@dataclass
class Ghost:
    """It has a pose for `every` so many frames of the stopwatch, from `first`: a model's record, x, y, z, heading.

    `first` is late in a run that went on from a save. A long run is thinned to `MOST_POSES`.
    """

    first: int
    every: int = 2
    poses: list[list[int]] = field(default_factory=list)

    def record(self, frames: int, car: Car | None) -> None:
        if frames >= self.first + len(self.poses) * self.every:
            self.poses.append([car.record, *map(round, (car.x, car.y, car.z, car.heading))] if car else ON_FOOT)
        if len(self.poses) > MOST_POSES:
            self.poses, self.every = self.poses[::2], 2 * self.every

    def car_at(self, frames: int) -> GhostCar | None:
        """None beyond the run's ends, and while its driver was on foot."""
        at, past = divmod(frames - self.first, self.every)
        if not 0 <= at < len(self.poses) - 1:
            return None
        before, after, share = self.poses[at], self.poses[at + 1], past / self.every
        if before[0] == NOBODY or before[0] != after[0]:
            return None
        x, y, z = (before[axis] + (after[axis] - before[axis]) * share for axis in (1, 2, 3))
        return GhostCar(before[0], x, y, z, wrap(before[4] + turn_between(before[4], after[4]) * share))


def write_ghost(ghost: Ghost) -> bytes:
    return json.dumps({"version": VERSION, **vars(ghost)}, separators=(",", ":")).encode()


def read_ghost(data: bytes | None) -> Ghost | None:
    """None if it cannot be read."""
    with suppress(ValueError, LookupError, TypeError, OverflowError, RecursionError):
        stored = json.loads(data or b"")
        if stored["version"] == VERSION:
            poses = np.array(stored["poses"], np.int16).reshape(-1, len(ON_FOOT)).tolist()
            return Ghost(int(stored["first"]), max(int(stored["every"]), 1), poses)
    return None
