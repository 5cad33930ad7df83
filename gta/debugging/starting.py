"""Starts a chapter at a label, as if the player had just come to it. docs/debugging.md has the rules."""

from itertools import pairwise
from typing import Final

from gta.autopilot.jobs.outline import NO_COMMAND, PHONES, STARTERS, Outline
from gta.debugging.approach import Approach, approach_to, job_labels, leads_to
from gta.formats.errors import DataError
from gta.i18n import t
from gta.sim.city.program import Line
from gta.sim.game import Game
from gta.sim.geometry import NOBODY
from gta.sim.map.cells import is_on_map
from gta.sim.pedestrians.movement import can_stand
from gta.sim.pedestrians.seats import sit, unseat
from gta.sim.players.camera import open_on_player
from gta.sim.script.interpreter import run_command
from gta.sim.script.lookup import car_of, place_of, state_of
from gta.sim.script.processes import FIRST_PROCESS, end_process, running, start_process
from gta.sim.state.ped import PedState
from gta.sim.state.score import Result
from gta.sim.state.script import Process, Switch
from gta.sim.step import step

# In frames. The set-up is over when no process has come to a new command for `QUIET`.
QUIET: Final = 10
LONGEST_SET_UP: Final = 500
MOST_LISTED: Final = 40
# In pixels: a phone is solid, so the player stands next to it.
BESIDE: Final = [(0.0, 0.0), (0.0, 12.0), (0.0, -12.0), (12.0, 0.0), (-12.0, 0.0)]


def start_at(game: Game, label: int) -> None:
    """`game` is a chapter that has not been played yet."""
    outline = Outline(game.city.program)
    if (target := outline.labelled(label)) == NO_COMMAND:
        raise _no_such_label(outline, label)
    arrived = _set_up(game, outline, target)
    if game.world.ending is not Result.PLAYING or game.world.result is not Result.PLAYING:
        raise DataError(t("the chapter ends by itself before it can go to label {label}", label=str(label)))
    first = next((each for each in running(game) if each.serial == FIRST_PROCESS), None)
    approach = approach_to(outline, target, first.at if first else NO_COMMAND)
    if arrived:
        if approach.way == [target] and approach.opener:
            _bring_player(game, approach.opener)
        return
    if approach.opener:
        _bring_player(game, approach.opener)
    _run_up(game, outline, _process_for(game, outline, approach, first), approach.way)


def _no_such_label(outline: Outline, label: int) -> DataError:
    fault = t("section {section} has no label {label}", section=str(outline.program.number), label=str(label))
    if labels := job_labels(outline):
        listed = ", ".join(map(str, labels[:MOST_LISTED])) + ("..." if labels[MOST_LISTED:] else "")
        fault += ". " + t("Phones and triggers offer jobs at these: {labels}", labels=listed)
    return DataError(fault)


def _set_up(game: Game, outline: Outline, target: int) -> bool:
    """Plays until the script only waits for the player. True if it has come to `target` by itself."""
    seen: set[int] = set()
    busy_until = QUIET
    while game.world.frame < min(busy_until, LONGEST_SET_UP):
        for at in {process.at for process in running(game)} - seen:
            seen.add(at)
            command = outline.commands[at]
            pause = command.values[3] if command.name == "SURVIVE" and not outline.is_doomed(at) else 0
            busy_until = max(busy_until, game.world.frame + QUIET + (pause if pause < LONGEST_SET_UP else 0))
        if target in seen:
            return True
        step(game, [0] * len(game.world.players))
    return False


def _process_for(game: Game, outline: Outline, approach: Approach, first: Process | None) -> Process:
    """The one that will play the job. Those end that offer another job, or wait to fail one."""
    start, opener = approach.way[0], approach.opener
    trigger = opener if opener and opener.is_trigger else None
    for process in running(game):
        watching = any(outline.is_doomed(at) for at in (process.at, outline.branch(process.at, 1)))
        if process is not first and (watching or outline.commands[process.at].name in PHONES):
            end_process(game, process)
    if first and not trigger and leads_to(outline, first.at, start):
        return first
    if trigger:
        state_of(game, trigger).switch = Switch.STARTED
    return start_process(game, game.world.players[0], start, trigger=trigger.index if trigger else NOBODY)


def _run_up(game: Game, outline: Outline, process: Process, way: list[int]) -> None:
    """Runs the commands before the last at once, whatever their outcomes. It skips waits, but answers a phone."""
    for at, following in pairwise(way):
        command = outline.commands[at]
        branches_off = command.name in (*STARTERS, "ENABLE") and following != outline.branch(at, 1)
        if command.name in PHONES or not (outline.is_wait(at) or branches_off):
            process.at, process.frames, process.stage = at, 0, 0
            run_command(game, process)
        if not process.running:
            process = start_process(game, game.world.players[0], following, process.lifetime)
    process.at, process.frames, process.stage = way[-1], 0, 0


def _bring_player(game: Game, opener: Line) -> None:
    """To a phone or a trigger, or into the car that the trigger waits for."""
    player = game.world.players[0]
    ped, wanted = game.player_ped(player), game.city.program.numbered.get(opener.value("car", NOBODY))
    car = car_of(game, wanted) if wanted and opener.kind == "CARTRIGGER" else None
    x, y, z = place_of(game, opener)
    if car is None and not is_on_map(x, y):
        return
    if ped.state is PedState.DRIVING:
        unseat(game, ped, PedState.ON_FOOT)
        ped.car = NOBODY
    if car is not None and car.driver == NOBODY:
        sit(game, ped, car)
    else:
        z = game.terrain.settle(x, y, z)
        east, south = next((each for each in BESIDE if can_stand(game, x + each[0], y + each[1], z)), BESIDE[0])
        ped.x, ped.y, ped.z = x + east, y + south, z
        game.ped_grid.place(ped.id, ped.x, ped.y)
    open_on_player(game, player)
