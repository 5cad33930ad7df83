"""CMP: a city's blocks, objects, police routes, services and district names."""

from dataclasses import dataclass, field
from struct import Struct
from typing import Final

import numpy as np
from numpy.typing import NDArray

from gta.formats.reader import Reader

VERSION: Final = 331
SIDE: Final = 256
LAYERS: Final = 6

HEADER: Final = Struct("<IBBxx5I")
PLACEMENT: Final = Struct("<3HBB3H")
ROUTE_HEADER: Final = Struct("<BB")
PLACE: Final = Struct("<3B")
DISTRICT: Final = Struct("<5B30s")
SERVICE_SIZE: Final = 6 * 3
CAR_REMAP_FLAG: Final = 128

# `shape`: lanes in bits 0-3, ground in 4-6, flat in 7, slope in 8-13, lid rotation in 14-15.
# `extra`: light and train hints in bits 0-2, lid palette in 3-4, face flips in 5-6, railway in 7.
SIDES: Final = ("west", "east", "north", "south")
BLOCK_RECORD: Final = np.dtype([("shape", "<u2"), ("extra", "u1"), *[(face, "u1") for face in (*SIDES, "lid")]])
BLOCK_LAYOUT: Final = Struct("<H6B")
GROUND_SHIFT: Final = 4
FLAT: Final = 0x80
SLOPE_SHIFT: Final = 8

type Place = tuple[int, int, int]


@dataclass
class Placement:
    """An object or a parked car, in world pixels. `kind` is the object's type or the car's model.

    The game ignores `pitch` and `roll`.
    """

    x: int
    y: int
    z: int
    kind: int
    remap: int
    angle: int
    is_car: bool
    pitch: int = 0
    roll: int = 0


@dataclass
class Route:
    kind: int
    places: list[Place]


@dataclass
class District:
    """`unused` is what an editor left behind the end of the name."""

    x: int
    y: int
    width: int
    height: int
    sample: int
    name: str
    unused: bytes = field(default=b"", compare=False)


@dataclass
class CityMap:
    """`cells[layer, y, x]` indexes `blocks`. Layer 0 is the highest, and block 0 is empty air.

    The game ignores `sound_bank` and the three lists of `other_services`, in which (0, 0, 0) is an empty slot.
    """

    style: int
    cells: NDArray[np.uint16]
    blocks: NDArray[np.void]
    placements: list[Placement] = field(default_factory=list)
    routes: list[Route] = field(default_factory=list)
    police_stations: list[Place] = field(default_factory=list)
    hospitals: list[Place] = field(default_factory=list)
    fire_stations: list[Place] = field(default_factory=list)
    districts: list[District] = field(default_factory=list)
    other_services: list[list[Place]] = field(default_factory=lambda: [[], [], []])
    sound_bank: int = 0


def read_map(name: str, data: bytes) -> CityMap:
    reader = Reader(name, data)
    version, style, sound_bank, routes, placements, columns, blocks, districts = reader.unpack(HEADER, "the header")
    if version != VERSION:
        raise reader.error(f"not a GTA map: its version is {version}, not {VERSION}")
    starts = np.frombuffer(reader.take(SIDE * SIDE * 4, "the column index"), "<u4")
    words = np.frombuffer(reader.table(columns, 2, "the columns"), "<u2")
    records = np.frombuffer(reader.table(blocks, BLOCK_RECORD.itemsize, "the blocks"), BLOCK_RECORD)
    city = CityMap(style, *_expand_columns(reader, starts, words, records))
    city.sound_bank = sound_bank
    for x, y, z, kind, remap, angle, pitch, roll in PLACEMENT.iter_unpack(
        reader.table(placements, PLACEMENT.size, "the objects")
    ):
        is_car = remap >= CAR_REMAP_FLAG
        city.placements.append(Placement(x, y, z, kind, remap % CAR_REMAP_FLAG, angle, is_car, pitch, roll))
    city.routes = _read_routes(reader.section(routes, "the route list"))
    services = [_places(reader.take(SERVICE_SIZE, "the service locations")) for _ in range(6)]
    city.police_stations, city.hospitals, city.fire_stations = [
        [place for place in services[index] if place != (0, 0, 0)] for index in (0, 1, 4)
    ]
    city.other_services = [services[index] for index in (2, 3, 5)]
    for places in city.other_services:
        while places and places[-1] == (0, 0, 0):
            places.pop()
    for x, y, w, h, sample, label in DISTRICT.iter_unpack(reader.table(districts, DISTRICT.size, "the districts")):
        letters, _, unused = label.partition(b"\0")
        city.districts.append(District(x, y, w, h, sample, letters.decode("latin-1"), unused.rstrip(b"\0")))
    return city


