"""From one build to another that replaces it on the host, with a game or an import under way."""

import shutil

import pytest

from gta.cli.site import built_site, serving
from tests.browser.copies import kept
from tests.browser.devices import DESKTOP
from tests.browser.editions import TITLE, VERSION, build_second_edition
from tests.browser.saved import place, slots
from tests.browser.stored import layers, obstruct, pieces_of, stored_pieces, wait_until_held_up
from tests.browser.tab import Tab

pytestmark = pytest.mark.long

ASKS_BEFORE_CLOSING = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
REFUSE_WRITES = (
    "() => { IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }; }"
)


@pytest.fixture(scope="module")
def second_edition(tmp_path_factory):
    site = build_second_edition(tmp_path_factory.mktemp("second"))
    first, second = ({path.name for path in each.glob("assets/worker*.js")} for each in (built_site(), site))
    assert first
    assert not first & second
    return site


@pytest.fixture
def tab(browser, tmp_path):
    """The first edition, kept for offline play."""
    shutil.copytree(built_site(), tmp_path / "www")
    with serving(tmp_path / "www") as url, browser.new_context(**DESKTOP | {"service_workers": "allow"}) as context:
        opened = Tab(context, url).open()
        opened.until(lambda: opened.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
        yield opened


@pytest.fixture
def deploy(tab, tmp_path, second_edition):
    """Nothing of the first edition stays on the host."""

    def replace_the_site():
        shutil.rmtree(tmp_path / "www")
        shutil.copytree(second_edition, tmp_path / "www")
        tab.page.evaluate("navigator.serviceWorker.ready.then((registration) => void registration.update())")
        tab.says("A new version is ready")

    return replace_the_site


def is_updated(tab):
    version = tab.page.workers[0].evaluate("python.then((py) => py.pyimport('gta').VERSION)")
    return (TITLE in tab.page.title(), version) == (True, VERSION)


def test_an_update_in_the_middle_of_a_drive_goes_on_from_that_very_frame(tab, deploy, town):
    tab.drop(town).shows("game")
    deploy()
    tab.hold("Enter").until(lambda: tab.status()["player"]["in_car"])
    driven = tab.hold("ArrowUp", frames=10).status()
    with tab.page.expect_event("load"):
        tab.click("Update")
    resumed = tab.plays("play").status()
    assert is_updated(tab)
    assert resumed["frames"] >= slots(tab)[0]["frames"] >= driven["frames"]
    assert resumed["player"]["in_car"]


def test_an_update_during_an_import_waits_for_the_music_and_keeps_the_game(tab, deploy, installer_zip):
    importer = obstruct(tab, "TRACK3.WAV")
    tab.drop(installer_zip).shows("game").says("Copying the music")
    wait_until_held_up(tab, importer)
    deploy()
    tab.click("Update").says("Waiting for your files to finish copying")
    there = place(tab.hold("ArrowUp", frames=5).wait_frames(2))
    assert layers(tab)[0]["awaited"]
    with tab.page.expect_event("load"):
        importer.evaluate("release()")
    assert place(tab.plays("play")) == there
    assert is_updated(tab)
    assert (layers(tab)[0]["awaited"], stored_pieces(tab)) == ([], pieces_of(kept()))


def test_closing_the_tab_during_an_import_asks_first(tab, installer_zip):
    importer = obstruct(tab, "TRACK3.WAV")
    wait_until_held_up(tab.drop(installer_zip).shows("game"), importer)
    assert tab.page.evaluate(ASKS_BEFORE_CLOSING)
    importer.evaluate("release()")
    tab.until(lambda: not tab.page.evaluate(ASKS_BEFORE_CLOSING))


def test_an_import_in_a_tab_of_the_old_version_says_to_update_first(tab, deploy, town):
    tab.visit()
    deploy()
    other = Tab(tab.page.context, tab.url).visit()
    with other.page.expect_event("load"):
        other.click("Update")
    other.page.close()
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.drop(town).shows("error").says("Update first")
    assert "connection" not in tab.text()
    with tab.page.expect_event("load"):
        tab.click("Update")
    assert is_updated(tab.shows("welcome").drop(town).shows("game"))


def test_an_update_asks_before_it_loses_a_game_that_could_not_be_stored(tab, deploy, town):
    tab.drop(town).shows("game")
    deploy()
    there = place(tab.hold("ArrowUp", frames=3).wait_frames(2))
    tab.page.evaluate(REFUSE_WRITES)
    tab.click("Update").shows("question").says("Your game is not stored").click("Stay").click("Resume")
    assert place(tab.says("A new version is ready").wait_frames(2)) == there
