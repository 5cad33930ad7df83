"""Gunfights by mouse, two sticks and two thumbs, and gamepads of every kind. Most share one game."""

import json
from math import hypot

import pytest

from gta.sim.geometry import heading_of, turn_between
from tests.browser.devices import PHONE, Fingers, OddPad, Pad
from tests.browser.lobby import choose, open_lobby, start
from tests.browser.saved import menu, quick_save
from tests.browser.stepping import stepping
from tests.browser.tab import Tab
from tests.browser.test_split_screen import headings, seat
from tests.support.arsenal import armed_style
from tests.support.installer import write_folder
from tests.support.town import STYLE, files_of, town_plan

# Three gunmen, none on an axis or a diagonal from the player, hold their fire until they hear a shot.
SCRIPT = f"""[1]
Gunfight, 1, town.cmp, {STYLE},
100 1 1 0 0 0
1 1 (100,150,4) PLAYER 0 0
2 1 (101,151,4) PARKED 0 256
3 1 (103,149,4) PED 1 0 0 1
4 1 (98,151,4) PED 1 0 0 1
5 1 (99,148,4) PED 1 0 0 1
-1
-1
"""
FIND_THE_GAME = """
import gc, json
from gta.app import App
from gta.sim.state.ped import Team, Weapon
(app,) = (each for each in gc.get_objects() if isinstance(each, App))
def gunmen():
    me = app.play.game.player_ped(app.play.player)
    peds = [ped for ped in app.play.game.world.peds if ped.team is Team.ENEMY]
    return json.dumps([[ped.x - me.x, ped.y - me.y, ped.health, ped.ready_at] for ped in peds])
"""
# The game does not wait for the test, so the armour is enough for a slow machine.
ARM = """
inventory = app.play.player.inventory
inventory.ammo[Weapon.PISTOL.value], inventory.armour = 99, 50
app.play.game.player_ped(app.play.player).weapon = Weapon.PISTOL
"""
SETUP = ["A", "B", "X", "Y", "Start", (1, 0), (0, 1), "RT", "LT", "RB", "LB", "Up", "Down", "Left", "Right"]


@pytest.fixture(scope="module")
def field(tmp_path_factory):
    return write_folder(tmp_path_factory.mktemp("copies") / "field", files_of(town_plan(), armed_style(), SCRIPT))


@pytest.fixture(scope="module")
def game(browser, site_url, field):
    with browser.new_context(**PHONE) as context:
        tab = Tab(context, site_url).open().drop(field).plays("play")
        tab.python(FIND_THE_GAME + ARM)
        quick_save(tab)
        yield tab


@pytest.fixture
def fight(game):
    """At the start again."""
    game.python("before = app.play")
    game.press("F8").until(lambda: game.python("app.play is not before"))
    game.plays("play").page.evaluate(
        "document.querySelectorAll('.notice:not(#copying)').forEach((it) => it.remove())"
    )
    return game


def player(tab):
    return tab.status()["player"]


def switch(tab, label, on=True):
    menu(tab, "Controls").page.get_by_label(label).set_checked(on)
    return tab.press("Escape", "Escape").plays("play")


def walked(tab, press, release):
    """The heading of the way that the player goes meanwhile."""
    before = player(tab)
    press()
    tab.until(lambda: hypot(player(tab)["x"] - before["x"], player(tab)["y"] - before["y"]) > 0.1)
    release()
    tab.until(lambda: player(tab)["speed"] == 0)
    after = player(tab)
    return heading_of(after["x"] - before["x"], after["y"] - before["y"])


def win(tab, fire_at):
    """`fire_at` takes a direction, of length 1."""

    def gunmen():
        return json.loads(tab.python("gunmen()"))

    assert [health for _, _, health, _ in gunmen()] == [100] * 3
    for at in range(3):
        x, y, _, _ = gunmen()[at]
        fire_at(x / hypot(x, y), y / hypot(x, y))
        tab.until(lambda at=at: gunmen()[at][2] == 0)
    assert sum(ready_at > 0 for *_, ready_at in gunmen()) >= 2, "they shoot back"
    assert tab.python("app.play.game.player_ped(app.play.player).health") == 100


