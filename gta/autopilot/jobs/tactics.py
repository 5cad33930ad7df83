"""How each kind of goal is met. A tactic gives the keys for one frame."""

from collections.abc import Callable
from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.jobs.chasing import IN_VIEW, block, gap_to, hijack, ram, tail_car, tail_person
from gta.autopilot.jobs.fighting import SAFE_DISTANCE, kill, punch, wreck
from gta.autopilot.jobs.goals import Goal
from gta.autopilot.jobs.jumping import jumping_keys
from gta.autopilot.jobs.mover import ANY_MODEL, Mover, job_car
from gta.autopilot.jobs.outline import Outline
from gta.autopilot.jobs.shooting import best_gun, bullets, draw
from gta.autopilot.jobs.sinking import sink
from gta.autopilot.jobs.steps import CatchTrain, drive_in, drive_to, drive_to_shop
from gta.autopilot.jobs.supplies import Arm, fetch
from gta.autopilot.roam import tap
from gta.sim.city.program import Line
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, NOBODY, length
from gta.sim.input import Button
from gta.sim.map.terrain import WATER
from gta.sim.script.lookup import car_of, is_on_screen, living_ped_of, place_of, player_place, seat_of
from gta.sim.state.car import WRECKED, Car
from gta.sim.state.messages import Target
from gta.sim.state.ped import PedState
from gta.sim.state.script import PedTask

CLOSE: Final = 28.0
MODEL_STRIKE: Final = 52.0
A_STREET_AWAY: Final = 14.0 * BLOCK
OUT_OF_THE_WAY: Final = 8.0 * BLOCK
WATERSIDE: Final = 6.0 * BLOCK


class Task:
    """A goal, with all that a tactic needs. (`x`, `y`, `z`) is the place of its `line`."""

    def __init__(self, me: Avatar, mover: Mover, outline: Outline, goal: Goal, line: Line) -> None:
        self.me = me
        self.game = game = me.game
        self.mover = mover
        self.outline = outline
        self.goal = goal
        self.line = line
        self.x, self.y, self.z = place_of(game, line)
        self.car = None if goal.actor is None else car_of(game, goal.actor)
        self.ped = None if goal.actor is None else living_ped_of(game, goal.actor)

    def wait(self) -> int:
        return self.mover.wait(self.me)

    def gap(self) -> float:
        x, y = player_place(self.game, self.me.player)
        return length(self.x - x, self.y - y)


Tactic = Callable[[Task], int]
TACTICS: Final[dict[str, Tactic]] = {}


def tactic(*names: str) -> Callable[[Tactic], Tactic]:
    def register(function: Tactic) -> Tactic:
        TACTICS.update(dict.fromkeys(names, function))
        return function

    return register


def follow_the_arrow(me: Avatar, mover: Mover) -> int:
    """In the job's car, if the player is in it. A model car is blown up at a car that the arrow shows."""
    arrow, car = me.player.messages.arrow, job_car(me)
    if arrow.target is Target.NONE or (car is not None and car.burnt_out):
        return mover.wait(me)
    x, y = player_place(me.game, me.player)
    gap = length(arrow.x - x, arrow.y - y)
    if car is not None and car.id == me.player.rc_car:
        return tap(me, Button.FIRE) if gap < MODEL_STRIKE else drive_to(me, mover, car, arrow.x, arrow.y, arrow.z)
    if gap < (CLOSE / 2.0 if arrow.target is Target.POINT else IN_VIEW):
        return mover.wait(me)
    if car is None:
        return mover.go(me, arrow.x, arrow.y, arrow.z)
    return drive_to(me, mover, car, arrow.x, arrow.y, arrow.z)


def set_out_early(me: Avatar, mover: Mover, outline: Outline, pause: Goal) -> int:
    """Towards the place that the script will name next, since a clock may start as soon as it does."""
    boarding = any(actor.part is PedTask.RIDE for actor in me.world.script.actors)
    line = None if boarding else _next_place(me.game, outline, pause.then)
    if line is None or gap_to(me, line.x, line.y) < (BLOCK if mover.on_foot else A_STREET_AWAY):
        return mover.wait(me)
    x, y, z = place_of(me.game, line)
    return mover.chase(me, me.terrain.cell_under(x, y, z))


