"""However a mod's JSON, PNG or WAV is damaged, it is refused with `DataError`, or packed to files that read."""

from functools import cache
from io import BytesIO

import png
import pytest
from hypothesis import strategies as st

from gta.formats.errors import DataError
from gta.formats.files import read_file
from gta.modding.packing import pack
from tests.formats.samples import game
from tests.fuzz.damage import damaged
from tests.fuzz.documents import edited
from tests.modding.exporting import exported, filled, typed, wav
from tests.modding.test_images import KINDS

pytestmark = pytest.mark.long

CHANGES = {
    "nyc.json": {"blocks": [{"x": 1, "y": 2, "z": 3, "ground": "road", "slope": 4, "flat": True, "lid": 1}]},
    "style001.json": {
        "cars": [{"model": 5, "like": 4, "sprite": 0, "chassis": "car"}],
        "objects": [{"number": 2, "like": 0, "breaks_into": [1]}],
        "animations": [{"tile": 0, "speed": 1, "frames": [5]}],
    },
}


@cache
def export(name):
    return exported(game(), name)


def packs(sources, beneath):
    packed = pack(sources, beneath)
    for name in packed:
        try:
            read_file(name, packed)
        except DataError as error:
            pytest.fail(f"it was packed, but does not read: {error}")


@pytest.mark.parametrize("part", ["json", "layout"])
@pytest.mark.parametrize("name", ["ENGLISH.FXT", "MISSION.INI", "NYC.CMP", "STYLE001.G24"])
def test_an_export(survives, name, part):
    path = f"{name.lower()}.layout.json" if part == "layout" else f"{name.partition('.')[0].lower()}.json"
    share = 0.15 if name == "NYC.CMP" else 0.5
    survives(edited(export(name)[path]), lambda data: packs(export(name) | {path: data}, {}), share, least=0.01)


@pytest.mark.parametrize("name", ["SUB1.FON", "LEVEL001.SDT"])
def test_a_layout(survives, name):
    path = f"{name.lower()}.layout.json"
    survives(edited(export(name)[path]), lambda data: packs(export(name) | {path: data}, game()), 0.5)


@pytest.mark.parametrize("path", CHANGES)
def test_changes(survives, path):
    survives(edited(typed(CHANGES[path])), lambda data: packs({path: data}, game()), 0.3)


def test_the_bytes_of_json(survives):
    survives(
        damaged(export("ENGLISH.FXT")["english.json"]), lambda data: packs({"english.json": data}, game()), least=0
    )


def damaged_chunk(data):
    """With its checksum right, so that the damage reaches the decoder."""
    chunks = list(png.Reader(bytes=data).chunks())

    def with_chunk(at):
        def written(body):
            stream = BytesIO()
            png.write_chunks(stream, [*chunks[:at], (chunks[at][0], body), *chunks[at + 1 :]])
            return stream.getvalue()

        return damaged(chunks[at][1]).map(written)

    return st.one_of([with_chunk(at) for at, (_, body) in enumerate(chunks) if body])


def test_a_png(survives):
    inputs = st.one_of([*map(damaged_chunk, KINDS.values()), damaged(filled(3, 4, "red"))])
    survives(inputs, lambda data: packs({"style001-car-4.png": data}, game()), least=0.01)


def test_a_wav(survives):
    inputs = damaged(wav(bytes(range(256)), 44_100, 2, 2)) | damaged(wav(bytes(range(99)), 8000, 1))
    survives(inputs, lambda data: packs({"level001-000.wav": data}, game()))


@pytest.mark.parametrize("name", ["SUB1.FON", "STYLE001.G24"])
def test_a_picture_of_an_export(survives, name):
    """Each is damaged, or swapped for another of them."""
    pictures = {path: data for path, data in export(name).items() if path.endswith(".png")}
    others = st.sampled_from(list(pictures.values()))
    inputs = st.one_of([st.tuples(st.just(path), damaged_chunk(data) | others) for path, data in pictures.items()])
    survives(inputs, lambda change: packs(export(name) | dict([change]), game()), 0.3, least=0.01)
