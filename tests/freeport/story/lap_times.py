"""Drives the street races and the taxi, by keys.

`python -m tests.freeport.story.lap_times RUNS` prints the runs from which the medals' and the fares' times are set.
"""

import sys
from bisect import bisect
from math import sqrt
from zipfile import ZipFile

import numpy as np

from gta.autopilot.avatar import Avatar
from gta.autopilot.driver import backing_keys, pedals, steering_keys
from gta.autopilot.jobs.motoring import stopping_keys
from gta.autopilot.novice.novice import Novice
from gta.cli.site import built_in_city
from gta.freeport.story.free_roam import SECTION
from gta.freeport.story.pastimes.fares import RANK
from gta.freeport.story.pastimes.races import RACES
from gta.sim.checkpoints import fork
from gta.sim.geometry import BLOCK, heading_of, length, turn_between
from gta.sim.input import Button
from gta.sim.messages import FRAMES_PER_SECOND
from gta.sim.pedestrians.seats import sit, unseat
from gta.sim.random import seeded
from gta.sim.script.achievements import running_trial
from gta.sim.script.processes import waiting_at
from gta.sim.state.ped import PedState
from gta.sim.step import step
from tests.freeport.story.jobs import Chapter

TRIES, TRIED_FRAMES, KEPT_FRAMES = 6, 45, 20
# What a stretch's last speed and each per cent of damage are worth, in pixels.
MOMENTUM, DENT = 12.0, 15.0


def stand_at(story, spot):
    """The car that is supplied there, once the player has come near."""
    (spare,) = [line for line in story.lines("FUTURECAR") if (line.column, line.row) == (spot.x, spot.y)]
    (supply,) = [line for line in story.lines("SUPPLY_TRIG") if line.value("spare") == spare.number]
    story.play(40).go(int(spot.x), int(spot.y) + (16 if spot.y < 120 else -16))
    return story.until(lambda: story.car(spare.number), 200).car(supply.value("spare"))


def seated_at(story, spot):
    car = stand_at(story, spot)
    story.go(int(spot.x), int(spot.y))
    unseat(story.game, story.me, PedState.ON_FOOT)
    sit(story.game, story.me, car)
    return story.play(30)


def hoot(story):
    return story.play(2, Button.SPECIAL).until(lambda: not waiting_at(story.game, "ANSWER"), 5)


def begin(story, race):
    return hoot(seated_at(story, race.start)).until(lambda: running_trial(story.game), 100)


def best_time(story, race):
    return story.state(story.lines("TIME_TRIAL")[RACES.index(race)].number).value


class Course:
    """The middle of the streets from turn to turn. A distance is in pixels from the start."""

    def __init__(self, race):
        start = (race.start.x, race.start.y)
        self.corners = (np.array([start, *race.turns, start]) + 0.5) * BLOCK
        self.distances = np.cumsum([0, *np.hypot(*np.diff(self.corners, axis=0).T)]).tolist()
        self.corners = self.corners.tolist()

    def leg(self, player):
        """The one that the arrow shows the end of."""
        arrow = player.messages.arrow
        return self.corners.index([arrow.x, arrow.y], 1)

    def covered(self, leg, car):
        return self.distances[leg] - length(self.corners[leg][0] - car.x, self.corners[leg][1] - car.y)

    def point(self, distance, left):
        leg = min(max(bisect(self.distances, distance), 1), len(self.corners) - 1)
        (x, y), (to_x, to_y), before = self.corners[leg - 1], self.corners[leg], self.distances[leg - 1]
        span = self.distances[leg] - before
        dx, dy = (to_x - x) / span, (to_y - y) / span
        return x + dx * (distance - before) + dy * left, y + dy * (distance - before) - dx * left


