"""Rebinding, a gamepad, two thumbs, and the page's own screens. One game serves all these tests."""

import json

import pytest

from gta.sim.geometry import turn_between
from tests.browser.devices import PHONE, STOP_THE_CLOCK, Fingers, Pad
from tests.browser.stepping import stepping
from tests.browser.stored import in_database
from tests.browser.tab import Tab

SCREENS = ["Settings", "Controls", "Saved games", "Skins", "Stored files", "Open a file"]
SIZES = [(390, 844), (1024, 768), (2560, 1080), (844, 390)]
CONTROLS = "main :is(button, input, select, summary):not(.close, :disabled):visible"
# Follows the arrows from every control that they reach, and gives the controls that they never do.
UNREACHED = """(all) => {
    const reached = new Set([all[0]]);
    for (const control of reached) {
        for (const code of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
            if (control.matches("select, [type=range]") && /Left|Right/.test(code)) continue;
            control.focus();
            document.body.dispatchEvent(new KeyboardEvent("keydown", { code, key: code, bubbles: true }));
            reached.add(document.activeElement);
        }
    }
    return all.filter((control) => !reached.has(control)).map((control) => control.outerHTML);
}"""


@pytest.fixture(scope="module")
def game(browser, site_url, town):
    with browser.new_context(**PHONE) as context:
        context.add_init_script(STOP_THE_CLOCK)
        tab = Tab(context, site_url).open().drop(town).shows("game")
        tab.page.evaluate("notices.querySelector('.notice:not(#copying)')?.remove()")
        yield tab


@pytest.fixture
def tab(game):
    for _ in range(2):
        if game.screen != "game":
            game.press("Escape")
    return game.plays("play")


def player(tab):
    return tab.status()["player"]


def menu(tab, label):
    return tab.press("Escape").shows("paused").click(label)


def turning(tab):
    """To the left, in each frame."""
    with stepping(tab) as step:
        before, after = (step(2)["player"]["heading"] for _ in range(2))
    return turn_between(before, after) / 2


def record(tab, name):
    text = in_database(tab, 'return new TextDecoder().decode(await result(store("records").get(argument)));', name)
    return json.loads(text or "{}")


def hint(tab):
    return " ".join(tab.page.locator("#hint:visible").all_inner_texts()).replace("\n", " ")


def test_a_hint_names_the_control_on_the_device_in_use_until_that_is_used(tab):
    tab.until(lambda: "Left thumb Walk" in hint(tab))
    tab.press("F9").until(lambda: "↑←↓→ Walk" in hint(tab) and "Enter Take the car" in hint(tab))
    assert "Walk" not in hint(tab.press("ArrowLeft"))
    tab.press("Enter").until(lambda: hint(tab) == "↑ Accelerate ↓ Brake, reverse")
    tab.press("ArrowUp", "ArrowDown").until(lambda: hint(tab) == "Space Handbrake")
    tab.press("Space").until(lambda: hint(tab) == "Enter Leave the car")
    tab.press("Enter").until(lambda: not player(tab)["in_car"])
    used = ["walk", "get_in", "accelerate", "brake", "handbrake", "get_out"]
    tab.until(lambda: record(tab, "hints") == {"keyboard": used})
    tab.page.touchscreen.tap(500, 100)
    tab.until(lambda: "Left thumb Walk" in hint(tab))


def test_a_thumb_steers_by_degrees_while_the_other_walks(tab):
    tab.page.touchscreen.tap(500, 100)
    fingers = Fingers(tab).put("left", 200, 250).put("left", 170, 250)
    gentle = turning(tab)
    fingers.put("left", 100, 250)
    assert 0 < gentle < turning(tab) / 2
    fingers.put_on("right", "Go")
    tab.until(lambda: player(tab)["speed"] > 0)
    assert turning(tab) > 0
    fingers.lift()
    tab.until(lambda: player(tab)["speed"] == 0)
    assert turning(tab) == 0


