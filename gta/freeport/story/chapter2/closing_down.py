"""Closing Down. The vault, the getaway and the helicopter."""

from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import STOP
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter2 import gale_warning, pest_control, season_ticket
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import GRACE, Job, seconds
from gta.freeport.story.town import DOOR, Town
from gta.i18n import msg
from gta.sim.geometry import BLOCK

TITLE: Final = msg("Closing Down")
WASTE: Final = msg("That was meant for the vault.")
# In seconds.
PILOTS_PATIENCE: Final = 60


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    earlier = [each.TITLE for each in (gale_warning, pest_control, season_ticket)]
    job = Job(board, TITLE, DOT, town.pavement("plaza", -3), after=earlier)
    job.brief(msg("All that he owns is in one lock-up, which opens for his own van. That is at the town hall."))
    van = job.car(Model.SECURITY_VAN, town.kerb("townhall", -5))
    intact = job.needs(van, WASTE)
    job.goal(msg("Take the armoured van."))
    job.take(van)
    job.say(msg("It looks so empty. Mr Coley keeps some dynamite for stony ground: call at the cemetery."))
    job.goal(msg("Stop the van in the cemetery."))
    job.stop_at(van, town.at("cemetery"))
    job.hear(msg("With our deepest sympathy. Please do not let the deceased near a flame."))
    script.do("SETBOMB", van, bomb=cast.TIME_BOMB)
    door, getaway = _blow_the_vault(job, van, intact, town)
    _get_away(job, door, getaway, town)
    job.finish(100_000, msg("Leave the car, dear. It knows too much."))


def _blow_the_vault(job: Job, van: int, intact: int, town: Town) -> tuple[int, int]:
    """Gives its door, and the getaway car."""
    script, vault = job.script, town.at("garage6")
    job.say(msg("Now drive it into his lock-up. And hands off {fire}, dear."))
    job.goal(msg("Drive the van into the lock-up."))
    door = script.put("SPECIFIC_DOOR_BOMB", vault, True, **DOOR, car=van)
    script.do("DOOR_ON", door)
    job.drive_to(van, vault, radius=0)
    with job.meanwhile() as button:
        # The first arrow is too near to drive to, so the van is left where it is.
        first = script.put("DUMMY", vault.moved(1))
        script.do("ARROW", first)
        script.do("LOCATE", first, pixels=2 * int(BLOCK))
        job.walk_to(town.pavement("garage6", -8))
        script.do("IS_NEAR", van, other=script.put("DUMMY", vault), blocks=3, fail=job.failure(WASTE))
        script.do("KILL_SIDE_PROC", intact)
        script.do("EXPLODE_CAR", van)
        # The trigger comes first, unless the van was left before it was armed.
        script.do("SURVIVE", frames=GRACE, next="alarm")
    bang = job.trigger("DAMAGE_TRIG", vault, label="bang", radius=2)
    script.do("OPEN_DOOR", door)
    script.do("DOOR_OFF", door)
    job.say(msg("Leave it there, and walk up the street. I have the button. Your cousin is bringing a car round."))
    job.goal(msg("Get out, and walk up the street."))
    getaway = job.car(Model.MUSCLE_CAR, town.lane("garage6", -24).moved(0.25), Paint.BLACK, driven=True)
    script.do("GARAGE_SEND", getaway, place=script.put("DUMMY", town.lane("garage6", -12)))
    script.do("SET_KILLTRIG", bang, kickstart=intact, which=1, next=STOP)
    script.mark("bang")
    script.do("KILL_SIDE_PROC", button)
    script.do("WAIT_FOR_PLAYER", door, blocks=4)
    job.walk_to(town.pavement("garage6", -8))
    script.mark("alarm")
    script.do("BANK_ALARM_ON", place=door)
    return door, getaway


def _get_away(job: Job, door: int, getaway: int, town: Town) -> None:
    script, spill = job.script, town.kerb("garage6", -11)
    loot = script.put("FUTUREDROP", spill, type=Item.BRIEFCASE)
    script.do("DROP_ON", loot)
    job.say(msg("The deeds to the port have landed up the street, in a case. Fetch them, and mind the flames."))
    job.goal(msg("Pick up the case."))
    job.walk_to(spill)
    script.do("OBTAIN", loot, score=10_000)
    with job.meanwhile():
        script.do("PED_OUT_OF_CAR", getaway, next=STOP)
    job.say(msg("Every policeman that he ever bought is on the way. Take that car to the helipad!"))
    job.goal(msg("Get to the helipad."))
    script.do("ARROWCAR", getaway)
    script.do("STEAL", getaway, frames=seconds(12))
    script.do("INC_HEADS", 2)
    clock = job.clock(PILOTS_PATIENCE, msg("The pilot has gone. He charges by the minute, so I cannot be sorry."))
    pad = town.at("helipad")
    script.do("ARROW", script.put("DUMMY", pad))
    job.wait_for("TRIGGER", pad, radius=5)
    job.stop_clock(clock)
    script.do("DROP_WANTED_LEVEL")
    job.say(msg("He cannot pay them now, so they have gone home. Stand on the pad."))
    job.goal(msg("Stand on the pad."))
    job.walk_to(pad)
    script.do("BANK_ALARM_OFF", door)
    script.do("THROW_TO_POINT", loot, target=script.put("DUMMY", pad.moved(1)))