def _expand_columns(
    reader: Reader, starts: NDArray[np.uint32], words: NDArray[np.uint16], blocks: NDArray[np.void]
) -> tuple[NDArray[np.uint16], NDArray[np.void]]:
    """A column is its count of empty layers, then a block number for each layer below those."""
    first = (starts >> 1).astype(np.intp)
    if first.max() >= len(words) or (starts & 1).any():
        raise reader.error("the column index points outside the columns")
    empty = words.take(first)
    above_top = first - empty
    if empty.max() > LAYERS or above_top.max() + LAYERS >= len(words):
        raise reader.error("a column has an impossible height")
    if not 0 < len(blocks) < 0xFFFF:
        raise reader.error(f"it has {len(blocks)} blocks; 1 to 65534 are possible")
    shift = int(any(blocks[:1].tobytes()))
    cells = np.zeros((LAYERS, SIDE * SIDE), np.uint16)
    for layer in range(LAYERS):
        filled = (empty <= layer).astype(np.uint16)
        numbers = words.take(above_top + (layer + 1), mode="clip") * filled
        if numbers.max() >= len(blocks):
            raise reader.error(f"a column uses block {numbers.max()}, but there are only {len(blocks)}")
        cells[layer] = numbers + filled if shift else numbers
    return cells.reshape(LAYERS, SIDE, SIDE), np.concatenate([np.zeros(shift, BLOCK_RECORD), blocks])


def _places(data: bytes) -> list[Place]:
    return [(x, y, z) for x, y, z in PLACE.iter_unpack(data)]


def _read_routes(reader: Reader) -> list[Route]:
    routes = []
    while reader.remaining():
        count, kind = reader.unpack(ROUTE_HEADER, "a route")
        routes.append(Route(kind, _places(reader.take(count * PLACE.size, "a route"))))
    return routes


def write_map(city: CityMap) -> bytes:
    columns = bytearray()
    offsets: dict[bytes, int] = {}
    starts = []
    stacks = city.cells.reshape(LAYERS, -1).T.astype("<u2").tobytes()
    for at in range(0, len(stacks), LAYERS * 2):
        stack = stacks[at : at + LAYERS * 2]
        if stack not in offsets:
            offsets[stack] = len(columns)
            empty = (len(stack) - len(stack.lstrip(b"\0"))) // 2
            columns += empty.to_bytes(2, "little") + stack[empty * 2 :]
        starts.append(offsets[stack])
    return write_map_with(city, starts, bytes(columns))


def write_map_with(city: CityMap, starts: list[int], columns: bytes) -> bytes:
    """With the columns laid out as given, in the place of `city.cells`."""
    placements = b"".join(
        PLACEMENT.pack(p.x, p.y, p.z, p.kind, p.remap + CAR_REMAP_FLAG * int(p.is_car), p.angle, p.pitch, p.roll)
        for p in city.placements
    )
    routes = b"".join(ROUTE_HEADER.pack(len(r.places), r.kind) + _pack_places(r.places) for r in city.routes)
    others = city.other_services
    groups = [city.police_stations, city.hospitals, others[0], others[1], city.fire_stations, others[2]]
    services = b"".join(_pack_places(group).ljust(SERVICE_SIZE, b"\0") for group in groups)
    districts = b"".join(
        DISTRICT.pack(d.x, d.y, d.width, d.height, d.sample, d.name.encode("latin-1") + b"\0" + d.unused)
        for d in city.districts
    )
    blocks = city.blocks.tobytes()
    header = HEADER.pack(
        VERSION,
        city.style,
        city.sound_bank,
        len(routes),
        len(placements),
        len(columns),
        len(blocks),
        len(districts),
    )
    index = np.array(starts, "<u4").tobytes()
    return b"".join([header, index, columns, blocks, placements, routes, services, districts])


def _pack_places(places: list[Place]) -> bytes:
    return b"".join(PLACE.pack(*place) for place in places)
