"""Mods of ordinary files, and mods of Freeport, dropped on the page."""

import json
from zlib import crc32

import pytest

from gta.formats.text import write_text
from gta.modding.packing import pack
from tests.browser.devices import DESKTOP
from tests.browser.lobby import choose, open_lobby, start
from tests.browser.saved import files as saved_files
from tests.browser.saved import hide, menu, new_slot, place, quick_save
from tests.browser.stored import layers, wait_until_imported
from tests.browser.tab import Tab
from tests.browser.test_offline import wait_until_kept
from tests.browser.test_split_screen import seat
from tests.cli.running import gta
from tests.modding.exporting import filled, wav
from tests.support.installer import write_folder, write_zip

pytestmark = pytest.mark.long

TEXT = {"english.json": b'{"car4": "Company Car"}'}
IN_PLAY = """
import gc, gta.app
from gta.formats.text import read_text
stage = [each for each in gc.get_objects() if isinstance(each, gta.app.App)][-1].stage
files, streams = stage.files, stage.streams
del stage  # It would keep this game alive, to be mistaken for the next.
"""
PACKED = "import sys; 'gta.modding' in sys.modules"
CACHED = "caches.has('gta-1997-packed-mods')"


def text_in_play(tab, key, name="ENGLISH.FXT"):
    return tab.python(f"import gc; gc.collect(){IN_PLAY}read_text('a', files[{name!r}]).get({key!r})")


@pytest.fixture
def caching_tab(browser, site_url):
    with browser.new_context(**DESKTOP | {"service_workers": "allow"}) as context:
        yield Tab(context, site_url)


@pytest.fixture
def starter(tmp_path):
    gta("new", tmp_path / "bay")
    return tmp_path / "bay"


def test_a_loose_file_lies_over_freeport_in_every_language_until_it_is_switched_off(tab, tmp_path):
    asked = []
    tab.page.context.on("request", lambda request: asked.append(request.url))
    original = text_in_play(tab.visit("?city=freeport&play", "game"), "car4")
    assert not any("modding" in url or "modded" in url for url in asked)
    tab.drop(write_folder(tmp_path / "mod", TEXT) / "english.json").shows("storage").says("A mod of Freeport.")
    assert list(layers(tab)[0]["files"]) == ["/english.json"]
    tab.click("Play Freeport with its mods").plays("play")
    assert text_in_play(tab, "car4") == text_in_play(tab, "car4", "GERMAN.FXT") == "Company Car" != original

    tab.visit().says("With english.json laid over it").click("Stored files").click("Switch off").says(
        "switched off"
    )
    assert text_in_play(tab.visit("?city=freeport&play", "game"), "car4") == original
    assert len(layers(tab)) == 1


def test_mods_are_packed_once_and_again_when_one_is_added_or_removed(tab, town, tmp_path):
    def start():
        tab.open("game")
        return text_in_play(tab, "car4"), text_in_play(tab, "car5"), tab.python(PACKED)

    wait_until_imported(tab.open().drop(town).shows("game"))
    tab.drop(write_folder(tmp_path / "words", TEXT)).shows("question").click("My copy").says("A mod of your copy.")
    own = start()[1]
    assert start() == ("Company Car", own, False)

    more = write_folder(tmp_path / "more", {"english.json": b'{"car5": "Banger"}'})
    tab.drop(more).shows("question").click("My copy").says("more")
    wait_until_imported(tab)
    assert start() == ("Company Car", "Banger", True)
    assert start() == ("Company Car", "Banger", False)

    menu(tab, "Stored files").page.locator(".mod button:text('Remove')").first.click()
    tab.shows("question").click("Remove").shows("storage").until(lambda: not tab.page.evaluate(CACHED))
    car4, car5, packed = start()
    assert (car5, packed) == ("Banger", True)
    assert car4 != "Company Car"


def test_a_mod_plays_where_the_cache_is_full(tab, tmp_path):
    tab.visit().drop(write_folder(tmp_path / "mod", TEXT)).shows("storage").says("A mod of Freeport.")
    tab.workers[0].evaluate("Cache.prototype.put = () => Promise.reject(new Error('full')); 0")
    assert text_in_play(tab.click("Play Freeport with its mods").plays("play"), "car4") == "Company Car"
    assert text_in_play(tab.visit("?city=freeport&play", "game"), "car4") == "Company Car"
    assert tab.python(PACKED)


