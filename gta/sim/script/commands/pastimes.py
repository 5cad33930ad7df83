"""Time trials and achievements."""

from gta.sim.city.program import Line, ScriptError
from gta.sim.messages import send_message
from gta.sim.script.achievements import MEDALS, medal_for, running_trial
from gta.sim.script.lookup import state_of
from gta.sim.script.processes import end_process
from gta.sim.script.registry import Outcome, Run, command
from gta.sim.state.events import EventKind
from gta.sim.state.messages import Channel


def _trial(run: Run) -> Line:
    if run.subject.kind != "TIME_TRIAL":
        raise ScriptError(f"names object {run.first}, which is no time trial")
    return run.subject


@command("STOPWATCH")
def time_trial(run: Run) -> Outcome:
    """Times `trial`, one at a time, until another process finishes it. Fails after `frames`."""
    _trial(run)
    return run.wait()


@command("FINISH_TRIAL")
def finish_trial(run: Run) -> Outcome:
    """Ends the process at the `STOPWATCH` of `trial`, and keeps its time if that is the best.

    Gold leads to `next`, silver to the command after that, and bronze to the third. Fails with no medal.
    """
    trial, running = _trial(run), running_trial(run.game)
    if running is None or running[0] is not trial:
        return Outcome.FAIL
    state, frames = state_of(run.game, trial), max(running[1].frames, 1)
    end_process(run.game, running[1])
    state.value = min(state.value or frames, frames)
    medal = medal_for(trial, frames)
    if not medal:
        return Outcome.FAIL
    run.skipping = MEDALS.index(medal)
    return Outcome.NEXT


@command("NOTICE")
def notice(run: Run) -> Outcome:
    """Chimes, and shows this player a few words where a pickup's name shows, so that no briefing is disturbed.

    The value of `counter` takes the place of a `%d` in `text`.
    """
    numbers = [state_of(run.game, run.subject).value] if run.first > 0 else []
    send_message(run.game, run.player, Channel.ZONE, str(run.fifth), numbers)
    ped = run.game.player_ped(run.player)
    run.game.emit(EventKind.TOOK_ITEM, ped.x, ped.y, ped.z)
    return Outcome.NEXT
