"""From opening the page to the first picture."""

import pytest

from tests.browser.saved import quick_save
from tests.browser.stored import pieces_of, stored_pieces
from tests.support.town import START, town_files

STARTED_FROM = """
import asyncio, gta.app, sitecustomize
loaders = [type(module.__loader__).__name__ for module in (asyncio, gta.app)]
" ".join([*loaders, str(any("self.heading=heading" in source for source in sitecustomize.bundles.methods))])
"""


def test_a_picked_folder_plays_and_after_a_reload_plays_again_even_without_audio(tab, town):
    with tab.open().page.expect_file_chooser() as picker:
        tab.click("Choose a folder")
    picker.value.set_files(town)
    tab.shows("game").says("An unrecognised edition, with 1 chapter. Absent: ").says("music, movie")
    assert stored_pieces(tab) == pieces_of(town_files())

    tab.page.add_init_script("delete window.AudioContext")
    status = tab.open("game").wait_frames(5).status()
    assert (int(status["player"]["x"]), int(status["player"]["y"])) == START
    assert status["clock"] == "timer"
    assert len(tab.screenshot().getcolors(1 << 20)) > 8


def test_loading_shows_its_progress_and_a_failed_download_is_said(tab, context):
    held = []
    context.route("**/numpy-*.pack", lambda route: held.append(route))
    tab.open().until(lambda: held and 0 < tab.page.locator("#engine-bar").evaluate("bar => bar.value") < 1)
    tab.says("Loading the engine: ")
    held[0].fulfill(status=404)
    tab.shows("error").says("The game did not load").says("Reload")


def test_the_game_starts_from_what_was_compiled_ahead(tab):
    compilers, ended, errors = [], [], []

    def follow(worker):
        if "/compiler-" in worker.url:
            compilers.append(worker)
            worker.on("close", ended.append)

    tab.page.on("worker", follow)
    tab.page.on("pageerror", lambda error: errors.append(error))
    # The compiler closes only once it has called every function.
    tab.open().until(lambda: ended)
    assert (ended, errors) == (compilers, [])
    assert tab.python(STARTED_FROM).split() == ["BundledModule", "BundledModule", "True"]


@pytest.mark.parametrize(
    "part", ["wasm-*.pack", "python-*.pack", "gta_compiled-*.pack", "pyodide.mjs", "pyodide.asm.mjs", "worker-*.js"]
)
def test_no_lost_download_leaves_the_page_waiting(tab, context, part):
    context.route(f"**/{part}", lambda route: route.abort())
    tab.open("error").says("The game did not load")


def test_a_browser_that_cannot_play_is_told_so(tab):
    tab.page.add_init_script("delete Promise.withResolvers")
    tab.visit(screen="loading").says("This browser cannot play. The game needs Chrome 120")


def test_a_bad_address_is_named_and_forgotten(tab):
    tab.visit("?chapter=<b>", "error").says("“chapter” must be a whole number").says("“<b>”")
    assert tab.click("Back").shows("welcome").page.url == tab.url
    tab.visit("?city=vice", "error").says("“city” must be freeport or own")


@pytest.mark.long
def test_the_address_starts_a_chapter_that_exists(tab):
    tab.visit("?chapter=77", "error").says("77")
    tab.visit("?city=freeport&chapter=2", "game").plays("play")
    assert quick_save(tab)["chapter"] == 2
