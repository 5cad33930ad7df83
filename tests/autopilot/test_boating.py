import pytest

from gta.autopilot.avatar import Avatar
from gta.autopilot.jobs.following import Follow
from gta.autopilot.jobs.mover import Mover
from gta.sim.random import seeded
from tests.support.harbour import MOORED, harbour


def play_straight(scene, frames, seed):
    """With no rewinding."""
    me, follow, mover = Avatar(scene.game), Follow(scene.game.city.program), Mover(seeded(seed, 2))
    while scene.world.frame < frames and not scene.world.progress.jobs_passed:
        scene.play(1, follow.keys(me, mover))
    return scene.world.progress.jobs_passed


@pytest.mark.parametrize("seed", range(3))
def test_it_boards_sails_round_a_mole_and_lands(seed):
    scene = harbour(
        f"{MOORED}; 3 (55,116,5) CORRECT_CAR_TRIG 30 1 2; 4 (59,116,4) DUMMY 0 0",
        "10 STEAL 2; 20 DONOWT; 30 DISABLE 3; 40 LOCATE 4 0 0 0 30; 50 MISSION_END 0 900",
        "1 1 (60,150,4) PLAYER 0 256",
    )
    assert play_straight(scene, 700, seed)
    assert scene.car(2).damage < 10.0


def test_it_rams_a_launch_that_must_be_sunk():
    scene = harbour(f"{MOORED}; 3 (40,160,5) PARKED 13 0", "10 STEAL 2; 20 DESTROY 3; 30 MISSION_END 0 900")
    scene.car(3).damage = 96.0
    assert play_straight(scene, 700, 0)
