"""The page imports the CD as the command line does, and fetches the libraries for that only when it needs them."""

import re

import pytest

from gta.cli.site import built_site, serving
from gta.sound.radio import STREET_TRACK
from tests.browser.stored import pieces_of, stored_pieces, wait_until_imported
from tests.browser.tab import Tab
from tests.browser.test_music import hears
from tests.cd.making import THE_RADIO, bin_and_cue, disc_files, heard, hertz_of, iso, ripped
from tests.importer.drops import import_path
from tests.support import installer
from tests.support.town import town_files

LIBRARY = re.compile(r"/(pycdlib|audio)-\w+\.pack")


@pytest.fixture(scope="module")
def disc(tmp_path_factory):
    return installer.write_folder(tmp_path_factory.mktemp("disc"), bin_and_cue(iso(disc_files(town_files()), "-J")))


@pytest.fixture
def context(browser):
    """Unlike the usual one, it lets the site keep itself for offline use."""
    with browser.new_context() as fresh:
        yield fresh


def test_a_bin_and_its_cue_import_offline_and_the_radio_plays(context, disc):
    with serving(built_site()) as url:
        tab = Tab(context, url).open()
        tab.until(lambda: tab.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    tab.open().drop(*disc.iterdir()).shows("game").says("The 1997 CD, with 1 chapter")
    tab.press("Shift").until(lambda: hears(tab, hertz_of(STREET_TRACK + 1)))
    wait_until_imported(tab)
    assert stored_pieces(tab) == pieces_of(import_path(disc))


@pytest.mark.long
def test_an_iso_and_then_ripped_tracks_each_fetch_their_own_library(browser, site_url, tmp_path):
    (tmp_path / "GTA.iso").write_bytes(iso(disc_files(town_files())))
    formats = {number: ["ogg", "mp3", "flac", "wav"][number % 4] for number in THE_RADIO.values()}
    tracks = {f"Track{number:02}.{suffix}": ripped(suffix)[number] for number, suffix in formats.items()}
    rip = installer.write_folder(tmp_path / "rip", tracks)
    fetched = []
    with browser.new_context(service_workers="block") as context:
        context.on("request", lambda request: fetched.extend(LIBRARY.findall(request.url)))
        tab = Tab(context, site_url).visit().click("Play now").plays("play")
        # Freeport's music needs the decoder too, in the game's own worker.
        tab.until(lambda: fetched == ["audio"])
        fetched.clear()
        wait_until_imported(
            tab.drop(tmp_path / "GTA.iso")
            .shows("importing")
            .shows("game")
            .says("Absent: text, music")
            .plays("start")
        )
        assert fetched == ["pycdlib"]

        context.route(LIBRARY, lambda route: route.abort())
        tab.drop(rip).shows("error").says("could not be downloaded")
        context.unroute(LIBRARY)
        tab.drop(rip).says("Your copy is finished. The 1997 CD")
        expected = import_path(tmp_path)
        assert heard(expected) == THE_RADIO
        assert [piece[:2] for piece in stored_pieces(tab)] == [piece[:2] for piece in pieces_of(expected)]
