"""Couriers who leave the courthouse together, by different ways. All must be stopped, in any order."""

from typing import Final

from gta.freeport.art.numbers import Model, Paint
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter4 import flight_risk
from gta.freeport.story.chapter4.allegiance import SOLD_OUT, Allegiance
from gta.freeport.story.chapter4.gunfights import arm_the_player, call_off_the_police, defeat
from gta.freeport.story.employers import GURNARD
from gta.freeport.story.job import Job
from gta.freeport.story.script import AGAIN, STOP, Location
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Paper Trail")
WALKING: Final = 2
DRIVING: Final = 6
# At each stop on the way, a courier waits this long for a signature.
SIGNING_SECONDS: Final = 20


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
    script.do("ARROWCAR", car)
    script.do("STEAL", car, frames=400)
    court = town.lane("courthouse")
    clerk = job.person(cast.STANDS, town.pavement("courthouse", -2), cast.DARK_SUIT)
    bubble = _courier(job, Model.BUBBLE_CAR, town.kerb("courthouse", 3), Paint.YELLOW)
    van = _courier(job, Model.VAN, town.kerb("courthouse", -5), Paint.RED)
    script.do("ARROW", script.put("DUMMY", court))
    job.wait_for("TRIGGER", court, radius=9)
    job.say(
        msg("The suspects have scattered. Each is to be shot, or otherwise filed. Signatures will be stopped for.")
    )
    job.goal(msg("Stop every courier before the papers are delivered."))
    job.pause(3)
    script.do("SET_PED_SPEED", clerk, speed=WALKING)
    _send(job, clerk, [town.pavement("police2")], on_foot=True)
    _send(job, bubble, [town.lane(name) for name in ("mint", "gasworks", "hospital")])
    _send(job, van, [town.lane(name) for name in ("undertaker", "spray3", "bank", "townhall", "police")])
    with allegiance.only(SOLD_OUT):
        taxi = _courier(job, Model.TAXI, town.lane("compound3"), Paint.OWN)
        _send(job, taxi, [town.lane(name) for name in ("stadium", "park", "church", "cinema", "diner", "casino")])
    defeat(job, [clerk], 2500)
    job.say(msg("One has been taken down. A small yellow vehicle is being sought."))
    defeat(job, [bubble], 2500)
    job.say(msg("It has been crossed out. A red van remains outstanding."))
    defeat(job, [van], 2500)
    with allegiance.only(SOLD_OUT):
        job.say(msg("The fourth copy has been put in a taxi. It is being charged to your aunt."))
        defeat(job, [taxi], 2500)
    job.finish(65_000, msg("No papers are known to have existed. This call is not being made."))


def _courier(job: Job, model: int, spot: Location, colour: int) -> int:
    car = job.car(model, spot, colour, driven=True)
    job.script.do("LOCK_DOOR", car)
    return car


def _send(job: Job, courier: int, stops: list[Location], on_foot: bool = False) -> None:
    """The job is lost if the courier reaches the last of the `stops`."""
    script = job.script
    with job.meanwhile():
        for spot in stops:
            place = script.put("DUMMY", spot)
            if on_foot:
                script.do("PED_SENDTO", place, ped=courier)
            else:
                script.do("GARAGE_SEND", courier, place=place)
                script.do("CAR_SPEED", courier, speed=DRIVING)
            script.do("IS_NEAR", courier, other=place, blocks=2, fail=AGAIN)
            job.pause(1 if spot is stops[-1] else SIGNING_SECONDS)
        delivered = job.failure(msg("A paper has been delivered, and is being read. Lips are being moved."))
        script.do("IS_GOAL_DEAD", courier, next=STOP, fail=delivered)
