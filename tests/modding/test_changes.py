"""A mod that holds only what it changes."""

import json
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from gta.formats.bank import Sound, read_bank
from gta.formats.citymap import FLAT, Placement, read_map
from gta.formats.errors import DataError
from gta.formats.font import read_font
from gta.formats.script import read_script
from gta.formats.sprites import Group, sprite_pixels
from gta.formats.style import Animation, read_style, write_style
from gta.formats.text import read_text
from gta.modding.packing import pack, pack_and_report
from tests.formats import samples
from tests.modding.exporting import exported, filled, painted, png, typed, wav

GAME = samples.game()
STYLE = "STYLE001.G24"


@cache
def export(name):
    return exported(GAME, name)


def only(name, sources, beneath=GAME):
    packed = pack(sources, beneath)
    assert list(packed) == [name]
    return packed[name]


def styled(sources, beneath=GAME):
    return read_style(STYLE, only(STYLE, sources, beneath))


def drawn(style, number, *deltas):
    return sprite_pixels(style.sprites[number], style.sprite_graphics, *deltas).tolist()


@pytest.mark.parametrize("rest_of_export", [False, True])
def test_one_field_of_one_car(rest_of_export):
    expected = samples.style()
    expected.cars[0].max_speed = 45
    mod = {"style001.json": typed({"Cars": [{"model": 4, "MAX_SPEED": 45}]})}
    if rest_of_export:
        whole = json.loads(export(STYLE)["style001.json"])
        mod = export(STYLE) | {"style001.json": typed({"cars": [whole["cars"][0] | {"max_speed": 45}]})}
    assert only(STYLE, mod) == write_style(expected)


def test_an_object_and_an_animation():
    expected = samples.style()
    expected.objects[1].weight = 9
    expected.objects.append(replace(expected.objects[1], aux=1))
    expected.animations[1].speed = 7
    expected.animations.append(Animation(0, 1, [5]))
    objects = [{"number": 1, "weight": 9}, {"number": 2, "like": 1, "aux": 1}]
    animations = [{"tile": 1, "speed": 7}, {"tile": 0, "speed": 1, "frames": [5]}]
    mod = {"style001.json": typed({"objects": objects, "animations": animations})}
    assert only(STYLE, mod) == write_style(expected)


def test_a_new_car_with_a_picture_of_its_own_leaves_the_people_their_clothes():
    before = samples.style()
    style = styled(
        {
            "style001.json": typed({"cars": [{"model": 50, "like": 4, "sprite": 1}]}),
            "style001-sprite-car-1.png": filled(2, 1, (15, 9, 200, 255)),
        }
    )
    assert style.cars == [before.cars[0], replace(before.cars[0], model=50, sprite=1)]
    assert drawn(style, style.car_sprite(style.cars[1])) == [[9, 9]]
    assert drawn(style, style.first_sprite(Group.OBJECT)) == drawn(before, 1)
    assert style.palette_index[26:] == before.palette_index[26:38] * 2 + before.palette_index[38:]


def test_one_tile_is_matched_to_its_palette():
    picture = np.full((64, 64, 4), (90, 77, 190, 255), np.uint8)
    picture[0, 0, 3] = 100
    expected = samples.style()
    expected.tiles[3] = 77
    expected.tiles[3, 0, 0] = 0
    assert only(STYLE, {"art/Style001-Lid-01.PNG": png(picture)}) == write_style(expected)


def test_of_two_equal_colours_a_sprite_takes_the_one_that_it_has():
    style = samples.style()
    style.palettes[15, 4] = style.palettes[15, 12]
    changed = styled({"style001-car-4.png": filled(3, 4, (15, 12, 200, 255))}, {STYLE: write_style(style)})
    assert drawn(changed, 0) == [[12] * 3] * 4
    assert drawn(changed, 0, 0)[1] == [12, 98, 99]
    assert drawn(changed, 1) == drawn(style, 1)


def test_a_sprite_of_another_size_loses_its_deltas_and_can_have_new_ones():
    mod = {"style001-car-4.png": filled(5, 5, (15, 1, 200, 255))}
    style = styled(
        mod | {"style001-car-4-delta-1.png": painted(mod["style001-car-4.png"], (15, 2, 200, 255), (4, 0))}
    )
    assert drawn(style, 0, 0) == [[1] * 5] * 5
    assert drawn(style, 0, 1) == [[1, 1, 1, 1, 2], *[[1] * 5] * 4]


