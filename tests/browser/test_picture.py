"""The picture's settings, in the page."""

import re

import numpy as np

SPEEDOMETER = re.compile(r"Tick \d+\.\d\d ms\n.*\n[1-9]\d* pictures a second\nGaps in the sound: \d")


def change(tab, **settings):
    for name, value in settings.items():
        control = tab.page.locator(f"#setting-{name}")
        control.set_checked(value) if isinstance(value, bool) else control.select_option(str(value))


def picture(tab):
    """With the settings out of the way."""
    tab.page.evaluate("document.querySelector('#picture').style.zIndex = 99")
    seen = np.array(tab.screenshot())
    tab.page.evaluate("document.querySelector('#picture').style.zIndex = ''")
    return seen


def test_changes_show_at_once_behind_the_settings_and_are_kept(playing):
    # The town's first picture has no edge for an upscaler to change.
    tab = playing.wait_frames(10)
    tab.page.set_viewport_size({"width": 960, "height": 540})
    tab.page.keyboard.press("Escape")
    tab.shows("paused").click("Settings").shows("settings")
    frames = tab.status()["frames"]
    for settings, size in [({"look": "classic"}, [640, 480]), ({"look": "smooth", "resolution": 480}, [853, 480])]:
        change(tab, **settings)
        tab.until(lambda size=size: tab.status()["size"] == size)
    plain = picture(tab)
    change(tab, upscaler="xbr4")
    tab.until(lambda: (picture(tab) != plain).any())
    change(tab, upscaler="none")
    tab.until(lambda: (picture(tab) == plain).all())
    assert tab.status()["frames"] == frames

    change(tab, speedometer=True)
    tab.click("Back").click("Resume").shows("game").says("at 853 \u00d7 480")
    tab.until(lambda: SPEEDOMETER.search(tab.text()))
    gaps = tab.status()["gaps"]
    tab.until(lambda: tab.stall(400).wait_frames(2).status()["gaps"] > gaps)

    tab.page.set_viewport_size({"width": 840, "height": 360})
    tab.open("game").says("at 840 \u00d7 360")
