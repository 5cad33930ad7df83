"""Removals. It teaches the arrow, cars and garages, with the police kept away."""

from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import AGAIN
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import Job
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Removals")
PICNIC: Final = (Item.PARASOL, Item.PARCEL, Item.BIN, Item.PARASOL)


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    job = Job(board, TITLE, DOT, town.pavement("start", 2, row=2))
    car = job.car(Model.COUPE, town.kerb("start", 4), Paint.YELLOW)
    job.needs(car, msg("We collect cars, dear. We do not cremate them."))
    keep_the_police_away(job)
    job.brief(msg("Aunt Dot here. That yellow Kestrel is behind on its payments. Stand by it and get in."))
    job.goal(msg("Get into the yellow car."))
    job.take(car, score=1000)

    lawn = town.at("park").moved(1)
    for place, item in enumerate(PICNIC * 3):
        script.do(
            "MAKEOBJ", script.put("FUTURE", lawn.moved(place // 4 * 0.5 - 0.5, place % 4 * 0.5 - 0.75), type=item)
        )
    owner = job.person(cast.STANDS, lawn.moved(-1, 3), cast.WHITE_SUIT)
    job.say(
        msg("There is no hurry. Its owner is having a picnic in the park. Follow the arrow, and drive through it.")
    )
    job.goal(msg("Drive through the picnic in the park."))
    picnic = script.put("DUMMY", lawn)
    with job.driving(car, picnic):
        script.do("GOTO", picnic)
    script.do("CHANGE_PED_TYPE", owner, behaviour=cast.FLEES)
    script.do("SURVIVE", score=4000)
    job.hear(msg("My car! My quiche!"))

    job.say(msg("That counts as a final demand. Now bring it to my lock-up. The door knows you."))
    job.goal(msg("Drive into Aunt Dot's lock-up."))
    job.garage(car, town.at("garage1"))
    job.finish(15_000, msg("Lovely. Each job raises your multiplier, and there is another phone ringing already."))


def keep_the_police_away(job: Job) -> int:
    """Until the processes of the `kickstart` that it gives are ended."""
    script = job.script
    with job.meanwhile() as pardon:
        innocent = script.do("IS_WANTED", 1, fail=AGAIN)
        script.do("DROP_WANTED_LEVEL")
        script.do("P_BRIEF", text=msg("I have had a word with the police. It is your first day."), next=innocent)
    return pardon
