"""A van drops money as it goes, and passers-by run for it too."""

from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import AGAIN, Location
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.town import Town
from gta.i18n import msg
from gta.sim.script.commands.checks import FRAMES_PER_TICK

TITLE: Final = msg("Cash Flow")
# Where each case falls: by a place, so far along its lane, and so many blocks to the left of that.
DROPS: Final = (
    *(("garage7", 14, 1), ("spray3", -2, -1), ("jetty2", 18, 0), ("hospital", 2, 1)),
    *(("carpark", -1, -1), ("station2", -18, 1), ("bombshop1", 4, -1), ("landing1", 21, 0)),
)
MOST_LOST: Final = 2
# In pixels a frame, before and after the driver takes fright.
AMBLING: Final = 9
HURRYING: Final = 13
# A passer-by stands so many blocks from where a case will fall, and has it after so many seconds.
RUSH_BLOCKS: Final = 4
RUSH_SECONDS: Final = 6
LEG_SECONDS: Final = 45


def write(board: JobBoard, town: Town) -> None:
    job = Job(board, TITLE, DOT, town.pavement("garage7", -16))
    script = job.script
    job.brief(msg("I have opened the port's safe, dear. It had a moth in it. The rest is leaving town in a van."))
    car = job.car(Model.COUPE, town.kerb("garage7", -13), Paint.SILVER)
    owned = job.needs(car, msg("That car was the last thing that we owned outright."))
    van = job.car(Model.SECURITY_VAN, town.lane("garage7", 0), driven=True)
    job.needs(van, msg("When I said that we had money to burn, dear... No. I never said that."))
    script.do("LOCK_DOOR", van)
    job.goal(msg("Take the car, and find the van."))
    job.take(car)
    script.do("ARROWCAR", van)
    script.do("IS_NEAR", van, other=script.player, blocks=5, fail=AGAIN)
    job.say(msg("I have had its doors loosened. Drive over each case that falls out, before the public does."))
    job.pause(4)
    job.goal(msg("Follow the van. Drive over the cases."))
    _gather(job, town, van)
    script.do("KILL_SIDE_PROC", owned)
    _seize(job, town, van)
    job.finish(
        30_000, msg("Ninety dollars, and a bill for a thousand boots. Now what does a drowned man want with those?")
    )


def _gather(job: Job, town: Town, van: int) -> None:
    """The van sets out for each drop as it makes the one before."""
    script = job.script
    lanes = [town.lane(name, along) for name, along, _ in DROPS]
    places = [script.put("DUMMY", lane) for lane in lanes]
    public = [job.person(cast.STANDS, town.pavement(name, along + RUSH_BLOCKS), 0) for name, along, _ in DROPS]
    got, lost = (script.put("COUNTER", lanes[0]) for _ in range(2))
    for counter in (got, lost):
        script.do("SET_COUNTER", counter)
    script.do("SENDTO", van, place=places[0])
    script.do("CAR_SPEED", van, speed=AMBLING)
    for at, (_, _, left) in enumerate(DROPS):
        script.do("ARROWCAR", van)
        with job.within(
            LEG_SECONDS,
            job.failure(msg("He has had time to tie the doors shut. Stay behind him, dear, and close.")),
        ):
            script.do("IS_NEAR", van, other=places[at], blocks=2, fail=AGAIN)
            script.do("IS_NEAR", van, other=script.player, blocks=6, fail=AGAIN)
        if at + 1 < len(DROPS):
            script.do("GARAGE_SEND", van, place=places[at + 1])
            script.do("CAR_SPEED", van, speed=AMBLING if at < len(DROPS) // 2 else HURRYING)
        if at == len(DROPS) // 2:
            job.say(msg("He has noticed that the van is getting lighter, and put his foot down. Do keep up."))
        _race_for_a_case(job, lanes[at].moved(-1, left), public[at], got, lost)


def _race_for_a_case(job: Job, spot: Location, rival: int, got: int, lost: int) -> None:
    script, missed, over = job.script, job.label("missed"), job.label("over")
    case, place = script.put("FUTURE", spot, type=Item.BRIEFCASE), script.put("DUMMY", spot)
    script.do("MAKEOBJ", case)
    script.do("SET_PED_SPEED", rival, speed=2)
    script.do("PED_SENDTO", place, ped=rival)
    script.do("ARROW", place)
    script.do("GOTO_DROPOFF", place, ticks=seconds(RUSH_SECONDS) // FRAMES_PER_TICK, fail=missed, score=500)
    script.do("INCCOUNT", got)
    script.do("NOTICE", got, text=msg("Cases: %d"), next=over)
    script.mark(missed)
    beggared = job.failure(msg("Three cases, to the general public. They will only spend it, dear."))
    script.do("INCCOUNT", lost, number=MOST_LOST + 1, next=beggared)
    script.do("NOTICE", lost, text=msg("Lost: %d of 3"))
    job.hear(msg("Finders keepers!"))
    script.mark(over)
    script.do("KILL_OBJ", case)
    script.do("CHANGE_PED_TYPE", rival, behaviour=cast.FLEES, target=script.player)


def _seize(job: Job, town: Town, van: int) -> None:
    script = job.script
    script.do("DUMMY_OFF", van)
    job.hear(msg("It's empty! They'll stop that out of my wages. If they ever pay my wages. I resign!"))
    with job.meanwhile():
        script.do("PED_OUT_OF_CAR", van)
        script.do("DONOWT")
    script.do("UNLOCK_DOOR", van)
    job.say(msg("Bring the van too. There may be something down the back of the seats."))
    job.goal(msg("Take the van to the lock-up."))
    job.take(van)
    job.garage(van, town.at("garage4"))
