"""Which game Continue, quick load and Retry go back to, and what the list of saves says of each."""

import pytest

from gta.play.saving import save
from tests.browser.saved import downloaded, hide, menu, new_slot, place, quick_save, slots
from tests.browser.stored import in_database
from tests.browser.tab import Tab
from tests.support.installer import write_folder, write_zip
from tests.support.saving import SCRIPT as JOBS
from tests.support.saving import job_files, new_play
from tests.support.town import SCRIPT, START

AS_IN_THE_FIRST_RELEASE = """for (const slot of await result(store("saves").getAll())) {
    for (const field of ["story", "character_name", "mods", "layers"]) delete slot[field];
    await result(store("saves").put(slot));
}"""


def reopened(tab):
    """Closed with no chance to save."""
    context = tab.page.context
    tab.page.close()
    return Tab(context, tab.url).visit()


def from_the_menus(tab, *keys):
    """Goes to the characters, and presses these keys."""
    menu(tab, "First page").click("Play your copy").plays("start")
    tab.until(lambda: tab.chosen() == "Continue")
    return tab.press("ArrowDown", "Enter").plays("characters").press(*keys)


def test_after_a_quick_load_continue_gives_that_game_and_not_the_one_thrown_away(playing):
    tab, kept = playing, place(playing.hold("ArrowUp", frames=3).wait_frames(2))
    quick = quick_save(tab)
    thrown_away = place(tab.hold("ArrowLeft", frames=3).wait_frames(2))
    tab.page.keyboard.press("F8")
    tab.until(lambda: len(slots(tab, "auto")) > 1 and slots(tab)[0]["frames"] == quick["frames"])
    assert place(reopened(tab).click("Continue").plays("play")) == kept != thrown_away


def test_after_a_completed_chapter_continue_begins_the_next(tab, tmp_path):
    first = JOBS.replace("22 MESSAGE_BRIEF 0 -1 0 0 2501", "22 END 1 0 0 0 0")
    script = first + SCRIPT.replace("[1]", "[2]").replace("Town,", "The Sequel,")
    tab.open().drop(write_folder(tmp_path / "two", job_files() | {"MISSION.INI": script.encode()})).shows("game")
    tab.page.keyboard.down("ArrowUp")
    tab.plays("results").until(lambda: {slot.get("ended") for slot in slots(tab)} == {"completed"})

    tab = reopened(tab).says("Travis · The Sequel").click("Continue").plays("play")
    slot = quick_save(tab)
    assert (slot["chapter"], slot["character_name"]) == (2, "Travis")
    menu(tab, "Saved games").says("You have since completed this chapter")


def a_game_of_travis_and_then_one_of_katie(tab):
    """Gives the place of the first, which has a quick save."""
    first = place(tab.hold("ArrowUp", frames=4).wait_frames(2))
    quick_save(tab)
    from_the_menus(tab, "ArrowRight", "Enter").plays("chapters").press("Enter").plays("play").wait_frames(2)
    return first


@pytest.mark.long
def test_an_abandoned_game_does_not_come_back(playing):
    tab, first = playing, a_game_of_travis_and_then_one_of_katie(playing)
    quick_save(tab)
    menu(tab, "Abandon this game").until(lambda: tab.status()["pause"])
    tab.press("Enter").plays("results").until(lambda: slots(tab)[0].get("ended") == "abandoned")
    tab.press("F8").says("no quick save")
    assert place(reopened(tab).click("Continue").plays("play")) == first


@pytest.mark.long
def test_a_reset_characters_game_does_not_come_back(playing):
    tab, first = playing, a_game_of_travis_and_then_one_of_katie(playing)
    from_the_menus(tab, "ArrowDown", "ArrowDown", "Enter").plays("reset").press("ArrowDown", "Enter")
    tab.until(lambda: slots(tab)[0].get("ended") == "reset")
    assert place(reopened(tab).click("Continue").plays("play")) == first


def test_quick_load_is_for_the_character_who_is_playing_and_cards_name_their_character(playing):
    tab = playing
    a_game_of_travis_and_then_one_of_katie(tab)
    start, (travis,) = place(tab), slots(tab, "quick")
    assert place(tab.press("F8").says("This character has no quick save")) == start

    for _ in range(3):
        quick_save(tab)
    tab.hold("ArrowLeft", frames=3).press("F8").until(lambda: place(tab) == start)
    assert travis in slots(tab)
    menu(tab, "Saved games").says("Travis · Town").says("Katie · Town")


