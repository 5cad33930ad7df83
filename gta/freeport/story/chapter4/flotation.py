"""The finale: a gunfight at the bank, a chase down the river after a decoy, and the Commodore's second funeral."""

from typing import Final

from gta.builder.numbers import Model, Paint
from gta.builder.script import AGAIN, Location
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.boats import BERTH, afloat, embark, launch, moor
from gta.freeport.story.chapter4.allegiance import LOYAL, SOLD_OUT, Allegiance
from gta.freeport.story.chapter4.gunfights import (
    arm_the_player,
    call_off_the_police,
    defeat,
    gunman,
    run_to_ground,
)
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Flotation")
# In pixels a frame.
DECOY_SPEED: Final = 9
ESCORT_SPEED: Final = 9
# The damage, in hundredths, at which the decoy heaves to.
HOLED: Final = 9
TIDE_SECONDS: Final = 40
FUSE_SECONDS: Final = 12


def write(board: JobBoard, town: Town, allegiance: Allegiance) -> None:
    job = Job(board, TITLE, DOT, town.pavement("hospital", 2), after=list(board.postings))
    job.brief(
        msg("He has floated my town on the stock exchange, dear, and is at the bank for the proceeds. Last orders.")
    )
    call_off_the_police(job)
    _storm_the_bank(job, town, allegiance)
    jetty, quay = town.at("jetty2"), town.at("jetty4")
    job.say(msg("He has slipped out at the back, and down to the river. Skipper Ling has left you a launch."))
    boat = moor(job, jetty, Paint.BLACK)
    afloat_still = job.needs(boat, msg("That was a burial at sea, dear, but of the wrong party."))
    decoy = launch(job, afloat(jetty, 4, 14).turned(1), Paint.PURPLE, driven=True)
    job.script.do("LOCK_DOOR", decoy)
    job.goal(msg("Go to the jetty."))
    job.script.do("ARROW", job.script.put("DUMMY", jetty))
    job.wait_for("TRIGGER", jetty, radius=4)
    job.say(msg("Mind the long box in the back. It is the one that we kept, and Miss Marlin has stuffed it."))
    embark(job, boat)
    _chase(job, decoy, quay, allegiance)
    _bury(job, boat, quay, afloat_still)
    job.finish(250_000, msg("There goes his other hat. And this time, dear, he is in it."))


def _storm_the_bank(job: Job, town: Town, allegiance: Allegiance) -> None:
    script, bank = job.script, town.pavement("bank")
    job.car(Model.LIMOUSINE, town.kerb("bank", 2), Paint.WHITE)
    guards = [gunman(job, bank.moved(along, -0.2), cast.RED_GANG, cast.STANDS) for along in (2, 1, -1, -2, -4)]
    arm_the_player(job, town.pavement("hospital", 1), town.pavement("hospital", 0))
    with allegiance.only(LOYAL):
        for along in (-6, -7):
            job.person(cast.FRIEND, town.pavement("hospital", along), cast.DARK_SUIT, script.player)
    allegiance.tell(
        "MOBILE_BRIEF",
        msg(
            "His last men are on the steps. My nephews will walk with you. They have been so looking forward to it."
        ),
        msg("His last men are on the steps. I would lend you my nephews, but they seem to have gone off you."),
    )
    job.pause(5)
    for guard in guards:
        script.do("CHANGE_PED_TYPE", guard, behaviour=cast.CHASES_WELL, target=script.player)
    job.goal(msg("See to the guards at the bank."))
    defeat(job, guards, 1000)


def _chase(job: Job, decoy: int, quay: Location, allegiance: Allegiance) -> None:
    script, sea = job.script, job.script.put("DUMMY", afloat(quay, 4, 12))
    job.say(msg("That launch has his hat in it. Ram it before it reaches the sea."))
    job.goal(msg("Ram the launch that has the hat."))
    script.do("ARROWCAR", decoy)
    job.pause(4)
    script.do("START_HIRED_ESC", decoy, place=sea)
    script.do("CAR_SPEED", decoy, speed=DECOY_SPEED)
    with job.meanwhile() as escape:
        gone = job.failure(msg("Out to sea again. I am running out of black dresses."))
        script.do("IS_NEAR", decoy, other=sea, blocks=3, next=gone, fail=AGAIN)
    _escort(job, afloat(quay, 4, -50))
    with allegiance.only(SOLD_OUT):
        _escort(job, afloat(quay, 3, -30))
    run_to_ground(job, decoy, HOLED)
    script.do("KILL_SIDE_PROC", escape)
    script.do("DUMMY_OFF", decoy, score=10_000)
    script.do("ARROW_OFF")
    allegiance.tell(
        "SPEECH_BRIEF",
        msg(
            "Stop! It is I, Crake! I am wearing this hat under protest. My client is at the docks, with the money."
        ),
        msg(
            "Stop! It is I, Crake! We had an understanding! Very well: he is at the docks. I shall want a receipt."
        ),
    )
    job.pause(5)


def _escort(job: Job, spot: Location) -> None:
    hunter = launch(job, spot.turned(-1), Paint.RED, driven=True)
    job.script.do("HUNTON", hunter, quarry=job.script.player)
    job.script.do("CAR_SPEED", hunter, speed=ESCORT_SPEED)


def _bury(job: Job, boat: int, quay: Location, afloat_still: int) -> None:
    """The coffin goes off when the player is ashore, or when its fuse runs out."""
    script, bang = job.script, job.label("bang")
    flagship = launch(job, afloat(quay, 2, 1).turned(1), Paint.YELLOW, driven=True)
    script.do("LOCK_DOOR", flagship)
    script.do("SET_NO_COLLIDE", flagship)
    job.say(msg("He sails on the tide. Take him his coffin, dear, and moor it next to his yellow launch."))
    job.goal(msg("Moor beside the Commodore, at the docks."))
    tide = job.clock(TIDE_SECONDS, msg("Time and tide, dear. He has had both."))
    job.drive_to(boat, afloat(quay, 1), BERTH)
    job.stop_clock(tide)
    script.do("KILL_SIDE_PROC", afloat_still)
    job.say(msg("Now get out, and step ashore. It is ticking, and it is not a long service."))
    job.goal(msg("Stop by the jetty, and get out."))
    script.do("KF_BRIEF_GENERAL", seconds=FUSE_SECONDS)
    with job.meanwhile() as fuse:
        script.do("SURVIVE", frames=seconds(FUSE_SECONDS), next=bang)
    job.walk_to(quay.moved(-1))
    script.mark(bang)
    script.do("KILL_PROCESS", fuse)
    script.do("KF_CANCEL_GENERAL")
    script.do("ARROW_OFF")
    for each in (boat, flagship):
        script.do("SETBOMB", each, bomb=cast.TIME_BOMB)
        script.do("EXPLODE_CAR", each)
    for ahead, left in ((2, 0), (1, 1), (1, -1), (2, 2), (2, -1), (1, 0)):
        job.pause(0.3)
        script.do("EXPL_NO_FIRE", script.put("DUMMY", afloat(quay, ahead, left)))
    job.pause(2)
