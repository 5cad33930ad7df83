"""The script's interpreter.

In each frame it checks the triggers, runs one command of each process, and updates what they have started.
"""

from typing import Final

from gta.formats.keywords import COMMANDS
from gta.sim.city.program import Line, MissingObjectError, ScriptError
from gta.sim.ending import end_chapter
from gta.sim.game import Game
from gta.sim.geometry import NOBODY
from gta.sim.input import Button
from gta.sim.script.cranes import work_cranes
from gta.sim.script.doors import tend_doors
from gta.sim.script.faults import log_fault
from gta.sim.script.helicopter import has_flown_away
from gta.sim.script.hunts import guard_convoys, steer_drones
from gta.sim.script.language import ACTIONS, TRIGGERS
from gta.sim.script.late_crimes import report_late_crimes
from gta.sim.script.lookup import player_place, tagged_car
from gta.sim.script.ownership import cast_as_player, hand_over, may_step_in
from gta.sim.script.ped_ai import run_tasks
from gta.sim.script.processes import FIRST_PROCESS, HELPED, end_process
from gta.sim.script.rc_car import watch_rc_car
from gta.sim.script.registry import Outcome, Run
from gta.sim.script.spawning import scrap
from gta.sim.script.tracing import TRACERS, trace_command, trace_trigger
from gta.sim.state.player import Fate, Player
from gta.sim.state.score import Result
from gta.sim.state.script import Process, Switch
from gta.sim.state.world import World

NEXT_COMMAND: Final = 0
STOP: Final = -1
# These wait for something to happen to an object, so without it they cannot go on.
WAITS: Final = (
    *("MPHONE", "ANSWER", "PARK", "CRANE", "DO_GTA", "DO_REPO", "STEAL", "DESTROY", "WAIT_FOR_PED"),
    *("GOTO", "GOTO_DROPOFF", "LOCATE", "LOCATE_STOPPED"),
)
# These wait for the player to do something, which another might do instead.
STEPS: Final = (
    *("MPHONE", "ANSWER", "PARK", "CRANE", "DO_REPO", "STEAL", "GOTO", "GOTO_DROPOFF", "LOCATE", "LOCATE_STOPPED"),
    *("CHECK_CAR", "IS_PED_IN_CAR", "IS_PLAYER_ON_TRAIN"),
)
ENTER: Final = int(Button.ENTER)
# These work even while the player is frozen.
HARMLESS: Final = int(Button.RADIO | Button.AREA | Button.LAST_PAGE | Button.LAST_BRIEF)


def unfrozen(world: World, player: Player, held: int) -> int:
    """The buttons that the script lets through."""
    if world.frame <= player.frozen_until:
        return held & HARMLESS
    return held & ~ENTER if player.enter_frozen else held


def run_script(game: Game) -> None:
    script = game.world.script
    for player in _by_activity(game):
        if player.ride.train == NOBODY:
            _check_triggers(game, player)
    if script.ringing:
        script.ringing.clear()
    # The list may grow meanwhile, but only as far as `MOST_PROCESSES`.
    for process in script.processes:
        if process.running:
            run_command(game, process)
    _keep_going(game)


def _by_activity(game: Game) -> list[Player]:
    """Whoever last pressed something is first, so that nobody keeps a trigger from others by standing in it."""
    players = game.world.players
    return players if len(players) == 1 else sorted(players, key=lambda player: player.idle_frames)


def _check_triggers(game: Game, player: Player) -> None:
    """A watcher that looks at no player is checked once a frame, for the player whose process armed it."""
    states, program = game.world.script.objects, game.city.program
    x, y = player_place(game, player)
    tend_doors(game, player, x, y)
    for line in program.triggers_near(x, y):
        if states[line.index].switch is Switch.ARMED and line.covers(x, y):
            _try(game, player, line)
    for line in program.watchers:
        state = states[line.index]
        if state.switch is Switch.ARMED and (line.watches_players or state.player == player.id):
            _try(game, player, line)


