"""Telephones."""

from typing import Final

from gta.sim.messages import wipe_briefs
from gta.sim.pedestrians.movement import SAME_LEVEL
from gta.sim.script.cleanup import reset
from gta.sim.script.lookup import player_place, prop_of, state_of
from gta.sim.script.ownership import is_anothers_turn, take_job
from gta.sim.script.processes import end_process, waiting_at
from gta.sim.script.registry import Outcome, Run, command
from gta.sim.state.ped import PedState
from gta.sim.state.player import Player
from gta.sim.state.prop import Prop

FRAMES_PER_RING: Final = 50
EARSHOT_BLOCKS: Final = 15
QUIET_FRAMES: Final = 250
MOST_PHONES: Final = 64
ANSWERED: Final = 1


def _ring(run: Run, phone: Prop) -> bool:
    """True if the player picks it up."""
    ped, reach = run.game.player_ped(run.player), run.game.city.profile.phone_reach
    near = max(abs(ped.x - phone.x), abs(ped.y - phone.y)) <= reach and abs(ped.z - phone.z) < SAME_LEVEL
    if near and ped.state is PedState.ON_FOOT:
        return True
    if phone.id not in run.script.ringing:
        run.script.ringing.append(phone.id)
    return False


@command("ANSWER")
def answer(run: Run) -> Outcome:
    """`phone` rings until the player walks up to it. Fails after `rings` of 50 frames each."""
    phone = prop_of(run.game, run.subject)
    if phone is None or not _ring(run, phone):
        return run.wait(FRAMES_PER_RING)
    take_job(run.game, run.process)
    return Outcome.PAY


@command("MPHONE")
def offer_jobs(run: Run) -> Outcome:
    """`count` phones ring, numbered from `phone` on.

    The first leads to `next`, the second to the command after that, and so on. Answering one does a
    `RESET_WITH_BRIEFS`, and it never rings for a job again. The process ends if the player is over 15 blocks away.
    """
    game, program = run.game, run.game.city.program
    hearers = [each.id for each in game.world.players if _is_in_earshot(run, each)]
    if not hearers:
        end_process(game, run.process, arming=False)
    elif run.process.player not in hearers:
        run.process.player = hearers[0]
    if (
        run.player.id not in hearers
        or game.world.frame < run.script.phones_quiet_until
        or is_anothers_turn(game, run.player)
    ):
        return Outcome.WAIT
    for place in range(min(run.command.values[2], MOST_PHONES)):
        line = program.numbered.get(run.first + place)
        if line is not None and state_of(game, line).value != ANSWERED:
            phone = prop_of(game, line)
            if phone is not None and _ring(run, phone):
                state_of(game, line).value, run.skipping = ANSWERED, place
                run.script.phones_quiet_until = game.world.frame + QUIET_FRAMES
                _begin_job(run)
                return Outcome.NEXT
    return Outcome.WAIT


def _is_in_earshot(run: Run, player: Player) -> bool:
    x, y = player_place(run.game, player)
    return run.subject.blocks_to(x, y) <= EARSHOT_BLOCKS


def _begin_job(run: Run) -> None:
    """The phones that ring for other players stop."""
    for process in waiting_at(run.game, "MPHONE"):
        if process is not run.process and process.player != run.player.id:
            end_process(run.game, process, arming=False)
    reset(run.game, run.process)
    take_job(run.game, run.process)
    for player in run.audience:
        wipe_briefs(run.game, player)