@pytest.mark.long
def test_a_save_exported_in_mid_job_can_retry_that_job_elsewhere(tab, browser, tmp_path):
    patient = JOBS.replace("21 SURVIVE 0 0 0 40", "21 SURVIVE 0 0 0 120")
    jobs = write_folder(tmp_path / "jobs", job_files() | {"MISSION.INI": patient.encode()})
    tab.open().drop(jobs).shows("game").page.keyboard.down("ArrowUp")
    job = tab.until(lambda: slots(tab, "job"))[0]
    new_slot(tab, "named", lambda: menu(tab, "Saved games").shows("saves").click("Save"))
    exported = downloaded(tab.says("Save 1"), "Export", tmp_path / "mid-job")

    with browser.new_context(service_workers="block") as context:
        elsewhere = Tab(context, tab.url).open().drop(jobs).shows("game").drop(exported).says("That job failed")
        elsewhere.page.keyboard.press("Backspace")
        elsewhere.until(lambda: job["frames"] in [slot["frames"] for slot in slots(elsewhere, "auto")])


@pytest.mark.long
def test_after_a_mod_is_added_or_removed_the_newest_save_that_fits_is_taken(playing, tmp_path):
    tab, plain = playing, place(playing.hold("ArrowUp", frames=4).wait_frames(2))
    quick_save(tab)
    new_slot(tab, "auto", lambda: hide(tab))
    in_database(tab, AS_IN_THE_FIRST_RELEASE)
    moved = SCRIPT.replace(f"({START[0]},{START[1]},4)", f"({START[0]},{START[1] + 3},4)").encode()
    tab.drop(write_zip(tmp_path / "south.zip", {"mission.ini": moved})).shows("storage").click("1. Town")
    tab.plays("play").press("F8").says("The quick save will not load. Does not fit the mod south.zip")
    modded = place(tab.hold("ArrowLeft", frames=3).wait_frames(2))
    quick_save(tab)
    assert place(tab.visit().click("Continue").plays("play")) == modded

    menu(tab, "Stored files").page.locator(".mod button:text('Remove')").click()
    tab.shows("question").click("Remove").shows("storage")
    assert place(tab.visit().click("Continue").plays("play")) == plain != modded
    tab.hold("ArrowLeft", frames=3).press("F8").until(lambda: place(tab) == plain)
    menu(tab, "Saved games").says("Needs the mod south.zip")


def test_a_refused_save_of_another_city_ends_no_game_and_is_not_listed(playing, tmp_path):
    tab = playing.visit("?city=freeport&play", "game").plays("play")
    there = place(tab.hold("ArrowLeft", frames=4).wait_frames(2))
    (tmp_path / "other.gtasave").write_bytes(save(new_play()))
    tab.drop(tmp_path / "other.gtasave").says("other game files").shows("game").wait_frames(3)
    assert (place(tab), slots(tab, "imported")) == (there, [])


def test_a_double_click_on_save_makes_one_save(playing):
    tab = menu(playing.wait_frames(2), "Saved games").shows("saves")
    button = tab.page.get_by_role("button", name="Save", exact=True)
    button.dblclick()
    tab.says("Save 1")
    button.click()
    tab.page.get_by_label("Name", exact=True).fill("Last")
    tab.click("Save").until(lambda: tab.page.locator(".named", has_text="Last").count())
    assert [slot["name"] for slot in slots(tab, "named")] == ["Last", "Save 1"]


def test_a_setting_that_is_changed_in_one_tab_is_not_undone_by_another(playing, context):
    second = Tab(context, playing.url).visit().click("Settings")
    second.page.get_by_label("Language").select_option("Deutsch")
    stored = 'return new TextDecoder().decode(await result(store("records").get("settings")));'
    second.until(lambda: "german" in in_database(second, stored))
    if playing.screen != "game":
        playing.click("Weiterspielen")
    playing.press("k").until(lambda: '"minimap": false' in in_database(playing, stored))
    assert "german" in in_database(playing, stored)
