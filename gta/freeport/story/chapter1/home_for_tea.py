"""A lap of honour, whose finish wins the chapter."""

from gta.builder.numbers import Model, Paint
from gta.builder.script import AGAIN, STOP
from gta.freeport.story.board import JobBoard
from gta.freeport.story.job import seconds
from gta.freeport.story.town import Town
from gta.i18n import msg


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    script.scope = "Tea"
    car = script.put("FUTURECAR", town.at("quay").moved(-2, -3).turned(2), model=Model.SUPERCAR)
    script.do("PARKED_ON", car, colour=Paint.YELLOW)
    script.do("ARROWCAR", car)
    script.do("STEAL", car, frames=seconds(20))
    first, second, last = (town.lane(name) for name in ("warehouse", "bank", "townhall"))
    finish = script.put("FINAL_MULTI", last, radius=2)
    middle = script.put("MIDPOINT_MULTI", second, trigger=finish, radius=2)
    opening = script.put("MIDPOINT_MULTI", first, trigger=middle, radius=2)
    script.put("MID_MULTI_SETUP", first, trigger=opening)
    watch = script.put("CLOCK_START", first, radius=2)
    gun, stop = (
        script.put("CANNON_START", first, radius=255),
        script.put("CLOCK_STOP", second, trigger=watch, radius=2),
    )
    for trigger in (opening, watch, stop, gun):
        script.do("ENABLE", trigger)
    script.do(
        "MOBILE_BRIEF",
        text=msg("I am at the town hall, buying a councillor. Come the pretty way: follow the arrow."),
    )
    script.do("ARROW", opening)
    script.do("WAIT_FOR_PLAYERS", middle, fail=AGAIN)
    script.do("MOBILE_BRIEF", text=msg("The kettle is on. Put your foot down."), next=STOP)
