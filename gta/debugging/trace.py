"""A log of what a script does, a line for each command and trigger."""

from collections.abc import Callable
from typing import Final

from gta.formats.script import Command
from gta.sim.city.program import Line
from gta.sim.game import Game
from gta.sim.script.processes import running
from gta.sim.script.registry import Outcome
from gta.sim.script.tracing import Tracer
from gta.sim.state.script import Process

HEADING: Final = f"  frame  process   line  {'command':<44}  outcome\n"
OUTCOMES: Final = {
    Outcome.PAY: "next",
    Outcome.NEXT: "next",
    Outcome.FAIL: "fail",
    Outcome.WAIT: "done",
    None: "mistake",
}


def command_text(command: Command) -> str:
    return " ".join(map(str, [command.label, command.name, *command.values]))


def trigger_text(line: Line) -> str:
    return f"{line.number} ({line.column},{line.row},{line.level}) {line.kind}"


class Trace:
    """A wait is logged when it begins and when it ends. A test that leads back to itself is a wait too."""

    def __init__(self, game: Game, write: Callable[[str], object]) -> None:
        self._game, self._write = game, write
        self.tracer = Tracer(game, self._ran, self._fired)
        # The serials of the processes whose wait has been logged.
        self._waiting: set[int] = set()
        write(HEADING)

    def _ran(self, process: Process, at: int, outcome: Outcome | None) -> None:
        commands = self._game.city.program.commands
        if process.running and process.at == at:
            if process.serial in self._waiting:
                return
            self._waiting.add(process.serial)
            said = "waits"
        else:
            self._waiting.discard(process.serial)
            then = f"to line {commands[process.at].line}" if process.running else "and the process ends"
            said = f"{OUTCOMES[outcome]}, {then}"
        self._log(str(process.serial), commands[at].line, command_text(commands[at]), said)

    def _fired(self, line: Line) -> None:
        newest = self._game.world.script.serials
        started = any(each.serial == newest and each.trigger == line.index for each in running(self._game))
        self._log(
            "-", line.source, trigger_text(line), f"fires, and starts process {newest}" if started else "fires"
        )

    def _log(self, process: str, line: int, text: str, outcome: str) -> None:
        self._write(f"{self._game.world.frame:>7}  {process:>7}  {line:>5}  {text:<44}  {outcome}\n")