def _next_place(game: Game, outline: Outline, at: int) -> Line | None:
    for command in [outline.commands[each] for each in outline.ahead(at)]:
        if command.name.endswith("ONSCREEN") or command.name == "MISSION_END":
            return None
        if command.name in ("ARROW", "ARROWCAR", "ARROWPED", "STEAL", "WAIT_FOR_PED"):
            return game.city.program.numbered.get(command.values[0])
    return None


@tactic("ANSWER", "LOCATE", "LOCATE_STOPPED", "MPHONES")
def walk_up(task: Task) -> int:
    me = task.me
    if task.line.kind == "POWERUP":
        return pick_up(task)
    there = me.ped.state is PedState.ON_FOOT and task.gap() < CLOSE / 3.0
    return task.wait() if there else task.mover.go(me, task.x, task.y, task.z)


@tactic("TRIGGER", "GOTO", "GOTO_DROPOFF")
def arrive(task: Task) -> int:
    """By car, if the script will ask for one there."""
    me, outline = task.me, task.outline
    car = job_car(me)
    for at in outline.ahead(task.goal.then):
        command = outline.commands[at]
        line = me.game.city.program.numbered.get(command.values[0])
        if line is not None and command.name == "CHECK_CAR":
            return _bring(task, car_of(me.game, line))
        if command.name == "PARK":
            return _bring(task, car)
    return walk_up(task) if car is None else _bring(task, car)


@tactic("CORRECT_CAR_TRIG")
def arrive_in_car(task: Task) -> int:
    return _bring(task, task.car)


@tactic("CORRECT_MOD_TRIG")
def arrive_in_model(task: Task) -> int:
    car = task.me.car
    if car is None or task.game.info(car).model != task.goal.number:
        return task.mover.find_a_car(task.me, task.goal.number)
    return _bring(task, car)


def _take(task: Task, wanted: Car | None) -> int | None:
    """The keys that get the player into a car, or into any if none is `wanted`. None once that is done."""
    me, mover, car = task.me, task.mover, task.me.car
    if wanted is not None:
        return None if car is wanted else hijack(me, mover, wanted)
    if car is not None and (mover.motorist is not None or mover.will_keep(me, car)):
        return None
    return mover.find_a_car(me)


def _bring(task: Task, wanted: Car | None) -> int:
    """If a garage comes next and the way into it leads through the place, it lines up for that."""
    me, keys, car = task.me, _take(task, wanted), task.me.car
    if keys is not None or car is None:
        return keys or 0
    garage = _garage_ahead(task)
    if garage is not None and garage.blocks_to(task.x, task.y) <= task.line.radius + 1:
        return drive_in(me, task.mover, car, garage)
    return task.wait() if task.gap() < CLOSE / 2.0 else drive_to(me, task.mover, car, task.x, task.y, task.z)


def _garage_ahead(task: Task) -> Line | None:
    if task.line.is_door:
        return task.line
    for at in task.outline.ahead(task.goal.then):
        if task.outline.commands[at].name == "PARK":
            return task.game.city.program.numbered.get(task.outline.commands[at].values[0])
    return None


@tactic("PARK")
def park(task: Task) -> int:
    me, line = task.me, task.line
    if me.world.frame <= me.player.frozen_until:
        return task.wait()
    admitted = me.game.city.program.numbered.get(line.value("car", NOBODY))
    return _bring(task, job_car(me) if admitted is None else car_of(me.game, admitted))


@tactic("STEAL", "DO_REPO", "CHECK_CAR", "CARTRIGGER")
def steal(task: Task) -> int:
    keys = None if task.car is None else _take(task, task.car)
    return task.wait() if keys is None else keys


