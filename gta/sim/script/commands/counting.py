"""Counters and the score."""

from gta.sim.messages import announce
from gta.sim.scoring.points import raise_multiplier
from gta.sim.script.lookup import state_of
from gta.sim.script.ownership import release_job
from gta.sim.script.registry import Outcome, Run, command, pay_if
from gta.sim.state.messages import Announcement
from gta.sim.state.script import ScoreMark


def _count(run: Run, step: int) -> int:
    line, progress = run.subject, run.game.world.progress
    state = state_of(run.game, line)
    state.value += step
    if line.kind == "SECRET_MISSION_COUNTER":
        progress.secrets_found = max(min(progress.secrets - state.value, progress.secrets), 0)
    return state.value


@command("DECCOUNT")
def count_down(run: Run) -> Outcome:
    """Takes one from `counter`. Fails while it is still above 0."""
    return pay_if(_count(run, -1) <= 0)


@command("INCCOUNT")
def count_up(run: Run) -> Outcome:
    """Adds one to `counter`. Fails while it is still below `number`, and always if that is negative."""
    return pay_if(_count(run, 1) >= run.fourth >= 0)


@command("SET_COUNTER")
def set_counter(run: Run) -> Outcome:
    """Sets `counter` to `number`."""
    _count(run, run.fourth - state_of(run.game, run.subject).value)
    return Outcome.PAY


@command("COMPARE")
def compare(run: Run) -> Outcome:
    """Fails unless `counter` equals `number`."""
    return pay_if(state_of(run.game, run.subject).value == run.fourth)


@command("MISSION_END")
def pass_job(run: Run) -> Outcome:
    """Counts a job as passed. The multiplier rises by one, after `score` is paid."""
    run.pay()
    for player in run.team:
        raise_multiplier(player)
    release_job(run.game)
    run.game.world.progress.jobs_passed += 1
    return Outcome.NEXT


@command("SCORE_CHECK")
def check_score(run: Run) -> Outcome:
    """Fails unless the player has `amount`. Passing marks the target as reached, but does not end the chapter."""
    reached = sum(player.score for player in run.team) >= run.first
    run.game.world.progress.target_reached |= reached
    return pay_if(reached)


@command("FRENZY_SET")
def mark_score(run: Run) -> Outcome:
    """The `FRENZY_CHECK` at the label `check` counts from the score that the player has now."""
    others = [mark for mark in run.script.marks if mark.label != run.first]
    run.script.marks = [*others, ScoreMark(run.first, run.player.score)]
    return Outcome.NEXT


@command("FRENZY_CHECK")
def check_frenzy(run: Run) -> Outcome:
    """Fails unless the player has gained `amount` since its `FRENZY_SET`."""
    before = next((mark.score for mark in run.script.marks if mark.label == run.command.label), 0)
    if run.player.score - before < run.first:
        return Outcome.FAIL
    announce(run.game, run.player, Announcement.FRENZY_PASSED)
    return Outcome.PAY
