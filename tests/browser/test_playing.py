"""Keys, focus, the clock and the screen. One game serves all these tests, since starting it takes seconds."""

import re
from pathlib import Path

import pytest

from gta.sim.input import Button
from tests.browser.devices import DESKTOP
from tests.browser.tab import Tab

DEEPEST_QUEUE = 14
REFRESHING = "ms => { self.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), ms); }"

TAP = """code => {
    for (const type of ["keydown", "keyup"]) {
        document.body.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true }));
    }
}"""
# The worker's timers and the speaker's requests have their turns between these.
LET_REFRESHES_PASS = "async count => { while (count--) await new Promise(requestAnimationFrame); }"


@pytest.fixture(scope="module")
def game(browser, site_url, town):
    with browser.new_context(**DESKTOP) as context:
        yield Tab(context, site_url).open().drop(town).shows("game")


@pytest.fixture
def tab(game):
    if game.screen == "paused":
        game.click("Resume")
    return game.plays("play")


def heading(tab):
    return tab.status()["player"]["heading"]


def on_the_audio_clock(tab):
    """Gives the status. The timer stands in whenever a busy machine holds up the speaker."""
    return tab.until(lambda: (status := tab.status())["clock"] == "audio" and status)


def ticks_and_seconds(tab, meanwhile):
    """The seconds are never fewer than the ticks had, so a slow machine cannot make the game look fast."""
    start = tab.page.evaluate("performance.now()")
    before = tab.status()["ticks"]
    meanwhile()
    ticks = tab.status()["ticks"] - before
    return ticks, (tab.page.evaluate("performance.now()") - start) / 1000


def test_the_page_and_the_game_agree_on_the_buttons():
    bits = re.findall(r"^  (\w+): (\d+),$", Path("web/common/word.ts").read_text(), re.MULTILINE)
    assert {name.upper(): int(bit) for name, bit in bits} == Button.__members__


def test_the_arrows_turn_each_way_and_the_shortest_tap_counts(tab):
    start = heading(tab)
    tab.page.evaluate(TAP, "ArrowLeft")
    left = heading(tab.wait_frames(3))
    assert 0 < (left - start) % 1024 < 512
    tab.page.evaluate(TAP, "ArrowRight")
    assert (heading(tab.wait_frames(3)) - left) % 1024 > 512


def test_game_keys_reach_the_browser_only_in_menus(tab):
    tab.page.evaluate("addEventListener('keydown', (event) => { window.kept = event.defaultPrevented; })")

    def kept(key):
        tab.page.keyboard.press(key)
        return tab.page.evaluate("kept")

    assert all(kept(key) for key in ["F5", "Tab", "Space", "ArrowDown", "Control+ArrowLeft", "Control+z"])
    assert not any(kept(key) for key in ["w", "F11", "F12"])
    assert kept("Escape")
    tab.shows("paused")
    assert not any(kept(key) for key in ["Tab", "Control+z"])


def test_escape_opens_the_menu_and_closes_it(tab):
    tab.page.keyboard.press("Escape")
    assert tab.shows("paused").status()["clock"] == "stopped"
    tab.page.keyboard.press("Escape")
    tab.shows("game").wait_frames(2)


@pytest.mark.parametrize("key", ["Escape", "F6"])
def test_the_games_own_pause_screen_holds_the_game_still(tab, key):
    tab.page.keyboard.press("F6")
    tab.until(lambda: tab.status()["pause"] == "paused")
    paused = tab.status()
    tab.until(lambda: tab.status()["ticks"] > paused["ticks"] + 10)
    assert tab.status()["frames"] == paused["frames"]
    tab.page.keyboard.press(key)
    assert tab.wait_frames(2).screen == "game"


def test_a_chapter_is_abandoned_from_the_menu_and_started_afresh(tab):
    tab.page.keyboard.press("Escape")
    tab.shows("paused").click("Abandon this game").until(lambda: tab.status()["pause"] == "quitting")
    tab.page.keyboard.press("Enter")
    assert tab.plays("results").status()["result"] == "abandoned"
    tab.press("Enter").plays("chapters").press("Enter").plays("play")
    assert tab.status()["result"] is None


# A headless browser never loses focus or hides a tab, so these send what it would.
LEAVING = {
    "another window": "dispatchEvent(new Event('blur'))",
    "another tab": """() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        delete document.hidden;
    }""",
}


