"""A New Coat. It teaches taking any car, the police and the spray shop."""

from typing import Final

from gta.builder.numbers import Model, Paint
from gta.builder.script import STOP
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter1 import removals
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("A New Coat")
CAR_THEFT: Final = 5
MATINEE_SECONDS: Final = 150
# The police are told when the car is so many blocks from the spray shop.
LAST_STRETCH: Final = 15


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    job = Job(board, TITLE, DOT, town.pavement("garage1", 4), after=[removals.TITLE])
    car = job.car(Model.CONVERTIBLE, town.kerb("cinema", 2), Paint.RED)
    owner = script.put("FUTUREPED", town.pavement("cinema", -8), behaviour=cast.STANDS)
    job.needs(car, msg("I asked for a new coat of paint, not a coat of soot."))
    pardon = removals.keep_the_police_away(job)
    job.brief(
        msg("The magistrate is at the pictures, and his Riviera is not. Borrow any car, and go and fetch it.")
    )
    job.goal(msg("Take the red car outside the cinema."))
    script.do("SETUP_REPO", car, ped=owner)
    script.do("ARROWCAR", car)
    with job.meanwhile() as matinee:
        job.pause(MATINEE_SECONDS)
        script.do("MOBILE_BRIEF", text=msg("The film is over. Stand in his way, and take it off him."), next=STOP)
    script.do("DO_REPO", car, frames=seconds(MATINEE_SECONDS), score=5000)
    script.do("KILL_SIDE_PROC", matinee)

    job.say(msg("Drive off when you are ready. Somebody is sure to tell the police, and it is time that you met."))
    job.goal(msg("Drive away from the cinema."))
    job.drive_to(car, town.at("spray1"), radius=LAST_STRETCH)
    script.do("KILL_SIDE_PROC", pardon)
    script.do("DELAY_CRIME", car, crime=CAR_THEFT)
    job.pause(0.2)
    script.do("DROP_WANTED_LEVEL")
    script.do("INC_HEADS", 1)
    job.say(msg("There. Now follow the arrow into the spray shop: they never know a car twice."))
    job.lose_the_police()

    job.say(msg("That colour suits you. Remember it whenever you are wanted. Now, my lock-up by the Strand."))
    job.goal(msg("Drive into Aunt Dot's lock-up."))
    job.garage(car, town.at("garage5"))
    job.finish(20_000, msg("I have recommended you to some friends. Answer whichever phone you like: see the map."))
