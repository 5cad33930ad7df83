"""Freeport's four chapters in the menus, for a player of today and of an earlier release."""

import re

import pytest

from gta.matches.match import Kind
from gta.matches.offers import offers
from gta.platform import PassingRecords
from gta.sim.input import Button
from gta.sim.state.score import Result
from tests.browser.dumping import entries_in
from tests.fixtures.released import DATABASE, FOLDERS, NAME
from tests.screens.visit import Visit

pytestmark = pytest.mark.long


def win(visit):
    """Gives the first words of the cut scene, and stops after the results."""
    words = visit.press(Button.ENTER).finish(Result.COMPLETED, 1000).until("cut_scene").title
    visit.press(Button.ENTER).until("results").choose("Continue")
    return words


def test_each_chapter_has_its_own_cut_scene_and_opens_the_next_and_the_credits_end_them(freeport):
    visit, endings = Visit(freeport).choose("Play", "Play"), []
    visit.app.stage.on_ending = endings.append
    scenes, screens = zip(*[(win(visit), visit.screen) for _ in range(4)], strict=True)
    assert len(set(scenes) - {""}) == 4
    assert screens == ("chapters", "chapters", "chapters", "credits")
    assert [each.sequel and each.sequel.chapter for each in endings] == [2, 3, 4, None]
    assert "Chapters: 4/4" in visit.again().choose("Progress").until("progress").title


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_whoever_finished_the_second_chapter_when_it_was_the_last_finds_the_third_open(folder, freeport):
    records = PassingRecords()
    for name, data in entries_in(folder / DATABASE, "records"):
        records.put(name, data)
    two_chapters = re.sub(rb"\[[34]\][^\[]*", b"", freeport["MISSION.INI"])
    earlier = Visit(freeport | {"MISSION.INI": two_chapters}, records).choose("Play", "Play").go_to("2")
    assert len(Visit(freeport, records).app.stage.careers.open_chapters()) == 2
    win(earlier)
    assert earlier.screen == "credits"

    later = Visit(freeport, records).choose("Play")
    assert later.title == NAME
    assert [item[0] for item in later.choose("Play").items] == [*"123CB"]
    assert later.press(Button.ENTER).until("play").chapter == 3


def test_the_lobby_offers_every_chapter_and_free_roam_for_co_op(freeport):
    offered = [(each.section, each.city) for each in offers(freeport) if each.kind is Kind.COOP]
    assert offered == [(section, "Freeport") for section in (1, 2, 3, 4, 900)]
