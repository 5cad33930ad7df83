"""Couriers who leave the courthouse together, by different ways. All must be stopped, in any order."""

from typing import Final

from gta.builder.numbers import Model, Paint
from gta.builder.script import AGAIN, STOP, Location
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter4 import flight_risk
from gta.freeport.story.chapter4.allegiance import SOLD_OUT, Allegiance
from gta.freeport.story.chapter4.gunfights import (
    arm_the_player,
    call_off_the_police,
    defeat,
    offer_car,
    run_to_ground,
)
from gta.freeport.story.employers import GURNARD
from gta.freeport.story.job import Job
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Paper Trail")
WALKING: Final = 2
DRIVING: Final = 5
# The damage, in hundredths, at which a driver gives up.
DENTED: Final = 4
# At each stop on the way, a courier waits this long for a signature.
SIGNING_SECONDS: Final = 25
DELIVERED: Final = msg("A paper has been delivered, and is being read. Lips are being moved.")


def write(board: JobBoard, town: Town, allegiance: Allegiance) -> None:
    job = Job(board, TITLE, GURNARD, town.pavement("garage7", -6), after=[flight_risk.TITLE])
    script = job.script
    allegiance.tell(
        "BRIEF",
        msg("No ledgers being had, three statements have been sworn by Mr Crake. Crates have been left out."),
        msg("The ledgers have been copied four times. You are named on every page. Crates have been left out."),
    )
    call_off_the_police(job)
    car = job.car(Model.COUPE, town.kerb("garage7", -2), Paint.SILVER)
    arm_the_player(job, town.pavement("garage7", -5), town.pavement("garage7", -4))
    job.say(msg("The papers are about to be carried from the courthouse. It is to be proceeded to."))
    job.goal(msg("Drive to the courthouse."))
    offer_car(job, car)
    court = town.lane("courthouse")
    clerk = job.person(cast.STANDS, town.pavement("courthouse", -2), cast.DARK_SUIT)
    bubble = _courier(job, Model.BUBBLE_CAR, town.kerb("courthouse", 3), Paint.YELLOW)
    van = _courier(job, Model.VAN, town.kerb("courthouse", -5), Paint.RED)
    script.do("ARROW", script.put("DUMMY", court))
    job.wait_for("TRIGGER", court, radius=9)
    job.say(
        msg("The suspects have scattered. The one on foot is to be filed first. Signatures will be stopped for.")
    )
    job.goal(msg("Stop every courier before the papers are delivered."))
    job.pause(3)
    script.do("SET_PED_SPEED", clerk, speed=WALKING)
    station = script.put("DUMMY", town.pavement("police2"))
    script.do("PED_SENDTO", station, ped=clerk)
    with job.meanwhile():
        script.do("IS_NEAR", clerk, other=station, blocks=1, fail=AGAIN)
        script.do("IS_GOAL_DEAD", clerk, next=STOP, fail=job.failure(DELIVERED))
    _send(job, bubble, [town.lane(name) for name in ("compound4", "statue", "gasworks")])
    _send(job, van, [town.lane(name) for name in ("garage7", "spray3", "hospital")])
    with allegiance.only(SOLD_OUT):
        taxi = _courier(job, Model.TAXI, town.lane("compound3"), Paint.OWN)
        _send(job, taxi, [town.lane(name) for name in ("police2", "undertaker", "jetty2", "clocktower")])
    defeat(job, [clerk], 2500)
    _pursue(job, bubble, msg("One has been taken down. A small yellow vehicle is to be rammed, or shot."))
    _pursue(job, van, msg("A red van remains outstanding. It is to be made to sit down."))
    with allegiance.only(SOLD_OUT):
        _pursue(job, taxi, msg("The fourth copy has been put in a taxi. It is being charged to your aunt."))
    job.pause(3)
    job.finish(65_000, msg("No papers are known to have existed. This call is not being made."))


def _courier(job: Job, model: int, spot: Location, colour: int) -> int:
    car = job.car(model, spot, colour, driven=True)
    job.script.do("LOCK_DOOR", car)
    return car


def _send(job: Job, courier: int, stops: list[Location]) -> None:
    """The job is lost if the car reaches the last of the `stops`. Its driver gives up once it is dented."""
    script = job.script
    with job.meanwhile() as errand:
        for spot in stops:
            place = script.put("DUMMY", spot)
            script.do("GARAGE_SEND", courier, place=place)
            script.do("CAR_SPEED", courier, speed=DRIVING)
            script.do("IS_NEAR", courier, other=place, blocks=2, fail=AGAIN)
            job.pause(1 if spot is stops[-1] else SIGNING_SECONDS)
        script.do("SURVIVE", next=job.failure(DELIVERED))
    with job.meanwhile():
        script.do("IS_DAMAGED", courier, percent=DENTED, fail=AGAIN)
        script.do("KILL_SIDE_PROC", errand, score=2500)
        script.do("IS_GOAL_DEAD", courier, next=STOP)
        job.hear(msg("All right! I'm eating it! I'm only a temp!"))
        script.do("PED_OUT_OF_CAR", courier, next=STOP)


def _pursue(job: Job, courier: int, words: str) -> None:
    """Nothing is said of one who has been stopped already."""
    script, stopped = job.script, job.label("stopped")
    script.do("IS_DAMAGED", courier, percent=DENTED, next=stopped)
    job.say(words)
    run_to_ground(job, courier, DENTED)
    script.mark(stopped)
