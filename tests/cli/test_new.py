import re

import pytest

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
