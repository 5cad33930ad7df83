"""Removals. Teaches the arrow, cars, the police, the spray shop and garages."""

from typing import Final

from gta.freeport.art.numbers import Model, Paint
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import ANY_COLOUR, Job, seconds
from gta.freeport.story.script import STOP
from gta.freeport.story.street import SPRAY_SHOPS
from gta.freeport.story.town import DOOR, Town
from gta.i18n import msg

CAR_THEFT: Final = 5
OWNERS_LUNCH: Final = 45


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    job = Job(board, msg("Removals"), DOT, town.pavement("start", 2, row=2))
    car = job.car(Model.COUPE, town.kerb("start", 5), Paint.YELLOW)
    owner = script.put("FUTUREPED", town.pavement("start", 12), behaviour=cast.STANDS)
    job.needs(car, msg("We collect cars, dear. We do not cremate them."))
    script.do(
        "BRIEF", text=msg("Aunt Dot here. That yellow Kestrel is behind on its payments. Stand by it and get in.")
    )
    script.do("SETUP_REPO", car, ped=owner)
    script.do("ARROWCAR", car)
    with job.meanwhile() as lunch:
        script.do("SURVIVE", frames=seconds(OWNERS_LUNCH))
        script.do(
            "MOBILE_BRIEF", text=msg("Here comes the owner. Stand in his way, and take it off him."), next=STOP
        )
    script.do("DO_REPO", car, frames=seconds(OWNERS_LUNCH), score=15_000)
    script.do("KILL_SIDE_PROC", lunch)
    script.do("DELAY_CRIME", car, crime=CAR_THEFT, frames=seconds(2))
    job.say(msg("Somebody has told the police. Follow the arrow into the spray shop: they never know a car twice."))
    with job.meanwhile() as alarm:
        script.do("SURVIVE", frames=seconds(4))
        script.do("INC_HEADS", 1, next=STOP)
    with job.driving(car, script.put("DUMMY", town.at("spray2"))):
        script.mark("unpainted")
        for colour in SPRAY_SHOPS.values():
            script.do("CHECK_CAR", car, colour=colour, next="painted")
        script.do("SURVIVE", next="unpainted")
        script.mark("painted")
    script.do("KILL_SIDE_PROC", alarm)
    job.say(msg("That colour suits you. Now bring it to my lock-up. Go easy on the handbrake."))
    door = script.put("SPECIFIC_DOOR", town.at("garage5"), True, **DOOR, car=car, colour=ANY_COLOUR)
    script.do("DOOR_ON", door)
    with job.driving(car, door):
        script.do("PARK", door)
    job.finish(20_000, msg("Lovely. Each job raises your multiplier, and there is another phone ringing already."))