def test_a_zipped_city_plays_offline_and_in_coin_run_and_its_save_names_it(caching_tab, starter, tmp_path):
    tab = caching_tab
    files = {f"bay/{path.name}": path.read_bytes() for path in starter.iterdir()}
    tab.visit().drop(write_zip(tmp_path / "bay.zip", files)).shows("storage").says("It plays A Small Favour")
    tab.screenshot(tmp_path.parent / "stored.png")
    assert "Left out" not in tab.text(".mod")
    wait_until_kept(tab)
    tab.page.context.set_offline(True)
    tab.visit("?city=freeport&coin-run=1", "game")
    assert text_in_play(tab, "city0") == "Herring Bay"
    tab.visit("?city=freeport&play", "game").plays("play").wait_frames(30).press("Escape").shows("paused")
    tab.click("Saved games").says("A Small Favour")

    tab.visit("?continue", "game").plays("play")
    assert tab.status()["frames"] >= 30
    tab.visit().click("Stored files").click("Remove").shows("question").click("Remove").shows("storage")
    tab.visit().click("Saved games").says("Needs the mod bay.zip")


def test_a_save_in_a_drawn_city_says_when_its_mod_has_changed_and_is_kept(tab, starter, tmp_path):
    def add_the_mod(changes):
        files = {path.name: path.read_bytes() for path in starter.iterdir()} | changes
        before = layers(tab.visit())
        tab.drop(write_zip(tmp_path / "bay.zip", files)).shows("storage").until(lambda: layers(tab) != before)
        wait_until_imported(tab)

    add_the_mod({})
    there = place(tab.click("Play Freeport with its mods").plays("play").hold("ArrowLeft", frames=4).wait_frames(2))
    new_slot(tab, "auto", lambda: hide(tab))
    kept = saved_files(tab)

    script = (starter / "jobs.mission").read_bytes()
    add_the_mod({"jobs.mission": script.replace(b"\n-1", b"\n9999 (@bank) DUMMY 0 0\n-1", 1)})
    tab.visit().click("Saved games").says("Made with another version of the mod bay.zip.").click("Load")
    tab.says("the map or the script of A Small Favour")
    tab.says("It needs the mod 'bay.zip'").says("Nothing has been changed.")
    quick_save(tab.visit("?city=freeport&play", "game").plays("play"))
    assert saved_files(tab).items() >= kept.items()

    add_the_mod({"english.json": (starter / "english.json").read_bytes().replace(b"herring", b"kippers")})
    assert place(tab.visit().click("Continue").plays("play")) == there


def test_with_a_copy_the_player_chooses_the_game_unless_the_mod_says(tab, town, starter, tmp_path):
    wait_until_imported(tab.open().drop(town).shows("game"))
    tab.drop(write_folder(tmp_path / "words", TEXT)).shows("question").click("My copy").says("A mod of your copy.")
    fxt = write_folder(tmp_path / "whole", {"ENGLISH.FXT": write_text({"car4": "Banger"})})
    tab.drop(fxt).shows("question").click("Freeport").says("A mod of Freeport.")
    tab.drop(starter).says("It plays A Small Favour")
    assert [(each["name"], each.get("over")) for each in layers(tab)[1:]] == [
        ("words", None),
        ("whole", "freeport"),
        ("bay", "freeport"),
    ]
    assert text_in_play(tab.open("game"), "car4") == "Company Car"
    assert text_in_play(tab.visit("?city=freeport&play", "game"), "car4") == "Banger"


def test_a_mistake_is_named_and_nothing_is_stored(tab, tmp_path):
    car = json.dumps({"cars": [{"model": 4, "width": 300}]}).encode()
    tab.visit().drop(write_folder(tmp_path / "wide", {"style009.json": car})).shows("error")
    tab.says("wide/style009.json: cars[0].width: expected a number from 1 to 255")
    assert layers(tab) == []


def test_a_picture_a_sound_and_a_car_are_packed_as_the_command_line_packs_them(tab, tmp_path, freeport):
    mod = {
        "style009-lid-7.png": filled(64, 64, (200, 30, 30, 255)),
        "level009-003.wav": wav(bytes(range(200)) * 20, 22050, 2),
        "style009.json": b'{"cars": [{"model": 14, "thrust": 9}]}',
    }
    packed = {name: crc32(data) for name, data in pack(mod, freeport).items()}
    assert {"STYLE009.G24", "LEVEL009.RAW"} <= packed.keys()
    tab.visit().drop(write_zip(tmp_path / "red.zip", mod)).shows("storage").says("A mod of Freeport.")
    tab.click("Play Freeport with its mods").plays("play")
    assert {name: tab.python(f"import zlib{IN_PLAY}zlib.crc32(files[{name!r}])") for name in packed} == packed


def test_two_players_and_two_bots_race_in_a_drawn_city(tab, starter, tmp_path):
    tab.visit().drop(starter).shows("storage").says("It plays A Small Favour")
    seat(open_lobby(tab), "f", ".")
    start(choose(tab, kind="race")).wait_frames(40).screenshot(tmp_path / "race.png")
    assert [0 < each["x"] < 100 and 0 < each["y"] < 80 for each in tab.status()["players"]] == [True] * 4
