"""Export, then pack."""

import json
from dataclasses import replace

import numpy as np
import pytest

from gta.formats.citymap import HEADER, District, Placement, read_map, write_map
from gta.formats.files import kind_of
from gta.formats.script import read_script
from gta.formats.style import write_style
from gta.formats.text import read_text
from gta.modding.packing import pack
from tests.cli.running import gta
from tests.formats import samples
from tests.modding.exporting import exported
from tests.support.installer import write_folder


def test_every_kind_of_file_comes_back_byte_for_byte():
    assert pack(exported(samples.game()), {}) == samples.game()


def test_so_do_the_fields_that_the_game_ignores():
    city, style = samples.city(), samples.style()
    city.placements.append(Placement(1, 2, 3, 4, 5, 6, True, pitch=7, roll=8))
    city.districts.append(District(1, 2, 3, 4, 5, "New", b"older name"))
    city.other_services, city.sound_bank = [[(1, 1, 1)], [(0, 0, 0), (2, 2, 2)], [(3, 3, 3)]], 9
    style.cars[0].unused = bytes(range(1, 102)) + b"\2"
    style.cars[0].doors[0].delta = 6
    files = {"NYC.CMP": write_map(city), "STYLE001.G24": write_style(style)}
    packed = pack(exported(files), {})
    assert packed == files
    assert bytes(range(3, 91)) in packed["STYLE001.G24"]
    again = read_map("", packed["NYC.CMP"])
    assert (again.placements, again.other_services, again.sound_bank) == (city.placements, city.other_services, 9)
    assert again.districts[-1].unused == b"older name"


def test_a_fraction_is_exported_as_a_person_would_write_it():
    style = samples.style()
    style.cars[0].side_grip = 0.2
    assert b'"side_grip": 0.2,' in exported({"STYLE001.G24": write_style(style)})["style001.json"]


def test_a_map_whose_first_block_is_not_air_keeps_its_content():
    data = samples.game()["NYC.CMP"]
    data = samples.patched(data, HEADER.size + 256 * 256 * 4 + HEADER.unpack_from(data)[5], b"\x10")
    before, after = read_map("", data), read_map("", pack(exported({"NYC.CMP": data}), {})["NYC.CMP"])
    assert np.array_equal(before.blocks[before.cells], after.blocks[after.cells])


def content(script):
    def unnumbered(entries):
        return [replace(each, line=0) for each in entries]

    sections = read_script("", script).values()
    return [(s.number, s.title, s.map_name, s.settings, unnumbered(s.objects + s.commands)) for s in sections]


@pytest.mark.long
@pytest.mark.parametrize("folder", ["demo/GTADATA/MISSION.INI", "fan-mod/mission.ini"])
def test_a_script_is_written_from_its_json_alone(real_data, folder):
    script = (real_data / folder).read_bytes()
    ordinary = {"mission.json": exported({"MISSION.INI": script})["mission.json"]}
    assert content(pack(ordinary, {})["MISSION.INI"]) == content(script)


@pytest.mark.long
@pytest.mark.parametrize("game", ["demo", "freeport"])
def test_an_export_without_its_layout_files_changes_nothing(request, game):
    files = {name: data for name, data in request.getfixturevalue(game).items() if kind_of(name) != "text"}
    ordinary = {path: data for path, data in exported(files).items() if path.count(".") == 1}
    assert pack(ordinary, files) == readable(files)


def there_and_back(files, tmp_path):
    """By the commands, over Freeport, which must leave no trace."""
    write_folder(tmp_path / "game", files)
    for name in files:
        assert gta("export", tmp_path / "game" / name, tmp_path / "export").error is None
    outcome = gta("pack", tmp_path / "export", tmp_path / "packed")
    assert outcome.error is None
    assert "Left out" not in outcome.output
    packed = {path.name: path.read_bytes() for path in (tmp_path / "packed").glob("[!.]*")}
    assert packed.keys() == files.keys()
    for name, data in files.items():
        if packed[name] != data:
            assert kind_of(name) == "text"
            assert read_text(name, packed[name]) == read_text(name, data)
    return packed


def hashes(*sources):
    data = [word for source in sources for word in ("--data", source)]
    outcome = gta("run", *data, "--autopilot", "roam", "--frames", 300, "--json")
    assert outcome.error is None
    return json.loads(outcome.output)["hashes"]


def readable(files):
    return {name: data for name, data in files.items() if kind_of(name) not in (None, "movie")}


@pytest.mark.long
def test_the_demo_plays_the_same(demo, tmp_path):
    there_and_back(readable(demo), tmp_path)
    assert "Edition: demo" in gta("check", tmp_path / "packed").output
    assert hashes(tmp_path / "packed") == hashes(tmp_path / "game")


@pytest.mark.long
def test_freeport_plays_the_same(freeport, tmp_path):
    assert there_and_back(readable(freeport), tmp_path) == readable(freeport)
    assert hashes(tmp_path / "packed") == hashes(tmp_path / "game")


@pytest.mark.long
def test_the_fan_mod_plays_the_same(demo, real_data, tmp_path):
    """It names San Andreas's style, for which the demo's stands in."""
    mod = {path.name.upper(): path.read_bytes() for path in (real_data / "fan-mod").iterdir()}
    there_and_back(readable(mod), tmp_path)
    copy = tmp_path / "copy"
    write_folder(copy, demo | {name.replace("001", "002"): data for name, data in demo.items() if "001" in name})
    assert hashes(copy, tmp_path / "packed") == hashes(copy, real_data / "fan-mod") != hashes(copy)
