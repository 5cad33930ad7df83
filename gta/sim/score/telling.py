"""Tells the player things. A key is a text's name, or its number as a string."""

from typing import Final

from gta.sim.cars.car import CarState
from gta.sim.game import Game
from gta.sim.peds.ped import PedState
from gta.sim.score.notices import Arrow, Channel, Countdown, Notice, Target, Voice

# The original's clocks are a little slow: a second really has 23⅓ frames.
FRAMES_PER_SECOND: Final = 25
MOST_COUNTDOWNS: Final = 16
SPOKEN: Final = {"2500": Voice.MISSION_COMPLETE, "2501": Voice.MISSION_FAILED, "2504": Voice.FRENZY_FAILED}


def tell(game: Game, channel: Channel, key: str, numbers: list[int] | None = None) -> None:
    notices = game.world.notices
    notices.told += 1
    notices.recent.append(Notice(notices.told, game.world.frame, channel, key, numbers or []))
    if channel in (Channel.BIG, Channel.URGENT) and key in SPOKEN:
        announce(game, SPOKEN[key])


def announce(game: Game, voice: Voice) -> None:
    tell(game, Channel.VOICE, "", [voice.value])


def start_countdown(game: Game, name: int, key: str, seconds: int) -> None:
    cancel_countdown(game, name)
    countdowns = game.world.notices.countdowns
    countdowns.append(Countdown(name, key, seconds * FRAMES_PER_SECOND))
    del countdowns[:-MOST_COUNTDOWNS]


def cancel_countdown(game: Game, name: int) -> None:
    notices = game.world.notices
    notices.countdowns = [each for each in notices.countdowns if each.name != name]


def wipe_briefs(game: Game) -> None:
    """Clears the subtitles and the pager."""
    game.world.notices.countdowns.clear()
    tell(game, Channel.WIPE, "")


def seconds_in(frames: int) -> int:
    """Rounded up, so that a clock shows 0 only when the time is over."""
    return -(-frames // FRAMES_PER_SECOND)


def age_notices(game: Game) -> None:
    notices = game.world.notices
    if notices.recent:
        notices.recent = [each for each in notices.recent if each.frame >= game.world.frame - 1]
    if notices.countdowns:
        for countdown in notices.countdowns:
            countdown.frames -= 1
        notices.countdowns = [each for each in notices.countdowns if each.frames > 0]
    notices.frenzy_timer = max(notices.frenzy_timer - 1, 0)
    notices.timer = max(notices.timer - 1, 0)
    _follow(game, notices.arrow)
    _follow(game, notices.red_arrow)


def _follow(game: Game, arrow: Arrow) -> None:
    """The arrow goes out with its subject, whose id may soon be another's."""
    world, subject = game.world, arrow.subject
    if arrow.target is Target.CAR:
        if 0 <= subject < len(world.cars) and world.cars[subject].state is not CarState.GONE:
            arrow.x, arrow.y, arrow.z = world.cars[subject].x, world.cars[subject].y, world.cars[subject].z
        else:
            arrow.off()
    elif arrow.target is Target.PED:
        if 0 <= subject < len(world.peds) and world.peds[subject].state is not PedState.GONE:
            arrow.x, arrow.y, arrow.z = world.peds[subject].x, world.peds[subject].y, world.peds[subject].z
        else:
            arrow.off()
