"""The sprites of one picture, as the rasteriser takes them."""

from struct import pack
from typing import Final

from gta.formats.sprites import Group
from gta.formats.style import REMAPS_PER_CAR, Style
from gta.sim.geometry import BLOCK
from gta.sim.map.cells import cell_at, layer_of
from gta.sim.map.terrain import RAMP, Terrain
from gta.sim.state.camera import Camera
from gta.view.motion import (
    BLEND,
    DEPTH,
    FIELDS,
    FINE,
    SPRITE_BITS,
    STILL,
    Four,
    Offsets,
    X,
    Y,
    Z,
    owner_id,
    shifted,
)

OBJECTS: Final[int] = Group.OBJECT.value
OWN_COLOURS: Final = -1
AS_SHADOW: Final = 2

# How far above its floor each kind of sprite is sorted. What is higher is drawn later.
ON_THE_FLOOR: Final = 0
LOW: Final = 1
UNDER_CARS: Final = 2
CARS: Final = 3
OVER_CARS: Final = 4
OVERHEAD: Final = 32


class DrawList:
    """The sprites in view of `camera`. `ids` matches each to the previous frame's, for interpolation.

    Without `transparency`, none is blended.
    """

    def __init__(self, style: Style, terrain: Terrain, camera: Camera) -> None:
        self.style = style
        self.terrain = terrain
        self.camera = camera
        self.transparency = True
        self.shadows = False
        self.numbers: list[int] = []
        self.ids: list[int] = []
        self.offsets: Offsets = {}
        self._id = STILL
        self._offset: Four | None = None
        self._firsts = [style.first_sprite(group) for group in Group]
        self.car_sprites = [style.car_sprite(car) for car in style.cars]

    def sprite(self, group: Group, number: int) -> int:
        """-1 if the style lacks it."""
        # `value` is a property, which the interpreter would run for every sprite.
        index: int = group._value_
        return self._firsts[index] + number if 0 <= number < self.style.group_sizes[index] else -1

    def object_sprite(self, kind: int, picture: int) -> int:
        """-1 if the style lacks that type of object. Its pictures may be in a later group than the objects'."""
        objects, index = self.style.objects, OBJECTS
        number = self._firsts[index] + objects[kind].sprite + picture if kind < len(objects) else -1
        return number if number < len(self.style.sprites) else -1

    def car_palette(self, record: int, remap: int) -> int:
        return self._remap(record * REMAPS_PER_CAR + remap - 1) if 0 < remap <= REMAPS_PER_CAR else OWN_COLOURS

    def ped_palette(self, remap: int) -> int:
        return self._remap(len(self.style.cars) * REMAPS_PER_CAR + remap - 1) if remap else OWN_COLOURS

    def _remap(self, number: int) -> int:
        palette = self.style.first_remap_palette + number
        return palette if palette < self.style.first_font_palette else OWN_COLOURS

    def depth(self, x: float, y: float, z: float, reach: float, rank: int) -> int:
        """The key to sort by. A ramp is drawn with its layer, so what is on or by one goes with the layer above."""
        form = self.terrain.form
        for corner in range(4):
            cell = cell_at(x + (reach if corner & 1 else -reach), y + (reach if corner & 2 else -reach), z)
            if form[cell] == RAMP and not self.terrain.is_covered(x, y, z):
                return int(layer_of(cell) * BLOCK) - 1 - rank
        cell = cell_at(x, y, z)
        return (int(layer_of(cell) * BLOCK) - 1 if form[cell] == RAMP else int(z)) - rank

    def follow(self, kind: int, number: int) -> None:
        """Names the owner of the next sprites, so that they are matched with its last frame's, in order."""
        self._id = STILL if kind == STILL else owner_id(kind, number) << SPRITE_BITS
        self._offset = self.offsets.get(owner_id(kind, number)) if self.offsets else None

    def add(
        self,
        sprite: int,
        x: float,
        y: float,
        z: float,
        depth: int,
        heading: float,
        palette: int = OWN_COLOURS,
        deltas: int = 0,
        blended: bool = False,
    ) -> None:
        sprite_id = self._id
        if sprite_id != STILL:
            self._id += 1
        if not 0 <= sprite < len(self.style.sprites):
            return
        if palette == OWN_COLOURS:
            palette = self.style.first_sprite_palette + self.style.sprites[sprite].palette
        if self._offset is not None:
            x, y, z, heading = shifted((x, y, z, heading), self._offset)
        east, south, down, angle = int(x * FINE), int(y * FINE), int(z * FINE), int(heading * FINE)
        faint = int(blended and self.transparency)
        self.numbers += [sprite, east, south, down, depth, angle, palette, deltas, faint, 0, 0, 0, 0]
        self.ids.append(sprite_id)

    def add_shadow(self, sprite: int, floor: float, depth: int, reach: float) -> None:
        """Of the sprite that has just been added. It lies `reach` to the south and the east."""
        if self.shadows and 0 <= sprite < len(self.style.sprites):
            entry, offset = self.numbers[-FIELDS:], int(reach * FINE)
            entry[X], entry[Y], entry[Z] = entry[X] + offset, entry[Y] + offset, int(floor * FINE)
            entry[DEPTH], entry[BLEND] = depth, AS_SHADOW
            self.numbers += entry
            self.ids.append(self._id)
            if self._id != STILL:
                self._id += 1

    def take(self) -> bytes:
        # Three times as fast as `array`, which parses a format for each number.
        entries = pack(f"{len(self.numbers)}i", *self.numbers)
        self.numbers, self.ids = [], []
        self.follow(STILL, 0)
        return entries
