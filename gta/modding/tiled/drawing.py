"""What a map's layers say, in the game's blocks. It keeps the layer that each tile and object came from."""

import re
from dataclasses import dataclass, field
from math import cos, floor, radians, sin
from pathlib import PurePath
from typing import Final

import numpy as np
from numpy.typing import NDArray
from pytiled_parser import tiled_object
from pytiled_parser.layer import ObjectLayer, TileLayer

from gta.builder.blocks import OUTWARDS
from gta.builder.grids import Mask, spots
from gta.builder.places import NORTH, Place
from gta.builder.plan import SHORE
from gta.builder.site import Area
from gta.formats.citymap import SIDE
from gta.formats.errors import DataError
from gta.modding.sources import Source
from gta.modding.tiled.documents import Document, blamed, read_document
from gta.modding.tiled.tileset import (
    CHOICES,
    NUMBER,
    OBJECT_TYPES,
    TILES,
    TILESET_NAME,
    Bridge,
    Building,
    Ground,
    ObjectType,
    Railway,
    Ramp,
)
from gta.sim.geometry import TURN
from gta.sim.map.blocks import Face
from gta_importer.entries import path_parts

NO_TILE: Final = -1
# The top bits of a tile's number say how it is flipped.
FLIPPED_ACROSS, FLIPPED_DOWN, TRANSPOSED = 1 << 31, 1 << 30, 1 << 29
GID: Final = (1 << 28) - 1
MOST_THINGS: Final = 2000
MOST_AMOUNT: Final = 30_000
FOREIGN: Final = f"this tile is not from the tileset {TILESET_NAME}"


@dataclass
class Coat:
    """Tiles that replace one another. `layers` says which layer painted each."""

    tiles: NDArray[np.int16] = field(default_factory=lambda: np.full((SIDE, SIDE), NO_TILE, np.int16))
    layers: NDArray[np.uint8] = field(default_factory=lambda: np.zeros((SIDE, SIDE), np.uint8))

    def of(self, name: str) -> Mask:
        painted: Mask = self.tiles == NUMBER[name]
        return painted


@dataclass
class Thing:
    """An object, and its properties as `values`. `x` and `y` are its middle. A block has a whole number there."""

    kind: str
    name: str
    layer: int
    x: float
    y: float
    area: Area
    heading: int
    values: dict[str, int] = field(default_factory=dict)

    @property
    def block(self) -> Place:
        return Place(floor(self.x + 0.5), floor(self.y + 0.5), NORTH)

    @property
    def key(self) -> str:
        """Its name as a script writes it."""
        return re.sub(r"\W+", "_", self.name.lower())


