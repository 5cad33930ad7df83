"""Tells a debugger what a game's script does. None of this is part of the world, or changes it."""

from collections.abc import Callable
from typing import Final

from gta.sim.city.program import Line
from gta.sim.game import Game
from gta.sim.script.registry import Outcome
from gta.sim.state.script import Process

# The process as it is afterwards, the index of the command, and its outcome, which is None after a mistake.
Ran = Callable[[Process, int, Outcome | None], None]
Fired = Callable[[Line], None]


class Tracer:
    """It is called for `game` alone, while it is in `TRACERS`."""

    def __init__(self, game: Game, ran: Ran, fired: Fired) -> None:
        self.game = game
        self.ran = ran
        self.fired = fired


TRACERS: Final[list[Tracer]] = []


def trace_command(game: Game, process: Process, at: int, outcome: Outcome | None) -> None:
    for tracer in TRACERS:
        if tracer.game is game:
            tracer.ran(process, at, outcome)


def trace_trigger(game: Game, line: Line) -> None:
    for tracer in TRACERS:
        if tracer.game is game:
            tracer.fired(line)
