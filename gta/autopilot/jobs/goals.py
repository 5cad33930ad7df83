"""Picks what to do next, from all that the script is waiting for. The arrow decides between equals."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.jobs.outline import A_PHONE_CALL, A_WAIT, NEVER, NO_COMMAND, PHONES, THE_ENDING, Outline
from gta.sim.city.program import Line
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, length
from gta.sim.script.lookup import car_of, is_dead, living_ped_of, place_of, player_place, state_of
from gta.sim.script.processes import running, waiting_at
from gta.sim.state.messages import Arrow, Target
from gta.sim.state.script import Lifetime, Switch

# The script is busy with something that takes no time, or is letting time pass.
BUSY: Final = "BUSY"
PAUSE: Final = "SURVIVE"
# These name no place to go to, so the goal is then wherever the arrow points.
AIMLESS: Final = (PAUSE, "WAIT_FOR_PLAYER", "WAIT_FOR_PLAYERS", "DO_MODEL", "IS_A_TRAIN_WRECKED")
ARROW: Final = "ARROW"
LOSING_THE_POLICE: Final = "NOT IS_WANTED"
KILLING: Final = ("DESTROY", "IS_GOAL_DEAD")
NEED_THEIR_SUBJECT: Final = (*KILLING, "STEAL", "IS_PED_STUNNED")
# These are worth doing where the arrow points, even if the end of the job does not depend on them.
HARMLESS: Final = (
    *("TRIGGER", "CORRECT_CAR_TRIG", "CORRECT_MOD_TRIG", "CARTRIGGER", "CARBOMB_TRIG", "CRANE"),
    *("GOTO", "LOCATE", "STEAL", "ANSWER", "IS_POWERUP_DONE", "IS_PLAYER_ON_TRAIN"),
)
ON_FOOT: Final = (*KILLING, "STEAL", "LOCATE", "ANSWER")
A_SHORT_WALK: Final = 12.0 * BLOCK
# These are about their fourth number.
ABOUT_ANOTHER: Final = ("CRANE", "WAIT_FOR_PED")
# A kill that is this much further from the end than the best goal only starts the job again.
A_DETOUR: Final = 2 * A_WAIT
# A pause of this many frames is taken for a time limit.
A_DEADLINE: Final = 1000
# An arrow shows a place within this many blocks of it.
ROUGHLY: Final = 2


class Goal:
    """A command at which a process waits, or an armed trigger. `name` is its keyword.

    `line` is the trigger or the command's object, and `actor` the car or person that it is about. When it is met,
    the script goes on at the command `then`, with `to_go` left. `number` is a model, or a second object.
    """

    def __init__(self, name: str, line: Line | None, then: int, to_go: int, number: int = 0) -> None:
        self.name = name
        self.line = line
        self.actor = line
        self.then = then
        self.to_go = to_go
        self.number = number

    @property
    def is_between_jobs(self) -> bool:
        return self.name in PHONES or A_PHONE_CALL <= self.to_go < NEVER


def goals_of(game: Game, outline: Outline) -> list[Goal]:
    outline.update(game)
    goals = [goal for process in running(game) for goal in _awaited(game, outline, process.at)]
    for line in outline.triggers:
        switch = state_of(game, line).switch
        # A `PHONE_TOGG` arms these as the player comes near.
        waking = line.kind == "MPHONES" and switch is Switch.STARTED and not waiting_at(game, "MPHONE")
        if switch is Switch.ARMED or waking:
            then = outline.labelled(line.value("label"))
            # A car that starts a job is like a phone.
            cost = A_PHONE_CALL if line.kind == "CARTRIGGER" and line.flag else A_WAIT
            goal = Goal(line.kind, line, then, outline.distance(then) + cost, line.value("model"))
            for meaning in ("car", "ped"):
                if meaning in line.meanings:
                    goal.actor = game.city.program.numbered.get(line.value(meaning))
            goals.append(goal)
    return [goal for goal in goals if not outline.is_doomed(goal.then) and _is_possible(game, goal)]


def _awaited(game: Game, outline: Outline, at: int) -> list[Goal]:
    command, then = outline.commands[at], outline.branch(at, 1)
    name, to_go = command.name, outline.distance(then) + A_WAIT
    if name == "MPHONE":
        return [Goal("ANSWER", phone, NO_COMMAND, outline.to_go[at]) for phone in outline.ringing(game, at)]
    if outline.is_downfall(command):
        return []
    if not outline.is_wait(at):
        return [Goal(PAUSE if name == PAUSE else BUSY, None, at, outline.to_go[at] + A_WAIT)]
    if then == at:
        name, then = f"NOT {name}", outline.branch(at, 2)
        to_go = outline.distance(then) + A_WAIT
    if name == LOSING_THE_POLICE:
        return [Goal(name, None, then, to_go)]
    subject, other = command.values[0], command.values[3]
    if name in ABOUT_ANOTHER:
        subject, other = other, subject
    return [Goal(name, game.city.program.numbered.get(subject), then, to_go, other)]


def _is_possible(game: Game, goal: Goal) -> bool:
    """A trigger may be armed long before its car or person is made."""
    line, actor = goal.line, goal.actor
    if line is None or not (actor is not line or goal.name in NEED_THEIR_SUBJECT):
        return True
    if actor is None or is_dead(game, actor):
        return False
    return car_of(game, actor) is not None or living_ped_of(game, actor) is not None


def choose_goal(me: Avatar, goals: list[Goal]) -> Goal | None:
    least = min([goal.to_go for goal in goals], default=NEVER)
    messages, (x, y) = me.player.messages, player_place(me.game, me.player)
    best, best_rank = None, (0, 0, 0.0)
    sent = messages.arrow.target is Target.POINT and any(is_shown(me, messages.arrow, goal) for goal in goals)
    for goal in goals:
        useful = goal.to_go < NEVER
        if goal.name in KILLING and goal.to_go > least + A_DETOUR:
            continue
        if not useful and goal.name not in HARMLESS:
            continue
        in_place = not sent and goal.to_go == least and _is_in_place(me.game, goal)
        shown = in_place or is_shown(me, messages.arrow, goal)
        if goal.name == "STEAL" and not useful and _has_left_the_car_on_purpose(me, goals, least):
            continue
        if useful or shown:
            goal_x, goal_y, _ = (x, y, 0.0) if goal.line is None else place_of(me.game, goal.line)
            rank = (int(not shown), min(goal.to_go, NEVER), length(goal_x - x, goal_y - y))
            if best is None or rank < best_rank:
                best, best_rank = goal, rank
    idle = best is None or (best_rank[0] and (best.name in AIMLESS or best.to_go >= THE_ENDING))
    if messages.arrow.target is not Target.NONE and idle:
        pause = best.then if best is not None and best.name == PAUSE else NO_COMMAND
        return Goal(ARROW, None, pause, NEVER if best is None else best.to_go)
    return best


def _is_in_place(game: Game, goal: Goal) -> bool:
    """Whether a car stands where it must be wrecked."""
    car = None if goal.name != "CARDESTROY_TRIG" or goal.actor is None else car_of(game, goal.actor)
    return car is not None and goal.line is not None and goal.line.covers(car.x, car.y)


def _has_left_the_car_on_purpose(me: Avatar, goals: list[Goal], least: int) -> bool:
    """Scripts point the arrow back to a job's car whenever the player is out of it."""
    x, y = player_place(me.game, me.player)
    for goal in goals:
        if goal.to_go == least and goal.name in ON_FOOT and goal.line is not None:
            goal_x, goal_y, _ = place_of(me.game, goal.line)
            if length(goal_x - x, goal_y - y) < A_SHORT_WALK:
                return True
    return False


