"""Due Process. A witness drives himself to court, and the player sees that he gets there."""

from typing import Final

from gta.builder.numbers import Model, Paint
from gta.builder.script import AGAIN, Location
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter2 import screen_test
from gta.freeport.story.employers import GURNARD
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.town import Town, across_the_avenue
from gta.i18n import msg
from gta.sim.state.combat import Pickup

TITLE: Final = msg("Due Process")
WITHDRAWN: Final = msg("The witness has been withdrawn. Parts of him are still being looked for.")
PACE: Final = 10
SECONDS_A_LEG: Final = 100


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    job = Job(board, TITLE, GURNARD, town.pavement("police", 4), after=[screen_test.TITLE])
    gun = job.crate(Pickup.MACHINE_GUN, town.pavement("police", -1), 90)
    job.crate(Pickup.ARMOUR, town.pavement("police", -3))
    truck = job.car(Model.PICKUP, town.kerb("police", -5), Paint.BLUE)
    job.brief(
        msg("A witness against the Commodore is to be got to court. Evidence has been left in a crate. Take it.")
    )
    job.goal(msg("Punch the crate open, and take the gun."))
    script.do("ARROW", gun)
    script.do("IS_POWERUP_DONE", gun, fail=AGAIN)

    witness = job.car(
        Model.SALOON, across_the_avenue(town.lane("police", -12)).moved(0, -0.75), Paint.WHITE, driven=True
    )
    script.do("DUMMY_OFF", witness)
    script.do("LOCK_DOOR", witness)
    job.needs(witness, WITHDRAWN)
    job.say(msg("A truck has been provided. He is to be found across the avenue, in a white car, being nervous."))
    job.goal(msg("Find the white car."))
    script.do("ARROWCAR", truck)
    script.do("STEAL", truck, frames=seconds(20))
    script.do("ARROWCAR", witness)
    script.do("IS_NEAR", witness, other=script.player, blocks=3, fail=AGAIN)
    job.hear(msg("Are you my escort? I was promised four motorcycles. Do keep up."))
    job.pause(3)

    _escort(
        job,
        witness,
        across_the_avenue(town.lane("bombshop1", 3)),
        2,
        msg("Objections are being raised, from the pavement. They are to be overruled."),
    )
    job.hear(msg("Is it over? I saw nothing. Oh, no: I am to say that I saw everything."))
    job.pause(2)
    _escort(
        job,
        witness,
        town.lane("courthouse", -2),
        3,
        msg("Further objections have been lodged. Some of them in his door."),
    )
    _see_him_in(job, witness, town)
    job.finish(
        35_000, msg("The whole truth has been told, as rehearsed. A warrant has been issued for the Commodore.")
    )


def _escort(job: Job, witness: int, stop: Location, count: int, alarm: str) -> None:
    """`count` gunmen stand just beyond `stop`, and hold their fire until the player has caught up."""
    script, place = job.script, job.script.put("DUMMY", stop)
    gunmen = [job.person(cast.STANDS, stop.moved(each, -1.25), cast.RED_GANG) for each in range(count)]
    job.goal(msg("Stay with the white car."))
    script.do("ARROWCAR", witness)
    script.do("GARAGE_SEND", witness, place=place)
    script.do("CAR_SPEED", witness, speed=PACE)
    with job.within(SECONDS_A_LEG, job.failure(msg("The court has been kept waiting, and has gone to lunch."))):
        script.do("IS_NEAR", witness, other=place, blocks=3, fail=AGAIN)
        script.do("DUMMY_OFF", witness)
        script.do("IS_NEAR", witness, other=script.player, blocks=7, fail=AGAIN)
    job.say(alarm)
    job.goal(msg("Shoot the gunmen, or run them over."))
    for gunman in gunmen:
        script.do("CHANGE_PED_TYPE", gunman, behaviour=cast.SHOOTS_AT_A_CAR, target=witness)
    for gunman in gunmen:
        script.do("ARROWPED", gunman)
        script.do("IS_GOAL_DEAD", gunman, fail=AGAIN, score=1000)
        script.do("DROP_WANTED_LEVEL")


def _see_him_in(job: Job, car: int, town: Town) -> None:
    """He loses his nerve, and must be walked to the door."""
    script, door = job.script, town.at("courthouse")
    witness = script.put("DUMMY", door)
    script.do("GET_DRIVER_INFO", car, dummy=witness)
    script.do("CHANGE_PED_TYPE", witness, behaviour=cast.FOLLOWS, target=script.player)
    job.needs(witness, WITHDRAWN)
    job.hear(msg("I can't go in alone. Would you walk me to the door? You need not hold my hand."))
    job.goal(msg("Walk to the courthouse's door."))
    job.walk_to(door)
