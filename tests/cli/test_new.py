import re

import pytest

from tests.cd.making import ripped
from tests.cli.running import gta

pytestmark = pytest.mark.long


def test_it_overwrites_nothing(tmp_path):
    (tmp_path / "english.json").write_text("mine")
    assert "english.json: it is there already, so nothing was written" in gta("new", tmp_path).error
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"english.json": "mine"}
    assert "it is a file" in gta("new", tmp_path / "english.json").error


def test_all_that_it_writes_is_used(tmp_path):
    assert gta("new", tmp_path / "a/b").error is None
    written = gta("pack", tmp_path / "a/b", tmp_path / "out").output
    assert re.fullmatch(r"Wrote 3 files: CITY-\w{8}\.CMP, ENGLISH\.FXT, MISSION\.INI\n", written)


@pytest.mark.long
def test_check_calls_it_a_mod_of_freeport_and_reads_only_its_own_music(tmp_path):
    assert gta("new", tmp_path).error is None
    lines = gta("check", tmp_path).output.splitlines()
    assert lines[0] == "It plays, as a mod of Freeport"
    assert all(line.startswith("Section ") for line in lines[1:])
    track = ripped("flac")[3]
    (tmp_path / "Track2.flac").write_bytes(track[: len(track) // 2])
    assert "Track2.flac" in gta("check", tmp_path).output.partition("Warning: ")[2]