@pytest.mark.parametrize("lifted", [True, False], ids=["after a flick", "while it steers"])
def test_the_left_thumb_does_not_spoil_a_tap(tab, lifted):
    tab.page.touchscreen.tap(500, 100)
    fingers = Fingers(tab)
    if lifted:
        fingers.flick(300, 250, 60)
    else:
        fingers.put("left", 200, 250).put("left", 150, 250)
    fingers.put_on("right", "Map").lift("right")
    tab.plays("map")
    fingers.lift().flick(500, 200, 260).tap("Back")
    tab.plays("play")


def test_a_gamepad_steers_by_degrees_works_the_settings_and_pauses_when_it_goes(tab):
    pad = Pad(tab).hold(stick=(0.1, 0))
    assert turning(tab) == 0
    gentle = turning(pad.hold(stick=(0.5, 0)).tab)
    assert turning(pad.hold(stick=(1, 0)).tab) / 2 < gentle < 0

    pad.hold().press("Start").tab.shows("paused").page.get_by_role("button", name="Settings").focus()
    pad.press("A").tab.says("Calmer camera")
    tab.until(lambda: pad.tap(stick=(0, 1)).tab.focused == "Calmer camera")
    pad.press("A")
    tab.until(lambda: record(tab, "settings").get("calm_camera"))
    pad.press("B", "B").tab.plays("play")
    pad.unplug()
    tab.shows("paused")


def test_keys_are_rebound_and_kept_and_ctrl_never_pairs_with_w(tab):
    def rebind(name, key):
        tab.page.get_by_role("button", name=name).click()
        return tab.press(key)

    menu(tab, "Controls")
    rebind("Forward, key 2", "w").says("Ctrl and W cannot both be game keys")
    tab.click("WASD").until(lambda: record(tab, "keys").get("up") == ["KeyW", "ArrowUp"])
    assert not any("Control" in keys for keys in record(tab, "keys").values())
    rebind("Punch, fire, key 1", "Control").says("Ctrl and W cannot both be game keys")
    rebind("Turn right, key 2", "m").says("That key was taken from “Map”")

    tab.press("Escape", "Escape").plays("play")
    for key, side in [("a", 1), ("m", -1), ("ArrowRight", 0)]:
        tab.page.keyboard.down(key)
        turn = turning(tab)
        tab.page.keyboard.up(key)
        assert (turn > 0) - (turn < 0) == side

    other = Tab(tab.page.context, tab.url).visit().click("Controls")
    other.page.get_by_role("button", name="Turn right, key 2: M").wait_for()
    other.page.close()


@pytest.mark.parametrize("label", ["First page", None, *SCREENS])
def test_each_screen_fits_and_each_control_has_a_name_and_is_reached_by_arrows(tab, label):
    tab.press("Escape").shows("paused")
    if label:
        tab.click(label).until(lambda: tab.screen != "paused" and "Loading…" not in tab.text())
    assert not [
        line
        for line in tab.page.locator("main").aria_snapshot().splitlines()
        if line.split()[1].rstrip(":") in ("button", "checkbox", "combobox", "slider", "textbox")
        and '"' not in line
    ]
    for width, height in SIZES:
        tab.page.set_viewport_size({"width": width, "height": height})
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= width
        assert tab.page.locator(CONTROLS).evaluate_all(UNREACHED) == []
    if label == "First page":
        tab.click("Back to the game")


def test_leaving_full_screen_opens_the_menu(tab):
    menu(tab, "Full screen").until(lambda: tab.page.evaluate("Boolean(document.fullscreenElement)"))
    tab.click("Resume").shows("game").page.evaluate("document.exitFullscreen()")
    tab.shows("paused")


def test_a_connection_that_ios_has_cut_is_made_again(tab):
    tab.page.evaluate("""() => {
        const plain = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...all) {
            IDBDatabase.prototype.transaction = plain;
            this.close();
            return plain.apply(this, all);
        };
    }""")
    menu(tab, "Stored files").says("An unrecognised edition")
    assert "refuse" not in tab.text("body")
