"""What play has changed in the map."""

from dataclasses import dataclass, field
from enum import Enum, auto


class Face(Enum):
    """Numbered as in a block's record, and in scripts."""

    WEST = 0
    EAST = 1
    NORTH = 2
    SOUTH = 3
    LID = 4


@dataclass
class Block:
    """The record of one cell, in the map's own terms. `tiles` has one for each `Face`."""

    cell: int = 0
    shape: int = 0
    extra: int = 0
    tiles: list[int] = field(default_factory=list, metadata={"of": int})

    def record(self) -> tuple[int, ...]:
        return (self.shape, self.extra, *self.tiles)


class DoorState(Enum):
    SHUT = auto()
    OPENING = auto()
    OPEN = auto()
    SHUTTING = auto()


@dataclass
class Door:
    """It stands on a `face` of `cell`. Its pictures run from shut to open, from the style's `first` animation tile.

    `raised` counts the frames that it has spent opening.
    """

    id: int = 0
    cell: int = 0
    face: Face = Face.WEST
    first: int = 0
    pictures: int = 1
    state: DoorState = DoorState.SHUT
    raised: int = 0
    locked: bool = False


@dataclass
class Edits:
    """`blocks` has at most one for each cell. `revision` rises with every change to them."""

    blocks: list[Block] = field(default_factory=list, metadata={"of": Block})
    revision: int = 0
    doors: list[Door] = field(default_factory=list, metadata={"of": Door})
