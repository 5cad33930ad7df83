"""The site that `gta site` writes, on a plain static host, below a sub-path."""

import re

import pytest

from gta.cli.site import serving
from tests.browser.launching import options_for_tests
from tests.browser.stored import in_database, pieces_of, stored_pieces
from tests.browser.tab import Tab
from tests.cli.running import gta
from tests.support.town import town_files

SUB_PATH = "games/gta/"
# As a game that streams its music does, but often enough to wake the old service worker while it stops.
KEEP_ASKING = """() => {
    window.requestsLeft = Infinity;
    const asking = setInterval(() => (requestsLeft-- > 0 ? fetch("index.html") : clearInterval(asking)), 5);
}"""


@pytest.fixture
def host(tmp_path):
    assert gta("site", tmp_path / "www" / SUB_PATH).error is None
    return tmp_path / "www"


@pytest.fixture
def context(chromium, tmp_path):
    """Not a private window, which cannot install a site."""
    with chromium.launch_persistent_context(tmp_path / "profile", **options_for_tests()) as profile:
        yield profile


def wait_until_kept(tab):
    """Chromium fills its caches at a low priority, which takes minutes on a very busy machine."""
    tab.until(lambda: tab.page.evaluate("Boolean(navigator.serviceWorker.controller)"), seconds=600)


def test_it_installs_asks_no_other_origin_and_imports_and_plays_with_the_server_stopped(
    context, host, installer_zip
):
    asked, answered, refused = [], [], []
    context.on("response", lambda response: response.ok and answered.append(response.url))
    context.on("request", lambda request: asked.append(request.url))
    context.on(
        "console", lambda message: "Content Security Policy" in message.text and refused.append(message.text)
    )
    with serving(host) as url:
        tab = Tab(context, url + SUB_PATH).open()
        wait_until_kept(tab)
        session = context.new_cdp_session(tab.page)
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        session.send("Network.clearBrowserCache")
    tab.open().drop(installer_zip).shows("game")
    tab.visit().click("Play now").plays("play").wait_frames(3)
    tab.click("Menu Esc").click("First page").click("Play your copy").plays("start")
    assert any(each.endswith(".pack") for each in asked)
    assert any(each.endswith(".pack.wasm") for each in answered)
    assert [each for each in asked if not f"{each}/".startswith(tab.url)] == []
    assert refused == []

    with serving(host) as other_origin:
        assert not tab.page.evaluate(
            "url => fetch(url, { mode: 'no-cors' }).then(() => true, () => false)", other_origin
        )
    assert refused


@pytest.mark.long
def test_offline_the_address_works_without_its_last_slash(context, host):
    with serving(host) as url:
        tab = Tab(context, url + SUB_PATH).visit()
        wait_until_kept(tab)
    assert Tab(context, tab.url.rstrip("/")).visit().page.url == tab.url


def deploy_new_version(site):
    page, worker = site / "index.html", site / "sw.js"
    page.write_text(page.read_text().replace("<title>", "<title>Second edition: "))
    script, changes = re.subn(r'(url:"index.html",revision:")', r"\1second", worker.read_text())
    assert changes == 1
    worker.write_text(script)


@pytest.mark.long
def test_an_update_is_offered_even_when_the_game_will_not_start(context, host, town):
    with serving(host) as url:
        tab = Tab(context, url + SUB_PATH).open().drop(town).shows("game")
        wait_until_kept(tab)
        in_database(tab, 'await result(store("pieces").clear());')
        deploy_new_version(host / SUB_PATH)
        tab.open("error").says("A new version is ready")


@pytest.mark.long
def test_a_new_version_waits_for_the_players_word_and_keeps_the_copy(context, host, town):
    with serving(host) as url:
        first = Tab(context, url + SUB_PATH).open().drop(town).shows("game")
        wait_until_kept(first)
        deploy_new_version(host / SUB_PATH)
        second = Tab(context, first.url).open("game").says("A new version is ready")
        assert "Second edition" not in second.page.title()

        frames = first.status()["frames"]
        first.page.evaluate(KEEP_ASKING)
        with second.page.expect_event("load"):
            second.click("Update")
            first.page.evaluate("requestsLeft = 250")
        assert "Second edition" in second.shows("game").page.title()
        assert stored_pieces(second) == pieces_of(town_files())
        assert "Second edition" not in first.page.title()
        first.until(lambda: first.status()["frames"] > frames)

        with first.page.expect_event("load"):
            first.click("Update")
        assert "Second edition" in first.page.title()