@tactic("IS_PED_IN_CAR", "GET_CAR_INFO", "CHECK_PEDBACK", "PEDCAR_TRIG", "DUMMY_DRIVE_ON")
def see_aboard(task: Task) -> int:
    """The player finds a car, or waits for someone else to get in. One who will drive it needs the seat."""
    me, mover, car = task.me, task.mover, task.me.car
    if task.ped is me.ped:
        model = task.goal.number if task.goal.name == "IS_PED_IN_CAR" else ANY_MODEL
        has_one = car is not None and model in (ANY_MODEL, me.game.info(car).model)
        return task.wait() if has_one else mover.find_a_car(me, model)
    actors = me.world.script.actors
    if seat_of(me.game, task.ped) is not None or any(actor.part is PedTask.RIDE for actor in actors):
        return task.wait()
    if car is not None:
        return mover.get_out(me)
    last = me.player.last_car
    if last != NOBODY and gap_to(me, me.world.cars[last].x, me.world.cars[last].y) < SAFE_DISTANCE:
        return mover.retreat(me, me.world.cars[last].x, me.world.cars[last].y)
    return task.wait()


@tactic("NOT IS_PED_IN_CAR", "NOT CHECK_CAR")
def get_out(task: Task) -> int:
    return task.wait() if task.me.car is None else task.mover.get_out(task.me)


@tactic("DESTROY", "IS_GOAL_DEAD")
def destroy(task: Task) -> int:
    if task.ped is not None:
        return kill(task.me, task.mover, task.ped)
    return task.wait() if task.car is None or task.car.damage >= WRECKED else wreck(task.me, task.mover, task.car)


@tactic("IS_DAMAGED")
def dent(task: Task) -> int:
    return task.wait() if task.car is None else ram(task.me, task.mover, task.car)


@tactic("IS_PED_STUNNED")
def knock_down(task: Task) -> int:
    return task.wait() if task.ped is None else punch(task.me, task.mover, task.ped)


@tactic("CARDESTROY_TRIG", "DAMAGE_TRIG", "ALT_DAMAGE_TRIG")
def wreck_there(task: Task) -> int:
    """A trigger that names no car holds the last that the player drove there."""
    me, line, car = task.me, task.line, task.car or task.me.car
    if car is not None and car.damage >= WRECKED:
        return task.wait()
    at_the_waterside = car is not None and length(task.x - car.x, task.y - car.y) < WATERSIDE
    if car is not None and at_the_waterside and me.terrain.ground_at(task.x, task.y, task.z) == WATER:
        return sink(me, task.mover, car, task.x, task.y, task.z)
    if car is None or not line.covers(car.x, car.y):
        return _bring(task, task.car or job_car(me))
    motorist, remote = task.mover.motorist, car.id == me.player.rc_car
    roomy = line.radius > 2 and me.player.messages.arrow.target is not Target.POINT
    near_enough = MODEL_STRIKE if remote else (line.radius + 0.5) * BLOCK if roomy else CLOSE
    on_the_way = task.gap() > near_enough and (motorist is None or motorist.to_go() > CLOSE)
    if car is me.car and on_the_way:
        return drive_to(me, task.mover, car, task.x, task.y, task.z)
    return wreck(me, task.mover, car)


@tactic("LANDING_TRIG")
def jump(task: Task) -> int:
    car = task.me.car
    return task.mover.find_a_car(task.me) if car is None else jumping_keys(car, task.x, task.y)


@tactic("CARBOMB_TRIG")
def fit_a_bomb(task: Task) -> int:
    keys = _take(task, task.car)
    if keys is not None or task.car is None:
        return keys or 0
    return drive_to_shop(task.me, task.mover, task.car, "BOMBSHOP")


@tactic("CARWAIT_TRIG", "CARSTUCK_TRIG")
def hold_up(task: Task) -> int:
    return task.wait() if task.car is None else block(task.me, task.mover, task.car)


@tactic("GENERAL_ONSCREEN", "PLAYER_ARE_BOTH_ONSCREEN", "DUM_PED_BLOCK_TRIG")
def keep_in_view(task: Task) -> int:
    if task.ped is not None:
        return tail_person(task.me, task.mover, task.ped)
    if task.car is not None:
        return tail_car(task.me, task.mover, task.car)
    return task.wait() if task.gap() < IN_VIEW else task.mover.go(task.me, task.x, task.y, task.z)


