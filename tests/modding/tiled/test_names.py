"""A script that uses the names of the map's objects."""

import re

import pytest

from gta.formats.errors import DataError
from gta.formats.mistakes import mistakes_in
from gta.formats.script import read_script
from gta.formats.text import read_text, write_text
from gta.modding.packing import pack
from gta.screens.story import Story
from tests.modding.tiled.cities import village

TEXTS = {"mission1": "Old", "kept": "Kept", "cut00": "The plot", "cut01": "thickens", "m22success": "Well done"}
BENEATH = {"STYLE009.G24": b"", "ENGLISH.FXT": write_text(TEXTS)}
SCRIPT = """{ A comment may have @anything,
and two lines. }
[1]
Errand, 1, city.cmp, 0,
100 1 1 1 1 0
1 (@old_bank) DUMMY 0 0
2 (@Old_Bank) FUTURECAR 1 @old_bank.heading
-1
10 ANSWER @kiosk 0 -1 20 0
20 MISSION_END 0 77 0 0 0
-1
"""


def town():
    sketch = village()
    sketch.put("spot", 10, 4, "Old Bank", turns=1)
    sketch.put("phone", 12, 4, "kiosk")
    sketch.put("crate", 14, 4)
    return sketch.tmx()


def sections(files):
    return read_script("MISSION.INI", files["MISSION.INI"])


@pytest.fixture(scope="module")
def files():
    return pack({"city.tmx": town(), "jobs.mission": SCRIPT.encode()}, BENEATH)


def test_a_name_is_a_position_a_heading_or_the_object_itself(files):
    section = sections(files)[1]
    objects = {each.number: each for each in section.objects}
    assert [(each.x, each.y, each.z) for each in (objects[1], objects[2])] == [(18, 12, 3), (18, 12, 4)]
    assert objects[2].values == [1, 256]
    phone = objects[next(each for each in section.commands if each.label == 10).values[0]]
    assert (phone.kind, phone.x, phone.y) == ("TELEPHONE", 20, 12)


def test_a_warning_has_the_line_that_the_author_sees(files):
    section = sections(files)[1]
    (warning,) = section.problems + mistakes_in(section)
    assert "line 10" in warning
    assert "77" in warning


def test_it_gains_a_player_its_count_of_jobs_free_roam_and_a_deathmatch(files):
    kinds = {each.kind: each.values for each in sections(files)[1].objects}
    assert ("PLAYER" in kinds, kinds["MISSION_TOTAL"][0]) == (True, 1)
    assert {number: each.free_roam for number, each in sections(files).items()} == {
        1: False,
        900: True,
        1001: False,
    }


def test_the_menus_show_its_own_titles(files):
    texts = read_text("ENGLISH.FXT", files["ENGLISH.FXT"])
    assert (texts["mission1"], texts["city0"], texts["kept"]) == ("Errand", "Village", "Kept")
    assert (texts["cut00"], texts["cut01"]) == ("Well done", "")


def test_the_script_may_be_the_mods_own_mission_ini(files):
    assert pack({"city.tmx": town()}, BENEATH | {"MISSION.INI": SCRIPT.encode()}) == files


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("@kiosk", "@kiosc", 'line 9: the map has no object called "kiosc". Did you mean @kiosk?'),
        (".heading", ".hat", "line 7: @old_bank has a .heading and a .face, but no .hat"),
        ("city.cmp", "nyc.cmp", "no section's heading names the map, which is city.cmp"),
        ("20 MISSION", "900001 MISSION", "line 10: the numbers from 900,000 up belong to the map's objects"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, expected):
    with pytest.raises(DataError) as raised:
        pack({"city.tmx": town(), "jobs.mission": SCRIPT.replace(old, new).encode()}, BENEATH)
    assert str(raised.value) == f"jobs.mission: {expected}"


def test_two_cities_from_one_starter_keep_their_progress_apart():
    maps = [town(), re.sub(rb'(name="name" value=")', rb"\1Great ", town(), count=1)]
    stories = [Story(pack({"city.tmx": each, "jobs.mission": SCRIPT.encode()}, BENEATH)) for each in maps]
    assert [len(story.chapters) for story in stories] == [1, 1]
    assert stories[0].name != stories[1].name
