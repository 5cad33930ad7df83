"""Reads a script's achievements and time trials."""

from typing import Final

from gta.sim.city.program import Line
from gta.sim.game import Game
from gta.sim.script.processes import command_of
from gta.sim.state.script import Process

# Best first. Each is a meaning among a `TIME_TRIAL`'s numbers.
MEDALS: Final = ("gold", "silver", "bronze")


def medal_for(trial: Line, frames: int) -> str:
    """One of `MEDALS`, or an empty string. A time of 0 is no time."""
    return next((medal for medal in MEDALS if 0 < frames <= trial.value(medal)), "")


def stopwatch(game: Game) -> Process | None:
    """The process that is timing a trial. Its `frames` is the time so far."""
    for process in game.world.script.processes:
        if process.running and command_of(game, process).name == "STOPWATCH":
            return process
    return None


def running_trial(game: Game) -> tuple[Line, Process] | None:
    """The `TIME_TRIAL` that is being run, and its `stopwatch`, whose `player` is running it."""
    process = stopwatch(game)
    trial = None if process is None else game.city.program.numbered.get(command_of(game, process).values[0])
    return None if process is None or trial is None or trial.kind != "TIME_TRIAL" else (trial, process)
