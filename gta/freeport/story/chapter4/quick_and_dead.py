"""A race against rival undertakers: to the client, after two false alarms, and then to the last plot."""

from typing import Final

from gta.builder.numbers import Model, Paint
from gta.builder.script import AGAIN, Location
from gta.freeport.story.board import JobBoard
from gta.freeport.story.employers import COLEY
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("The Quick and the Dead")
# In pixels a frame. A rival tries hard only within `NECK_AND_NECK` blocks of the player, so the race stays close.
PRESSED: Final = 10
AT_EASE: Final = 5
NECK_AND_NECK: Final = 7
LONGEST_RACE: Final = 240
# The rival stops so long at each false alarm.
CONDOLING_SECONDS: Final = 5


def write(board: JobBoard, town: Town) -> None:
    job = Job(board, TITLE, COLEY, town.pavement("undertaker", -2))
    script = job.script
    job.brief(
        msg("Bream and Daughters have been reaching our clients first. Kindly take the hearse, and do not dawdle.")
    )
    hearse = job.car(Model.ESTATE, town.kerb("undertaker", 1), Paint.BLACK)
    job.needs(hearse, msg("Cremation is extra, and is not usually extended to the vehicle."))
    job.goal(msg("Get into the hearse."))
    job.take(hearse)
    bank, gasworks, casino = (town.lane(name) for name in ("bank", "gasworks", "casino"))
    job.say(
        msg("A banker has not stirred since Tuesday. The white car is Bream's. First to the bedside has the sale.")
    )
    job.pause(4)
    bream = _rival(job, town.lane("undertaker", -12))
    too_late = msg("Mr Bream has his tape measure out. We have been bereaved of a customer.")
    race = _race(job, bream, [bank, gasworks, casino], too_late)
    job.goal(msg("Beat the white car to the client."))
    job.drive_to(hearse, bank, radius=2)
    job.say(
        msg("He was only accruing. Happily, a gentleman at the gasworks has gone to look for a leak with a match.")
    )
    job.drive_to(hearse, gasworks, radius=2)
    job.say(
        msg("He has already been scattered. But somebody has won at the casino, and the shock was too much. Hurry.")
    )
    job.drive_to(hearse, casino, radius=2)
    script.do("KILL_SIDE_PROC", race)
    script.do("RED_ARROW_OFF")
    script.do("DUMMYON", bream)
    script.do("SURVIVE", score=5000)
    job.say(msg("Ours. Pause a moment, while he is helped aboard. Do not let go of his winnings."))
    job.goal(msg("Stop outside the casino."))
    job.stop_at(hearse, casino, 3)
    job.pause(4)
    job.say(
        msg("How awkward. Miss Bream has a client too, and the cemetery has one plot left. Proceed, with zest.")
    )
    job.pause(3)
    cemetery = town.lane("cemetery")
    daughter = _rival(job, town.lane("hotel", -2))
    _race(job, daughter, [cemetery], msg("The plot has gone. He will have to stay in the office."))
    job.goal(msg("Beat the white car to the cemetery."))
    job.drive_to(hearse, cemetery, radius=2)
    job.finish(45_000, msg("He has never travelled so fast. The family will be told that he did not feel a thing."))


def _rival(job: Job, spot: Location) -> int:
    car = job.car(Model.ESTATE, spot, Paint.WHITE, driven=True)
    job.script.do("LOCK_DOOR", car)
    return car


def _race(job: Job, rival: int, course: list[Location], lost: str) -> int:
    """The job is lost if `rival` finishes the `course`. The red arrow follows it."""
    script = job.script
    with job.meanwhile() as race:
        for spot in course:
            place = script.put("DUMMY", spot)
            script.do("GARAGE_SEND", rival, place=place)
            script.do("IS_NEAR", rival, other=place, blocks=2, fail=AGAIN)
            job.pause(1 if spot is course[-1] else CONDOLING_SECONDS)
        script.do("SURVIVE", next=job.failure(lost))
    with job.meanwhile(race):
        pacing, far = script.do("RED_ARROW", rival), job.label("far")
        script.do("IS_NEAR", rival, other=script.player, blocks=NECK_AND_NECK, fail=far)
        script.do("CAR_SPEED", rival, speed=PRESSED, next=pacing)
        script.mark(far)
        script.do("CAR_SPEED", rival, speed=AT_EASE, next=pacing)
    with job.meanwhile(race):
        script.do("SURVIVE", frames=seconds(LONGEST_RACE), next=job.failure(msg("By now he will have got better.")))
    return race
