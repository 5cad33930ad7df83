"""Petty Cash. A chase, which ends when the other car has been rammed enough."""

from typing import Final

from gta.builder.numbers import Model, Paint
from gta.builder.script import AGAIN, BELOW
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter1 import vespers
from gta.freeport.story.employers import PIKE
from gta.freeport.story.job import Job
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Petty Cash")
CIRCUIT: Final = ("diner", "townhall", "police", "hospital2", "market")
PACE: Final = 8
# The verger says each when his car is so many percent damaged.
PLEAS: Final = (
    (6, msg("It was resting in my account!")),
    (14, msg("Thou shalt not! It says so somewhere!")),
    (24, msg("All right! I repent! Mind the paintwork!")),
)
SECONDS_TO_CATCH: Final = 180


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    job = Job(board, TITLE, PIKE, town.pavement("church", 4), after=[vespers.TITLE])
    truck = job.car(Model.PICKUP, town.kerb("church", 7), Paint.BLACK)
    job.brief(msg("The verger has taken the roof fund, which I had set aside for myself to guard. Take the truck."))
    job.goal(msg("Get into the black truck."))
    job.take(truck)
    thief = job.car(Model.BUBBLE_CAR, town.kerb("market"), Paint.ORANGE, driven=True)
    script.do("DUMMY_OFF", thief)
    script.do("LOCK_DOOR", thief)
    job.say(msg("He is at the market, in an orange Button. Smite it, my child, until he is sorry."))
    job.goal(msg("Ram the orange car."))
    script.do("ARROWCAR", thief)
    script.do("IS_NEAR", thief, other=script.player, blocks=6, fail=AGAIN)

    with job.meanwhile() as flight:
        script.mark("lap")
        for name in CIRCUIT:
            place = script.put("DUMMY", town.lane(name))
            script.do("GARAGE_SEND", thief, place=place)
            script.do("CAR_SPEED", thief, speed=PACE)
            script.do(
                "IS_NEAR", thief, other=place, blocks=5, fail=AGAIN, next="lap" if name == CIRCUIT[-1] else BELOW
            )
    job.needs(thief, msg("I said smite, not consume with fire. The money was in it."), flight)
    clock = job.clock(SECONDS_TO_CATCH, msg("He has reached a solicitor, and is beyond all help."))
    for percent, plea in PLEAS:
        script.do("IS_DAMAGED", thief, percent=percent, fail=AGAIN, score=2000)
        job.hear(plea)
    script.do("KILL_SIDE_PROC", flight)
    job.stop_clock(clock)
    script.do("DUMMY_OFF", thief)
    verger = script.put("DUMMY", town.at("church"))
    script.do("GET_DRIVER_INFO", thief, dummy=verger)
    script.do("CHANGE_PED_TYPE", verger, behaviour=cast.FLEES)
    script.do("DROP_WANTED_LEVEL")
    script.do("UNLOCK_DOOR", thief)

    job.needs(thief, msg("I said smite, not consume with fire. The money was in it."))
    job.say(msg("It is all in pennies, and you will never lift it. Bring me the car, with what is left of it on."))
    job.goal(msg("Drive the verger's car to the cemetery."))
    job.take(thief)
    job.drive_to(thief, town.at("cemetery"), radius=2)
    job.finish(25_000, msg("We shall bury it here, where moth and the diocese do not corrupt."))
