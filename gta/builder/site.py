"""The city while it is being planned."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Concatenate, Final

import numpy as np

from gta.builder.blocks import STREET, Blocks
from gta.builder.grids import Mask, Spot
from gta.builder.numbers import Item, Model
from gta.builder.places import EAST, NORTH, WEST, Place
from gta.builder.plan import Plan
from gta.builder.tiles import Facade, Surface
from gta.formats.citymap import SIDE, Placement
from gta.sim.map.blocks import Face

BLOCK: Final = 64
SEED: Final = 1997
PAINTS: Final = 13


@dataclass(frozen=True)
class Area:
    """A rectangle of blocks. All four bounds are inside it."""

    west: int
    north: int
    east: int
    south: int

    @property
    def at(self) -> tuple[slice, slice]:
        return slice(self.north, self.south + 1), slice(self.west, self.east + 1)

    @property
    def width(self) -> int:
        return self.east - self.west + 1

    @property
    def height(self) -> int:
        return self.south - self.north + 1

    def __iter__(self) -> Iterator[Spot]:
        return ((x, y) for y in range(self.north, self.south + 1) for x in range(self.west, self.east + 1))

    def grown(self, by: int = 1) -> Area:
        return Area(self.west - by, self.north - by, self.east + by, self.south + by)

    def side(self, face: Face) -> Area:
        """Its outermost row or column."""
        if face in (WEST, EAST):
            x = self.west if face is WEST else self.east
            return Area(x, self.north, x, self.south)
        y = self.north if face is NORTH else self.south
        return Area(self.west, y, self.east, y)


def between(first: Place, second: Place) -> Area:
    return Area(min(first.x, second.x), min(first.y, second.y), max(first.x, second.x), max(first.y, second.y))


def bounds(patch: list[Spot]) -> Area:
    columns, rows = [x for x, _ in patch], [y for _, y in patch]
    return Area(min(columns), min(rows), max(columns), max(rows))


def oval(x: float, y: float, across: float, down: float) -> Mask:
    rows, columns = np.indices((SIDE, SIDE))
    inside: Mask = ((columns - x) / across) ** 2 + ((rows - y) / down) ** 2 < 0.97
    return inside


class Site:
    """`vacant` is land that nothing has claimed yet, and `clear` is where no furniture may stand."""

    def __init__(self) -> None:
        self.plan = Plan()
        self.chance = Random(SEED)
        self.vacant: Mask = np.zeros((SIDE, SIDE), bool)
        self.clear: Mask = np.zeros((SIDE, SIDE), bool)
        self.works: list[Callable[[Blocks], None]] = []
        self._lots = 0

    def later[**P](self, work: Callable[Concatenate[Blocks, P], None], *args: P.args, **named: P.kwargs) -> None:
        """Defers an edit that a plan cannot express until the blocks are laid out."""
        self.works.append(lambda blocks: work(blocks, *args, **named))

    def reseed(self, x: int, y: int) -> None:
        """What is chosen next depends on this block alone, so a change elsewhere in the city does not alter it."""
        self.chance.seed(SEED + y * SIDE + x)

    def pave(self, area: Area | Mask, surface: Surface) -> None:
        at = area.at if isinstance(area, Area) else area
        self.plan.surface[at], self.plan.storeys[at], self.plan.lot[at], self.vacant[at] = surface, 0, 0, False

    def build(self, area: Area, storeys: int, facade: Facade, roof: Surface) -> None:
        self.pave(area, roof)
        self._lots += 1
        self.plan.storeys[area.at], self.plan.facade[area.at], self.plan.lot[area.at] = storeys, facade, self._lots

    def open_lot(self, area: Area, surface: Surface) -> None:
        """Paves it, and keeps furniture off it and off the pavement round it."""
        self.pave(area, surface)
        self.clear[area.grown().at] = True

    def put(self, item: Item, x: float, y: float, heading: int = 0, layer: int = STREET) -> None:
        """Whole numbers are the middles of blocks."""
        self.plan.placements.append(Placement(*_pixels(x, y, layer), item, 0, heading, False))

    def park(self, model: Model, x: float, y: float, heading: int, layer: int = STREET, paint: int = -1) -> None:
        remap = self.chance.randrange(PAINTS) if paint < 0 else paint
        self.plan.placements.append(Placement(*_pixels(x, y, layer), model, remap, heading, True))


def _pixels(x: float, y: float, layer: int) -> tuple[int, int, int]:
    return round((x + 0.5) * BLOCK), round((y + 0.5) * BLOCK), (layer + 1) * BLOCK - 1
