"""The state of the score, and of the chapter."""

from dataclasses import dataclass, field
from enum import Enum, auto


class Result(Enum):
    PLAYING = auto()
    COMPLETED = auto()
    FAILED = auto()
    DEAD = auto()
    ARRESTED = auto()
    TIMED_OUT = auto()
    ABANDONED = auto()


class Fate(Enum):
    FREE = auto()
    WASTED = auto()
    BUSTED = auto()


@dataclass
class PopUp:
    points: int = 0
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    age: int = 0


@dataclass
class Progress:
    """For the pause screen. The script keeps it. `target_reached` changes the multiplier's colour."""

    target_score: int = 0
    target_reached: bool = False
    jobs_passed: int = 0
    jobs: int = 0
    secrets_found: int = 0
    secrets: int = 0


@dataclass
class Tally:
    """A combo is `combo` awards of the kind `combo_kind`, and lapses when `combo_frames` runs out.

    `fate_frames` counts from being wasted or busted. `ending` becomes the world's result after `ending_frames`.
    """

    combo_kind: str = ""
    combo: int = 0
    combo_frames: int = 0
    pop_ups: list[PopUp] = field(default_factory=list, metadata={"of": PopUp})
    fate: Fate = Fate.FREE
    fate_frames: int = 0
    ending: Result = Result.PLAYING
    ending_frames: int = 0
    progress: Progress = field(default_factory=Progress)
