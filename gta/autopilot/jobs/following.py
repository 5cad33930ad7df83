"""Plays a script that it has no plan for, by doing what the script is waiting for."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.jobs.boating import boating_keys, is_afloat
from gta.autopilot.jobs.chasing import gap_to
from gta.autopilot.jobs.fighting import GUN_RANGE, SAFE_DISTANCE, kill, nearest_gunman, run_amok
from gta.autopilot.jobs.goals import (
    ARROW,
    BUSY,
    KILLING,
    LOSING_THE_POLICE,
    PAUSE,
    Goal,
    choose_goal,
    forbids_cars,
    goals_of,
    is_timed,
    must_live,
    speed_limits,
)
from gta.autopilot.jobs.hiding import nearest_refuge, shake_off
from gta.autopilot.jobs.mover import Mover, job_car
from gta.autopilot.jobs.outline import Outline
from gta.autopilot.jobs.shelling import own_tank
from gta.autopilot.jobs.shooting import bullets
from gta.autopilot.jobs.steps import LeaveTrain, Step
from gta.autopilot.jobs.supplies import ANY_DISTANCE, fetch_nearest, nearest_crate
from gta.autopilot.jobs.tactics import CLOSE, TACTICS, Task, follow_the_arrow, set_out_early
from gta.sim.city.program import Line, Program
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, NOBODY
from gta.sim.players.pickups import FULL_ARMOUR
from gta.sim.script.lookup import car_of, place_of
from gta.sim.state.car import Bomb
from gta.sim.state.combat import Pickup
from gta.sim.state.messages import Target
from gta.sim.state.ped import PedState
from gta.sim.state.score import Result
from gta.sim.state.script import CraneState

EVERY_JOB: Final = 1_000_000
RETHINKING: Final = 6
LONGEST_BUSY: Final = 4
# Purposes that are not the script's.
SHAKING_OFF: Final = -2
SHOPPING: Final = -3
WELL_ARMED: Final = 30
SHORT_OF_AMMO: Final = 8
WORTH_A_DETOUR: Final = 60.0 * BLOCK
NEARLY_THERE: Final = 16.0 * BLOCK
# About what each step of the multiplier adds, if it is gained before the first job.
A_CHAPTERS_PAY: Final = 1_000_000


class Follow(Step):
    """Follows the script until the chapter is over, or this many `jobs` have been passed."""

    def __init__(self, program: Program, jobs: int = EVERY_JOB) -> None:
        super().__init__()
        self.outline = Outline(program)
        self.jobs = jobs

    def is_done(self, me: Avatar) -> bool:
        return me.world.progress.jobs_passed >= self.jobs or me.world.result is not Result.PLAYING

    def describe(self, mover: Mover) -> str:
        goal = mover.goal
        return "No goal" if goal is None else f"{goal.name} {'' if goal.line is None else goal.line.number}".strip()

    def keys(self, me: Avatar, mover: Mover) -> int:
        if me.world.frame >= mover.rethink_at:
            self._rethink(me, mover)
        keys = self._react(me, mover)
        if keys is not None:
            return keys
        goal = mover.goal
        if mover.purpose == SHAKING_OFF:
            return shake_off(me, mover)
        if mover.purpose == SHOPPING and mover.crate is not None:
            return fetch_nearest(me, mover, [mover.crate.pickup])
        task = None if goal is None or goal.line is None else self.task(me, mover, goal, goal.line)
        keys = boating_keys(me, mover, task)
        if keys is not None:
            return keys
        if goal is not None and (goal.name == PAUSE or (mover.on_foot and goal.name == ARROW)):
            return set_out_early(me, mover, self.outline, goal)
        if task is None or task.goal.name not in TACTICS:
            return follow_the_arrow(me, mover)
        return TACTICS[task.goal.name](task)

    def choose(self, me: Avatar) -> Goal | None:
        return choose_goal(me, goals_of(me.game, self.outline))

    def is_hurried(self, me: Avatar) -> bool:
        return is_timed(me, self.outline) or bool(me.world.script.drones)

    def purpose(self, me: Avatar, mover: Mover, goal: Goal | None) -> int:
        """One that comes before the goal, or `NOBODY`."""
        if mover.on_foot or me.player.rc_car != NOBODY or is_afloat(me):
            return NOBODY
        if _should_hide(me, mover, goal):
            return SHAKING_OFF
        return SHOPPING if not mover.hurried and goal is not None and _should_shop(me, mover, goal) else NOBODY

    def task(self, me: Avatar, mover: Mover, goal: Goal, line: Line) -> Task:
        return Task(me, mover, self.outline, goal, line)

    def _rethink(self, me: Avatar, mover: Mover) -> None:
        """While the script is busy for a moment, the last goal stands."""
        goal = self.choose(me)
        mover.rethink_at = me.world.frame + RETHINKING
        mover.held_over = mover.held_over + 1 if goal is not None and goal.name == BUSY else 0
        if 0 < mover.held_over < LONGEST_BUSY and mover.goal is not None:
            return
        mover.goal, mover.hurried = goal, self.is_hurried(me)
        mover.slowest, mover.fastest = speed_limits(me, self.outline)
        mover.on_foot = forbids_cars(me.game, self.outline)
        first = self.purpose(me, mover, goal)
        mover.pursue(first if first != NOBODY or goal is None or goal.line is None else goal.line.index)

    def _react(self, me: Avatar, mover: Mover) -> int | None:
        """The keys for whatever cannot wait, if there is anything."""
        world, ped = me.world, me.ped
        if me.player.ride.train != NOBODY:
            mover.waiting = True
            return LeaveTrain().keys(me, mover) if me.player.messages.arrow.target is Target.NONE else 0
        if me.player.inventory.frenzy_frames:
            return run_amok(me, mover)
        if me.player.last_car != NOBODY and world.cars[me.player.last_car].bomb is Bomb.LIT:
            return _take_cover(me, mover)
        if world.frame <= me.player.frozen_until or any(
            each.state is CraneState.FETCHING for each in world.script.cranes
        ):
            return mover.wait(me)
        if (ped.state is PedState.ON_FOOT and bullets(me)) or own_tank(me) is not None:
            gunman = nearest_gunman(me, must_live(me.game, self.outline), GUN_RANGE * mover.boldness)
            if gunman is not None:
                return kill(me, mover, gunman)
        return None


def _take_cover(me: Avatar, mover: Mover) -> int:
    """Goes to where the red arrow points, if it is on."""
    car, shelter = me.world.cars[me.player.last_car], me.player.messages.red_arrow
    if shelter.target is not Target.NONE and gap_to(me, shelter.x, shelter.y) < NEARLY_THERE:
        there = gap_to(me, shelter.x, shelter.y) < CLOSE
        return mover.wait(me) if there else mover.walk(me, shelter.x, shelter.y, shelter.z)
    return mover.wait(me) if gap_to(me, car.x, car.y) > 2.0 * SAFE_DISTANCE else mover.retreat(me, car.x, car.y)


def _way_to(me: Avatar, goal: Goal) -> float:
    """The Manhattan distance."""
    aboard = goal.actor is not None and me.car is not None and car_of(me.game, goal.actor) is me.car
    line, ped = goal.line if aboard or goal.name.startswith("CORRECT") else goal.actor, me.ped
    x, y, _ = (ped.x, ped.y, 0.0) if line is None else place_of(me.game, line)
    return abs(x - ped.x) + abs(y - ped.y)


def _should_hide(me: Avatar, mover: Mover, goal: Goal | None) -> bool:
    """Between jobs, or in one if the goal is further off than a refuge. Against a clock, much further."""
    wanted = me.player.wanted
    if not wanted:
        return False
    if mover.purpose == SHAKING_OFF and (mover.crate is None or _is_still_there(me.game, mover)):
        return True
    way, bribe = nearest_refuge(me)
    idle = goal is None or goal.is_between_jobs or (goal.name == PAUSE and job_car(me) is None)
    if goal is not None and goal.name != LOSING_THE_POLICE and not (idle and not mover.hurried):
        worth = _way_to(me, goal) * ((0.3 if wanted > 1 else 0.0) if mover.hurried else 0.7 if wanted < 3 else 1.3)
        if way > worth or _way_to(me, goal) < NEARLY_THERE or (bribe is None and not _may_be_painted(me)):
            return False
    mover.crate = bribe
    return way < ANY_DISTANCE


def _may_be_painted(me: Avatar) -> bool:
    """The job may depend on its car's colour, and the shop turns some vehicles away."""
    car = job_car(me)
    if car is None:
        return True
    doors = [line for line in me.game.city.program.doors if line.value("colour", -1) >= 0]
    fussy = [me.game.city.program.numbered.get(door.value("car")) for door in doors]
    ordinary = not me.game.is_emergency_vehicle(car) and not me.game.is_tank(car)
    return ordinary and all(line is None or car_of(me.game, line) is not car for line in fussy)


def _is_still_there(game: Game, mover: Mover) -> bool:
    return any(each is mover.crate for each in game.world.combat.power_ups)


def _should_shop(me: Avatar, mover: Mover, goal: Goal) -> bool:
    """Between jobs it stocks up. In a job it does so only before a fight that is a long way off."""
    if mover.purpose == SHOPPING and _is_still_there(me.game, mover):
        return True
    between = goal.is_between_jobs and goal.name != PAUSE
    if not (between or goal.name in KILLING) or _way_to(me, goal) < NEARLY_THERE or job_car(me) is not None:
        return False
    crate, target_score = None, me.world.progress.target_score
    if bullets(me) < (WELL_ARMED if between else SHORT_OF_AMMO):
        crate = nearest_crate(me, [Pickup.MACHINE_GUN])
    if crate is None and me.player.inventory.armour < FULL_ARMOUR:
        crate = nearest_crate(me, [Pickup.ARMOUR], WORTH_A_DETOUR)
    if crate is None and between and me.player.multiplier * A_CHAPTERS_PAY < target_score:
        crate = nearest_crate(me, [Pickup.MULTIPLIER], WORTH_A_DETOUR)
    mover.crate = crate
    return crate is not None
