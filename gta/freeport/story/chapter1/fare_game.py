"""Fare Game. A passenger, a chase against the clock, and a chase on foot."""

from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import AGAIN, STOP
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter1 import a_new_coat
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import ANY_COLOUR, Job
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Fare Game")
HUNTERS_PACE: Final = 14


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    job = Job(board, TITLE, DOT, town.pavement("garage5", -8), after=[a_new_coat.TITLE])
    script.do(
        "BRIEF", text=msg("The Commodore's bookkeeper wants to change sides. Fetch him from the hotel, in a taxi.")
    )
    taxi = job.car(Model.TAXI, town.kerb("garage5", -5))
    job.needs(taxi, msg("I doubt that he will get into that."))
    job.goal(msg("Take a taxi to the hotel."))
    job.take(taxi)
    cab, hotel = script.put("MY_MODEL", town.lane("hotel")), town.lane("hotel")
    with job.driving(taxi, script.put("DUMMY", hotel)):
        job.wait_for("CORRECT_MOD_TRIG", hotel, radius=2, model=Model.TAXI)
    job.cars.append(cab)
    script.do("GET_CAR_INFO", script.player, dummy=cab, fail=AGAIN)
    job.needs(cab, msg("A taxi in that state is a skip."))
    clerk = job.person(cast.STANDS, town.at("hotel"), cast.DARK_SUIT)
    job.needs(clerk, msg("A dead bookkeeper keeps no books."))
    script.do("SPEECH_BRIEF", text=msg("Taxi! Stop there, I'm coming!"))
    script.do("ARROWPED", clerk)
    job.goal(msg("Wait for the bookkeeper to get in."))
    job.pick_up(clerk, cab, msg("He could not get to the door, so he has taken the bus."))
    script.do("ARROWCAR", cab)
    script.do("CHECK_CAR", cab, colour=ANY_COLOUR, fail=AGAIN)
    script.do("LOCK_DOOR", cab)
    script.do("SPEECH_BRIEF", text=msg("The diner, and quickly. Those are not my friends behind us."))
    hunters = [job.car(Model.SALOON, town.lane("hotel", -far), Paint.BLACK, driven=True) for far in (4, 6)]
    for hunter in hunters:
        script.do("HUNTON", hunter, quarry=script.player)
        script.do("CAR_SPEED", hunter, speed=HUNTERS_PACE)
    job.trigger("CARWAIT_TRIG", hotel, label="dawdling", car=cab)
    job.trigger("CARSTUCK_TRIG", hotel, label="off the road", car=cab)
    job.goal(msg("Drive the bookkeeper to the diner."))
    clock = job.clock(120, msg("He has had time to think, and has changed sides again."))
    job.drive_to(cab, town.lane("diner"))
    job.stop_clock(clock)
    for hunter in hunters:
        script.do("HUNTOFF", hunter)
    script.do("UNLOCK_DOOR", cab)
    script.do("SPEECH_BRIEF", text=msg("Here will do. Stop the car."))
    job.goal(msg("Stop the taxi."))
    script.do("ARROWPED", clerk)
    script.do("PED_OUT_OF_CAR", clerk)
    script.do("CHANGE_PED_TYPE", clerk, behaviour=cast.FLEES, target=script.player)
    script.do("SET_PED_SPEED", clerk, speed=2)
    job.say(msg("He's off, with my ledger, and no tip. Get out and thump him with {fire}. I want him alive."))
    job.goal(msg("Catch the bookkeeper, and punch him."))
    script.do("IS_PED_STUNNED", clerk, fail=AGAIN, score=2500)
    script.do("OBTAIN", script.put("FUTURE", hotel, type=Item.BRIEFCASE), next="done")
    script.mark("dawdling")
    script.do("SPEECH_BRIEF", text=msg("Is the meter running? Because we are not."), next=STOP)
    script.mark("off the road")
    script.do("SPEECH_BRIEF", text=msg("I believe that cars go on the grey part."), next=STOP)
    script.mark("done")
    job.finish(25_000, msg("Two sets of books, and both of them wrong. This will make lovely reading."))