@pytest.mark.parametrize("beneath", [GAME, {}], ids=["changes", "whole export"])
def test_edits_to_several_sheets_do_not_undo_each_other(beneath):
    files = export(STYLE)
    edits = {
        "style001-palettes.png": ((1, 2, 3), (1, 39)),
        "style001-sides.png": ((35, 50, 200, 255), (64, 1)),
        "style001-sprites-car.png": ((15, 60, 200, 255), (0, 0)),
        "style001-deltas.png": ((15, 70, 200, 255), (2, 3)),
    }
    mod = {name: painted(files[name], *edit) for name, edit in edits.items()}
    style, expected = styled(mod if beneath else files | mod, beneath), samples.style()
    expected.palettes[39, 1], expected.tiles[1, 1, 0] = (1, 2, 3), 50
    assert np.array_equal(style.palettes, expected.palettes)
    assert np.array_equal(style.tiles, expected.tiles)
    assert drawn(style, 0) == [[60, 2, 3], [6, 7, 8], [11, 12, 13], [16, 17, 18]]
    assert drawn(style, 0, 0) == [[60, 2, 3], [6, 98, 99], [11, 12, 13], [16, 17, 70]]


def test_a_block_and_a_parked_car():
    blocks = [{"x": 10, "y": 20, "z": 3, "lid": 1, "flat": True}, {"x": 0, "y": 1, "z": 5, "ground": "Water"}]
    car = {"x": 64, "y": 128, "z": 255, "kind": 4, "is_car": True}
    mod = {"nyc.json": typed({"blocks": blocks, "more_placements": [car], "hospitals": [[1, 2, 4]]})}
    city, before = read_map("", only("NYC.CMP", mod)), samples.city()
    expected = before.blocks[before.cells]
    expected[3, 20, 10] = (5 << 4 | FLAT, 1 << 3, 1, 1, 1, 1, 1)
    expected[5, 1, 0] = (1 << 4, 0, 0, 0, 0, 0, 1)
    assert np.array_equal(city.blocks[city.cells], expected)
    assert city.placements == [*before.placements, Placement(64, 128, 255, 4, 0, 0, True)]
    assert (city.hospitals, city.routes, city.districts) == ([(1, 2, 4)], before.routes, before.districts)


def test_one_section_of_a_script_is_rewritten_and_the_others_keep_their_comments():
    first, last = b"{ [2] is next }\n" + samples.script(1), samples.script(3)
    mod = {"mission.json": typed({"2": {"title": "Second", "commands": [{"name": "donowt", "values": [1]}]}})}
    script = only("MISSION.INI", mod, {"MISSION.INI": first + samples.script(2) + last})
    assert script.startswith(first + b"[2]\nSecond, 22, NYC.CMP, 0,\n")
    assert script.endswith(last)
    section = read_script("", script)[2]
    assert (len(section.objects), section.commands[0].values, section.problems) == (3, [1, 0, 0, 0, 0], [])


def test_an_export_of_text_that_has_been_cut_down_is_of_changes():
    mod = export("ENGLISH.FXT") | {"english.json": typed({"hello": "Oi"})}
    assert read_text("", only("ENGLISH.FXT", mod)) == samples.TEXTS | {"hello": "Oi"}


def sounds(mod):
    packed = pack(mod, GAME)
    return read_bank("LEVEL001.SDT", packed["LEVEL001.SDT"], packed["LEVEL001.RAW"])


def test_one_sound_takes_the_rate_and_the_encoding_of_the_one_it_replaces():
    tone = (np.sin(np.arange(44_100) * 2 * np.pi * 441 / 44_100) * 16_000).astype("<i2")
    first, second = sounds({"level001-0.wav": wav(np.repeat(tone, 2).tobytes(), 44_100, 2, 2)})
    levels = np.frombuffer(first.data, np.uint8) - 128.0
    assert (first.rate, len(levels), second) == (11_025, pytest.approx(11_025, abs=4), samples.SOUNDS[1])
    assert (np.abs(np.fft.rfft(levels)).argmax(), levels.max()) == (441, pytest.approx(62, abs=3))


def test_a_sound_is_added_or_silenced():
    mod = {"level001-002.wav": wav(b"\1\2\3", 22_050, 1), "level001-000.wav": wav(b"", 8000, 1)}
    assert sounds(mod) == [Sound(b"", 11_025), samples.SOUNDS[1], Sound(b"\1\2\3", 22_050)]


def test_a_wav_that_was_written_to_a_pipe():
    data = samples.patched(samples.patched(wav(b"\1\2", 11_025, 1), 4, b"\xff" * 4), 40, b"\xff" * 4)
    assert sounds({"level001-000.wav": data})[0] == Sound(b"\1\2", 11_025)


