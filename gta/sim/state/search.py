"""The state of a pathfinding search, and of a driver who follows its route."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

from gta.sim.geometry import NOBODY
from gta.sim.schema import Table, dict_of, ids_in, indexes, list_of, optional_id_in, velocity

MOST_CELLS: Final = 30_000


class Travel(Enum):
    """`RACING` is the autopilot's: it takes any lane either way, and avoids corners and locked doors."""

    ON_FOOT = auto()
    LAWFUL = auto()
    HURRIED = auto()
    RACING = auto()
    AFLOAT = auto()


@dataclass
class Search:
    """It gives up after `limit` steps. `costs` is negative for a cell that it has finished with.

    The whole search is state, since doors and trains change what a second run of it would find.
    """

    start: int = optional_id_in(Table.CELLS, 0)
    goal: int = optional_id_in(Table.CELLS, 0)
    travel: Travel = Travel.LAWFUL
    limit: int = MOST_CELLS
    steps: int = 0
    done: bool = False
    nearest: int = optional_id_in(Table.CELLS, 0)
    costs: dict[int, int] = dict_of(indexes(Table.CELLS))
    came_from: dict[int, int] = dict_of(indexes(Table.CELLS), indexes(Table.CELLS, NOBODY))
    frontier: list[int] = list_of(int)


@dataclass
class Pilot:
    """The car is on the stretch after `route[index]`. It waits `patience` frames for what is in its way.

    `setbacks` counts the times that it has had to back up since it got as far as `best`. `safe_speed` is what the
    traffic ahead allowed when it last looked. `stuck` and `waited` count frames up, `backing` and `passing` down.
    """

    route: list[int] = ids_in(Table.CELLS)
    cruise: float = velocity(15.0)
    braking: float = 0.35
    patience: int = 60
    index: int = 0
    best: int = 0
    setbacks: int = 0
    safe_speed: float = 0.0
    stuck: int = 0
    waited: int = 0
    backing: int = 0
    passing: int = 0
