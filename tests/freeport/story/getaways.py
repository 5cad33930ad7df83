"""Trips across Freeport at one wanted level, by drivers that never rewind.

`python -m tests.freeport.story.getaways TRIPS` prints the table in docs/freeport.md.
"""

import sys
from statistics import median
from zipfile import ZipFile

import numpy as np

from gta.autopilot.avatar import Avatar
from gta.autopilot.bots.driving import BotMotorist
from gta.autopilot.bots.routing import Router
from gta.autopilot.driver import driving_keys
from gta.autopilot.jobs.motoring import Driver, find_route
from gta.builder.numbers import Model
from gta.cli.site import built_in_city
from gta.play.play import TICKS_PER_FRAME
from gta.sim.city.city import City
from gta.sim.input import SHAPE_SHIFT
from gta.sim.map.cells import cell_at, column_of, layer_of, row_of
from gta.sim.map.lanes import LANES, lane_heading
from gta.sim.modes.chapter import new_game
from gta.sim.navigation.piloting import is_lost
from gta.sim.police.wanted import add_wanted_points
from gta.sim.random import seeded
from gta.sim.roads.graph import NOWHERE, cells_apart
from gta.sim.state.crews import Duty
from gta.sim.state.player import Fate
from gta.sim.state.search import Pilot, Travel
from gta.sim.step import step
from tests.support.scenes import at_the_wheel

SHORTEST, LONGEST = 140, 180
ARRIVED = 4
TWO_MINUTES = 2800
LEVELS = (1, 2, 3, 4)
WIDESCREEN = 16 << SHAPE_SHIFT


class Cautious:
    """Keeps to its route at a modest speed. It brakes for what is ahead, and then goes round it."""

    model = Model.SALOON

    def __init__(self, game, car, goal, rng):
        self.car, self.goal = car, goal
        self.pilot = self.plan(game)

    def plan(self, game):
        car = self.car
        return Pilot(find_route(game, car.x, car.y, car.z, self.goal, Travel.HURRIED), 16.0, 0.5, 6)

    def keys(self, me):
        if is_lost(self.pilot, self.car):
            self.pilot = self.plan(me.game)
        return driving_keys(me.game, self.car, self.pilot)


class Ordinary:
    """A match's bot. It weaves through the traffic, takes to the pavement, and pushes what is in its way."""

    model = Model.SALOON

    def __init__(self, game, car, goal, rng):
        driver = Driver(rng)
        driver.hurried = True
        self.motorist = BotMotorist(game, car, goal, driver, Router())

    def keys(self, me):
        return self.motorist.keys(me)


class Skilful(Ordinary):
    """The same bot, flat out in a quick car and braking late. It plans a way round a roadblock that it can see."""

    model = Model.COUPE

    def keys(self, me):
        motorist, camera = self.motorist, me.player.camera
        motorist.pilot.cruise, motorist.pilot.braking, motorist.getaway = 31.0, 0.7, 10.0
        guards = [me.world.peds[crew.ped] for crew in me.world.police.crews if crew.duty is Duty.GUARDING]
        cells = [cell_at(ped.x, ped.y, ped.z) for ped in guards if camera.sees(ped.x, ped.y, ped.z, 0.0)]
        if not set(cells) <= set(motorist.router.avoided):
            motorist.router.avoided, motorist.routed_to = motorist.router.avoided + cells, NOWHERE
        return motorist.keys(me)


def set_out(city, model, seed):
    """A game with the player at the wheel in a random lane, and a goal across town."""
    game, rng = new_game(city, seed), seeded(seed, 3)
    cells = np.flatnonzero(np.isin(np.frombuffer(city.terrain.lanes, np.uint8), LANES)).tolist()
    start = goal = 0
    while not SHORTEST <= cells_apart(start, goal) <= LONGEST:
        start, goal = cells[rng.below(len(cells))], cells[rng.below(len(cells))]
    heading = lane_heading(city.terrain.lanes[start])
    return game, at_the_wheel(game, int(model), column_of(start), row_of(start), heading, layer_of(start)), goal


def play_at_level(me, level, keys):
    """One frame. Neither crimes nor a bribe change the level."""
    add_wanted_points(me.game, me.player, me.game.city.profile.wanted_points[level - 1] - me.player.record.points)
    step(me.game, [keys | WIDESCREEN])


def gets_away(city, level, kind, seed):
    """Whether it arrives within two minutes, neither busted nor wasted."""
    game, car, goal = set_out(city, kind.model, seed)
    me, driver = Avatar(game), kind(game, car, goal, seeded(seed, 2))
    while me.player.fate is Fate.FREE and game.world.frame < TWO_MINUTES:
        if cells_apart(game.terrain.cell_under(car.x, car.y, car.z), goal) <= ARRIVED:
            return True
        play_at_level(me, level, driver.keys(me) if me.car is car else 0)
    return False


def seconds_until_caught(city, level, seed):
    """For a player who sits still in a car."""
    me = Avatar(set_out(city, Model.SALOON, seed)[0])
    while me.player.fate is Fate.FREE and me.world.frame < TWO_MINUTES:
        play_at_level(me, level, 0)
    return me.world.frame * TICKS_PER_FRAME / 70


def getaways(city, kind, trips):
    """For each level."""
    return [sum(gets_away(city, level, kind, seed) for seed in range(trips)) for level in LEVELS]


if __name__ == "__main__":
    with ZipFile(built_in_city() / "GTADATA.zip") as archive:
        freeport = City({name: archive.read(name) for name in archive.namelist()})
    for each in LEVELS:
        times = [seconds_until_caught(freeport, each, seed) for seed in range(5)]
        print(f"Level {each}: caught in {min(times):.0f} to {max(times):.0f} s, median {median(times):.0f}")
    for each in (Cautious, Ordinary, Skilful):
        print(each.__name__, getaways(freeport, each, int(sys.argv[1])), "of", sys.argv[1])
