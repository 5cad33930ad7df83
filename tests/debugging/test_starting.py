import pytest

from gta.debugging.starting import start_at
from gta.formats.errors import DataError
from gta.sim.geometry import block_of
from gta.sim.script.processes import command_of, running
from gta.sim.state.score import Result
from tests.support.missions import HOME, mission

PHONES = "2 1 (110,150,4) TELEPHONE 0 0; 3 1 (112,150,4) TELEPHONE 0 0; 4 1 (0,0,0) COUNTER 0 0"
CAR = "5 (104,150,4) FUTURECAR 0 0"
TWO_JOBS = """5 SURVIVE 0 0 0 20 0; 6 SET_COUNTER 4 0 0 7 0
    10 ANSWER 2 0 30 1 0; 20 GOTO 2 0 0 0 0; 25 MISSION_END 0 40 0 0 0; 30 END 2 0 0 0 0
    40 ARROW 3 0 0 0 0; 50 ANSWER 3 0 30 0 0; 60 PARKED_ON 5 0 0 0 0; 70 STEAL 5 0 0 0 0; 80 DESTROY 5 0 0 0 0"""


def started(declared, commands, label):
    m = mission(declared, commands, frames=0)
    start_at(m.game, label)
    return m


def labels(m):
    return [command_of(m.game, process).label for process in running(m.game)]


def block(m):
    return block_of(m.me.x), block_of(m.me.y)


@pytest.mark.parametrize("label", [40, 50, 60])
def test_the_second_job_begins_at_its_phone_after_the_set_up(label):
    m = started(f"{PHONES}; {CAR}", TWO_JOBS, label).play(60)
    assert (labels(m), block(m), m.state(4).value) == ([70], (112, 150), 7)
    assert m.world.ending is Result.PLAYING


def test_within_a_job_what_it_has_made_is_there_and_its_waits_are_skipped():
    m = started(f"{PHONES}; {CAR}", TWO_JOBS, 80).play(5)
    assert labels(m) == [80]
    assert block_of(m.car(5).x) == 104


def test_one_of_a_row_of_phones_is_answered():
    commands = "1 DONOWT; 10 MPHONE 2 0 2 0 0; 20 RESET 0 900 0 0 0; 30 RESET 0 0 0 0 0; 40 SURVIVE 0 901 0 0 0"
    m = started(f"{PHONES}; 6 1 (111,150,4) MPHONES 10 3", commands, 40).play(5)
    assert (labels(m), block(m), m.state(2).value, m.state(3).value) == ([1, 901], (112, 150), 0, 1)


def test_a_job_that_a_car_offers_begins_at_its_wheel_and_only_once():
    declared = "2 1 (110,150,4) PARKED 0 256; 3 1 (110,150,4) CARTRIGGER 10 2"
    m = started(declared, "1 DONOWT; 10 RESET 0 900 0 0 0", 10).play(5)
    assert labels(m) == [1, 900]
    assert m.game.driven_car(m.player) is m.car(2)


def test_the_time_limit_of_a_job_that_is_skipped_does_not_fail_the_next():
    commands = """10 KICKSTART 50 0 0 0 0; 20 GOTO 2 0 0 0 0; 30 ANSWER 3 900 0 0 0
        50 SURVIVE 0 0 0 40 0; 60 MESSAGE_BRIEF 0 -1 0 0 2501"""
    m = started(PHONES, commands, 30).play(60)
    assert labels(m) == [900]
    assert "2501" not in m.keys


def test_a_label_that_the_set_up_reaches_is_run_once():
    m = started(PHONES, "10 SURVIVE 0 0 0 5 0; 20 INCCOUNT 4 900 900 0 0", 20).play(20)
    assert (m.state(4).value, block(m)) == (1, HOME)


def test_a_wrong_label_is_told_the_jobs():
    with pytest.raises(DataError, match=r"section 1 has no label 55\. .* jobs at these: 10, 50$"):
        started(f"{PHONES}; {CAR}", TWO_JOBS, 55)


def test_a_chapter_that_ends_in_its_set_up_is_refused():
    with pytest.raises(DataError, match="ends by itself before it can go to label 900"):
        started("", "10 END 2 0 0 0 0", 900)