@pytest.mark.parametrize("way", LEAVING)
def test_leaving_pauses_and_lets_go_of_the_keys_and_nothing_is_caught_up(tab, way):
    start = heading(tab)
    tab.page.keyboard.down("ArrowLeft")
    tab.until(lambda: heading(tab) != start)
    tab.page.evaluate(LEAVING[way])
    paused = tab.shows("paused").status()
    tab.page.workers[0].evaluate(LET_REFRESHES_PASS, 45)
    later = tab.status()
    assert all(later[name] == paused[name] for name in ["ticks", "frames", "player", "clock"])
    assert later["pictures"] - paused["pictures"] <= 1, "only the last game frame may still be drawn"

    ticks, seconds = ticks_and_seconds(tab, lambda: tab.click("Resume").wait_frames(3))
    assert ticks <= 70 * seconds + DEEPEST_QUEUE
    assert heading(tab) == heading(tab.wait_frames(3))
    tab.page.keyboard.up("ArrowLeft")


@pytest.mark.parametrize("hertz", [30, 165])
def test_the_speed_owes_nothing_to_the_screen(tab, hertz):
    for thread in [tab.page, *tab.workers]:
        thread.evaluate(REFRESHING, 1000 / hertz)
    before = on_the_audio_clock(tab)
    ticks, seconds = ticks_and_seconds(tab, lambda: tab.wait_frames(30))
    assert ticks <= 70 * seconds + DEEPEST_QUEUE
    status = on_the_audio_clock(tab)
    assert abs(3 * (status["frames"] - before["frames"]) - (status["ticks"] - before["ticks"])) < 3


def test_a_stall_is_not_followed_by_a_burst(tab):
    def stall():
        tab.stall(1000).wait_frames(8).until(lambda: tab.status()["gaps"] > gaps)

    gaps = on_the_audio_clock(tab.wait_frames(8))["gaps"]
    ticks, seconds = ticks_and_seconds(tab, stall)
    assert ticks <= 70 * (seconds - 1) + 2 * DEEPEST_QUEUE


def test_a_timer_stands_in_for_suspended_sound_until_the_next_touch(tab):
    tab.page.evaluate("listener.context.suspend()")
    tab.says("Press a key or click for sound").until(lambda: tab.status()["clock"] == "timer")
    ticks, seconds = ticks_and_seconds(tab, lambda: tab.wait_frames(20))
    assert ticks <= 70 * seconds + 5
    tab.page.mouse.click(300, 300)
    on_the_audio_clock(tab)
    tab.until(lambda: "for sound" not in tab.text("body"))


def test_no_proxy_outlives_its_tick_and_the_heap_levels_off(tab):
    """Pyodide registers each proxy for finalising, and takes it off when it is destroyed."""
    worker = tab.page.workers[0]
    worker.evaluate("""() => {
        self.calls = { register: 0, unregister: 0 };
        for (const name in calls) {
            const plain = FinalizationRegistry.prototype[name];
            FinalizationRegistry.prototype[name] = function (...all) {
                calls[name]++;
                return plain.apply(this, all);
            };
        }
    }""")
    heap = tab.status()["heap"]
    tab.hold("ArrowLeft", frames=50)
    calls = worker.evaluate("calls")
    assert calls["register"] >= 150
    assert calls["register"] - calls["unregister"] < 10
    assert tab.status()["heap"] == heap


@pytest.mark.parametrize(("width", "height"), [(360, 740), (1024, 768), (1920, 1080), (2560, 1080)])
def test_the_picture_and_the_menu_fit_the_screen(tab, width, height):
    def picture_width():
        left, _, right, _ = tab.screenshot().crop((0, height // 2, width, height // 2 + 1)).getbbox() or [0] * 4
        return right - left

    tab.page.set_viewport_size({"width": width, "height": height})
    tab.until(lambda: picture_width() == pytest.approx(width, abs=2))
    tab.page.keyboard.press("Escape")
    menu = tab.shows("paused").page.locator("#paused").bounding_box()
    assert min(width, height) * 0.6 < menu["width"] <= width
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= width


def test_an_error_in_the_game_is_shown_with_its_details(tab):
    """Last, because it ends the game."""
    tab.page.workers[0].evaluate(
        "() => { self.ImageData = function () { throw new Error('no more <b>ink</b>'); }; }"
    )
    tab.shows("error").says("The game has crashed").says("no more <b>ink</b>")
    assert tab.status()["clock"] == "stopped"
