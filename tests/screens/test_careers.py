"""Characters, their names, and their way through the chapters."""

import json

import pytest

from gta.formats.errors import DataError
from gta.formats.progress import read_progress
from gta.play.resuming import resume
from gta.play.saving import save
from gta.saves.endings import Ending, Sequel
from gta.sim.input import Button
from gta.sim.police.wanted import commit
from gta.sim.state.criminal_record import Crime
from gta.sim.state.score import Result
from tests.screens.copies import COLOURS, whole_game
from tests.screens.visit import Visit
from tests.support.players import the_player
from tests.support.town import SCRIPT

UP, DOWN, LEFT, RIGHT, ENTER = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.ENTER
RECORD = "progress/town"


@pytest.fixture
def visit():
    return Visit(whole_game()).choose("Play")


def win(visit, score=1000):
    """From the chapters, and back to them."""
    visit.press(ENTER).finish(Result.COMPLETED, score)
    while visit.screen != "chapters":
        visit.press(ENTER)
    return visit


def high_scores(visit, level=0):
    places = read_progress("exported", visit.app.export_progress()).high_scores[level]
    return [(each.name, each.score) for each in places]


def test_the_arrows_go_round_eight_characters(visit):
    met = [(visit.press(RIGHT).title, tuple(visit.picture()[260, 130])) for _ in range(8)]
    assert [colour for _, colour in met] == [COLOURS[f"F_PLAY{slot}"] for slot in (3, 4, 5, 6, 7, 8, 1, 2)]
    assert len({name for name, _ in met}) == 8
    assert visit.tap("<").again().choose("Play").title == "Ulrika"


def test_a_typed_name_lasts_and_is_cut_to_length(visit):
    assert visit.rename("Zoë\n Sø the Great").title == "Zoë Sø the Gre"
    assert visit.again().choose("Play").title == "Zoë Sø the Gre"
    assert visit.rename("  ").title == "Travis"


def test_a_name_is_entered_with_the_arrows_alone(visit):
    visit.choose("Rename").press(LEFT, *[ENTER] * 4)
    assert (visit.typing, visit.name) == (True, "Tr")
    visit.press(DOWN, DOWN, DOWN, *[LEFT] * 4, ENTER, UP, UP, UP, *[LEFT] * 3)
    assert visit.press(ENTER).title == "Trf"


def test_a_name_is_entered_by_taps_alone_and_can_be_cancelled(visit):
    assert visit.tap("Rename", "Erase", "Space", "X", "2", "OK").title == "Travi X2"
    assert visit.tap("Rename", "Erase", "Cancel").title == "Travi X2"


def test_the_grid_gives_the_last_letter_each_of_its_accents(visit):
    visit.tap("Rename", "e")
    assert [visit.tap("Accent").name[-1] for _ in range(5)] == [*"èéêëe"]
    assert visit.tap("Accent", "x", "Accent", "OK").title == "Travisèx"


def test_each_completed_chapter_opens_the_next_and_the_menu_offers_it(visit):
    assert visit.choose("Play").items == ["1: Job 1", "Back"]
    assert visit.press(RIGHT).title == "Eastham"
    offered = [(win(visit).title, visit.chosen) for _ in range(6)]
    assert offered == [
        ("Eastham", "2: Job 2"),
        ("Westham", "1: Job 102"),
        ("Westham", "2: Job 103"),
        ("Southam", "1: Job 202"),
        ("Southam", "2: Job 203"),
        ("Southam", "2: Job 203"),
    ]
    assert visit.tap("Westham").choose("2: Job").until("play").app.play.game.city.section.number == 103


def test_progress_belongs_to_one_character_and_reset_wipes_it(visit):
    win(visit.rename("Al").choose("Play"))
    later = visit.again().choose("Play")
    assert later.press(RIGHT).choose("Play").items == ["1: Job 1", "Back"]
    later.choose("Back").press(LEFT).choose("Reset", "Cancel", "Play")
    assert later.items == ["1: Job 1", "1: Cut Scene", "2: Job 2", "Back"]
    assert later.choose("Back", "Reset", "Reset").title == "Travis"
    assert later.choose("Play").items == ["1: Job 1", "Back"]
    assert high_scores(later)[0] == ("Al", 1000)


def test_the_three_best_scores_are_kept_and_a_tie_goes_to_the_earlier(visit):
    for name, score in (("A", 50), ("B", 70), ("C", 50), ("D", 60), ("E", 10)):
        visit.rename(name).choose("Play", "1").finish(Result.DEAD, score).choose("Continue")
        assert visit.items == ["1: Job 1", "Back"]
        visit.choose("Back")
    assert high_scores(visit) == [("B", 70), ("D", 60), ("A", 50)]


def test_play_now_skips_the_menus_and_quitting_leads_to_them():
    visit = Visit(whole_game(), play=True)
    commit(visit.app.play.game, the_player(visit.app.play.game), Crime.MURDER, 0, 0)
    the_player(visit.app.play.game).score = 40
    visit.app.command("quit")
    visit.wait(50, ENTER)
    assert (visit.screen, visit.result) == ("results", "abandoned")
    assert visit.title.startswith("Coward Score: 40. Best: 40.")
    assert "Murder: 1." in visit.title
    visit.wait(1)
    assert visit.choose("Continue", "Back", "Back").screen == "start"


def test_the_enter_that_starts_a_chapter_does_not_reach_it(visit):
    visit.choose("Play").wait(60, ENTER)
    assert visit.frames > 10
    assert the_player(visit.app.play.game).held & ENTER == 0


