"""A SOURCE is known by its content, as a drop on the page is."""

import pytest

from gta.formats.text import read_text
from gta.host.sources import open_game
from tests.cli.running import gta
from tests.formats.samples import game, script
from tests.support import installer
from tests.support.levels import level, written


@pytest.fixture
def copy(tmp_path):
    return installer.write_folder(tmp_path / "copy", game())


def test_a_script_of_any_name_is_checked_alone_and_over_a_copy(copy, tmp_path):
    file = tmp_path / "MISSION.INI.txt"
    file.write_bytes(script(7))
    assert gta("check", file).output.startswith("MISSION.INI.txt: this script is readable\nSection 7")
    assert "Section 7" in gta("check", copy, file).output


def test_one_of_several_scripts_is_named_by_its_path_in_the_zip(copy, tmp_path):
    mod = installer.write_zip(tmp_path / "mod.zip", {"a/easy.ini": script(2), "a/hard.ini": script(3)})
    assert gta("check", copy, mod).error.endswith(
        "Name the one to play after it: mod.zip/a/easy.ini, mod.zip/a/hard.ini"
    )
    output = gta("check", copy, mod, mod / "a/hard.ini").output
    assert "Section 3" in output
    assert "Left out: mod.zip/a/easy.ini: it is another script" in output
    assert "there is no such script" in gta("check", copy, mod, mod / "gone.ini").error


def test_one_of_a_folder_s_scripts_is_named_after_the_folder(copy, tmp_path):
    files = {"easy.ini": script(2, "isle.cmp"), "hard.ini": script(3, "isle.cmp"), "isle.cmp": game()["NYC.CMP"]}
    mod = installer.write_folder(tmp_path / "mod", files)
    assert "it has 2 scripts" in gta("check", copy, mod).error
    assert "Section 3" in gta("check", copy, mod, mod / "hard.ini").output


@pytest.mark.parametrize(("data", "option"), [(b"GTA-SAVE 1\n", "--load"), (written(level("$r.")), "--coin-run")])
def test_another_kind_of_file_is_sent_to_its_own_option(tmp_path, data, option):
    (tmp_path / "file").write_bytes(data)
    assert f"`gta run {option}`" in gta("run", "--data", tmp_path / "file").error


def test_ordinary_files_are_packed_over_the_copy_and_a_misnamed_one_is_named(copy, tmp_path):
    mod = installer.write_folder(tmp_path / "mod", {"english.json": b'{"car4": "Van"}', "englsh.json": b"{}"})
    game = open_game([copy, mod])
    assert read_text("a", game.files["ENGLISH.FXT"])["car4"] == "Van"
    assert "FREEPORT.CMP" not in game.files
    assert game.report.left_out == ["mod/englsh.json: its name is that of nothing in the game"]


@pytest.mark.long
def test_with_no_copy_mods_lie_over_freeport_and_over_each_other(tmp_path):
    first = installer.write_zip(tmp_path / "a.zip", {"english.json": b'{"car4": "Van"}'})
    second = installer.write_folder(tmp_path / "b", {"english.json": b'{"car5": "Bus"}'})
    files = open_game([first, second / "english.json"]).files
    german = read_text("a", files["GERMAN.FXT"])
    assert (german["car4"], german["car5"], "FREEPORT.CMP" in files) == ("Van", "Bus", True)