def test_one_glyph_and_one_pixel_of_a_font():
    sheet = painted(export("SUB1.FON")["sub1.png"], (40, 41, 42, 255), (0, 0))
    font = read_font("", only("SUB1.FON", {"sub1.png": sheet, "sub1-glyph-1.png": filled(1, 3, (9, 9, 9, 255))}))
    expected = [[[41, 1], [2, 3], [4, 5]], [[9]] * 3, samples.font().glyphs[2].tolist()]
    assert [glyph.tolist() for glyph in font.glyphs] == expected


def test_a_picture_is_laid_on_black():
    assert only("F_PAL.RAW", {"f_pal.png": filled(16, 16, (200, 100, 0, 51))}) == bytes([40, 20, 0]) * 256


def test_files_that_stand_for_nothing_are_reported():
    mod = {"mod/englsh.json": b"{}", "mod/cover.png": b"", "mod/.git/a.json": b"", "mod/readme.txt": b""}
    assert pack_and_report(mod, GAME).unused == ["mod/cover.png", "mod/englsh.json"]


def car(**fields):
    return {"cars": [{"model": 4, **fields}]}


@pytest.mark.parametrize(
    ("path", "content", "message"),
    [
        ("style001.json", car(max_sped=1), 'cars[0]: "max_sped" is not a field. The fields are like, model'),
        ("style001.json", car(max_speed=1.5), "cars[0].max_speed: expected a whole number, not 1.5"),
        ("style001.json", car(mass="heavy"), 'cars[0].mass: expected a number, not "heavy"'),
        ("style001.json", car(mass=float("nan")), "cars[0].mass: expected a number from"),
        ("style001.json", car(width=300), "cars[0].width: expected a number from 1 to 255, not 300"),
        ("style001.json", car(sprite=1), "cars[0].sprite: the style has 1 car sprites, numbered from 0, and no 1"),
        ("style001.json", car(model=9, mass=1), "cars[0]: the style has no model 9"),
        ("style001.json", {"objects": [{"number": 1, "breaks_into": [0]}]}, "objects[0].breaks_into[0]: that"),
        ("style001.json", {"lid_count": 4}, "lid_count: it cannot be changed"),
        ("style002.json", car(), "it changes STYLE002.G24, which the game beneath it lacks"),
        ("style001-lid-3.png", filled(64, 64, "red"), "the style has 3 lid tiles"),
        ("style001-lid-0.png", filled(32, 64, "red"), "it is 32 by 64 pixels, and must be 64 by 64"),
        ("style001-lid-0.png", filled(64, 64, "red")[:-30], "the PNG is cut short or damaged"),
        ("style001-lid-0.png", b"\xff\xd8\xff", "it is not a PNG"),
        ("style001-car-7.png", filled(1, 1, "red"), "the style has no car of model 7"),
        ("nyc.json", {"blocks": [{"x": 1, "y": 2}]}, "blocks[0]: it lacks z"),
        ("nyc.json", {"hospitals": [[1, 2, 3]] * 7}, "hospitals: expected 0 to 6 items, not 7"),
        ("mission.json", {"1": {"title": "One, two"}}, "1.title: it cannot have a comma"),
        ("level001-9.wav", wav(b"\0", 8000, 1), "LEVEL001.SDT has 2 sounds"),
        ("level001-0.wav", b"ID3", "it is not a WAV"),
        ("level001-0.wav", wav(bytes(999), 8000, 1)[:500], "the WAV is cut short"),
        ("level009-0.wav", b"", "it changes LEVEL009.SDT, which the game beneath it lacks"),
        ("sub1-glyph-0.png", filled(2, 4, "red"), "it is 2 by 4 pixels, and must be 1 to 255 by 3"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_named_with_its_file_and_place(path, content, message):
    with pytest.raises(DataError) as refusal:
        pack({f"mod/{path}": content if isinstance(content, bytes) else typed(content)}, GAME)
    assert str(refusal.value).startswith(f"mod/{path}: {message}")


def test_two_files_of_one_name_are_refused():
    with pytest.raises(DataError, match=r"b/english\.json: it has the same name as a/English\.json"):
        pack({"a/English.json": b"{}", "b/english.json": b'{"a": "b"}'}, GAME)


def test_an_export_that_lacks_a_file_says_which():
    files = {path: data for path, data in export("LEVEL001.SDT").items() if path != "level001-001.wav"}
    with pytest.raises(DataError, match=r"level001-001\.wav was exported with it, and is missing"):
        pack(files, {})
    assert sounds(files) == samples.SOUNDS


def test_a_file_over_the_limit_is_refused():
    with pytest.raises(DataError, match=r"english\.json: it is larger than the limit of 32 MB"):
        pack({"english.json": bytes(33 << 20)}, GAME)
