"""Guiding the player."""

from typing import Final

from gta.sim.city.program import Line
from gta.sim.geometry import length
from gta.sim.messages import FRAMES_PER_SECOND, send_message
from gta.sim.script.lookup import place_of, player_place
from gta.sim.script.processes import command_of, end_process, waiting_at
from gta.sim.script.registry import Outcome, Run, command
from gta.sim.state.messages import Arrow, Channel, Target
from gta.sim.state.player import Player

FRAMES_BETWEEN_LOOKS: Final = 10
# The arrow keeps its place until another is this share as far, so that it does not flit between two.
MUCH_NEARER: Final = 0.6
# The frames in which phones are still starting to ring.
SETTLING: Final = 50


@command("REMIND")
def remind(run: Run) -> Outcome:
    """Waits for ever, and shows `text` on the pager every `seconds`. It ends the process of any other `REMIND`."""
    frames = run.process.frames
    if frames == 0:
        for process in waiting_at(run.game, "REMIND"):
            if process is not run.process:
                end_process(run.game, process)
    elif frames % (max(run.fourth, 1) * FRAMES_PER_SECOND) == 0:
        for player in run.audience:
            send_message(run.game, player, Channel.PAGER, str(run.fifth))
    return Outcome.WAIT


@command("ARROW_NEAREST")
def point_at_nearest(run: Run) -> Outcome:
    """Waits for ever, and keeps the yellow arrow on the nearest object of the same type as `example`.

    A telephone counts only while it rings for an `ANSWER`.
    """
    if run.process.frames % FRAMES_BETWEEN_LOOKS == 0:
        places = [place_of(run.game, line) for line in _objects_like(run, run.subject)]
        for player in run.game.world.players:
            _choose(run, player, places)
    return Outcome.WAIT


def _objects_like(run: Run, example: Line) -> list[Line]:
    program = run.game.city.program
    if example.kind != "TELEPHONE":
        return [line for line in program.lines if line.kind == example.kind]
    return [program.line(command_of(run.game, each).values[0]) for each in waiting_at(run.game, "ANSWER")]


def _is_at(arrow: Arrow, x: float, y: float) -> bool:
    return arrow.target is Target.POINT and arrow.x == x and arrow.y == y


def _choose(run: Run, player: Player, places: list[tuple[float, float, float]]) -> None:
    arrow, (east, south) = player.messages.arrow, player_place(run.game, player)
    favour = MUCH_NEARER if run.process.frames > SETTLING else 1.0
    gaps = [length(x - east, y - south) * (favour if _is_at(arrow, x, y) else 1.0) for x, y, _ in places]
    if gaps:
        x, y, z = places[gaps.index(min(gaps))]
        arrow.to_point(x, y, z)
