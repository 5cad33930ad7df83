"""Free roam, the progress screen and the run of the day, in the page."""

import pytest

from tests.browser.saved import menu, quick_save

pytestmark = pytest.mark.long


def test_free_roam_shows_the_progress_from_the_pause_menu_and_is_continued(tab):
    assert tab.visit().click("Free roam").plays("play").status()["chapter"] == 900
    menu(tab, "Your progress").plays("progress")
    assert "Chapters: 0/4" in tab.text("#spoken-title")
    assert "Chapters. Nothing to Declare: 0/1" in tab.press("ArrowRight").status()["title"]
    saved = quick_save(tab.press("Escape").plays("play").hold("ArrowUp", frames=10))
    status = tab.visit().click("Continue").plays("play").status()
    assert status["chapter"] == 900
    assert status["frames"] >= saved["frames"]


def test_the_run_of_the_day_has_a_link_that_names_its_date(tab):
    today = tab.visit().click("Run of the day").plays("coin_start").status()["coin_run"]["day"]
    menu(tab.press("Enter").plays("play"), "Link to this run").shows("coin-link")
    assert tab.page.get_by_role("textbox").input_value() == f"{tab.url}?city=freeport&chapter=1&daily={today}"
    assert "2024-02-29" in tab.visit("?daily=2024-02-29", "game").plays("coin_start").status()["title"]
    tab.visit("?daily=2023-02-29", "error").says("must be a date")
