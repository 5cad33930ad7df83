"""Half an hour in the page, in real time, for `make soak-page`. `MINUTES` sets another length.

With `GTA_TEST_DATA` it is in the demo's city, with music of the re-release's size. Without, it is in Freeport.
"""

import os
import time
from random import Random

import pytest

from tests.browser.journey import ByKeyboard
from tests.browser.stored import wait_until_imported
from tests.support import installer

MINUTES = float(os.environ.get("MINUTES", 30))
ENDLESS_LIVES = "itstantrum"
# The speaker's queue, and the tenth of a second that reading both clocks may take.
DRIFT_TICKS = 14 + 7
MOVES = [
    *[["ArrowUp"], ["ArrowUp", "ArrowLeft"], ["ArrowUp", "ArrowRight"]] * 4,
    *[["Enter"], ["ArrowDown", "ArrowLeft"]] * 2,
    *[[key] for key in ("Space", "c", "x", "h", "r", "F2")],
]
BOTH_CLOCKS = "async () => ({ ...await gta.status(), heard: listener.context.currentTime * 70 })"


@pytest.fixture
def browser(optimising_browser):
    return optimising_browser


def start(tab, request, tmp_path):
    if "GTA_TEST_DATA" in os.environ:
        files = installer.installed_files(request.getfixturevalue("demo"), installer.FULL_TRACKS)
        wait_until_imported(tab.visit().drop(installer.write_folder(tmp_path / "GTA", files)).shows("game"))
    else:
        tab.visit("?city=freeport", "game")
    player = ByKeyboard(tab)
    tab.plays("start")
    player.choose("Play")
    tab.plays("characters")
    player.choose("Rename")
    tab.plays("rename")
    player.rename(ENDLESS_LIVES)
    tab.plays("characters")
    player.choose("Play")
    player.choose(tab.plays("chapters").chosen())
    tab.plays("play").hold("Enter").wait_frames(100)


def test_the_sound_has_no_gap_and_keeps_time_with_the_game(tab, request, tmp_path):
    start(tab, request, tmp_path)
    random, keyboard, began = Random(1), tab.page.keyboard, time.monotonic()
    first = last = tab.page.evaluate(BOTH_CLOCKS)
    drift, loudest, gaps_at = 0, 0, []
    while (seconds := time.monotonic() - began) < 60 * MINUTES:
        keys = random.choice(MOVES)
        for key in keys:
            keyboard.down(key)
        tab.page.wait_for_timeout(random.randrange(300, 1500))
        for key in keys:
            keyboard.up(key)
        now = tab.page.evaluate(BOTH_CLOCKS)
        assert (tab.screen, now["screen"], now["clock"]) == ("game", "play", "audio"), tab.text()
        ticks, frames, heard = (now[name] - first[name] for name in ("ticks", "frames", "heard"))
        assert abs(ticks - 3 * frames) < 3
        drift, loudest = max(drift, abs(ticks - heard)), max(loudest, tab.loudness())
        gaps_at += [round(seconds)] * (now["gaps"] - last["gaps"])
        last = now
    print(
        f"\n{seconds:.0f} seconds, {frames} game frames, {last['pictures'] - first['pictures']} pictures.",
        f"Gaps at seconds: {gaps_at}. Greatest drift: {drift / 70 * 1000:.0f} ms.",
        f"Heap: from {first['heap'] >> 20} to {last['heap'] >> 20} MB.",
    )
    assert loudest > 0.01
    assert gaps_at == []
    assert drift <= DRIFT_TICKS
