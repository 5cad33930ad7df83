"""In a tank, the autopilot fights with the turret."""

import pytest

from gta.autopilot.jobs.following import Follow
from gta.autopilot.jobs.playing import Playthrough
from tests.support.arsenal import TANK
from tests.support.missions import PASSED, mission
from tests.support.players import driven_car


@pytest.mark.parametrize("target", ["(96,152,4) PARKED 0 256", "(104,147,4) PED 0 0 0"], ids=["car", "person"])
def test_it_turns_the_turret_and_stays_aboard(target):
    m = mission(f"2 {target}", f"1 DESTROY 2 0 0 0 0; 2 MISSION_END 0 {PASSED} 0 0 0")
    tank = m.drive(100, 150, TANK)
    run = Playthrough(m.game)
    run.play([Follow(m.game.city.program, 1)])
    assert run.game.world.progress.jobs_passed == 1
    assert len(run.held) < 100
    assert driven_car(run.game).id == tank.id
    assert driven_car(run.game).turret != 0.0
