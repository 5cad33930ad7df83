"""The page in stock Firefox ESR, and in WebKitGTK, whose engine is that of every browser on an iPhone."""

import pytest

from gta.cli.site import built_site, serving
from gta.host.headless import RunOptions, play
from gta_importer import open_sources
from tests.browser.firefox import firefox_tab
from tests.browser.journey import ByKeyboard, errand_files, travel
from tests.browser.saved import place, quick_save
from tests.browser.stored import wait_until_imported
from tests.browser.tab import Tab
from tests.browser.test_hashes import ROAM
from tests.browser.webkit import webkit_tab
from tests.support import installer

pytestmark = pytest.mark.long


@pytest.fixture(params=[firefox_tab, webkit_tab], ids=["firefox", "webkit"])
def tab(request, site_url):
    with request.param(site_url) as opened:
        yield opened


def test_the_installer_plays_from_the_intro_to_the_results_and_gives_the_same_hashes(tab, tmp_path):
    archive = installer.write_installer_zip(tmp_path / "gta.zip", installer.installed_files(errand_files()))
    travel(tab.visit().choose_file(archive), ByKeyboard(tab))
    wait_until_imported(tab)
    game = open_sources([archive])
    assert tab.run_headless(**ROAM) == play(game.files, game.music, RunOptions(**ROAM))


def test_the_demo_gives_the_same_hashes(tab, real_data, tmp_path):
    archive = installer.zip_folder(tmp_path / "demo.zip", real_data / "demo")
    wait_until_imported(tab.visit().choose_file(archive).plays("start"))
    game = open_sources([real_data / "demo"])
    assert tab.run_headless(**ROAM) == play(game.files, game.music, RunOptions(**ROAM))


def test_freeport_is_seen_heard_saved_and_continued_offline(tab, tmp_path):
    with serving(built_site()) as tab.url:
        start = place(tab.visit().click("Play now").plays("play"))
        saved_at = place(tab.hold("ArrowUp", frames=6).wait_frames(3))
        assert saved_at != start
        tab.until(lambda: tab.status()["clock"] == "audio" and tab.loudness() > 0.01)
        assert len(tab.screenshot(tmp_path / "freeport.png").getcolors(1 << 24)) > 1000
        quick_save(tab)
        tab.until(lambda: tab.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    assert place(tab.visit().click("Continue").plays("play")) == saved_at


def test_a_webkit_that_seems_too_old_for_wasm_gc_gives_chromiums_hashes(context, site_url):
    with webkit_tab(site_url, JSC_useMathSumPreciseMethod="false") as tab:
        assert not tab.open_lab().page.evaluate("'sumPrecise' in Math || 'Suspending' in WebAssembly")
        assert tab.run_headless(**ROAM) == Tab(context, site_url).run_headless(**ROAM)
