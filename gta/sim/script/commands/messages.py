"""Briefings and arrows."""

from typing import Final

from gta.sim.score.notices import Arrow, Channel, Voice
from gta.sim.score.telling import FRAMES_PER_SECOND, announce, cancel_countdown, start_countdown, tell
from gta.sim.script.cast import car_of, ped_of, place_of, prop_of
from gta.sim.script.state import Holds
from gta.sim.script.words import Run, Then, command

SUBTITLES: Final = {
    "BRIEF": Channel.PHONE,
    "SPEECH_BRIEF": Channel.SPEECH,
    "MOBILE_BRIEF": Channel.MOBILE,
    "FRENZY_BRIEF": Channel.FRENZY,
}


@command("BRIEF", "SPEECH_BRIEF", "MOBILE_BRIEF", "FRENZY_BRIEF")
def brief(run: Run) -> Then:
    """Shows `text` as a subtitle, with the picture of a telephone, a mouth, a mobile phone or a skull."""
    tell(run.game, SUBTITLES[run.command.name], str(run.fifth))
    return Then.NEXT


@command("MESSAGE_BRIEF")
def headline(run: Run) -> Then:
    """Shows `text` in big letters."""
    tell(run.game, Channel.BIG, str(run.fifth))
    return Then.NEXT


@command("P_BRIEF")
def page(run: Run) -> Then:
    """Shows `text` on the pager."""
    tell(run.game, Channel.PAGER, str(run.fifth))
    return Then.NEXT


@command("P_BRIEF_TIMED")
def page_with_countdown(run: Run) -> Then:
    """Shows `text` on the pager, and counts down `seconds`. Nothing happens when they run out."""
    start_countdown(run.game, run.command.label, str(run.fifth), run.fourth)
    return Then.NEXT


@command("CANCEL_BRIEFING")
def cancel_briefing(run: Run) -> Then:
    """Stops the countdown of the `P_BRIEF_TIMED` at the label `briefing`."""
    cancel_countdown(run.game, run.first)
    return Then.PAY


@command("KF_BRIEF_TIMED")
def start_frenzy_timer(run: Run) -> Then:
    """Announces a Kill Frenzy, and shows its clock."""
    run.game.world.notices.frenzy_timer = max(run.fourth, 0) * FRAMES_PER_SECOND
    announce(run.game, Voice.FRENZY)
    return Then.NEXT


@command("KF_CANCEL_BRIEFING")
def stop_frenzy_timer(run: Run) -> Then:
    """Takes away the clock of `KF_BRIEF_TIMED`."""
    run.game.world.notices.frenzy_timer = 0
    return Then.PAY


@command("KF_BRIEF_GENERAL")
def start_timer(run: Run) -> Then:
    """Shows a clock, with no announcement."""
    run.game.world.notices.timer = max(run.fourth, 0) * FRAMES_PER_SECOND
    return Then.NEXT


@command("KF_CANCEL_GENERAL")
def stop_timer(run: Run) -> Then:
    """Takes away the clock of `KF_BRIEF_GENERAL`."""
    run.game.world.notices.timer = 0
    return Then.PAY


@command("ARMEDMESS")
def say_armed(run: Run) -> Then:
    """Says that a bomb is armed."""
    tell(run.game, Channel.ZONE, "bomb_on")
    return Then.PAY


@command("DISARMMESS")
def say_disarmed(run: Run) -> Then:
    """Says that a bomb is disarmed. `SETBOMB` disarms it."""
    tell(run.game, Channel.ZONE, "bomb_off")
    return Then.PAY


def _point(run: Run, arrow: Arrow) -> None:
    x, y, z = place_of(run.game, run.subject)
    arrow.to_point(x, y, z)


@command("ARROW", "RED_ARROW")
def point_at_place(run: Run) -> Then:
    """Points the yellow or the red arrow to where `place` is now. -1 switches the yellow one off."""
    notices = run.game.world.notices
    if run.first < 0:
        notices.arrow.off()
    else:
        _point(run, notices.arrow if run.command.name == "ARROW" else notices.red_arrow)
    return Then.PAY


@command("ARROWCAR", "ARROWPED")
def point_at_subject(run: Run) -> Then:
    """The yellow arrow follows a car or a person. For one that has gone, it stays as it is."""
    arrow, car, ped = run.game.world.notices.arrow, car_of(run.game, run.subject), ped_of(run.game, run.subject)
    if car is not None or ped is not None or prop_of(run.game, run.subject).holds not in (Holds.CAR, Holds.PED):
        _point(run, arrow)
    if car is not None:
        arrow.to_car(car.id)
    elif ped is not None:
        arrow.to_ped(ped.id)
    return Then.PAY


@command("ARROW_OFF")
def arrow_off(run: Run) -> Then:
    """Switches the yellow arrow off."""
    run.game.world.notices.arrow.off()
    return Then.PAY


@command("RED_ARROW_OFF")
def red_arrow_off(run: Run) -> Then:
    """Switches the red arrow off, which `RESET` does not."""
    run.game.world.notices.red_arrow.off()
    return Then.PAY
