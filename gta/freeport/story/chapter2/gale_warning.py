"""Gale Warning. Crates to fish out of the sea, and a run up the river past the Customs."""

from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import AGAIN, STOP
from gta.freeport.story.board import JobBoard
from gta.freeport.story.boats import BERTH, afloat, embark, land_at, launch, moor, sail_to, water
from gta.freeport.story.chapter2 import screen_test
from gta.freeport.story.employers import LING
from gta.freeport.story.job import Job
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Gale Warning")
# Out of the river, into the docks' basin, round the lighthouse, and home under the pier and the causeway.
CRATES: Final = (
    *((121, 183), (133, 190), (149, 188), (137, 196), (120, 192), (110, 199), (95, 195)),
    *((81, 191), (80, 181), (93, 179), (110, 179)),
)
GALE_SECONDS: Final = 55
# Where each Customs launch lies in wait, and how fast it is.
CUSTOMS: Final = ((water(117, 187, 512), 19), (water(118, 137), 18), (water(124, 80), 18))
# The Customs come aboard once they have been alongside for so many counts, of two frames each.
BOARDING: Final = 24


def write(board: JobBoard, town: Town) -> None:
    job = Job(board, TITLE, LING, town.pavement("jetty4", 2), after=[screen_test.TITLE])
    job.brief(
        msg("Ling here. Brandy, overboard, drifting south-west. Boat at the jetty, good, occasionally leaking.")
    )
    boat = moor(job, town.at("jetty4"), Paint.RED)
    afloat_still = job.needs(boat, msg("Boat, sinking rapidly. Skipper, severe, increasing violent."))
    embark(job, boat)
    _fish_out_the_crates(job, boat)
    van = job.car(Model.VAN, town.kerb("jetty1"), Paint.CREAM)
    job.needs(van, msg("Van, scattered. Brandy, falling slowly."))
    _run_up_the_river(job, boat, town)
    job.script.do("KILL_SIDE_PROC", afloat_still)
    job.say(msg("Crates, moving steadily into the van. Thirst, widespread at the church, severe by Sunday."))
    job.goal(msg("Take the van to the church."))
    job.take(van)
    job.stop_at(van, town.lane("church"))
    job.finish(35_000, msg("Driver, fair, becoming good. Skipper, merry, losing his identity by midnight."))


def _fish_out_the_crates(job: Job, boat: int) -> None:
    """In any order. The arrow shows the first that is left."""
    script, spots = job.script, [water(x, y) for x, y in CRATES]
    crates = [script.put("FUTURE", spot, type=Item.CRATE) for spot in spots]
    aboard, *taken = [script.put("COUNTER", spots[0]) for _ in range(len(spots) + 1)]
    script.do("SET_COUNTER", aboard)
    job.say(msg("Crates, eleven, scattered. Sail over them. Handbrake, veering sharply. Gale, imminent."))
    job.goal(msg("Sail over the floating crates."))
    for spot, crate, flag in zip(spots, crates, taken, strict=True):
        fished, afloat_again = job.label("fished"), job.label("set")
        script.do("SET_COUNTER", flag)
        script.do("MAKEOBJ", crate)
        trigger = job.trigger("CORRECT_CAR_TRIG", spot, label=fished, radius=1, car=boat)
        script.do("SURVIVE", next=afloat_again)
        script.mark(fished)
        script.do("KILL_OBJ", crate, score=500)
        script.do("SET_COUNTER", flag, number=1)
        script.do("DISABLE", trigger)
        script.do("INCCOUNT", aboard)
        script.do("NOTICE", aboard, text=msg("Crates aboard: %d"), next=STOP)
        script.mark(afloat_again)
    clock = 0
    for spot, flag in zip(spots, taken, strict=True):
        done = job.label("aboard")
        script.do("COMPARE", flag, number=1, next=done)
        sail_to(job, boat, spot, radius=1)
        script.mark(done)
        clock = clock or job.clock(GALE_SECONDS, msg("Gale, now. Brandy, Norway later."))
    job.stop_clock(clock)


def _run_up_the_river(job: Job, boat: int, town: Town) -> None:
    script, jetty = job.script, town.at("jetty1")
    job.say(msg("Customs, moderate, becoming rough later. North, up the river, and do not let them alongside."))
    job.goal(msg("Sail up the river to the jetty."))
    alongside, family = script.put("COUNTER", jetty), 0
    script.do("SET_COUNTER", alongside)
    boarded = job.failure(msg("Customs, aboard, persistent. Prospects, poor."))
    cutters = [launch(job, spot, Paint.BLACK, driven=True) for spot, _ in CUSTOMS]
    for cutter, (_, speed) in zip(cutters, CUSTOMS, strict=True):
        with job.meanwhile(family) as family:
            job.pause(3)
            script.do("IS_NEAR", cutter, other=boat, blocks=14, fail=AGAIN)
            script.do("HUNTON", cutter, quarry=script.player)
            script.do("CAR_SPEED", cutter, speed=speed)
            watching = script.do("IS_NEAR", cutter, other=boat, blocks=3, fail=AGAIN)
            script.do("INCCOUNT", alongside, number=BOARDING, next=boarded, fail=watching)
    job.drive_to(boat, afloat(jetty, 1), BERTH + 2)
    script.do("KILL_SIDE_PROC", family)
    for cutter in cutters:
        script.do("SENDTO", cutter, place=script.put("DUMMY", CUSTOMS[0][0]))
    job.say(msg("Customs, clearing for lunch. Jetty, imminent."))
    land_at(job, boat, jetty)
