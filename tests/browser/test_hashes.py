"""The game is the same, bit for bit, interpreted by CPython and compiled to wasm."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from gta.host.headless import RunOptions, play
from gta.sim import step
from gta_importer import PIECE, open_sources
from tests.browser.copies import FORMS, installed
from tests.chapters.recordings import CHAPTERS, recording_path
from tests.cli.running import gta

ROAM = {"frames": 2000, "autopilot": "roam", "seed": 7}
RAMPAGE = {"frames": 10_000, "autopilot": "rampage", "seed": 7}


@pytest.fixture
def browser(optimising_browser):
    return optimising_browser


@pytest.fixture(params=["town", pytest.param("demo", marks=pytest.mark.long)])
def source(request, tmp_path):
    """The town's tracks are long enough for the radio to play from one stored piece into the next."""
    if request.param == "demo":
        return request.getfixturevalue("real_data") / "demo"
    return FORMS["folder"](tmp_path, installed([PIECE + 100_000] * 10))[0]


@pytest.mark.parametrize("run", [ROAM, pytest.param(RAMPAGE, marks=pytest.mark.long)], ids=["roam", "rampage"])
def test_an_autopilot_gives_the_same_hashes(tab, source, run):
    assert step.__file__.endswith(".py")
    tab.open_lab().drop(source).page.evaluate("lab.timeImport('copy')")
    tab.page.evaluate("run => { window.compiled = lab.play(run); }", run)
    game = open_sources([source])
    interpreted = play(game.files, game.music, RunOptions(**run))
    assert tab.page.evaluate("compiled") == interpreted
    assert set(interpreted["hashes"]) == {"state", "video", "audio"}
    assert interpreted["blocks_visited"] > 20


def replayed_in_both(tab, replay, copy, *mods):
    """Gives the result on which the page and the compiled `gta` agree."""
    tab.open_lab().drop(copy).page.evaluate("lab.timeImport('copy')")
    for mod in mods:
        tab.drop(mod).page.evaluate("lab.timeImport('mod')")
    tab.page.evaluate("replay => { window.compiled = lab.play({ replay }); }", replay.read_text())
    command = [Path(sys.executable).with_name("gta"), "run", "--replay", replay, "--json"]
    sources = [f"--data={source}" for source in (copy, *mods)]
    native = json.loads(subprocess.run(command + sources, check=True, stdout=subprocess.PIPE).stdout)
    del native["failures"]  # Only the command traces the script.
    assert tab.page.evaluate("compiled") == native
    return native


def test_a_short_recording_plays_to_the_same_end(tab, town, tmp_path):
    replay = tmp_path / "tour.replay"
    gta("run", "--data", town, "--autopilot", "roam", "--frames", 100, "--record", replay)
    assert replayed_in_both(tab, replay, town)["frames"] == 100


@pytest.mark.long
@pytest.mark.whole_chapter
@pytest.mark.parametrize("chapter", [1, *CHAPTERS])
def test_a_chapters_recording_plays_to_the_same_end(tab, real_data, stand_ins_folder, chapter):
    mod = real_data / "chapter1" if chapter == 1 else stand_ins_folder
    result = replayed_in_both(tab, recording_path(chapter), real_data / "demo", mod)
    print(result["hashes"])
    assert result["result"] == "completed"