def is_shown(me: Avatar, arrow: Arrow, goal: Goal) -> bool:
    line, actor = goal.line, goal.actor
    if line is None or actor is None or arrow.target is Target.NONE:
        return False
    car, ped = car_of(me.game, actor), living_ped_of(me.game, actor)
    if ped is me.ped:
        return False
    if arrow.target is Target.POINT and actor is line and line.blocks_to(arrow.x, arrow.y) == 0:
        return True
    if actor is line and (car is not None or ped is not None):
        if arrow.target is Target.POINT:
            x, y, _ = place_of(me.game, line)
            return length(x - arrow.x, y - arrow.y) < BLOCK
        shown_ped = ped is not None and arrow.subject == (ped.id if arrow.target is Target.PED else ped.car)
        return shown_ped or (car is not None and arrow.target is Target.CAR and arrow.subject == car.id)
    if car is not None and arrow.target is Target.CAR:
        return arrow.subject == car.id
    if ped is not None and arrow.target is Target.PED:
        return arrow.subject == ped.id
    return line.blocks_to(arrow.x, arrow.y) <= min(line.radius, ROUGHLY) + 1


def forbids_cars(game: Game, outline: Outline) -> bool:
    """Whether the job fails if the player gets into one."""
    waits = [process.at for process in waiting_at(game, "IS_PED_IN_CAR") if outline.is_wait(process.at)]
    own = [at for at in waits if outline.branch(at, 1) != at and outline.commands[at].values[0] in outline.players]
    return any(outline.is_doomed(outline.branch(at, 1)) for at in own)


def is_timed(me: Avatar, outline: Outline) -> bool:
    """Whether a clock is running against the player, on the screen or only in the script."""
    messages = me.player.messages
    return bool(messages.countdowns or messages.timer) or any(
        outline.doomed[pause.at]
        or (pause.lifetime is Lifetime.JOB and outline.commands[pause.at].values[3] >= A_DEADLINE)
        for pause in waiting_at(me.game, PAUSE)
    )


def speed_limits(me: Avatar, outline: Outline) -> tuple[float, float]:
    """The least and the most that the player's car may do, if any other speed would fail the job. 0 is no limit."""
    limits = {"SPEED_BELOW": 0.0, "SPEED_ABOVE": 0.0}
    for process in running(me.game):
        command = outline.commands[process.at]
        if command.name in limits and outline.to_go[process.at] >= NEVER:
            line = me.game.city.program.numbered.get(command.values[0])
            if line is not None and car_of(me.game, line) is me.car:
                limits[command.name] = float(command.values[3])
    return limits["SPEED_BELOW"], limits["SPEED_ABOVE"]


def must_live(game: Game, outline: Outline) -> list[int]:
    """The people whose death would fail the job."""
    people: list[int] = []
    for process in running(game):
        command = outline.commands[process.at]
        line = game.city.program.numbered.get(command.values[0]) if command.name in KILLING else None
        ped = None if line is None else living_ped_of(game, line)
        if ped is not None and outline.is_doomed(outline.branch(process.at, 1)):
            people.append(ped.id)
    return people