def test_a_gunfight_is_won_by_mouse_and_the_wheel_changes_weapon(fight):
    mouse, keyboard, size = fight.page.mouse, fight.page.keyboard, fight.page.viewport_size
    switch(fight, "Aim with the mouse")
    assert "crosshair" in fight.page.evaluate("getComputedStyle(picture).cursor")

    def point(x, y):
        mouse.move(size["width"] / 2 + 110 * x, size["height"] / 2 + 110 * y)

    point(0.8, -0.6)
    fight.until(lambda: abs(turn_between(player(fight)["heading"], heading_of(0.8, -0.6))) < 3)
    mouse.down()
    win(fight, point)
    mouse.up()
    assert walked(fight, lambda: keyboard.down("ArrowLeft"), lambda: keyboard.up("ArrowLeft")) == 768
    mouse.wheel(0, 100)
    fight.until(lambda: fight.python("app.play.game.player_ped(app.play.player).weapon is Weapon.FISTS"))
    switch(fight, "Aim with the mouse", False)


def test_a_gunfight_is_won_by_two_sticks_and_each_shot_rumbles_until_that_is_switched_off(fight):
    pad = Pad(fight, model="Twin-stick pad")
    switch(fight, "Aim with the right stick")
    # A thumb is some degrees out, which would miss without the assist.
    win(fight, lambda x, y: pad.hold("RT", aim=(x - 0.08 * y, y + 0.08 * x)))
    assert walked(fight, lambda: pad.hold(stick=(0, -1), aim=(1, 0)), lambda: pad.hold(aim=(1, 0))) == 512
    assert player(fight)["heading"] == 256
    rumbles = pad.hold().take_rumbles()
    assert len(rumbles) >= 3
    assert all(each["type"] == "dual-rumble" and each["strongMagnitude"] > 0 for each in rumbles)

    ammo = "app.play.player.inventory.ammo[1]"
    before = switch(fight, "Rumble", False).python(ammo)
    pad.hold("RT").tab.until(lambda: fight.python(ammo) < before - 1)
    assert pad.hold().take_rumbles() == []
    pad.unplug()
    fight.shows("paused").click("Resume")


def test_a_gunfight_is_won_by_two_thumbs(fight):
    switch(fight, "Aim with a second thumb")
    fingers = Fingers(fight).put("left", 150, 250).lift()
    box = fight.page.locator("#aim-stick").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    fingers.put("right", x, y).put("right", x, y - 25)
    fight.until(lambda: player(fight)["heading"] == 512)
    assert fight.python("app.play.player.inventory.ammo[1]") == 99
    win(fight, lambda across, down: fingers.put("right", x + 50 * across, y + 50 * down))
    heading = walked(
        fight, lambda: fingers.put("left", 200, 250).put("left", 140, 250), lambda: fingers.lift("left")
    )
    assert heading == 768
    fingers.lift()
    switch(fight, "Aim with a second thumb", False)


def set_up(tab, pad):
    """It has nothing for the last five questions but View, so they are skipped in each way."""
    for step, control in enumerate([*SETUP, "A", "A", "View"], 1):
        tab.says(f"Step {step} of")
        pad.tap(control) if isinstance(control, str) else pad.tap(stick=control)
    tab.says("Press the left stick in").click("Skip this one").says("Press the right stick in").click("Finish")


def top_speed(tab, pad, **held):
    with stepping(tab) as step:
        pad.hold(**held)
        return step(25)["player"]["speed"]


