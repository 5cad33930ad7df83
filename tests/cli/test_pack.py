import pytest

from gta.formats.text import read_text
from tests.cli.running import gta
from tests.formats.samples import TEXTS, game, script
from tests.support.installer import write_folder


@pytest.fixture
def pack(tmp_path):
    write_folder(tmp_path / "copy", game())

    def run(files, out="out"):
        write_folder(tmp_path / "mod", files)
        return gta("pack", tmp_path / "mod", tmp_path / out, "--data", tmp_path / "copy")

    return run


def test_a_mod_is_packed_with_its_own_game_files_and_what_is_left_out_is_named(pack, tmp_path):
    outcome = pack({"text/english.json": b'{"hello": "Oi"}', "heist.ini": script(2), "cover.png": b""})
    assert outcome.output.splitlines() == [
        "Left out: mod/cover.png: its name is that of nothing in the game",
        "Wrote 2 files: ENGLISH.FXT, MISSION.INI",
    ]
    assert read_text("", (tmp_path / "out/ENGLISH.FXT").read_bytes()) == TEXTS | {"hello": "Oi"}
    assert (tmp_path / "out/MISSION.INI").read_bytes() == script(2)


def test_it_replaces_and_removes_only_what_it_wrote(pack, tmp_path):
    pack({"english.json": b"{}", "french.json": b"{}"})
    (tmp_path / "mod/french.json").unlink()
    assert pack({"english.json": b'{"a": "b"}'}).error is None
    assert [path.name for path in (tmp_path / "out").glob("*.FXT")] == ["ENGLISH.FXT"]
    assert "another file is there, so nothing was written" in pack({}, out="copy").error
    assert (tmp_path / "copy/ENGLISH.FXT").read_bytes() == game()["ENGLISH.FXT"]


@pytest.mark.parametrize(
    ("files", "out", "cause"),
    [
        ({"english.json": b"{}", "nyc.json": b"{,}"}, "out", "mod/nyc.json: line 1, column 2: not JSON"),
        ({"englsh.json": b"{}"}, "out", "nothing to pack: mod/englsh.json is named after nothing"),
        ({"english.json": b"{}"}, "mod/out", "Name a folder outside the mod's"),
    ],
)
def test_a_refusal_writes_nothing(pack, tmp_path, files, out, cause):
    assert cause in pack(files, out).error
    assert not (tmp_path / out).exists()
