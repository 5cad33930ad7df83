"""What a beginner takes the job to be. The commands at which the script waits stand for the briefing's meaning."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.bots.aiming import is_armed
from gta.autopilot.bots.supplies import Forager
from gta.autopilot.jobs.boating import LEAVING, is_afloat
from gta.autopilot.jobs.chasing import ram, run_down
from gta.autopilot.jobs.fighting import KILLING_SPEED, punch
from gta.autopilot.jobs.following import SHAKING_OFF, Follow
from gta.autopilot.jobs.goals import (
    ARROW,
    KILLING,
    LOSING_THE_POLICE,
    Goal,
    choose_goal,
    goals_of,
    is_shown,
)
from gta.autopilot.jobs.mover import Mover
from gta.autopilot.jobs.outline import NO_COMMAND, PHONES
from gta.autopilot.jobs.supplies import fetch
from gta.autopilot.jobs.tactics import Task
from gta.autopilot.novice.reading import is_racing, sees_an_attacker
from gta.formats.keywords import COMMANDS
from gta.sim.city.program import Line, Program
from gta.sim.geometry import BLOCK, NOBODY
from gta.sim.input import Button
from gta.sim.script.lookup import car_of, living_ped_of, place_of, seat_of, state_of
from gta.sim.script.processes import command_of, waiting_at
from gta.sim.state.car import WRECKED
from gta.sim.state.combat import Pickup
from gta.sim.state.messages import Target
from gta.sim.state.ped import PedState
from gta.sim.state.script import Holds

ON_THE_MINIMAP: Final = ("SPRAY", "BOMBSHOP", "CRANE", "TELEPHONE")
PLACELESS: Final = ("GTA_DEMAND", "COUNTER")
SHOOTING: Final = int(Button.FIRE | Button.SPECIAL)
WORTH_HAVING: Final = [Pickup.PISTOL, Pickup.MACHINE_GUN, Pickup.ROCKET_LAUNCHER, Pickup.ARMOUR]
A_FEW_STEPS: Final = 5.0 * BLOCK
IN_PASSING: Final = 1.5 * BLOCK


class Understanding(Follow):
    """The autopilot's goals and tactics, without what is hidden or still to come. `me` is from a `Sight`."""

    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self._forager = Forager(WORTH_HAVING)

    def keys(self, me: Avatar, mover: Mover) -> int:
        """On foot, it takes a weapon or armour that lies at hand, unless it is under attack."""
        free = me.ped.state is PedState.ON_FOOT and not sees_an_attacker(me)
        crate = self._forager.crate(me, IN_PASSING if is_racing(me) else A_FEW_STEPS) if free else None
        if crate is not None:
            return fetch(me, mover, crate)
        keys = super().keys(me, mover)
        if keys & SHOOTING and not sees_an_attacker(me):
            return _close_in(me, mover, keys)
        return _make_do(me, mover, keys) if mover.waiting and not is_armed(me) and not is_afloat(me) else keys

    def choose(self, me: Avatar) -> Goal | None:
        """With no goal, it follows the arrow."""
        goal = choose_goal(me, [goal for goal in goals_of(me.game, self.outline) if _is_known(me, goal)])
        if goal is None or goal.name == ARROW:
            return None
        goal.then = NO_COMMAND
        if _names_something_hidden(me, goal):
            goal.number = NOBODY
        return goal

    def is_hurried(self, me: Avatar) -> bool:
        """Never in a car that it has been told not to dent."""
        numbered, own = me.game.city.program.numbered, me.car
        for process in waiting_at(me.game, "IS_DAMAGED") if own is not None else []:
            line = numbered.get(command_of(me.game, process).values[0])
            if line is not None and car_of(me.game, line) is own:
                return False
        return is_racing(me)

    def purpose(self, me: Avatar, mover: Mover, goal: Goal | None) -> int:
        """It goes to a spray shop only when it is told to, and nowhere for supplies."""
        told = bool(me.player.wanted) and goal is not None and goal.name == LOSING_THE_POLICE
        if told:
            mover.crate = None
        return SHAKING_OFF if told else NOBODY

    def task(self, me: Avatar, mover: Mover, goal: Goal, line: Line) -> Task:
        """If it cannot know where the goal is, it takes that to be where the arrow points."""
        task, arrow = super().task(me, mover, goal, line), me.player.messages.arrow
        if goal.actor is not None and goal.name not in LEAVING and not _knows_where(me, line):
            shown = (arrow.x, arrow.y, arrow.z)
            task.x, task.y, task.z = place_of(me.game, goal.actor) if arrow.target is Target.NONE else shown
        return task


