"""Free roam, the progress screen, and the ghost of a time trial."""

import json

import pytest

from gta.formats.text import write_text
from gta.play.ghost import MOST_POSES, Ghost, read_ghost, write_ghost
from gta.play.resuming import resume
from gta.play.saving import save
from gta.sim.geometry import EAST
from gta.sim.input import Button
from gta.sim.script.lookup import state_of
from gta.sim.snapshot import state_hash
from gta.sim.state.car import Car
from gta.sim.state.score import Result
from tests.screens.copies import ENGLISH, whole_game
from tests.screens.visit import Visit
from tests.support.scenes import at_the_wheel
from tests.support.signage import hud_files
from tests.support.town import SALOON, START, STYLE

RECORD = "bests/town/1"
FARES, TRIAL, FINISHED = 5, 6, 7
PASTIMES = "5 1 (1,1,4) ACHIEVEMENT 70 71 4; 6 1 (1,1,4) TIME_TRIAL 80 81 10 20 30; 7 1 (1,1,4) COUNTER 0 0"
TOTALS = "8 1 (1,1,4) MISSION_TOTAL 2 0; 9 1 (1,1,4) SECRET_MISSION_COUNTER 5 0"
# The trial runs from the start until `FINISHED` is 1.
RACE = "10 KICKSTART 40; 20 COMPARE 7 30 20 1; 30 FINISH_TRIAL 6 50 50; 40 STOPWATCH 6" + "; 50 DONOWT" * 3


def section(number, objects):
    body = f"1 1 ({START[0]},{START[1]},4) PLAYER 0 256; {objects}; -1; {RACE}; -1".replace(";", "\n")
    return f"[{number}]\nTown, 1, town.cmp, {STYLE},\n0 0 0 0 0 0\n{body}\n"


def game_files():
    chapter, roam = f"{PASTIMES}; {TOTALS}", f"{PASTIMES}; 8 1 (1,1,4) FREE_ROAM 0 0"
    return whole_game() | {
        "MISSION.INI": (section(1, chapter) + section(2, chapter) + section(900, roam)).encode(),
        "ENGLISH.FXT": write_text(ENGLISH | {"70": "Trades", "71": "Fares", "80": "Races", "81": "Ring"}),
    }


def playing(records=None, **launch):
    return Visit(game_files(), records, **(launch or {"free_roam": True}))


def set_counter(visit, number, value):
    game = visit.app.play.game
    state_of(game, game.city.program.line(number)).value = value
    visit.wait(6)
    return visit


def race(visit, frames, held=0):
    at_the_wheel(visit.app.play.game, SALOON, *START, EAST)
    visit.wait(3 * frames, held)
    return set_counter(visit, FINISHED, 1)


def page(visit, subject=None):
    """As a later visit finds it."""
    later = visit.again().choose("Progress").until("progress")
    return (later.tap(subject) if subject else later).title


def test_free_roam_is_in_the_menu_only_where_a_section_declares_it_and_is_no_chapter():
    assert "Free Roam" not in Visit(whole_game()).items
    visit = Visit(game_files()).choose("Free Roam").until("play")
    assert visit.chapter == 900
    assert [chapter.section for chapter in visit.app.stage.story.chapters] == [1, 2]
    assert visit.finish(Result.ABANDONED).screen == "progress"
    assert visit.choose("Back").screen == "start"


def test_free_roam_saves_and_goes_on():
    data = save(set_counter(playing(), FARES, 2).app.play)
    later = Visit(game_files())
    stage = later.app.stage
    later.app.start(lambda: resume("a", data, stage.files, stage.streams, stage.settings, stage.display))
    assert (later.chapter, later.frames, later.app.play.saveable) == (900, 2, True)
    assert page(set_counter(later, FARES, 3), "Trades").endswith("Fares: 3/4")


def test_the_overview_counts_each_subject_alike():
    visit = playing(chapter=1)
    assert page(visit) == "Travis: 0%. Overview. Chapters: 0/2. Jobs: 0/4. Secrets: 0/10. Trades: 0%. Races: 0%"
    progress = visit.app.play.game.world.progress
    progress.jobs_passed, progress.secrets_found = 2, 1
    race(set_counter(visit, FARES, 9), 12).finish(Result.COMPLETED, 10)
    assert page(visit) == "Travis: 55%. Overview. Chapters: 1/2. Jobs: 2/4. Secrets: 1/10. Trades: 100%. Races: 66%"
    assert page(visit, "Jobs").endswith("Jobs. Job 1: 2/2. Job 2: 0/2")
    assert page(visit, "Races").endswith("Ring: 0:00.60, Silver")


