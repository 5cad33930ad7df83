"""Says which line failed a job: the last one after which the job could no longer be passed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from gta.autopilot.jobs.outline import JOB_FAILED, STARTERS, Outline
from gta.debugging.trace import command_text, trigger_text
from gta.formats.keywords import COMMANDS
from gta.formats.script import SCRIPT_NAME, Command
from gta.i18n import t
from gta.sim.city.program import Line
from gta.sim.game import Game
from gta.sim.script.registry import Outcome
from gta.sim.script.tracing import Tracer
from gta.sim.state.script import Process

# In frames. On the failing path, a `SURVIVE` that is any longer is a time limit.
LONGEST_PAUSE: Final = 200


@dataclass(frozen=True)
class Failure:
    """What `line` of the script, which reads as `text`, did at `frame`. `outcome` is `next`, `fail` or `fired`."""

    frame: int
    line: int
    text: str
    outcome: str

    def __str__(self) -> str:
        return t(
            "The job was failed by line {line} of {file}: {text}",
            line=str(self.line),
            file=SCRIPT_NAME,
            text=self.text,
        )


class FailureFinder:
    """It calls `found` each time that the script says that a job has failed."""

    def __init__(self, game: Game, found: Callable[[Failure], object]) -> None:
        self._game, self._found = game, found
        self._outline = Outline(game.city.program)
        self.tracer = Tracer(game, self._ran, self._fired)
        # By the serial of each process that is bound to fail the job.
        self._causes: dict[int, Failure] = {}

    def _ran(self, process: Process, at: int, outcome: Outcome | None) -> None:
        if outcome is Outcome.WAIT or (process.running and process.at == at):
            return
        outline, serial = self._outline, process.serial
        command = outline.commands[at]
        if command.name in STARTERS and serial in self._causes and outline.is_doomed(outline.branch(at, 0)):
            self._causes[self._game.world.script.serials] = self._causes[serial]
        if _says_failed(command):
            self._found(self._causes.pop(serial, self._failure(command, outcome)))
        elif not process.running or not self._is_failing(process.at):
            self._causes.pop(serial, None)
        elif serial not in self._causes or _is_time_limit(command):
            self._causes[serial] = self._failure(command, outcome)

    def _is_failing(self, at: int) -> bool:
        """A script may say so in a new process, or once the player is back on their feet."""
        outline = self._outline
        command = outline.commands[at]
        if command.name in STARTERS and outline.is_doomed(child := outline.branch(at, 0)):
            return outline.is_doomed(at) or outline.commands[child].name != "SURVIVE"
        recovering = outline.is_downfall(command) and outline.branch(at, 1) == at
        return outline.is_doomed(outline.branch(at, 2) if recovering else at) or _says_failed(command)

    def _fired(self, line: Line) -> None:
        world = self._game.world
        if self._outline.is_doomed(self._outline.labelled(line.value("label", -1))):
            self._causes[world.script.serials] = Failure(world.frame, line.source, trigger_text(line), "fired")

    def _failure(self, command: Command, outcome: Outcome | None) -> Failure:
        said = "fail" if outcome is Outcome.FAIL else "next"
        return Failure(self._game.world.frame, command.line, command_text(command), said)


def _is_time_limit(command: Command) -> bool:
    return command.name == "SURVIVE" and command.values[3] > LONGEST_PAUSE


def _says_failed(command: Command) -> bool:
    return command.values[4] == JOB_FAILED and COMMANDS.get(command.name, [""])[-1].endswith("text")
