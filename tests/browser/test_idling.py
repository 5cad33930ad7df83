"""A game that is left alone stops its refreshes and its audio, and input brings them back."""

import pytest

pytestmark = pytest.mark.long

COUNT_REFRESHES = """() => {
    const plain = requestAnimationFrame;
    self.refreshes = 0;
    self.requestAnimationFrame = (run) => (refreshes++, plain(run));
}"""


def audio(tab):
    return tab.page.evaluate("listener.context.state")


def refreshes_over(tab, ticks):
    worker, end = tab.page.workers[0], tab.status()["ticks"] + ticks
    before = worker.evaluate("refreshes")
    tab.until(lambda: tab.status()["ticks"] >= end)
    return worker.evaluate("refreshes") - before


@pytest.mark.parametrize("key", ["Escape", "F6", "m"])
def test_a_pause_suspends_the_audio_until_play_goes_on(tab, key):
    tab.visit("?city=freeport&play", "game").plays("play").press("ArrowUp")
    tab.until(lambda: audio(tab) == "running")
    tab.press(key).until(lambda: audio(tab) == "suspended")
    assert "for sound" not in tab.text("body")
    # It means nothing to the game, but any key resumes the audio.
    tab.page.keyboard.press("F4")
    tab.until(lambda: audio(tab) == "running")
    tab.until(lambda: audio(tab) == "suspended")
    tab.press(key).plays("play").wait_frames(3)
    tab.until(lambda: tab.status()["clock"] == "audio" and tab.loudness() > 0)


def test_a_still_menu_asks_for_no_refresh_and_plays_its_music(tab):
    tab.visit("?city=freeport", "game").plays("start").press("ArrowDown")
    tab.page.workers[0].evaluate(COUNT_REFRESHES)
    assert refreshes_over(tab, 70) > 0
    tab.until(lambda: refreshes_over(tab, 70) == 0 and tab.loudness() > 0.01)
    before = tab.screenshot()
    tab.press("ArrowDown").until(lambda: tab.screenshot() != before)
    assert refreshes_over(tab, 70) > 0
