"""`gta serve --data`: the page follows the mod's folder."""

import pytest

from gta.cli.edit_bench import RELOADED
from gta.cli.preview import FOLDER, PreviewServer
from gta.cli.site import built_site, in_background
from tests.browser.tab import Tab
from tests.browser.test_ordinary_mods import text_in_play
from tests.cli.running import gta


def place(tab):
    player = tab.status()["player"]
    return player["x"], player["y"]


@pytest.mark.long
def test_an_edit_plays_where_the_player_was_and_a_mistake_leaves_the_last_version_running(context, tmp_path):
    gta("new", tmp_path)
    with in_background(PreviewServer(built_site(), 0, tmp_path)) as url:
        tab = Tab(context, url).visit("", "game").plays("play")
        start = place(tab)
        walked = place(tab.hold("ArrowUp", frames=15).wait_frames(10))
        assert walked != start

        (tmp_path / "english.json").write_text('{"7001": "Fresh fish", "7002": "Go"}')
        tab.page.wait_for_function(RELOADED, arg=1)
        assert text_in_play(tab, "7001") == "Fresh fish"
        assert place(tab.wait_frames(2)) == pytest.approx(walked, abs=0.1)

        (tmp_path / "english.json").write_text('{"7001": "Old fish"\n"7002": "Go"}')
        tab.says("english.json").says("line 2").says("The last version that worked goes on.").wait_frames(5)
        assert text_in_play(tab, "7001") == "Fresh fish"
        tab.screenshot(tmp_path.parent / "mistake.png")

        (tmp_path / "english.json").write_text('{"7001": "Old fish", "7002": "Go"}')
        tab.until(lambda: not tab.text("#notices"))
        assert text_in_play(tab, "7001") == "Old fish"

        # The same origin's ordinary page has neither the mod nor its autosaves.
        plain = Tab(context, url.removesuffix(FOLDER)).visit()
        plain.click("Saved games").until(lambda: plain.screen != "welcome")
        assert "A Small Favour" not in plain.text("body")