@pytest.mark.long
def test_a_pad_with_no_standard_mapping_is_set_up_and_half_its_trigger_gives_less_speed(fight):
    pad, before = OddPad(fight), player(fight)
    pad.hold(stick=(1, 1)).tab.wait_frames(3)
    pad.tap("Start").tab.shows("pad-setup")
    assert player(fight) == before
    set_up(fight, pad)

    pad.tab.plays("play")
    assert walked(fight, lambda: pad.hold("Up"), pad.hold) == before["heading"]
    pad.hold(stick=(1, 0)).tab.until(lambda: turn_between(before["heading"], player(fight)["heading"]) < 0)
    pad.press("Y").tab.until(lambda: player(fight)["in_car"])
    assert 1 < top_speed(fight, pad, RT=0.5) < 0.6 * top_speed(fight, pad, RT=1)
    pad.press("Start").tab.shows("paused")
    pad.press("B").tab.plays("play")
    pad.unplug()
    fight.shows("paused").click("Resume")


@pytest.mark.long
def test_each_pad_keeps_its_layout_and_its_bindings_over_a_reload(tab, field):
    tab.open().drop(field).plays("play")
    odd = OddPad(tab).press("A")
    tab.shows("pad-setup").click("Not now").plays("play")
    assert odd.press("Start").tab.screen == "game"
    menu(tab, "Controls").click("Set up this gamepad")
    set_up(tab, odd)

    pad = Pad(tab).press("LB")
    tab.shows("controls").says("Standard pad").click("Get in or out, gamepad control 1: Y")
    pad.press("B").tab.says("swapped with the one for “Horn”")
    tab.click("Horn, gamepad control 2: none")
    pad.press("Start").tab.says("The menu needs a control")
    tab.click("Forward, gamepad control 1: RT")
    pad.tap(aim=(0, -1)).tab.page.get_by_label("Forward, gamepad control 1: RS↑").wait_for()

    tab.open("game").plays("play")
    before, pad, odd = player(tab), Pad(tab), OddPad(tab)
    pad.press("Y", "RT")
    assert player(tab.wait_frames(5)) == before, "nor do triggers that have not moved yet read as half pulled"
    pad.press("B").tab.until(lambda: player(tab)["in_car"])
    odd.press("Y").tab.until(lambda: not player(tab)["in_car"])
    pad.tab.wait_frames(25)
    pad.press("B").tab.until(lambda: player(tab)["in_car"])
    assert 1 < top_speed(tab, pad, aim=(0, -0.5)) < 0.6 * top_speed(tab, pad, aim=(0, -1))


@pytest.mark.long
def test_each_seat_of_a_split_screen_aims_by_its_own_device(browser, site_url):
    with browser.new_context(**PHONE) as context:
        tab = Tab(context, site_url).visit().click("Controls")
        pad = Pad(tab)
        for label in ("Aim with the mouse", "Aim with the right stick", "Aim with a second thumb"):
            tab.page.get_by_label(label).check()
        open_lobby(tab)
        pad, other, fingers = Pad(tab), Pad(tab, 2, "Another pad"), Fingers(tab)
        seat(tab, pad, "f", other)
        fingers.tap("Touch")
        start(choose(tab, players=4))
        untouched = headings(tab.wait_frames(2))[2]

        views = tab.page.locator("canvas").first.bounding_box()
        tab.page.mouse.move(views["x"] + 0.75 * views["width"] - 60, views["y"] + 0.25 * views["height"] + 60)
        pad.hold(aim=(1, 0))
        other.hold(aim=(1, 0))
        box = tab.page.locator("#aim-stick").bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        fingers.put("right", x, y).put("right", x - 20, y - 20)
        wanted = [256, pytest.approx(896, abs=8), untouched, 640]
        tab.until(lambda: headings(tab) == wanted)

        tab.python(
            "import gc; from gta.net.room import Room; from gta.sim.state.ped import Weapon\n"
            "(game,) = (each.game for each in gc.get_objects() if isinstance(each, Room) and each.game)\n"
            "player = game.world.players[2]\n"
            "player.inventory.ammo[1], game.player_ped(player).weapon = 9, Weapon.PISTOL"
        )
        tab.until(other.hold("X").take_rumbles)
        assert pad.take_rumbles() == []
