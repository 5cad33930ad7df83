"""Each job can be failed. It says why, tidies up, and rings again."""

import pytest

from gta.autopilot.jobs.following import Follow
from gta.autopilot.jobs.playing import Playthrough
from gta.freeport.art.numbers import Model
from gta.freeport.map.places import PLACES
from gta.sim.geometry import NOBODY
from gta.sim.pedestrians.health import kill
from gta.sim.pedestrians.seats import unseat
from gta.sim.script.processes import command_of, running
from gta.sim.state.actions import Cause
from gta.sim.state.car import CarState
from gta.sim.state.map_edits import DoorState
from gta.sim.state.ped import PedState
from gta.sim.state.player import Fate
from gta.sim.state.script import Lifetime, Switch
from gta.sim.vehicles.damage import wreck_car
from tests.support.players import driven_car
from tests.support.scenes import deserted

UPRIGHT = "Do try to stay upright"


def step_aside(story):
    story.go(PLACES["helipad"].x, PLACES["helipad"].y + 12)


def wreck(model):
    def wrecking(story):
        cars = [story.car(line.number) for line in story.lines("FUTURECAR") if line.value("model") == model]
        (car,) = [each for each in cars if each is not None and each.kept]
        step_aside(story)
        wreck_car(car, NOBODY)

    return wrecking


def shoot_the_arrows_target(story):
    kill(story.game, story.world.peds[story.world.players[0].messages.arrow.subject], Cause.BULLET, story.me.id)


def die(story):
    kill(story.game, story.me, Cause.BULLET, NOBODY)


def be_arrested(story):
    unseat(story.game, story.me, PedState.ON_FOOT)
    story.me.become(PedState.ARRESTED)


def dawdle(story):
    for line in story.lines("FUTURECAR"):
        if line.value("model") == Model.SALOON:
            story.car(line.number).anchored = True
    driven_car(story.game).anchored = True


# The chapter, the last words before it goes wrong, how it does, and what Aunt Dot says.
FAILURES = {
    "Removals": (1, "That colour suits you", wreck(Model.COUPE), "We collect cars"),
    "Removals, busted": (1, "Somebody has told the police", be_arrested, UPRIGHT),
    "Fare Game": (1, "He's off, with my ledger", shoot_the_arrows_target, "A dead bookkeeper"),
    "Fare Game, late": (1, "The diner, and quickly", dawdle, "He has had time to think"),
    "Fare Game, wasted": (1, "The diner, and quickly", die, UPRIGHT),
    "Parking Fine": (1, "They have painted it", wreck(Model.VAN), "A fine bang"),
    "Export Drive": (1, "We can't open it", wreck(Model.SECURITY_VAN), "All that money"),
}


def fail(played, name):
    """With the streets emptying, so that nothing else goes wrong."""
    number, moment, botch, rebuke = FAILURES[name]
    story = played(number).at(moment)
    limits = story.world.traffic_pool, story.world.crowd_limit
    deserted(story.game)
    botch(story.play(14))
    story.until_told(rebuke, 3100).until_told("The phone is ringing", 300).play(5)
    story.world.emergency.responding, (story.world.traffic_pool, story.world.crowd_limit) = True, limits
    return story


@pytest.mark.parametrize("name", FAILURES)
def test_a_job_is_failed(played, name):
    number, moment, *_ = FAILURES[name]
    before, story = played(number).at(moment), fail(played, name)
    world, messages = story.world, story.world.players[0].messages
    assert (story.keys.count("2501"), story.keys.count("2500"), story.script.faults) == (1, 0, [])
    assert world.progress.jobs_passed == before.world.progress.jobs_passed
    (phone,) = [world.props[each] for each in story.script.ringing]
    assert (messages.arrow.x, messages.arrow.y) == (phone.x, phone.y)
    at_work = [command_of(story.game, each).name for each in running(story.game) if each.lifetime is Lifetime.JOB]
    assert at_work == ["ANSWER"]
    triggers = [line for line in story.game.city.program.lines if line.is_trigger and not line.flag]
    assert all(story.state(line.number).switch is Switch.OFF for line in triggers)
    assert (messages.timer, story.player.enter_frozen, story.script.alarms) == (0, False, [])
    assert (story.player.rc_car, story.player.carried, world.players[0].fate) == (NOBODY, NOBODY, Fate.FREE)
    assert [car for car in world.cars if car.locked and car.state is not CarState.GONE] == []


@pytest.mark.long
@pytest.mark.parametrize("name", [name for name in FAILURES if "," not in name])
def test_a_failed_job_is_passed_at_the_next_go(played, name):
    story = fail(played, name)
    passed, again = story.world.progress.jobs_passed, Playthrough(story.game)
    again.play([Follow(story.game.city.program, passed + 1)])
    assert (again.game.world.progress.jobs_passed, again.game.world.script.faults) == (passed + 1, [])


def test_a_passenger_remarks_on_a_taxi_that_stands_off_the_road(played):
    story = played(1).at("The diner, and quickly").play(14)
    taxi, lot = driven_car(story.game), PLACES["helipad"]
    taxi.x, taxi.y, taxi.vx, taxi.vy = lot.x * 64.0, lot.y * 64.0, 0.0, 0.0
    story.go(lot.x, lot.y).take(story.lines("MY_MODEL")[0].number)
    story.until_told("Is the meter running?", 100).until_told("I believe that cars go on the grey part", 100)


@pytest.mark.parametrize(
    ("number", "yard", "kind", "model"),
    [(1, "compound2", "MODEL_BARRIER", Model.LIMOUSINE), (2, "compound1", "BASIC_BARRIER", Model.SALOON)],
)
def test_a_barrier_shuts_nobody_in(chapter, number, yard, kind, model):
    story = chapter(number).start().play(80)
    barrier, outside, inside = (
        story.door(story.lines(kind)[0].number),
        PLACES[yard].ahead(1),
        PLACES[yard].ahead(-5, 1),
    )
    assert barrier.state is DoorState.SHUT
    story.drive(outside.x, outside.y, model, outside.heading)
    assert story.play(2).door(story.lines(kind)[0].number).state is DoorState.OPENING
    story.go(inside.x, inside.y).play(350)
    assert (barrier.state, barrier.locked) == (DoorState.OPEN, True)