def test_the_best_of_all_games_and_tabs_is_kept_for_its_own_character_until_a_reset():
    first = playing()
    second = playing(first.records, chapter=2)
    race(first, 22)
    set_counter(second, FARES, 3)
    set_counter(first, FARES, 1)
    race(second, 40)
    assert page(first).endswith("Trades: 75%. Races: 33%")
    assert page(first.again().choose("Play").press(Button.RIGHT)).startswith("Katie: 0%")
    assert page(first.again().choose("Play").press(Button.LEFT)).startswith("Travis: 21%")
    assert page(first.again().choose("Play", "Reset", "Reset")).startswith("Travis: 0%")
    assert read_ghost(first.records.get(f"{RECORD}/time/81")) is None


def test_a_replay_earns_nothing_even_when_the_player_takes_it_over():
    visit = playing()
    visit.app.play.pilot = lambda game: 0
    race(set_counter(visit, FARES, 3), 5).app.play.pilot = None
    visit.wait(9)
    assert visit.records.get(RECORD) is None


def test_the_game_stands_still_behind_the_screen_and_the_arrows_turn_its_pages():
    visit = set_counter(playing(), FARES, 1)
    assert visit.app.command("progress")
    assert "Races. Ring: -" in visit.press(Button.LEFT).title
    assert "Chapters. Job 1: 0/1" in visit.tap(">").press(Button.DOWN).title
    visit.picture()
    assert visit.frames == 2
    assert visit.choose("Back").screen == "play"


@pytest.mark.parametrize("record", [b"{", b'{"version": 2}', b'{"version": 1, "bests": {"count/71": []}}'])
def test_bests_that_cannot_be_read_are_set_aside(record):
    visit = playing()
    visit.records.put(RECORD, record)
    assert page(set_counter(visit, FARES, 1), "Trades").endswith("1/4")
    assert visit.records.get(f"{RECORD}/unread") == record


def test_the_ghost_drives_the_best_run_and_is_seen_but_changes_nothing():
    first = playing()
    car, path = at_the_wheel(first.app.play.game, SALOON, *START, EAST), []
    for _ in range(24):
        first.wait(3, Button.UP)
        path.append(car.x)
    set_counter(first, FINISHED, 1)
    race(playing(first.records), 28)
    haunted, plain = playing(first.records), playing()
    for visit in (haunted, plain):
        visit.wait(3 * 20)
    assert haunted.app.play.picture.ghost.x == pytest.approx(path[19], abs=1.0)
    assert path[19] > path[0] + 30
    assert (haunted.picture() != plain.picture()).any()
    assert state_hash(haunted.app.play.game.world) == state_hash(plain.app.play.game.world)
    haunted.wait(3 * 10)
    assert haunted.app.play.picture.ghost is None


def test_a_long_runs_ghost_is_thinned():
    ghost = Ghost(0)
    for frame in range(9000):
        ghost.record(frame, Car(x=float(frame), heading=frame % 1024))
    assert len(ghost.poses) <= MOST_POSES
    car = read_ghost(write_ghost(ghost)).car_at(8187)
    assert (car.x, car.heading) == (8187, 8187 % 1024)


@pytest.mark.parametrize("poses", [None, [[1, 2]], [[0, 10**9, 0, 0, 0]] * 9, [[999, 0, 0, 0, 0]] * 9])
def test_a_damaged_ghost_is_not_shown(poses):
    visit, plain = playing(), playing()
    visit.records.put(
        f"{RECORD}/time/81", json.dumps({"version": 1, "first": 0, "every": 2, "poses": poses}).encode()
    )
    for each in (visit, plain):
        each.wait(9)
    assert (visit.picture() == plain.picture()).all()


def test_the_stopwatch_shows_while_a_trial_runs_and_for_a_moment_after():
    visit = Visit(hud_files() | {"MISSION.INI": game_files()["MISSION.INI"]}, free_roam=True)

    def height_after(frames):
        visit.wait(3 * frames)
        visit.picture()
        return visit.app.play.hud.screen.layout.places.get("stopwatch", (0, 0, 0, 0))[3]

    with_a_medal_to_win = height_after(3)
    set_counter(visit, FINISHED, 1)
    assert with_a_medal_to_win > height_after(3) > 0
    assert height_after(100) == 0