def _close_in(me: Avatar, mover: Mover, keys: int) -> int:
    """In place of those `keys`, if they would shoot at a target that is off the screen."""
    goal = mover.goal
    if goal is None or goal.name not in KILLING or goal.line is None or me.player.wanted > 1:
        return keys
    x, y, z = place_of(me.game, goal.line)
    if me.player.camera.sees(x, y, z, 0.0):
        return keys
    mover.waiting = False
    return mover.walk(me, x, y, z) if me.car is None else mover.chase(me, me.terrain.cell_under(x, y, z))


def _make_do(me: Avatar, mover: Mover, keys: int) -> int:
    """In place of those `keys`, if it has to kill and knows of no gun: it uses a car or its fists."""
    goal, own = mover.goal, me.car
    if goal is None or goal.name not in KILLING or goal.line is None or (own is not None and me.game.is_tank(own)):
        return keys
    ped = living_ped_of(me.game, goal.line)
    car = car_of(me.game, goal.line) or seat_of(me.game, ped)
    if car is not None:
        return keys if car is own or car.damage >= WRECKED else ram(me, mover, car)
    if ped is None:
        return keys
    return punch(me, mover, ped) if own is None else run_down(me, mover, ped, KILLING_SPEED)


def _is_known(me: Avatar, goal: Goal) -> bool:
    """Nothing tells of a secret, so between jobs it knows only of the phones and of what an arrow shows."""
    line, actor, messages = goal.line, goal.actor, me.player.messages
    if line is None or ((line.kind in PLACELESS or goal.name in LEAVING) and not goal.is_between_jobs):
        return True
    if is_shown(me, messages.arrow, goal) or is_shown(me, messages.red_arrow, goal):
        return True
    if goal.is_between_jobs:
        return goal.name in PHONES
    if living_ped_of(me.game, line) is me.ped:
        return not _names_something_hidden(me, goal)
    if actor is not None and actor is not line and _knows_where(me, actor):
        return me.car is None or car_of(me.game, actor) is not me.car or _knows_where(me, line)
    return _knows_where(me, line)


def _names_something_hidden(me: Avatar, goal: Goal) -> bool:
    """Whether the goal's `number` is a second object, whose place it does not know."""
    meanings = COMMANDS.get(goal.name, [])
    other = me.game.city.program.numbered.get(goal.number) if meanings and meanings[3].startswith("@") else None
    return other is not None and not _knows_where(me, other)


def _knows_where(me: Avatar, line: Line) -> bool:
    """A car or a person that it has seen, or a place that is in view, on the minimap or under an arrow."""
    if state_of(me.game, line).holds in (Holds.CAR, Holds.PED) and not line.is_trigger:
        return car_of(me.game, line) is not None or living_ped_of(me.game, line) is not None
    x, y, z = place_of(me.game, line)
    arrows = [me.player.messages.arrow, me.player.messages.red_arrow]
    pointed_at = any(each.target is Target.POINT and line.blocks_to(each.x, each.y) <= 3 for each in arrows)
    return pointed_at or line.kind in ON_THE_MINIMAP or me.player.camera.sees(x, y, z, 0.0)
