"""Vespers. A collection round against the clock, which teaches stopping and ramming."""

from typing import Final

from gta.builder.numbers import Model, Paint
from gta.builder.script import AGAIN, Location
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter1 import a_new_coat
from gta.freeport.story.employers import PIKE
from gta.freeport.story.job import Job
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Vespers")
UNTIL_THE_BELL: Final = 210
A_LESSON: Final = 4


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    job = Job(board, TITLE, PIKE, town.pavement("police", 5), after=[a_new_coat.TITLE])
    car = job.car(Model.OFF_ROADER, town.kerb("police", 8), Paint.CREAM)
    job.needs(car, msg("Ashes to ashes, my child, but that was the parish car."))
    job.brief(msg("Reverend Pike speaking. The roof fund has three slow givers. Take the parish car, my child."))
    job.goal(msg("Get into the parish car."))
    job.take(car)
    job.say(msg("Stop beside each of them, and look sorrowful. Be at the church before the bell."))
    clock = job.clock(UNTIL_THE_BELL, msg("The bell has gone. The meek shall inherit; the late shall not."))

    _call_on(job, car, town.pavement("hospital2", 4), msg("Take it! It was only for my operation."))
    _call_on(job, car, town.pavement("market", 0), msg("I gave last week! Oh. It is a bigger car this week."))

    spot = town.kerb("garage8", -4)
    pride = job.car(Model.CLASSIC, spot, Paint.SILVER)
    script.do("LOCK_DOOR", pride)
    miser = job.person(cast.STANDS, town.pavement("garage8", -1), cast.WHITE_SUIT)
    job.say(msg("The third is Mr Mullet, who says that he has nothing. He has a silver Duchess. Run into it."))
    job.goal(msg("Ram the silver car."))
    script.do("ARROWCAR", pride)
    script.do("IS_DAMAGED", pride, percent=A_LESSON, fail=AGAIN, score=3000)
    script.do("CHANGE_PED_TYPE", miser, behaviour=cast.FLEES)
    job.hear(msg("Stop! I have seen the light! It is in the glovebox!"))

    job.say(msg("A cheerful giver at last. To the church, and do not count it: that is a sin."))
    job.goal(msg("Drive the parish car to the church."))
    job.drive_to(car, town.lane("church"), radius=2)
    job.stop_clock(clock)
    job.finish(20_000, msg("Bless you. That is nearly enough for a slate, after administration."))


def _call_on(job: Job, car: int, door: Location, answer: str) -> None:
    giver = job.person(cast.STANDS, door, cast.OVERALLS)
    job.goal(msg("Stop beside the parishioner."))
    job.stop_at(car, door.moved(0, 1))
    job.hear(answer)
    job.script.do("CHANGE_PED_TYPE", giver, behaviour=cast.FLEES)
    job.script.do("SURVIVE", score=2000)
