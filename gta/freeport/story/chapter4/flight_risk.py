"""A dash to the airstrip after Aunt Dot's ledgers, and the choice of whom to give them to."""

from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import STOP, Location
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter4 import hard_of_hearing
from gta.freeport.story.chapter4.allegiance import LOYAL, SOLD_OUT, Allegiance
from gta.freeport.story.chapter4.gunfights import arm_the_player, call_off_the_police, defeat, gunman, offer_car
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import Job
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Flight Risk")
BOARDING_SECONDS: Final = 36
# South and east of the helicopter.
POSTS: Final = ((2, -2), (3, 1), (-1, 3), (-2, -3), (5, -4), (-5, 2))
BRIBE: Final = 100_000


def write(board: JobBoard, town: Town, allegiance: Allegiance) -> None:
    job = Job(board, TITLE, DOT, town.pavement("garage3", 2), after=[hard_of_hearing.TITLE])
    script, strip = job.script, town.at("airstrip")
    job.brief(
        msg("My accountant has bought a sun hat, and my ledgers are missing. Take what is in the crates, dear.")
    )
    call_off_the_police(job)
    car = job.car(Model.MUSCLE_CAR, town.kerb("garage3", 7), Paint.BLUE)
    arm_the_player(job, town.pavement("garage3", 3), town.pavement("garage3", 4))
    job.say(msg("He has a helicopter waiting at the airstrip. Take the blue car, and see him off."))
    job.goal(msg("Get into the blue car."))
    offer_car(job, car)
    helicopter = job.car(Model.HELICOPTER, strip)
    script.do("SET_NO_COLLIDE", helicopter)
    guards = [gunman(job, strip.moved(*at), cast.SOLDIER, cast.STANDS) for at in POSTS]
    clock = job.clock(BOARDING_SECONDS, msg("He has flown, with forty years of my arithmetic."))
    job.goal(msg("Get to the airstrip."))
    gate = strip.moved(-7, -5)
    script.do("ARROW", script.put("DUMMY", gate))
    job.wait_for("TRIGGER", gate, radius=3)
    job.stop_clock(clock)
    job.say(msg("He is still in the duty-free. Shoot the helicopter, dear, and anyone who minds."))
    job.pause(4)
    for guard in guards:
        script.do("CHANGE_PED_TYPE", guard, behaviour=cast.CHASES_WELL, target=script.player)
    job.goal(msg("Shoot the guards and the helicopter."))
    defeat(job, [*guards, helicopter], 1000)
    job.say(msg("Oh. He had checked his luggage in. There are three volumes, all over the runway."))
    _gather(job, [strip.moved(-5, -2), strip.moved(-7, 2), strip.moved(-12, -1)])
    _choose(job, town, allegiance)
    job.finish(
        60_000, msg("So that's that, dear. I always say that you can tell a lot about people from their driving.")
    )


def _gather(job: Job, spots: list[Location]) -> None:
    """In any order."""
    script = job.script
    job.goal(msg("Pick up the three ledgers."))
    ledgers = [script.put("FUTUREDROP", spot, type=Item.PARCEL) for spot in spots]
    found = [script.put("COUNTER", spot) for spot in spots]
    for ledger, flag in zip(ledgers, found, strict=True):
        script.do("DROP_ON", ledger)
        script.do("SET_COUNTER", flag, number=0)
        with job.meanwhile():
            script.do("LOCATE", ledger, pixels=36)
            script.do("SET_COUNTER", flag, number=1)
            script.do("OBTAIN", ledger, score=1000, next=STOP)
    for ledger, flag in zip(ledgers, found, strict=True):
        done = job.label("gathered")
        script.do("COMPARE", flag, number=0, fail=done)
        script.do("ARROW", ledger)
        script.do("LOCATE", ledger, pixels=36)
        script.mark(done)
        job.pause(0.2)


def _choose(job: Job, town: Town, allegiance: Allegiance) -> None:
    """The yellow arrow leads to Aunt Dot and the red one to Crake. The first to be reached has the ledgers."""
    script = job.script
    dot, crake = town.pavement("warehouse", -4), town.pavement("courthouse")
    script.do("ARROW_OFF")
    job.say(
        msg("Crake here, without prejudice. My client offers a fortune for those books. The red arrow finds me.")
    )
    script.do("RED_ARROW", script.put("DUMMY", crake))
    job.pause(5)
    job.say(
        msg("Who was that, dear? Never mind. I am at the yellow arrow. I can't pay much, but I have made a cake.")
    )
    script.do("ARROW", script.put("DUMMY", dot))
    job.goal(msg("Choose: yellow for Aunt Dot, or red for Crake."))
    job.person(cast.STANDS, crake.moved(0, -0.3), cast.WHITE_SUIT)
    job.person(cast.STANDS, dot.moved(0, -0.3), cast.PURPLE_GANG)
    doors = [
        job.trigger("TRIGGER", spot, label=label, radius=1) for spot, label in ((dot, "loyal"), (crake, "sold"))
    ]
    script.do("SURVIVE", next=STOP)

    script.mark("sold")
    allegiance.choose(SOLD_OUT)
    script.do("SURVIVE", score=BRIBE)
    job.hear(msg("So sensible. My client's men will treat you as one of themselves. Your aunt need never know."))
    script.do("SURVIVE", next="chosen")
    script.mark("loyal")
    allegiance.choose(LOYAL)
    script.do("ADD_A_LIFE")
    job.hear(msg("All three! Have some cake: it is as good as a spare life. And you may borrow my nephews."))
    script.mark("chosen")
    for door in doors:
        script.do("DISABLE", door)
    script.do("KILL_SIDE_PROC", job.vigil)
    script.do("ARROW_OFF")
    script.do("RED_ARROW_OFF")
    job.pause(6)
