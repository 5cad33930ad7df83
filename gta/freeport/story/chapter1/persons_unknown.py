"""Persons Unknown. A tail by car, and what is found at the end of it."""

from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import AGAIN, Location
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter1 import a_new_coat
from gta.freeport.story.employers import GURNARD
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Persons Unknown")
PACE: Final = 7
# In blocks, and the seconds for which the player may be further off than that.
IN_SIGHT: Final = 14
LEEWAY: Final = 20
A_COLLISION: Final = 25
LONGEST_LEG: Final = 110


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    job = Job(board, TITLE, GURNARD, town.pavement("garage5", 6), after=[a_new_coat.TITLE])
    car = job.car(Model.SALOON, town.kerb("garage5", 9), Paint.BLUE)
    job.brief(
        msg("You are being addressed by Inspector Gurnard. An unmarked car has been left. It is to be got into.")
    )
    job.goal(msg("Get into the blue car."))
    job.take(car)
    lair = town.kerb("spray2", -4)
    suspect = job.car(Model.LIMOUSINE, lair, Paint.WHITE, driven=True)
    script.do("DUMMY_OFF", suspect)
    script.do("LOCK_DOOR", suspect)
    job.say(msg("It is believed that bribes are being paid, and not to me. A white limousine is to be found."))
    job.goal(msg("Find the white limousine."))
    script.do("ARROWCAR", suspect)
    script.do("IS_NEAR", suspect, other=script.player, blocks=6, fail=AGAIN)

    job.say(msg("It is to be proceeded after. It is not to be lost sight of, or collided with."))
    job.goal(msg("Follow the limousine, and do not hit it."))
    with job.meanwhile() as watch:
        noticed = job.failure(msg("You have been noticed. It is thought that the collision contributed."))
        script.do("IS_DAMAGED", suspect, percent=A_COLLISION, next=noticed, fail=AGAIN)
    _keep_in_sight(job, suspect, watch)
    _tail(job, suspect, town.lane("bank", -8))
    job.say(msg("A withdrawal is being made. It is noted that the bag is the large size."))
    job.pause(4)
    _tail(job, suspect, town.lane("police2"))
    script.do("KILL_SIDE_PROC", watch)

    doorstep = town.pavement("police2", 1)
    bag = script.put("FUTURE", doorstep, type=Item.BRIEFCASE)
    script.do("MAKEOBJ", bag)
    script.do("DUMMYON", suspect)
    job.say(
        msg("That is the Chief Constable's doorstep. I am saddened. The bag is to be taken, on foot, as evidence.")
    )
    job.goal(msg("Pick up the bag."))
    job.walk_to(doorstep)
    script.do("OBTAIN", bag, score=5000)
    script.do("INC_HEADS", 1)
    job.say(
        msg("A theft has been reported, by an honest officer. They cannot all be got rid of. Paint is advised.")
    )
    job.lose_the_police()
    job.finish(25_000, msg("The evidence has been counted, and is being kept somewhere safe and sunny."))


def _keep_in_sight(job: Job, suspect: int, family: int) -> None:
    script = job.script
    lost = job.failure(msg("The suspect has been mislaid. So, shortly, will your file be."))
    seconds_lost = script.put("COUNTER", Location(0, 0, 0))
    with job.meanwhile(family):
        near = script.do("IS_NEAR", suspect, other=script.player, blocks=IN_SIGHT, next=AGAIN)
        script.do("P_BRIEF", text=msg("The suspect is being lost. Haste is to be made."))
        script.do("SET_COUNTER", seconds_lost)
        far = script.do("SURVIVE", frames=seconds(1))
        script.do("IS_NEAR", suspect, other=script.player, blocks=IN_SIGHT - 2, next=near)
        script.do("INCCOUNT", seconds_lost, number=LEEWAY, next=lost, fail=far)


def _tail(job: Job, suspect: int, spot: Location) -> None:
    script, place = job.script, job.script.put("DUMMY", spot)
    script.do("SENDTO", suspect, place=place)
    script.do("CAR_SPEED", suspect, speed=PACE)
    with job.within(
        LONGEST_LEG, job.failure(msg("The suspect has been put off by the traffic, and has gone home."))
    ):
        script.do("IS_NEAR", suspect, other=place, blocks=4, fail=AGAIN)
