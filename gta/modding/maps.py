"""Maps, as JSON of their records and of changes to their blocks. The blocks themselves are in the layout file."""

from dataclasses import dataclass

import numpy as np

from gta.formats.citymap import (
    BLOCK_RECORD,
    CAR_REMAP_FLAG,
    GROUND_SHIFT,
    HEADER,
    LAYERS,
    SIDE,
    SIDES,
    SLOPE_SHIFT,
    CityMap,
    District,
    Place,
    Placement,
    Route,
    read_map,
    write_map,
    write_map_with,
)
from gta.modding.documents import Node, read_json
from gta.modding.layouts import Exported, companion, exported_stems, layout_file, read_layout
from gta.modding.records import BYTE, WORD, Check, Record, as_json, between, hex_bytes, list_of
from gta.modding.sources import Sources
from gta.platform import GameFiles

MOST_BLOCKS = 0xFFFE
MOST_RECORDS = 65_536
MOST_COLUMNS = 4 * SIDE * SIDE
MOST_SERVICES = 6
LONGEST_NAME = 30
GROUNDS = {name: at for at, name in enumerate(("air", "water", "road", "pavement", "field", "building"))}
FACES = (*SIDES, "lid")


def _place(node: Node) -> Place:
    x, y, z = list_of(BYTE, 3, 3)(node)
    return x, y, z


def _district_name(node: Node) -> str:
    if len(node.text()) > LONGEST_NAME or max(node.text(), default="") > "\xff":
        raise node.expected(f"at most {LONGEST_NAME} letters of Latin-1")
    return node.text()


PLACEMENT = Record(
    Placement,
    {"x": WORD, "y": WORD, "z": WORD, "kind": BYTE, "remap": between(0, CAR_REMAP_FLAG - 1), "angle": WORD}
    | {"is_car": Node.flag, "pitch": WORD, "roll": WORD},
    defaults=(("remap", 0), ("angle", 0), ("is_car", False)),
)
ROUTE = Record(Route, {"kind": BYTE, "places": list_of(_place, 0xFF)})
DISTRICT = Record(
    District,
    dict.fromkeys(("x", "y", "width", "height", "sample"), BYTE)
    | {"name": _district_name, "unused": hex_bytes(LONGEST_NAME)},
    defaults=(("sample", 0),),
)
SERVICES = list_of(_place, MOST_SERVICES)
FIELDS: dict[str, Check] = {
    "style": BYTE,
    "placements": list_of(PLACEMENT.new, MOST_RECORDS),
    "routes": list_of(ROUTE.new, MOST_RECORDS),
    **dict.fromkeys(("police_stations", "hospitals", "fire_stations"), SERVICES),
    "districts": list_of(DISTRICT.new, MOST_RECORDS),
    "other_services": list_of(SERVICES, 3, 3),
    "sound_bank": BYTE,
}
ADDITIONS = {f"more_{name}": name for name in ("placements", "routes", "districts")}
# The field of a block's record that holds each property, with the property's first bit and its width.
PROPERTIES = {
    "lanes": (0, 0, 4),
    "ground": (0, GROUND_SHIFT, 3),
    "flat": (0, 7, 1),
    "slope": (0, SLOPE_SHIFT, 6),
    "lid_turns": (0, 14, 2),
    "hint": (1, 0, 3),
    "lid_palette": (1, 3, 2),
    "flips": (1, 5, 2),
    "railway": (1, 7, 1),
    **{face: (2 + at, 0, 8) for at, face in enumerate(FACES)},
}


@dataclass
class _Ground:
    """As the file stores it. A column lists its blocks from the highest. `grid` numbers columns, row by row."""

    blocks: list[list[int]]
    columns: list[list[int]]
    grid: list[int]


