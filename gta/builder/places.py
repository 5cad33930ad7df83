"""A block and the way that it looks."""

from dataclasses import dataclass
from typing import Final

from gta.builder.blocks import OUTWARDS, STREET
from gta.sim.map.blocks import Face

WEST, EAST, NORTH, SOUTH = Face.WEST, Face.EAST, Face.NORTH, Face.SOUTH
HEADINGS: Final = {SOUTH: 0, EAST: 256, NORTH: 512, WEST: 768}
ROOF: Final = STREET - 1


@dataclass(frozen=True)
class Place:
    """A block, the way that it looks, and the layer that one stands in there. A script's z is one more."""

    x: int
    y: int
    face: Face = SOUTH
    z: int = STREET

    @property
    def heading(self) -> int:
        return HEADINGS[self.face]

    def ahead(self, blocks: int, right: int = 0) -> Place:
        dx, dy = OUTWARDS[self.face.value]
        return Place(self.x + dx * blocks - dy * right, self.y + dy * blocks + dx * right, self.face, self.z)

    def turned(self) -> Place:
        return Place(self.x, self.y, Face(self.face.value ^ 1), self.z)
