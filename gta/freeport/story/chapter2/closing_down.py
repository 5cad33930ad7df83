"""Closing Down. The vault, the getaway and the helicopter."""

from gta.freeport.art.numbers import Item, Model, Paint
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.script import STOP
from gta.freeport.story.town import DOOR, Town
from gta.i18n import msg


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    job = Job(board, msg("Closing Down"), DOT, town.pavement("plaza", -3), after=["Pest Control"])
    vault = town.at("garage6")
    script.do(
        "BRIEF",
        text=msg(
            "All that he owns is in one lock-up. It opens for his own van, and that van is now mostly dynamite."
        ),
    )
    van = job.car(Model.SECURITY_VAN, town.kerb("plaza", -7))
    intact = job.needs(van, msg("That was meant for the vault."))
    script.do("SETBOMB", van, bomb=cast.TIME_BOMB)
    door = script.put("SPECIFIC_DOOR_BOMB", vault, True, **DOOR, car=van)
    script.do("DOOR_ON", door)
    job.take(van)
    job.drive_to(van, vault, radius=0)
    script.do("OPEN_DOOR", door)
    script.do("DOOR_OFF", door)
    job.say(msg("Leave it there, and walk up the street. I have the button. Your cousin is bringing a car round."))
    with job.meanwhile() as button:
        job.walk_to(town.pavement("garage6", -4))
        script.do("EXPLODE_CAR", van, next=STOP)
    getaway = job.car(Model.MUSCLE_CAR, town.lane("garage6", -20).moved(0.25), Paint.BLACK, driven=True)
    script.do("GARAGE_SEND", getaway, place=script.put("DUMMY", town.lane("garage6", -8)))
    bang = job.trigger("DAMAGE_TRIG", vault, label="bang", radius=2)
    script.do("SET_KILLTRIG", bang, kickstart=intact, which=1, next=STOP)
    script.mark("bang")
    script.do("KILL_SIDE_PROC", button)
    script.do("BANK_ALARM_ON", place=door)
    spill = town.kerb("garage6", -7)
    loot = script.put("FUTUREDROP", spill, type=Item.BRIEFCASE)
    script.do("DROP_ON", loot)
    job.say(msg("The deeds to the port have landed up the street, in a case. Fetch them, and mind the flames."))
    job.walk_to(spill)
    script.do("OBTAIN", loot, score=10_000)
    with job.meanwhile():
        script.do("PED_OUT_OF_CAR", getaway, next=STOP)
    script.do("INC_HEADS", 2)
    job.say(msg("Every policeman that he ever bought is on the way. Take that car to the helipad!"))
    script.do("ARROWCAR", getaway)
    script.do("STEAL", getaway, frames=seconds(12))
    pad = town.at("helipad")
    script.do("ARROW", script.put("DUMMY", pad))
    job.wait_for("TRIGGER", pad, radius=5)
    script.do("DROP_WANTED_LEVEL")
    job.say(msg("He cannot pay them now, so they have gone home. Stand on the H."))
    job.walk_to(pad)
    script.do("BANK_ALARM_OFF", door)
    script.do("THROW_TO_POINT", loot, target=script.put("DUMMY", pad.moved(1)))
    job.finish(100_000, msg("Leave the car, dear. It knows too much."))
