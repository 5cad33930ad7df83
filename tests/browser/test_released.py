"""The page opens the database of each release, with all that is in it."""

import json
from zlib import crc32

import pytest

from gta.formats.progress import read_progress
from tests.browser.devices import OddPad, Pad
from tests.browser.dumping import dump, entries_in, restore
from tests.browser.lobby import names, open_lobby
from tests.browser.saved import downloaded, menu, place
from tests.browser.test_ordinary_mods import IN_PLAY, text_in_play
from tests.fixtures.released import (
    CAR_NAME,
    DATABASE,
    DRAWN_MOD,
    DRAWN_NAME,
    FACTS,
    FOLDERS,
    FULL_FOLDERS,
    NAME,
    SCORE,
    SKIN_IMAGE,
)

STORES = ["layers", "pieces", "records", "saves", "saveFiles", "skins", "skinImages"]
WEARS_THE_SKIN = f"""
import gc
any(type(each).__name__ == "PageSkin" and each.has({SKIN_IMAGE!r}) for each in gc.get_objects())
"""


def facts(folder):
    return json.loads((folder / FACTS).read_text())


def stored_layer(folder, file, kind):
    layers = entries_in(folder / DATABASE, "layers")
    return next(layer for _, layer in layers if layer["kind"] == kind and file in layer["files"])


def oldest_and_newest_are_quick(folders):
    ends = folders[0], folders[-1]
    return [pytest.param(each, id=each.name, marks=[] if each in ends else pytest.mark.long) for each in folders]


@pytest.mark.parametrize("folder", oldest_and_newest_are_quick(FOLDERS))
def test_the_save_the_copy_its_mod_the_skin_the_keys_and_the_progress_are_all_there(tab, folder, tmp_path):
    then = facts(folder)["status"]
    restore(tab, folder / DATABASE).visit().says("Nothing to Declare").status()
    dump(tab, tmp_path / DATABASE)
    for store in STORES:
        assert entries_in(tmp_path / DATABASE, store) == entries_in(folder / DATABASE, store), store
    assert tab.click("Continue").plays("play").status()["frames"] >= then["frames"]
    tab.until(lambda: tab.python(WEARS_THE_SKIN))

    menu(tab, "Saved games").says(NAME)
    thumbnail = tab.page.locator(".named", has_text=NAME).locator("canvas")
    tab.until(lambda: thumbnail.evaluate("canvas => canvas.toDataURL().length") > 5000)
    tab.click("Back").click("Skins").says(NAME).click("Back").click("Controls")
    assert tab.page.get_by_role("button", name="WASD").get_attribute("aria-pressed") == "true"
    tab.click("Back").click("Stored files")
    for _, layer in entries_in(folder / DATABASE, "layers"):
        tab.says(layer["name"])
    tab.page.locator("#storage").get_by_role("button", name="1. ").click()
    assert tab.plays("play").status()["frames"] < then["frames"]

    mod = stored_layer(folder, "FRENCH.FXT", "mod")
    (french,) = (data for (owner, *_), data in entries_in(folder / DATABASE, "pieces") if owner == mod["id"])
    assert tab.python(f"import gc, zlib; gc.collect(){IN_PLAY}zlib.crc32(files['FRENCH.FXT'])") == crc32(french)
    track = tab.python(f"{IN_PLAY}streams.size('TRACK1.WAV')")
    assert {"TRACK1.WAV": track} == stored_layer(folder, "MISSION.INI", "copy")["tracks"]

    assert menu(tab, "Settings").page.get_by_label("Calmer camera").is_checked()
    progress = read_progress("a", downloaded(tab, "Export PLAYER_A.DAT", tmp_path / "progress").read_bytes())
    character = progress.characters[progress.current]
    assert (character.name, character.best[0]) == (NAME, SCORE)


@pytest.mark.long
@pytest.mark.parametrize("folder", FULL_FOLDERS, ids=lambda folder: folder.name)
def test_the_mods_of_freeport_and_the_save_in_a_drawn_city_are_there(tab, folder):
    restore(tab, folder / DATABASE).visit().click("Continue").plays("play")
    assert text_in_play(tab, "car4") == CAR_NAME
    tab.visit().click("Saved games").says(f"Needs the mod {DRAWN_MOD}").click("Back")
    tab.click("Stored files").click("Switch on").until(lambda: "switched off" not in tab.text())
    tab.visit().click("Saved games").page.locator(".named", has_text=DRAWN_NAME).get_by_text("Load").click()
    then = facts(folder)["drawn_status"]["player"]
    assert place(tab.plays("play")) == (then["x"], then["y"], then["heading"])


@pytest.mark.long
@pytest.mark.parametrize("folder", FULL_FOLDERS, ids=lambda folder: folder.name)
def test_the_players_the_gamepads_the_options_and_the_next_chapter_are_there(tab, folder):
    assert names(open_lobby(restore(tab, folder / DATABASE))) == [NAME]
    tab.visit().click("Controls")
    assert tab.page.get_by_label("Aim with a second thumb").is_checked()
    Pad(tab).press("LB").tab.page.get_by_label("Get in or out, gamepad control 1: B").wait_for()

    tab.visit().click("Saved games").shows("saves")
    for _ in entries_in(folder / DATABASE, "saves"):
        tab.click("Delete").shows("question").click("Delete").shows("saves")
    assert tab.visit().says("The next chapter").click("Continue").plays("play").status()["chapter"] == 2
    tab.says("pictures a second")
    assert "Walk" not in tab.page.locator("#hint").text_content()
    OddPad(tab).press("Start").tab.shows("paused")
