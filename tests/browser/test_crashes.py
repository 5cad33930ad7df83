"""Whether the game throws, Python dies or the worker does, the last save opens and the report replays."""

import json

import pytest

from gta.saves.diary import Diarist
from gta.sim.input import Button
from tests.browser.saved import downloaded, hide, new_slot, place, slots
from tests.cli.running import gta

# The diarist follows each frame, and is not compiled, so it can be patched.
FAULT = """
from gta.saves.diary import Diarist
from gta.sim.snapshot import state_hash

def faulty_watch(self, game, player):
    if player.held & JUMP:
        raise ZeroDivisionError(state_hash(game.world))

Diarist.watch = faulty_watch
""".replace("JUMP", str(int(Button.JUMP)))


def in_python(tab, code):
    tab.page.workers[0].evaluate("code => void python.then((py) => py.runPythonAsync(code)).catch(() => {})", code)


def save_and_walk_on(tab):
    """Gives the place that was saved."""
    saved = place(tab.hold("ArrowUp", frames=5).wait_frames(2))
    new_slot(tab, "auto", lambda: hide(tab))
    assert place(tab.click("Resume").shows("game").hold("ArrowUp", "ArrowLeft", frames=8)) != saved
    return saved


def test_an_exception_is_shown_is_reproduced_by_its_report_and_spoils_no_save(playing, town, tmp_path, monkeypatch):
    tab, saved = playing, save_and_walk_on(playing)
    before = slots(tab)
    in_python(tab, FAULT)
    tab.page.keyboard.press("Space")
    tab.shows("error").says("The game has crashed").says("ZeroDivisionError")
    report = downloaded(tab, "Download a report", tmp_path / "report")

    monkeypatch.setattr(Diarist, "watch", Diarist.watch)
    exec(FAULT, {})
    with pytest.raises(ZeroDivisionError) as crash:
        gta("run", "--data", town, "--replay", report)
    assert f"ZeroDivisionError: {crash.value}" in json.loads(report.read_text())["report"]["error"]

    tab.click("Resume from the last save").shows("game").wait_frames(3)
    assert (place(tab), [slot["frames"] for slot in slots(tab)]) == (saved, [slot["frames"] for slot in before])


@pytest.mark.long
@pytest.mark.parametrize(
    "kill",
    [
        lambda tab: in_python(tab, "import os; os.abort()"),
        lambda tab: tab.page.workers[0].evaluate("setTimeout(close)"),
    ],
    ids=["python", "worker"],
)
def test_after_a_death_the_report_has_every_frame_and_a_new_worker_resumes(playing, town, tmp_path, kill):
    tab, saved = playing, save_and_walk_on(playing)
    last = tab.wait_frames(2).status()
    kill(tab)
    tab.shows("error").says("The game has crashed")
    report = downloaded(tab, "Download a report", tmp_path / "report")
    replayed = json.loads(gta("run", "--data", town, "--replay", report, "--json").output)
    assert replayed["frames"] >= last["frames"]
    assert replayed["player"] == last["player"]
    with tab.page.expect_event("load"):
        tab.click("Resume from the last save")
    assert place(tab.plays("play")) == saved
