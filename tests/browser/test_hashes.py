"""The game is the same, bit for bit, interpreted by CPython and compiled to wasm."""

import pytest

from gta.host.headless import Run, play
from gta.sim import step
from gta_importer import PIECE, open_sources
from tests.browser.copies import FORMS, installed

ROAM = {"frames": 2000, "autopilot": "roam", "seed": 7}
RAMPAGE = {"frames": 10_000, "autopilot": "rampage", "seed": 7}


@pytest.fixture(params=["town", "demo"])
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
    interpreted = play(game.files, game.music, Run(**run))
    assert tab.page.evaluate("compiled") == interpreted
    assert set(interpreted["hashes"]) == {"state", "video", "audio"}
    assert interpreted["blocks_visited"] > 20
