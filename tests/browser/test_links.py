"""Addresses that start a game: what they say when they cannot, and where a reload leads afterwards."""

import pytest

from tests.browser.saved import menu, quick_save


def reload(tab):
    tab.page.reload()
    return tab


def test_a_link_to_the_original_says_what_it_needs(tab):
    tab.visit("?city=own&coin-run=3").says("This link is for a city of the original game")
    assert "This link is for" not in tab.visit().text()


@pytest.mark.long
def test_a_link_to_the_original_starts_once_the_copy_is_there(tab, town):
    tab.visit("?city=own&coin-run=3").drop(town).plays("coin_start")
    assert tab.status()["coin_run"]["seed"] == 3


@pytest.mark.long
@pytest.mark.parametrize("query", ["?chapter=99", "?viewer=99", "?coin-run=1&chapter=99"])
def test_a_chapter_that_does_not_exist_is_the_link_s_fault(tab, query):
    tab.visit(query, "error").says("This address will not play")
    tab.says("no chapter 99. It has these: 1, 2, 3, 4, 900.")
    assert tab.click("Back").shows("welcome").page.url == tab.url


@pytest.mark.long
def test_so_it_is_when_the_copy_comes_after_the_link(tab, town):
    tab.visit("?city=own&chapter=202").drop(town).shows("error").says("no chapter 202. It has these: 1.")
    assert tab.page.url == tab.url


@pytest.mark.long
def test_a_reload_after_a_link_gives_the_game_that_was_being_played(tab):
    tab.visit("?city=freeport&coin-run=6", "game").plays("coin_start").press("ArrowDown", "ArrowRight")
    tab.press("Enter").plays("play").until(lambda: tab.page.url.endswith("coin-run=7"))
    menu(tab, "First page").click("Play now").plays("play").until(lambda: tab.page.url.endswith("&chapter=1"))
    assert "coins" not in reload(tab).plays("play").status()

    saved = quick_save(tab.hold("ArrowUp", frames=10))
    tab.until(lambda: tab.page.url.endswith("?continue"))
    assert quick_save(reload(tab).plays("play"))["playthrough"] == saved["playthrough"]


@pytest.mark.long
def test_a_link_to_continue_says_when_there_is_nothing_to(tab):
    tab.visit("?continue").says("There is no saved game to continue.")