def _try(game: Game, player: Player, line: Line) -> None:
    state = game.world.script.objects[line.index]
    owner = game.world.players[state.player]
    if state.taken_at and player is not owner and line.kind not in HELPED and not may_step_in(player, owner):
        return
    serials = game.world.script.serials
    try:
        cast_as_player(game, player)
        TRIGGERS[line.kind](game, player, line)
        if TRACERS and (state.switch is not Switch.ARMED or game.world.script.serials != serials):
            trace_trigger(game, line)
    except ScriptError as error:
        log_fault(game, line.source, line.kind, str(error))
        state.switch = Switch.OFF


def run_command(game: Game, process: Process) -> None:
    """A process that hits a mistake ends without arming its trigger, which would only start it again."""
    at = process.at
    command = game.city.program.commands[at]
    try:
        run = Run(game, process, command, game.world.players[process.player])
        then = _perform(run)
        if len(game.world.players) > 1 and _waits_for_player(run, then):
            run, then = _offer_to_others(run, then)
        if then is Outcome.PAY:
            run.pay()
        if then is Outcome.WAIT:
            process.frames += 1
        elif process.running:
            _branch(game, process, command.values[2 if then is Outcome.FAIL else 1], run.skipping)
        if TRACERS:
            trace_command(game, process, at, then)
    except ScriptError as error:
        log_fault(game, command.line, command.name, str(error))
        end_process(game, process, arming=False)
        trace_command(game, process, at, None)


def _waits_for_player(run: Run, then: Outcome) -> bool:
    """Whether it is a step that nobody has begun. A test that fails to itself is a wait."""
    command, process = run.command, run.process
    if command.name not in STEPS or process.stage or not process.running:
        return False
    return then is Outcome.WAIT or (then is Outcome.FAIL and command.values[2] == command.label > 0)


def _offer_to_others(run: Run, then: Outcome) -> tuple[Run, Outcome]:
    """The process goes to the first who may take the step, and does."""
    game, process = run.game, run.process
    taken = process.taken_at > 0
    for player in _by_activity(game):
        ready = player is not run.player and player.fate is Fate.FREE and not player.is_idle()
        if ready and (not taken or may_step_in(player, run.player)):
            attempt = Run(game, process, run.command, player)
            outcome = _perform(attempt)
            if outcome is Outcome.PAY or outcome is Outcome.NEXT or process.stage:
                if taken:
                    hand_over(game, run.player, player)
                process.player = player.id
                return attempt, outcome
    return run, then


def _perform(run: Run) -> Outcome:
    """A command on a missing object fails if it can, and is otherwise skipped."""
    command = run.command
    action = ACTIONS.get(command.name)
    if action is None:
        raise ScriptError("is not a command")
    try:
        cast_as_player(run.game, run.player)
        return action(run)
    except MissingObjectError as error:
        if command.name in WAITS:
            raise
        log_fault(run.game, command.line, command.name, str(error))
        return Outcome.FAIL if ">fail" in COMMANDS[command.name] else Outcome.NEXT


def _branch(game: Game, process: Process, label: int, skipping: int) -> None:
    program = game.city.program
    if label < NEXT_COMMAND:
        end_process(game, process, arming=label == STOP)
        if process.serial == FIRST_PROCESS:
            end_chapter(game, Result.ABANDONED)
        return
    at = (process.at + 1 if label == NEXT_COMMAND else program.index_of(label)) + skipping
    if at >= len(program.commands):
        raise ScriptError("leads past the last command")
    process.at, process.frames, process.stage = at, 0, 0


def _keep_going(game: Game) -> None:
    world, script = game.world, game.world.script
    work_cranes(game)
    if script.actors:
        run_tasks(game)
    if script.escorts:
        guard_convoys(game)
    if script.drones:
        steer_drones(game)
    for player in world.players:
        if player.rc_car != NOBODY:
            watch_rc_car(game, player)
        if player.fate is not Fate.FREE:
            player.enter_frozen = False
    if script.garaged and script.garaged[0].due <= world.frame:
        garaged = script.garaged.pop(0)
        car = tagged_car(game, garaged.car, garaged.tag)
        if car is not None:
            scrap(game, car)
    if script.late_crimes:
        report_late_crimes(game)
    if has_flown_away(game):
        end_chapter(game, Result.COMPLETED, 1)
