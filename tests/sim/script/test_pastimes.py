import pytest

from gta.formats.script import read_headings, read_script
from gta.sim.geometry import block_of
from gta.sim.input import Button
from gta.sim.script.achievements import running_trial
from gta.sim.state.car import CarState
from gta.sim.state.messages import Channel
from gta.sim.state.script import Cargo
from tests.support.missions import FAILED, PASSED, keywords, mission, objects
from tests.support.town import SPORTS_CAR

IDLE = "10 DONOWT"
FIRED = [10, FAILED]
TRIAL = "5 (100,150,4) TIME_TRIAL 1 2 10 20 30"


def timed(frames):
    """Gold leads to label 50, silver to 51 and bronze to 52."""
    run = f"10 KICKSTART 40; 20 SURVIVE 0 0 0 {frames - 2}; 30 FINISH_TRIAL 5 50 901"
    return f"{run}; 40 STOPWATCH 5 0 900 0; 50 DONOWT; 51 DONOWT; 52 DONOWT"


@objects("FREE_ROAM")
def test_a_sections_heading_knows_that_it_is_free_roam(play):
    assert play("5 (100,150,4) $ 0 0", IDLE).game.city.section.free_roam
    section = "[{}]\nT, 1, a.cmp, 0,\n0 0 0 0 0 0\n1 (1,1,1) {}\n-1\n-1\n"
    text = (section.format(1, "DUMMY {(1,1,1) FREE_ROAM}") + section.format(2, "free_roam")).encode()
    for read in (read_headings, read_script):
        assert [each.free_roam for each in read("MISSION.INI", text).values()] == [False, True]


@objects("ACHIEVEMENT", "MAP_MARK")
def test_an_achievement_counts_from_nothing(play):
    m = play("5 (100,150,4) $ 1 2" + " 3" * (play.word == "ACHIEVEMENT"), "10 INCCOUNT 5 900 10 3", 3)
    assert (m.at, m.state(5).value, m.script.faults) == (PASSED, 3, [])


@keywords("FINISH_TRIAL")
@pytest.mark.parametrize(("frames", "label"), [(10, 50), (11, 51), (20, 51), (30, 52), (31, FAILED)])
def test_a_trial_branches_by_its_medal(play, frames, label):
    m = play(TRIAL, timed(frames).replace("FINISH_TRIAL", "$"), 40)
    assert (m.labels, m.state(5).value, running_trial(m.game)) == ([label], frames, None)


@objects("TIME_TRIAL")
@pytest.mark.parametrize(("before", "after"), [(12, 12), (16, 15)])
def test_a_trial_keeps_its_best_time(play, before, after):
    m = play(TRIAL.replace("TIME_TRIAL", "$"), timed(15))
    m.state(5).value = before
    assert m.play(20).state(5).value == after


@keywords("STOPWATCH")
def test_a_stopwatch_runs_until_its_limit(play):
    m = play(TRIAL, "10 $ 5 900 901 9", 5)
    trial, process = running_trial(m.game)
    assert (trial.number, process.frames) == (5, 5)
    assert (m.play(4).at, running_trial(m.game), m.state(5).value) == (FAILED, None, 0)


def test_a_trial_that_was_not_begun_has_no_time():
    m = mission(TRIAL, "10 FINISH_TRIAL 5 900 901")
    assert (m.at, m.state(5).value) == (FAILED, 0)


def test_only_a_time_trial_can_be_timed():
    assert "object 1, which is no time trial" in mission("", "10 STOPWATCH 1").script.faults[0]


@keywords("NOTICE")
def test_a_notice_may_have_a_count(play):
    m = play("5 (100,150,4) COUNTER 7 0", "10 $ 5 0 0 0 66; 20 $ 0 900 0 0 67", 2)
    assert [(each.key, each.numbers) for each in m.told if each.channel is Channel.ZONE][-2:] == [
        ("66", [7]),
        ("67", []),
    ]


@objects("HORN_TRIG")
def test_the_horn_of_the_right_model_fires_a_trigger(play):
    m = play(f"5 (102,150,4) $ 901 3 {SPORTS_CAR}", IDLE).play(2, Button.SPECIAL)
    m.drive(100, 148)
    assert m.play(2, Button.SPECIAL).labels == [10]
    m.drive(100, 152, SPORTS_CAR).alarm_frames = 40
    assert m.play(45).labels == [10]
    assert m.play(2, Button.SPECIAL).labels == FIRED


@objects("LANDING_TRIG")
def test_only_the_players_own_landing_fires_a_trigger(play):
    m = play("2 (102,150,4) PARKED 0 256; 5 (102,150,4) $ 901 3", IDLE)
    for car, labels in ((m.car(2), [10]), (m.drive(100, 148), FIRED)):
        car.z, car.state = car.z - 40.0, CarState.FLYING
        assert (m.play(12).labels, car.state is CarState.FLYING) == (labels, False)


@objects("CARGO_TRIG")
def test_a_cranes_last_cargo_fires_a_trigger(play):
    m = play(f"4 (102,150,2) CRANE 1 0; 5 (102,150,4) $ 901 5 4 {SPORTS_CAR}", IDLE)
    records, cargo = m.game.city.record_of_model, m.script.cranes[0].cargo
    cargo.append(Cargo(records[0]))
    assert m.play().labels == [10]
    cargo.append(Cargo(records[SPORTS_CAR]))
    assert m.play().labels == FIRED


@objects("SUPPLY_TRIG")
def test_a_car_is_supplied_out_of_view_and_replaced_once_it_is_damaged(play):
    m = play("2 (102,150,4) FUTURECAR 0 256; 5 (102,150,4) $ 2 40 3", IDLE, 3)
    assert m.car(2) is None
    first = m.go(135, 150).until(lambda: m.car(2), 100).car(2)
    tag = first.tag
    assert (block_of(first.x), first.remap, m.play(3).car(2).tag) == (102, 3, tag)
    first.damage = 5.0
    assert (m.play().car(2).damage, m.car(2).tag > tag) == (0.0, True)
