"""A short outing of the soak, and proof that its checks can fail."""

import pytest

from gta.sim.state.ped import PedState
from gta.sim.state.skid_marks import SkidMark
from tests.soak.invariants import HALF_A_MINUTE, MOST_GROWTH, Stopwatch, disagreements, leaks, sizes, trapped
from tests.soak.outing import Chapter, CoinRun, CoOp
from tests.soak.players import PLAYERS
from tests.support.players import player_ped
from tests.support.scenes import at_the_wheel, stand, start
from tests.support.town import SALOON, town_plan


@pytest.mark.parametrize(
    ("kind", "frames"), [(Chapter, 1500), (CoinRun, 300), pytest.param(CoOp, 300, marks=pytest.mark.long)]
)
def test_a_short_outing_in_freeport(freeport, kind, frames):
    counts = kind(freeport, 1, 1).run(frames, frames // 12)
    assert counts["saves loaded"] > 2
    assert counts["pictures"] > 0
    assert frames < 1500 or all(counts[f"frames as {player.__name__}"] for player in PLAYERS)


def test_a_player_who_is_walled_in_is_noticed():
    plan = town_plan()
    for x, y in ((149, 150), (151, 150), (150, 149), (150, 151)):
        plan.building(x, y)
    game = start(plan)
    stand(game, 160, 150)
    assert trapped(game) == []
    stand(game, 150, 150)
    assert "cannot get away from 150.50, 150.50" in trapped(game)[0]


def test_a_fall_without_end_is_noticed():
    game, stopwatch = start(), Stopwatch()
    player_ped(game).become(PedState.FALLING)
    assert stopwatch.stuck(game) == []
    game.world.frame += HALF_A_MINUTE + 1
    assert "FALLING for half a minute" in stopwatch.stuck(game)[0]


def test_a_lost_driver_and_a_growing_list_are_noticed():
    game = start()
    at_first, car = sizes(game.world), at_the_wheel(game, SALOON, 150, 150)
    assert disagreements(game) + leaks(game.world, at_first) == []
    player_ped(game).become(PedState.ON_FOOT)
    game.world.skid_marks.laid += [SkidMark()] * (MOST_GROWTH + 1)
    assert disagreements(game) == [f"car {car.id} and ped 0 disagree about PedState.DRIVING"]
    assert leaks(game.world, at_first) == [f"skid_marks.laid has grown to {MOST_GROWTH + 1}"]