def test_a_saved_game_counts_for_its_own_character_and_a_replay_for_nobody():
    saved, replay = (Visit(whole_game(), play=True) for _ in range(2))
    saved.app.play.character = 4
    replay.app.play.pilot = lambda game: 0
    assert high_scores(saved.finish(Result.FAILED, 9))[0] == ("Divine", 9)
    assert (replay.finish(Result.FAILED, 9).screen, replay.records.get(RECORD)) == ("results", None)


def load(visit, data):
    stage = visit.app.stage
    visit.app.start(lambda: resume("a", data, stage.files, stage.streams, stage.settings, stage.display))
    return visit


def test_a_game_from_play_now_stays_its_owners_when_another_character_is_chosen():
    first = Visit(whole_game(), play=True)
    later = load(first.again().choose("Play").press(RIGHT), save(first.app.play)).finish(Result.COMPLETED, 9)
    travis, katie = later.app.stage.careers.progress.characters[1:3]
    assert (high_scores(later)[0], travis.best, katie.best) == (("Travis", 9), {0: 9, 1: 0}, {})


def test_a_playthrough_that_ends_again_and_again_has_one_high_score_which_is_its_best():
    visit = Visit(whole_game(), play=True)
    visit.app.play.diary.playthrough = "one"
    last_seconds = save(visit.app.play)
    for score in (50, 50, 70, 60):
        visit = load(visit.again(), last_seconds).finish(Result.COMPLETED, score)
    assert high_scores(visit)[:2] == [("Travis", 70), ("", 0)]
    another = Visit(whole_game(), visit.records, play=True).finish(Result.FAILED, 70)
    assert high_scores(another)[:2] == [("Travis", 70)] * 2


def test_the_host_is_told_of_each_ending_and_of_what_comes_next(visit):
    endings = []
    visit.app.stage.on_ending = endings.append
    win(visit.choose("Play")).press(ENTER).finish(Result.DEAD).wait(1)
    visit.choose("Continue", "Back", "Reset", "Reset")
    assert endings == [
        Ending("completed", "town", 1, "Travis", sequel=Sequel(2, "Job 2")),
        Ending("lost", "town", 1, "Travis"),
        Ending("reset", "town", 1, "Travis"),
    ]


def test_two_tabs_keep_each_others_progress(visit):
    other = visit.again().choose("Play")
    win(visit.choose("Play"), 700)
    other.press(RIGHT).rename("Kit")
    assert high_scores(visit.again())[0] == ("Travis", 700)


def test_progress_starts_from_the_copys_file_and_an_exported_one_comes_back(visit):
    win(visit.rename("Al").choose("Play"))
    exported = visit.app.export_progress()
    assert Visit(whole_game() | {"PLAYER_A.DAT": exported}).choose("Play", "Play").chosen == "2: Job 2"
    fresh = Visit(whole_game())
    fresh.app.import_progress(exported)
    with pytest.raises(DataError, match="1,044 or 1,009 bytes, not 1,043"):
        fresh.app.import_progress(exported[1:])
    assert fresh.title == fresh.again().choose("Play").title == "Al"


def test_another_game_has_progress_of_its_own(visit):
    files = visit.rename("Al").files
    other = files | {"PORT.CMP": files["TOWN.CMP"], "MISSION.INI": files["MISSION.INI"].replace(b"town.", b"port.")}
    assert Visit(other, visit.records).choose("Play").title == "Travis"


@pytest.mark.parametrize("record", [b"{", json.dumps({"version": 2}).encode()])
def test_a_record_that_cannot_be_read_is_set_aside(visit, record):
    visit.records.put(RECORD, record)
    assert visit.again().choose("Play").rename("Al").title == "Al"
    assert visit.records.get(f"{RECORD}/unread") == record


def story_of(*sections):
    return whole_game() | {"MISSION.INI": "".join(SCRIPT.replace("[1]", f"[{n}]") for n in sections).encode()}


def test_four_chapters_in_one_city_have_their_cut_scenes_in_a_list_of_their_own():
    visit = Visit(story_of(1, 2, 3, 4)).choose("Play", "Play")
    assert [win(visit).chosen[0] for _ in range(3)] == ["2", "3", "4"]
    assert [item[:2] for item in visit.items] == ["1:", "2:", "3:", "4:", "Cu", "Ba"]
    assert visit.press(ENTER).finish(Result.COMPLETED, 5).choose("Continue").screen == "credits"
    assert visit.press(ENTER).tap("Cut Scenes").title == "Cut Scenes"
    assert visit.tap("1: Job 1").title == "Sit down."
    assert visit.press(ENTER).choose("Back").title == "Eastham"


def test_a_story_that_has_grown_offers_its_next_chapter_to_whoever_had_finished_it():
    earlier = win(win(Visit(story_of(1, 2)).choose("Play", "Play")))
    later = Visit(story_of(1, 2, 3, 4), earlier.records).choose("Play", "Play")
    assert (later.chosen[0], later.items[3:]) == ("3", ["Cut Scenes", "Back"])
    assert later.choose("Back").press(RIGHT).choose("Play").items == ["1: Job 1", "Back"]


def test_the_cheat_that_earns_every_cut_scene_opens_no_chapter():
    visit = Visit(story_of(1, 2, 3)).choose("Play").rename("heart of gold")
    visit.choose("Play", "1").finish(Result.DEAD, 50)
    assert visit.again().choose("Play", "Play").items == ["1: Job 1", "1: Cut Scene", "Back"]
