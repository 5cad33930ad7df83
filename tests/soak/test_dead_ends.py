"""The check for jobs that wait for ever fails on those that do, and on no others."""

import pytest

from gta.sim.state.car import WRECKED
from tests.soak.dead_ends import GRACE, LONGEST_HALT, DeadEnds
from tests.support.missions import mission

PHONE_AND_MORE = """2 1 (100,150,4) TELEPHONE 0 0; 3 (104,150,4) PARKED 0 256; 4 (100,154,4) PED 0 0 0
5 (120,150,3) DUMMY 0 0; 6 (108,150,4) FUTURECAR 0 0; 7 (120,150,3) CORRECT_CAR_TRIG 700 0 3
8 (100,150,3) TRIGGER 10 0"""
# As in real jobs, one process waits for the player to die.
OPENING = "1 DONOWT; 10 ANSWER 2 0 0 0 0; 11 RESET 0 0 0 0 0; 12 KICKSTART 790 0 0 0 0"
ENDINGS = "700 MISSION_END 0 900 0 0 0; 790 DEAD_ARRESTED 1 0 790 0 0; 800 MESSAGE_BRIEF 0 0 0 0 2501"


def job(commands):
    return mission(PHONE_AND_MORE, f"{OPENING}; {commands}; {ENDINGS}", frames=10)


def faults_in(scene, frames=GRACE + 200):
    """The script stands still, so the frames need not be played."""
    check = DeadEnds(scene.game.city.program)
    for _ in range(0, frames, 100):
        check.watch(scene.game)
        if faults := check.faults(scene.game):
            return faults
        scene.world.frame += 100
    return []


@pytest.mark.parametrize(
    "commands",
    [
        "20 STEAL 3 0 800 0 0",
        "20 CHECK_CAR 3 0 20 -1 0",
        "20 ENABLE 7 0 0 0 0; 21 DONOWT",
        "20 GOTO 5 0 800 0 0; 21 STEAL 3 0 800 0 0",
    ],
)
def test_a_job_may_wait_for_the_player_until_its_car_is_wrecked(commands):
    scene = job(commands)
    assert faults_in(scene) == []
    scene.car(3).damage = WRECKED
    assert "a job waits for ever, at 2" in faults_in(scene.play(5))[0]


@pytest.mark.parametrize(
    "commands",
    [
        "20 STEAL 3 0 800 5000 0",
        "19 KICKSTART 30 0 0 0 0; 20 STEAL 3 700 800 0 0; 30 SURVIVE 0 800 0 5000 0",
        "19 KICKSTART 30 0 0 0 0; 20 STEAL 3 700 800 0 0; 30 DESTROY 3 0 0 0 0; 31 MESSAGE_BRIEF 0 900 0 0 2501",
        "20 GOTO 5 0 800 0 0; 21 PARKED_ON 6 0 0 0 0; 22 STEAL 6 0 800 0 0",
    ],
    ids=["its own time limit", "a clock", "a watcher fails it", "another car is to come"],
)
def test_a_job_that_has_a_way_out_is_let_be(commands):
    scene = job(commands)
    scene.car(3).damage = WRECKED
    assert faults_in(scene.play(2)) == []


def test_a_job_that_has_lost_its_process_is_noticed():
    assert faults_in(job("20 SURVIVE 0 -1 0 0 0")) == ["a job waits for ever, at 790 DEAD_ARRESTED"]


def test_someone_who_never_arrives_is_noticed():
    commands = "20 PED_SENDTO 5 0 800 4 0; 21 WAIT_FOR_PED 5 0 0 4 0"
    assert faults_in(job(commands), LONGEST_HALT) == []
    assert "21 WAIT_FOR_PED" in faults_in(job(commands), LONGEST_HALT + 2 * GRACE)[0]
