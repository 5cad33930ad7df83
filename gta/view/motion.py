"""How far each sprite has moved since the last game frame, for interpolation."""

from typing import Final

from gta.sim.geometry import turn_between

type Four = tuple[float, float, float, float]
# By `owner_id`: how far from its true x, y, z and heading something is shown. A camera has x, y, height, zoom.
type Offsets = dict[int, Four]

# The kinds of owner whose sprites are followed. Each has numbers of its own.
STILL: Final = -1
CAR: Final = 0
PED: Final = 1
PROP: Final = 2
TRAIN: Final = 3
CRANE: Final = 4
CARGO: Final = 5
SHOT: Final = 6
FIRE: Final = 7
HOSE: Final = 8
HELICOPTER: Final = 9
CARRIED: Final = 10
CAMERA: Final = 11
GHOST: Final = 12
KINDS: Final = 16
# A sprite's id is its owner's, and then its place among that owner's sprites.
SPRITE_BITS: Final = 6

# An entry of the draw list, as the rasteriser's `Placed` has it. Places and angles are in parts of `FINE`.
X: Final = 1
Y: Final = 2
Z: Final = 3
DEPTH: Final = 4
ANGLE: Final = 5
PALETTE: Final = 6
BLEND: Final = 8
DX: Final = 9
DY: Final = 10
DZ: Final = 11
TURN: Final = 12
FIELDS: Final = 13
FINE: Final = 256

# In one game frame, what goes further than this has been put there, and what turns further has faced about.
LONGEST_MOVE: Final = 96
SHARPEST_TURN: Final = 200.0


def owner_id(kind: int, number: int) -> int:
    return number * KINDS + kind


def shifted(pose: Four, offset: Four | None) -> Four:
    if offset is None:
        return pose
    return pose[0] + offset[0], pose[1] + offset[1], pose[2] + offset[2], pose[3] + offset[3]


def turned(before: float, now: float) -> float:
    turn = turn_between(before, now)
    return turn if abs(turn) <= SHARPEST_TURN else 0.0


class Motion:
    def __init__(self) -> None:
        self._numbers: list[int] = []
        self._starts: dict[int, int] = {}

    def follow(self, numbers: list[int], ids: list[int]) -> None:
        """Fills in the motion of this frame's entries."""
        before, starts_before = self._numbers, self._starts
        self._numbers, self._starts = numbers.copy(), {}
        for entry, sprite_id in enumerate(ids):
            if sprite_id != STILL:
                self._starts[sprite_id] = entry * FIELDS
                if sprite_id in starts_before:
                    _move(numbers, entry * FIELDS, before, starts_before[sprite_id])


def _move(numbers: list[int], now: int, before: list[int], then: int) -> None:
    """It is sorted by the higher of its two places, so that a ramp which it is leaving does not hide it."""
    dx, dy = numbers[now + X] - before[then + X], numbers[now + Y] - before[then + Y]
    dz = numbers[now + Z] - before[then + Z]
    if max(abs(dx), abs(dy), abs(dz)) <= LONGEST_MOVE * FINE:
        numbers[now + DX], numbers[now + DY], numbers[now + DZ] = dx, dy, dz
        numbers[now + TURN] = int(turned(before[then + ANGLE] / FINE, numbers[now + ANGLE] / FINE) * FINE)
        numbers[now + DEPTH] = min(numbers[now + DEPTH], before[then + DEPTH])