class Drawing:
    def __init__(self, source: Source) -> None:
        document = read_document(source)
        self.source = source
        self.stem = PurePath(path_parts(source.path)[-1]).stem
        self.title = " ".join(str(document.properties.get("name", "")).split()) or self.stem.title()
        self.area = Area(SHORE, SHORE, SHORE + document.width - 1, SHORE + document.height - 1)
        self.ground, self.bridges, self.ramps, self.railway = Coat(), Coat(), Coat(), Coat()
        self.things: list[Thing] = []
        self._layer_names = [layer.name for layer in document.layers]
        for number, layer in enumerate(document.layers):
            with blamed(source, f'layer "{layer.name}" is damaged'):
                if isinstance(layer, TileLayer):
                    self._paint(document, number, np.array(layer.data, np.int64))
                elif isinstance(layer, ObjectLayer):
                    self._place(document, number, layer)

    def error(self, layer: int, x: int, y: int, cause: str) -> DataError:
        """It gives the place as Tiled's status bar does."""
        return self.source.error(f'layer "{self._layer_names[layer]}", at {x - SHORE}, {y - SHORE}: {cause}')

    def tile_error(self, coat: Coat, x: int, y: int, cause: str) -> DataError:
        return self.error(coat.layers.item(y, x), x, y, cause)

    def refuse(self, coat: Coat, faults: Mask, cause: str) -> None:
        for x, y in spots(faults)[:1]:
            raise self.tile_error(coat, x, y, cause)

    def thing_error(self, thing: Thing, cause: str) -> DataError:
        """`cause` goes on from the thing's type and name."""
        subject = f'the {thing.kind} "{thing.name}"' if thing.name else f"the {thing.kind}"
        return self.error(thing.layer, thing.block.x, thing.block.y, f"{subject} {cause}")

    def all_of(self, *kinds: str) -> list[Thing]:
        return [thing for thing in self.things if thing.kind in kinds]

    def _paint(self, document: Document, layer: int, data: NDArray[np.int64]) -> None:
        gids = np.zeros((SIDE, SIDE), np.int64)
        gids[self.area.at] = data.reshape(self.area.height, self.area.width)
        coats = {Ground: self.ground, Building: self.ground, Bridge: self.bridges, Railway: self.railway}
        for gid in sorted(set(gids[gids != 0].tolist())):
            painted, number = gids == gid, _tile_number(document, gid)
            tile = None if number is None else TILES[number]
            if tile is None or isinstance(tile, ObjectType):
                cause = f"a {tile.name} goes on an object layer, by Insert Tile" if tile else FOREIGN
                raise self.error(layer, *spots(painted)[0], cause)
            name = f"ramp_{_flipped(tile.rising, gid).name.lower()}" if isinstance(tile, Ramp) else tile.name
            coat = coats.get(type(tile), self.ramps)
            coat.tiles[painted], coat.layers[painted] = NUMBER[name], layer

    def _place(self, document: Document, number: int, layer: ObjectLayer) -> None:
        for each in sorted(layer.tiled_objects, key=lambda each: each.id):
            if isinstance(each, tiled_object.Text):
                continue
            thing = _measured(document, number, each)
            if not thing.kind and isinstance(each, tiled_object.Tile):
                tile = _tile_number(document, each.gid)
                if tile is None:
                    raise self.error(number, thing.block.x, thing.block.y, FOREIGN)
                thing.kind = TILES[tile].name
            self._admit(thing)
            defaults = OBJECT_TYPES[thing.kind].defaults
            for key, value in (defaults | each.properties).items():
                if key not in defaults:
                    raise self.thing_error(
                        thing, f'has no property "{key}". It has {", ".join(defaults) or "none"}'
                    )
                thing.values[key] = self._value(thing, key, value)

    def _admit(self, thing: Thing) -> None:
        """An object with a name and no type is a spot."""
        thing.kind = thing.kind or ("spot" if thing.name else "")
        x, y = thing.block.x, thing.block.y
        if thing.kind not in OBJECT_TYPES:
            cause = f'"{thing.kind}" is no type of object' if thing.kind else "this object has no type"
            raise self.error(thing.layer, x, y, f"{cause}. The types are {', '.join(OBJECT_TYPES)}")
        if not (self.area.west <= x <= self.area.east and self.area.north <= y <= self.area.south):
            raise self.thing_error(thing, "is off the map")
        if len(self.things) == MOST_THINGS:
            raise self.thing_error(thing, f"is over the limit of {MOST_THINGS:,} objects")
        self.things.append(thing)

    def _value(self, thing: Thing, key: str, value: object) -> int:
        words = str(value).strip().lower().replace(" ", "_")
        if key in CHOICES:
            if words not in CHOICES[key]:
                raise self.thing_error(
                    thing, f'cannot have the {key} "{value}". Choose from {", ".join(CHOICES[key])}'
                )
            return CHOICES[key][words]
        if not re.fullmatch("[0-9]{1,5}", words) or int(words) > MOST_AMOUNT:
            raise self.thing_error(thing, f"needs a whole number from 0 to {MOST_AMOUNT:,} as its {key}")
        return int(words)


def _tile_number(document: Document, gid: int) -> int | None:
    numbers = [(gid & GID) - first for first in document.first_gids]
    return next((number for number in numbers if 0 <= number < len(TILES) and gid > 0), None)


def _flipped(face: Face, gid: int) -> Face:
    dx, dy = OUTWARDS[face.value][:: -1 if gid & TRANSPOSED else 1]
    return Face(OUTWARDS.index((-dx if gid & FLIPPED_ACROSS else dx, -dy if gid & FLIPPED_DOWN else dy)))


def _measured(document: Document, layer: int, each: tiled_object.TiledObject) -> Thing:
    """A tile's position is its lower left corner and a shape's its upper left, and each turns about that."""
    across, down = document.tile_size
    is_tile = isinstance(each, tiled_object.Tile)
    half_width, half_height = each.size.width / 2, each.size.height / (-2 if is_tile else 2)
    cosine, sine = cos(radians(each.rotation)), sin(radians(each.rotation))
    x = round(SHORE + (each.coordinates.x + half_width * cosine - half_height * sine) / across - 0.5, 3)
    y = round(SHORE + (each.coordinates.y + half_width * sine + half_height * cosine) / down - 0.5, 3)
    wide = (abs(half_width * cosine) + abs(half_height * sine)) / across
    tall = (abs(half_width * sine) + abs(half_height * cosine)) / down
    area = Area(round(x - wide + 0.5), round(y - tall + 0.5), round(x + wide - 0.5), round(y + tall - 0.5))
    upside_down = isinstance(each, tiled_object.Tile) and each.gid & FLIPPED_DOWN
    heading = round(((0 if upside_down else 180) - each.rotation) * TURN / 360) % int(TURN)
    return Thing(each.class_.strip().lower(), " ".join(each.name.split()), layer, x, y, area, heading)
