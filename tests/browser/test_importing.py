"""What a drop brings into storage."""

import pytest

from gta.cli.site import built_site
from tests.browser.copies import FORMS, installed, kept
from tests.browser.saved import slots
from tests.browser.stored import layers, obstruct, pieces_of, stored_pieces, wait_until_held_up, wait_until_imported
from tests.browser.tab import Tab
from tests.support import installer
from tests.support.town import SCRIPT, START, town_files


@pytest.mark.long
def test_folder_cabinets_and_zip_give_the_same_bytes_and_the_same_game(browser, site_url, tmp_path):
    expected, hashes = pieces_of(kept(installer.FULL_TRACKS)), []
    for write in FORMS.values():
        with browser.new_context(service_workers="block") as context:
            tab = Tab(context, site_url).open().drop(*write(tmp_path, installed(installer.FULL_TRACKS)))
            tab.says("The 2002 re-release, with 1 chapter")
            wait_until_imported(tab)
            assert stored_pieces(tab) == expected
            hashes.append(tab.run_headless(frames=150, autopilot="roam")["hashes"])
    assert hashes == hashes[:1] * 3


def test_bad_files_are_named_as_text_with_the_remedy(tab, installer_zip, tmp_path):
    short = tmp_path / "<img src=x onerror=alert(1)>.zip"
    short.write_bytes(installer_zip.read_bytes()[:-999])
    tab.open().drop(short).shows("error").says(f"{short.name}: the zip is cut short or damaged. Download")
    assert tab.page.locator("main img").count() == 0

    setup = installer.write_cabinets(tmp_path / "setup", installed())
    tab.click("Back").shows("welcome").drop(setup / "data1.cab").says("data2.cab: the file is missing")
    (tmp_path / "empty").mkdir()
    tab.click("Back").shows("welcome").drop(tmp_path / "empty").says("holds no files")
    assert stored_pieces(tab) == []


def test_a_mod_is_laid_over_listed_and_taken_off_and_removing_the_copy_leaves_the_saves(playing, tmp_path):
    tab = playing
    moved = SCRIPT.replace(f"({START[0]},{START[1]},4)", f"({START[0]},{START[1] + 3},4)").encode()
    mod = installer.write_zip(tmp_path / "<i>south.zip", {"south/mission.ini": moved})
    tab.drop(mod).shows("storage").says("<i>south.zip").says("1 kB")
    assert int(tab.click("1. Town").shows("game").status()["player"]["y"]) == START[1] + 3

    tab.click("Menu Esc").click("Stored files").page.locator(".mod button:text('Remove')").click()
    tab.shows("question").click("Remove").shows("storage")
    assert stored_pieces(tab) == pieces_of(town_files())
    assert int(tab.click("1. Town").shows("game").status()["player"]["y"]) == START[1]

    tab.click("Menu Esc").click("Stored files").click("Remove").shows("question").click("Remove")
    tab.says("No game files are stored").says("Saved games").click("Done").shows("welcome")
    assert (layers(tab), stored_pieces(tab)) == ([], [])
    assert slots(tab, "auto")


def test_a_browser_that_cannot_suspend_wasm_stores_the_same(tab, context, installer_zip):
    def without_suspending(route):
        script = (built_site() / route.request.url.removeprefix(tab.url)).read_text()
        route.fulfill(body=f"delete WebAssembly.Suspending;\n{script}", content_type="text/javascript")

    context.route("**/worker-*.js", without_suspending)
    wait_until_imported(tab.open().drop(installer_zip).shows("game"))
    assert not tab.page.workers[0].evaluate("'Suspending' in WebAssembly")
    assert stored_pieces(tab) == pieces_of(kept())


@pytest.mark.long
def test_a_file_that_goes_during_the_import_is_named(tab, tmp_path):
    (folder,) = FORMS["folder"](tmp_path, installed())
    importer = obstruct(tab.open(), "TRACK1.WAV")
    wait_until_held_up(tab.drop(folder), importer)
    (folder / "Music/Track5.wav").unlink()
    importer.evaluate("release()")
    tab.says("GTA/Music/Track5.wav: the browser can no longer read it")
    assert layers(tab)[0]["awaited"] == ["TRACK5.WAV"]
