"""A Tiled city is either refused with `DataError`, or it builds and plays."""

import re
from contextlib import suppress
from importlib.resources import files

import pytest
from hypothesis import strategies as st

from gta.formats.errors import DataError
from gta.modding.packing import pack
from gta.modding.starter.tiled_files import TILE_LAYERS, tileset
from gta.modding.starter.town import herring_bay
from gta.modding.tiled.tileset import OBJECT_TYPES, TILES
from gta.sim.city.city import City
from gta.sim.modes.chapter import new_game
from gta.sim.modes.coin_setup import new_coin_run
from gta.sim.step import step
from tests.fuzz.damage import SCRIPT_WORDS, damaged, renumbered
from tests.modding.tiled.cities import village
from tests.modding.tiled.editor import save_in_tiled

pytestmark = pytest.mark.long
STARTER = herring_bay().tmx()
SCRIPT = files("gta.modding.starter").joinpath("jobs.mission").read_bytes()
ODD_VALUES = [
    b"",
    b"0",
    b"-1",
    b"45",
    b"nan",
    b"inf",
    b"1e300",
    b"4294967297",
    b"9" * 30,
    "é[{,".encode(),
    b"&#10;",
]


@pytest.fixture
def play(freeport):
    def use(sources):
        city = City({**freeport, **pack(sources, freeport)})
        games = [new_game(city)]
        # A city may be too small for a Coin Run.
        with suppress(DataError):
            games.append(new_coin_run(city, 0))
        for game in games:
            for _ in range(10):
                step(game, [0])

    return use


def test_a_map_with_an_odd_attribute(survives, play):
    values = st.sampled_from([found.span(1) for found in re.finditer(rb'="([^"]*)"', STARTER)])
    edits = st.tuples(values, st.sampled_from(ODD_VALUES))
    inputs = edits.map(lambda edit: STARTER[: edit[0][0]] + edit[1] + STARTER[edit[0][1] :]) | damaged(STARTER)
    survives(inputs, lambda data: play({"city.tmx": data}), share=0.1)


def test_a_damaged_json_map(survives, play, tmp_path):
    (tmp_path / "city.tmx").write_bytes(STARTER)
    (tmp_path / "gta-tiles.tsx").write_bytes(tileset())
    saved = save_in_tiled(tmp_path / "city.tmx", tmp_path / "city.tmj", "Base64Zlib")
    survives(renumbered(saved) | damaged(saved), lambda data: play({"city.tmj": data}), share=0.1)


def test_a_scribble(survives, play):
    places, sizes = st.tuples(st.integers(0, 39), st.integers(0, 49)), st.sampled_from([0, 1, 1, 4, 25])
    tiles = st.sampled_from([tile.name for tile in TILES[:48] if tile.name not in OBJECT_TYPES])
    strokes = st.tuples(st.sampled_from(TILE_LAYERS), tiles, places, sizes, sizes)
    kerbs = st.tuples(st.sampled_from([1, 4, 35, 38]), st.integers(0, 49))
    things = st.tuples(st.sampled_from(list(OBJECT_TYPES)), places | kerbs, st.integers(0, 3))

    def draw(scribble):
        sketch = village()
        for layer, tile, (x, y), width, height in scribble[0]:
            sketch.paint(layer, tile, x, y, x + width, y + height)
        for number, (kind, place, turns) in enumerate(scribble[1]):
            sketch.put(kind, *place, f"n{number}", turns)
        play({"city.tmx": sketch.tmx()})

    survives(st.tuples(st.lists(strokes, max_size=8), st.lists(things, max_size=4)), draw, share=0.1)


def test_a_script_of_random_words(survives, play):
    words = st.lists(st.sampled_from([*SCRIPT_WORDS, "@", "@van", "(@van)", ".face", "[2]", "[1001]"]), max_size=4)
    edits = st.tuples(st.sampled_from(range(len(SCRIPT))), words.map("".join))
    inputs = edits.map(lambda edit: SCRIPT[: edit[0]] + edit[1].encode() + SCRIPT[edit[0] :])
    survives(inputs, lambda data: play({"city.tmx": STARTER, "jobs.mission": data}), share=0.05)