def _stored(data: bytes, city: CityMap) -> _Ground:
    """The file's own columns if they lie end to end, as every editor writes them, and otherwise ours."""
    *_, size, block_bytes, _ = HEADER.unpack_from(data)
    starts = np.frombuffer(data, "<u4", SIDE * SIDE, HEADER.size)
    words = np.frombuffer(data, "<u2", size // 2, HEADER.size + starts.nbytes).tolist()
    columns: list[list[int]] = []
    numbers = {}
    at = 0
    while at < len(words) and words[at] <= LAYERS:
        numbers[at * 2] = len(columns)
        columns.append(words[at + 1 : at + 1 + LAYERS - words[at]])
        at += 1 + LAYERS - words[at]
    grid = [numbers.get(start, -1) for start in starts.tolist()]
    is_sound = all(block < len(city.blocks) for column in columns for block in column)
    if at == len(words) and min(grid) >= 0 and block_bytes == city.blocks.nbytes and is_sound:
        return _Ground([list(block) for block in city.blocks.tolist()], columns, grid)
    return _stored(write_map(city), city)


def export_map(stem: str, data: bytes, city: CityMap) -> Exported:
    ground = _stored(data, city)
    yield f"{stem}.json", as_json({field: getattr(city, field) for field in FIELDS})
    yield layout_file(stem, "CMP", blocks=ground.blocks, columns=ground.columns, grid=ground.grid)


def pack_maps(sources: Sources, beneath: GameFiles) -> dict[str, bytes]:
    stems = exported_stems(sources, "CMP")
    stems |= {found[1] for found in sources.matching(r"(.+)\.JSON") if f"{found[1]}.CMP" in beneath}
    return {f"{stem}.CMP": _packed(stem, sources, beneath) for stem in sorted(stems)}


def _packed(stem: str, sources: Sources, beneath: GameFiles) -> bytes:
    name = f"{stem}.CMP"
    layout = read_layout(sources, name, ("blocks", "columns", "grid"))
    # The view from above is only for looking at.
    sources.take(f"{stem}.PNG")
    source = sources.take(f"{stem}.JSON")
    if layout and name not in beneath:
        source = companion(sources, f"{stem}.JSON", layout)
        city, required = CityMap(0, np.zeros(0, np.uint16), np.zeros(0, BLOCK_RECORD)), ["style"]
    else:
        city, required = read_map(name, beneath[name]), []
    ground = _from_layout(layout) if layout else _stored(beneath[name], city)
    given = read_json(source).fields([*FIELDS, *ADDITIONS, "blocks"], required) if source else {}
    for field in FIELDS:
        if field in given:
            setattr(city, field, FIELDS[field](given[field]))
    for addition, field in ADDITIONS.items():
        if addition in given:
            getattr(city, field).extend(FIELDS[field](given[addition]))
    if "blocks" in given:
        _change_blocks(ground, given["blocks"])
    return _written(city, ground)


def _block(node: Node) -> list[int]:
    shape, *rest = node.items(len(FACES) + 2, len(FACES) + 2)
    return [WORD(shape), *map(BYTE, rest)]


def _from_layout(layout: dict[str, Node]) -> _Ground:
    blocks = list_of(_block, MOST_BLOCKS, 1)(layout["blocks"])
    if any(blocks[0]):
        raise layout["blocks"].error("the first must be empty air, which is all zeros")
    columns = list_of(list_of(between(0, len(blocks) - 1), LAYERS), MOST_COLUMNS, 1)(layout["columns"])
    return _Ground(blocks, columns, list_of(between(0, len(columns) - 1), SIDE * SIDE, SIDE * SIDE)(layout["grid"]))


def _change_blocks(ground: _Ground, changes: Node) -> None:
    numbers = {tuple(block): at for at, block in reversed(list(enumerate(ground.blocks)))}
    for change in changes.items(MOST_RECORDS):
        given = change.fields(["x", "y", "z", *PROPERTIES], ["x", "y", "z"])
        at, layer = BYTE(given["y"]) * SIDE + BYTE(given["x"]), given["z"].integer(0, LAYERS - 1)
        column = ([0] * LAYERS + ground.columns[ground.grid[at]])[-LAYERS:]
        block = list(ground.blocks[column[layer]])
        for name in PROPERTIES.keys() & given.keys():
            field, shift, bits = PROPERTIES[name]
            block[field] = block[field] & ~((2**bits - 1) << shift) | _property(name, given[name]) << shift
        column[layer] = numbers.setdefault(tuple(block), len(ground.blocks))
        if column[layer] == len(ground.blocks):
            ground.blocks.append(block)
        if len(ground.blocks) > MOST_BLOCKS:
            raise change.error(f"a map can have only {MOST_BLOCKS:,} different blocks")
        while column and not column[0]:
            del column[0]
        ground.grid[at] = len(ground.columns)
        ground.columns.append(column)


def _property(name: str, node: Node) -> int:
    bits = PROPERTIES[name][2]
    return node.choice(GROUNDS) if name == "ground" else node.flag() if bits == 1 else node.integer(0, 2**bits - 1)


def _written(city: CityMap, ground: _Ground) -> bytes:
    city.blocks = np.array([tuple(block) for block in ground.blocks], BLOCK_RECORD)
    words: list[int] = []
    starts = []
    for column in ground.columns:
        starts.append(len(words) * 2)
        words += [LAYERS - len(column), *column]
    return write_map_with(city, [starts[column] for column in ground.grid], np.array(words, "<u2").tobytes())