def _try_stretch(story, course, rng):
    """What it is worth, and its keys. It draws a line, a cornering speed and a braking point."""
    me = Avatar(fork(story.game.city, story.world))
    car, keys, damage = me.car, [], me.car.damage
    left, cornering, braking = rng.between(-80.0, 80.0), rng.between(9.0, 18.0), rng.between(0.4, 1.0)
    glance, backing = rng.between(4.0, 9.0), rng.below(20) if car.speed() < 3.0 and rng.one_in(2) else 0
    while len(keys) < TRIED_FRAMES and running_trial(me.game):
        leg = course.leg(me.player)
        covered = course.covered(leg, car)
        if leg > 1 and covered < course.distances[leg - 1] + BLOCK:
            covered = min(course.covered(leg - 1, car), covered) if _is_short_of(course, leg - 1, car) else covered
        x, y = course.point(covered + BLOCK + glance * abs(car.speed()), left)
        turn = turn_between(car.heading, heading_of(x - car.x, y - car.y))
        room = min(each - covered for each in course.distances if each > covered - 1.0) - 2.0 * BLOCK
        speed = cornering if abs(turn) > 100.0 else sqrt(cornering**2 + 2.0 * braking * max(room, 0.0))
        driving = pedals(car.speed(), speed) | steering_keys(car, turn)
        keys.append(int(backing_keys(car, turn) if len(keys) < backing else driving))
        step(me.game, [keys[-1]])
    if not running_trial(me.game):
        return (1e6 - len(keys) if me.car is car else -1e6), keys
    worth = covered + MOMENTUM * car.speed() - DENT * (car.damage - damage)
    return worth, keys[: KEPT_FRAMES + backing]


def _is_short_of(course, corner, car):
    """The arrow moves on before a corner is reached."""
    (x, y), (to_x, to_y) = course.corners[corner - 1], course.corners[corner]
    return ((to_x - car.x) * (to_x - x) + (to_y - car.y) * (to_y - y)) / length(to_x - x, to_y - y) > BLOCK


def race_well(story, race, seed=0):
    """It knows the course, tries each stretch several times on a copy of the game, and drives the quickest."""
    course, rng = Course(race), seeded(seed, 2)
    while running_trial(story.game):
        for held in max(_try_stretch(story, course, rng) for _ in range(TRIES))[1]:
            story.play(1, held)
    return story


def play_as_novice(story, done, seed=0, frames=6000):
    novice = Novice(story.game, seed, story.texts)
    for _ in range(frames):
        if done():
            break
        story.play(1, novice.keys(story.game))
    return story


def pull_up(story):
    while abs((car := Avatar(story.game).car).speed()) > 0.5:
        story.play(1, stopping_keys(car))
    return story


def _times(chapter, race, seeds, drive):
    """In the stopwatch's seconds. 0 is a run that was not finished."""
    runs = [drive(begin(chapter.start(seed), race), race, seed) for seed in range(seeds)]
    return sorted(round(best_time(run, race) / FRAMES_PER_SECOND, 1) for run in runs)


def _race_badly(story, race, seed):
    return play_as_novice(story, lambda: not running_trial(story.game), seed)


def _fares_carried(chapter, seed):
    """By the novice, in one shift."""
    story = hoot(seated_at(chapter.start(seed), RANK)).play(20)
    play_as_novice(story, lambda: not waiting_at(story.game, "REMIND"), seed, 20_000)
    return sum(words.startswith("Fares this shift") for words in story.words)


if __name__ == "__main__":
    with ZipFile(built_in_city() / "GTADATA.zip") as archive:
        free_roam = Chapter({name: archive.read(name) for name in archive.namelist()}, SECTION)
    for each in RACES:
        runs = [_times(free_roam, each, int(sys.argv[1]), drive) for drive in (race_well, _race_badly)]
        print(f"{each.title}: expert {runs[0]}, novice {runs[1]}; medals {each.medals}", flush=True)
    print("Fares by the novice:", sorted(_fares_carried(free_roam, seed) for seed in range(int(sys.argv[1]))))