@tactic("WAIT_FOR_PED")
def walk_along(task: Task) -> int:
    """With no car to catch up in, it makes straight for where they are going."""
    me, end = task.me, task.game.city.program.numbered.get(task.goal.number)
    if end is None or not task.mover.on_foot:
        return keep_in_view(task)
    x, y, z = place_of(me.game, end)
    return task.wait() if gap_to(me, x, y) < BLOCK else task.mover.walk(me, x, y, z)


@tactic("DUM_MISSION_TRIG")
def meet_at_the_end(task: Task) -> int:
    """It does not go after a car that has further to go than the player has."""
    car = task.car
    if car is None or task.gap() > length(task.x - car.x, task.y - car.y):
        return keep_in_view(task)
    if gap_to(task.me, car.x, car.y) < A_STREET_AWAY:
        return keep_in_view(task)
    if task.gap() < OUT_OF_THE_WAY:
        return task.wait()
    return task.mover.chase(task.me, task.game.terrain.cell_under(task.x, task.y, task.z))


@tactic("GUN_SCREEN_TRIG", "GUN_TRIG")
def fire_a_warning(task: Task) -> int:
    me, ped = task.me, task.ped
    if not bullets(me):
        return Arm().keys(me, task.mover)
    x, y, z = (task.x, task.y, task.z) if ped is None else (ped.x, ped.y, ped.z)
    own = me.ped
    there = task.line.covers(own.x, own.y) if ped is None else is_on_screen(me.game, task.goal.actor or task.line)
    if own.state is not PedState.ON_FOOT or not there:
        return task.mover.go(me, x, y, z)
    return draw(me, best_gun(me)) or tap(me, Button.FIRE)


@tactic("IS_POWERUP_DONE")
def pick_up(task: Task) -> int:
    crates = [each for each in task.game.world.combat.power_ups if task.line.blocks_to(each.x, each.y) == 0]
    if crates and crates[0].token != NOBODY and task.gap() < CLOSE:
        # A player who can carry no more leaves it lying, until the script stops waiting.
        task.mover.waiting = True
    return fetch(task.me, task.mover, crates[0]) if crates else task.mover.go(task.me, task.x, task.y, task.z)


@tactic("IS_NEAR")
def come_near(task: Task) -> int:
    """If neither of the two is the player, it stays with the first."""
    me, other = task.me, task.game.city.program.numbered.get(task.goal.number)
    if other is None or me.ped not in (task.ped, living_ped_of(task.game, other)):
        return keep_in_view(task)
    x, y, z = place_of(task.game, other) if task.ped is me.ped else (task.x, task.y, task.z)
    car = job_car(me)
    return task.mover.go(me, x, y, z) if car is None else drive_to(me, task.mover, car, x, y, z)


@tactic("NOT IS_MOVING")
def come_to_a_stop(task: Task) -> int:
    return task.wait() if task.ped is task.me.ped or task.car is task.me.car else keep_in_view(task)


@tactic("WAIT_FOR_PLAYER", "NOT IS_NEAR")
def leave(task: Task) -> int:
    return task.mover.retreat(task.me, task.x, task.y)


@tactic("IS_PLAYER_ON_TRAIN")
def catch_a_train(task: Task) -> int:
    """At the platform that the arrow shows."""
    me, arrow = task.me, task.me.player.messages.arrow
    there = gap_to(me, arrow.x, arrow.y) < CLOSE and abs(arrow.z - me.ped.z) < BLOCK / 4.0
    if there or me.player.ride.catching:
        return CatchTrain().keys(me, task.mover)
    return task.mover.go(me, arrow.x, arrow.y, arrow.z)


@tactic("CRANE", "DO_GTA")
def leave_on_the_quay(task: Task) -> int:
    """An order for cars does not say where the quay is, but the arrow does."""
    me, car, arrow = task.me, task.me.car, task.me.player.messages.arrow
    x, y, z = (arrow.x, arrow.y, arrow.z) if task.goal.name == "DO_GTA" else (task.x, task.y, task.z)
    if car is None:
        return task.wait()
    return task.mover.get_out(me) if gap_to(me, x, y) < CLOSE else drive_to(me, task.mover, car, x, y, z)
