"""Ways to make a job go wrong. Each takes a `Story`."""

from gta.freeport.map.places import PLACES
from gta.sim.geometry import NOBODY
from gta.sim.pedestrians.health import kill
from gta.sim.pedestrians.seats import unseat
from gta.sim.state.actions import Cause
from gta.sim.state.ped import PedState
from gta.sim.vehicles.damage import wreck_car


def cars_of(story, model):
    """Those that the job has made."""
    cars = [story.car(line.number) for line in story.lines("FUTURECAR") if line.value("model") == model]
    return [each for each in cars if each is not None and each.kept]


def step_aside(story):
    story.go(PLACES["helipad"].x, PLACES["helipad"].y + 2)


def wreck(model):
    def wrecking(story):
        cars = cars_of(story, model)
        step_aside(story)
        for car in cars:
            wreck_car(car, NOBODY)

    return wrecking


def shoot_the_arrows_target(story):
    kill(story.game, story.world.peds[story.player.messages.arrow.subject], Cause.BULLET, story.me.id)


def be_arrested(story):
    unseat(story.game, story.me, PedState.ON_FOOT)
    story.me.become(PedState.ARRESTED)
