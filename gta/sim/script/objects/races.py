"""Races."""

from typing import Final

from gta.sim.game import Game
from gta.sim.score.ending import end_chapter
from gta.sim.score.notices import Channel, Voice
from gta.sim.score.tally import Result
from gta.sim.score.telling import announce, tell
from gta.sim.script.cast import named_by, place_of, prop_of
from gta.sim.script.program import Line
from gta.sim.script.state import Switch
from gta.sim.script.words import Run, Then, command, declaration, trigger

PASSED: Final = 1


def _pass(game: Game, line: Line) -> None:
    prop = prop_of(game, line)
    prop.switch, prop.value = Switch.OFF, PASSED


@trigger("CANNON_START")
def start(game: Game, line: Line) -> None:
    """Announces a race, once."""
    _pass(game, line)
    announce(game, Voice.RACE)


@trigger("MIDPOINT_MULTI")
def checkpoint(game: Game, line: Line) -> None:
    """A checkpoint. It arms the next one, `trigger`, and points the arrow there."""
    following = named_by(game, line, "trigger")
    _pass(game, line)
    prop_of(game, following).switch = Switch.ARMED
    x, y, z = place_of(game, following)
    game.world.notices.arrow.to_point(x, y, z)
    tell(game, Channel.PAGER, "1st_over_checkpoint")


@declaration("MID_MULTI_SETUP")
def course(game: Game, line: Line) -> None:
    """Switches off the checkpoints that follow the first, `trigger`, so that they must be passed in order."""
    following = named_by(game, line, "trigger")
    while following.kind == "MIDPOINT_MULTI":
        following = named_by(game, following, "trigger")
        if prop_of(game, following).switch is Switch.OFF:
            return
        prop_of(game, following).switch = Switch.OFF


@trigger("FINAL_MULTI")
def finish(game: Game, line: Line) -> None:
    """The finish, which wins the chapter."""
    _pass(game, line)
    tell(game, Channel.BIG, "win_race")
    end_chapter(game, Result.COMPLETED)


@trigger("CLOCK_START")
def start_clock(game: Game, line: Line) -> None:
    """Arms the `CLOCK_STOP` that names it."""
    prop_of(game, line).switch = Switch.STARTED


@trigger("CLOCK_STOP")
def stop_clock(game: Game, line: Line) -> None:
    """Once its `CLOCK_START` has fired, it switches both off. The original has no clock either."""
    first = named_by(game, line, "trigger")
    if prop_of(game, first).switch is Switch.STARTED:
        _pass(game, first)
        _pass(game, line)


@command("WAIT_FOR_PLAYERS")
def has_passed(run: Run) -> Then:
    """Fails until the player has passed the checkpoint `trigger`."""
    return Then.NEXT if prop_of(run.game, run.subject).value == PASSED else Then.FAIL
