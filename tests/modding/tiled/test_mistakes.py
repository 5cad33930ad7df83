"""A mistake is named with its layer and its place."""

import re
import zlib
from base64 import b64encode

import pytest

from gta.formats.errors import DataError
from gta.modding.packing import pack
from gta.modding.starter.tiled_files import Sketch
from tests.modding.tiled.cities import village

OVER = "Bridges and ramps"
# Nothing but this is needed to reach the drawing.
BENEATH = {"STYLE009.G24": b""}


def refusal(sources):
    with pytest.raises(DataError) as raised:
        pack(sources, BENEATH)
    return str(raised.value)


@pytest.mark.parametrize(
    ("strokes", "expected"),
    [
        ([("Buildings", "phone", 9, 8, 9, 8)], '"Buildings", at 9, 8: a phone goes on an object layer'),
        ([(OVER, "bridge", 9, 9, 12, 10), (OVER, "bridge", 9, 11, 9, 11)], "at 9, 9: a bridge must be a rectangle"),
        ([(OVER, "truss", 9, 44, 10, 47)], "at 9, 44: a bridge needs open ground along the whole of both its ends"),
        ([(OVER, "humped", 9, 9, 12, 10)], "at 9, 9: a humped bridge must be at least 5 tiles long"),
        (
            [("Buildings", "pink_1", 9, 9, 9, 9), (OVER, "bridge", 7, 9, 12, 9)],
            "at 9, 9: a bridge cannot go through",
        ),
        ([(OVER, "ramp_east", 9, 9, 11, 10)], f'"{OVER}", at 9, 9: a ramp must be 2 tiles long'),
        ([(OVER, "ramp_east", 9, 2, 10, 3)], "at 9, 2: a ramp cannot be on a road"),
        ([("Railway", "railway", 5, 9, 30, 10)], '"Railway", at 6, 9: a railway is one tile wide'),
        ([("Railway", "railway", 5, 9, 30, 9)], "at 5, 9: a railway with ends needs two stations"),
        ([("Railway", "railway", 5, 9, 9, 9)], "at 5, 9: a railway must be at least 20 tiles long"),
        (
            [("Railway", "railway", 5, 9, 30, 9), ("Railway", "railway", 30, 9, 30, 10)],
            "at 30, 9: a bend needs two",
        ),
        ([("Buildings", "pink_1", 9, 9, 9, 9), ("Railway", "railway", 5, 9, 30, 9)], "at 9, 9: a railway cannot"),
    ],
)
def test_tiles(strokes, expected):
    sketch = village()
    for stroke in strokes:
        sketch.paint(*stroke)
    assert expected in refusal({"city.tmx": sketch.tmx()})


@pytest.mark.parametrize(
    ("things", "values", "expected"),
    [
        ([("start", 9, 48)], {}, 'city.tmx: layer "Things", at 9, 48: the start is in the water'),
        ([("phone", 20, 20, "office")], {}, 'at 20, 20: the phone "office" is on a building'),
        ([("spot", 50, 9, "far")], {}, 'at 50, 9: the spot "far" is off the map'),
        ([("spot", 9, 9)], {}, "the spot needs a name"),
        (
            [("spot", 9, 9, "Old Bank"), ("phone", 9, 8, "old_bank")],
            {},
            'at 9, 8: the phone "old_bank" has the same',
        ),
        ([("car", 9, 9)], {"model": "zeppelin"}, 'cannot have the model "zeppelin". Choose from hatchback, saloon'),
        ([("car", 9, 9)], {"modle": "van"}, 'the car has no property "modle". It has model, paint'),
        ([("car", 9, 9)], {"model": "boat"}, "the car is a boat, so it goes in the water"),
        ([("crate", 9, 9)], {"amount": -3}, "needs a whole number from 0 to 30,000 as its amount"),
        ([("start", 9, y) for y in range(9, 14)], {}, "at 9, 13: the start is over the limit of 4"),
        ([("spray_shop", 12, 12)], {}, "the spray_shop goes on the pavement beside a road"),
        ([("police", 4, 5)], {}, "at 4, 5: the police needs 4 by 5 tiles behind it"),
        ([("garage", 9, 4), ("garage", 10, 4)], {}, "at 10, 4: the garage needs 3 by 4 tiles behind it"),
        ([("station", 9, 9)], {}, "the station goes beside the middle of 9 tiles of straight railway"),
        ([("water", 9, 9)], {}, '"water" is no type of object. The types are start, spot'),
    ],
)
def test_objects(things, values, expected):
    sketch = village()
    sketch.paint("Buildings", "brick_2", 19, 19, 22, 22)
    for thing in things:
        sketch.put(*thing, **values)
    assert expected in refusal({"city.tmx": sketch.tmx()})


BOMB = b'<data encoding="base64" compression="zlib">%s</data>' % b64encode(zlib.compress(bytes(1 << 20)))


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (b"</map>", b"", "is not XML"),
        (b'infinite="0"', b'infinite="1"', "switch off Infinite"),
        (b'width="40"', b'width="241"', "it is 241 by 50 tiles. The limit is 240 each way"),
        (b"gta-tiles.tsx", b"other.tsx", "it does not use the tileset gta-tiles.tsx"),
        (b"\n10,10,", b"\n10,999,", 'layer "Ground", at 1, 0: this tile is not from the tileset gta-tiles'),
        (b"\n10,10,", b"\n10,", 'layer "Ground" is damaged'),
        (b"(?s)<data.*?</data>", BOMB, 'layer "Ground" is damaged'),
        (b'name="Railway"', b'name="Railway" offsetx="9"', 'layer "Railway" has an offset'),
        (b'"Things" />', b'"Things"><object id="7" template="a.tx"/></objectgroup>', "object 7 is a template's"),
    ],
    ids=range(9),
)
def test_files(old, new, expected):
    assert expected in refusal({"city.tmx": re.sub(old, new, village().tmx(), count=1)})


def test_a_city_needs_a_road():
    assert "it has no road" in refusal({"city.tmx": Sketch("Sea", 9, 9).tmx()})


def test_a_mod_has_one_map():
    assert refusal({"a.tmx": b"", "b.tmj": b""}) == "b.tmj: a mod has one map, and a.tmx is another"


def test_a_city_cannot_lie_over_another_copy():
    with pytest.raises(DataError, match="drawn with Freeport's art"):
        pack({"city.tmx": village().tmx()}, {"STYLE001.G24": b""})
