"""Two things to fetch and put on their marks, for one big explosion with the player driving out of it."""

from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import AGAIN, STOP, Location
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter4.gunfights import call_off_the_police
from gta.freeport.story.employers import MARLIN
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Close-Up")
# The damage, in hundredths, at which the tanker goes up and the limousine is no use.
SHAKEN: Final = 3
SHABBY: Final = 3
MINDERS_SPEED: Final = 16
FUSE_SECONDS: Final = 5
CLEAR: Final = 3


def write(board: JobBoard, town: Town) -> None:
    job = Job(board, TITLE, MARLIN, town.pavement("market", -3))
    script, lot = job.script, town.at("backlot")
    job.brief(msg("Darling! I have one shot left, and no ending. Somebody has left a petrol tanker there. Get in."))
    cones = [script.put("FUTURE", lot.moved(ahead, left), type=Item.CONE) for ahead in (0, 3) for left in (-4, 4)]
    for cone in cones:
        script.do("MAKEOBJ", cone)
    job.person(cast.STANDS, lot.moved(-5, 5), cast.WHITE_SUIT)
    job.car(Model.COUPE, lot.moved(-2, 4).turned(1), Paint.ORANGE)
    tanker = job.car(Model.TANKER, town.kerb("market", 4))
    props = job.needs(tanker, msg("Gorgeous, darling. And the camera was pointing at my lunch."))
    with job.meanwhile(props):
        script.do("IS_DAMAGED", tanker, percent=1, fail=AGAIN)
        job.say(msg("Is it meant to hiss like that? Not again, darling."))
        job.pause(1)
        script.do("IS_DAMAGED", tanker, percent=SHAKEN, fail=AGAIN)
        script.do("EXPLODE_CAR", tanker, next=STOP)
    job.goal(msg("Fetch the tanker."))
    job.take(tanker)
    job.say(
        msg("It's real petrol: the pretend kind costs more. Bring it to my backlot, and don't bump into anything.")
    )
    _put_on_its_mark(job, tanker, lot.moved(2, -2))

    job.say(
        msg("Divine. Now the villain's car. The Commodore has left a limousine by the bomb shop. Call it casting.")
    )
    limousine = job.car(Model.LIMOUSINE, town.kerb("bombshop2", 3), Paint.WHITE)
    shabby = msg("It has to look expensive before it blows up, darling. That is the whole of cinema.")
    job.needs(limousine, shabby, props)
    with job.meanwhile(props):
        script.do("IS_DAMAGED", limousine, percent=SHABBY, fail=AGAIN, next=job.failure(shabby))
    job.goal(msg("Fetch the limousine."))
    job.take(limousine, 2500)
    job.say(msg("His chauffeur wants it back. Keep it pretty, darling: it has a close-up."))
    job.pause(4)
    minder = job.car(Model.SALOON, town.lane("bombshop2", -9), Paint.BLACK, driven=True)
    script.do("HUNTON", minder, quarry=script.player)
    script.do("CAR_SPEED", minder, speed=MINDERS_SPEED)
    with job.meanwhile():
        script.do("IS_NEAR", limousine, other=cones[0], blocks=8, fail=AGAIN)
        script.do("DUMMYON", minder, next=STOP)
    star = job.car(Model.CONVERTIBLE, lot.moved(-4, 1), Paint.RED)
    job.needs(star, msg("That car was my mother's, darling. She thinks that it is in the garage."), props)
    _put_on_its_mark(job, limousine, lot.moved(2, 2))

    job.say(msg("Now, you. Take the red car, drive between them, and keep going. Don't look back: stars never do."))
    job.goal(msg("Drive the red car between the tanker and the limousine."))
    call_off_the_police(job)
    job.take(star)
    job.drive_to(star, lot.moved(2))
    job.say(msg("Action! Drive, darling, drive!"))
    script.do("KILL_SIDE_PROC", props)
    script.do("KF_BRIEF_GENERAL", seconds=FUSE_SECONDS)
    script.do("ARROW", script.put("DUMMY", lot.moved(7, 0)))
    _burn_the_fuse(job, lot.moved(2), [tanker, limousine])
    job.pause(3)
    job.say(
        msg("Cut! What is all that paper, fluttering down? Darling, I think his army's wages were in the boot.")
    )
    job.pause(5)
    job.finish(
        50_000, msg("It's the dearest shot in the history of film, and it didn't cost me a penny. That's a wrap.")
    )


def _put_on_its_mark(job: Job, car: int, mark: Location) -> None:
    script = job.script
    job.goal(msg("Park it on its mark at the backlot, and get out."))
    job.stop_at(car, mark, 2)
    script.do("PED_OUT_OF_CAR", script.player, score=2500)
    script.do("LOCK_DOOR", car)


def _burn_the_fuse(job: Job, middle: Location, cars: list[int]) -> None:
    """They go up as soon as the player is clear, so as to be in the picture, or else when the time is out."""
    script, bang = job.script, job.label("bang")
    place = script.put("DUMMY", middle)
    with job.meanwhile() as fuse:
        script.do("SURVIVE", frames=seconds(FUSE_SECONDS), next=bang)
    script.do("WAIT_FOR_PLAYER", place, blocks=CLEAR)
    script.mark(bang)
    script.do("KILL_PROCESS", fuse)
    script.do("KF_CANCEL_GENERAL")
    for car in cars:
        script.do("SETBOMB", car, bomb=cast.TIME_BOMB)
        script.do("EXPLODE_CAR", car, score=5000)
    for face in range(4):
        script.do("EXPLODE", place, face=face)
    script.do("ARROW_OFF")
