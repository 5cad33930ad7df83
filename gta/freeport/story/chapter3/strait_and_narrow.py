"""A relay by pickup, launch and van, past a blockade on the river."""

from typing import Final

from gta.builder.numbers import Model, Paint
from gta.builder.script import AGAIN, STOP
from gta.freeport.story.board import JobBoard
from gta.freeport.story.boats import afloat, embark, land_at, launch, moor, sail_to
from gta.freeport.story.chapter3 import poor_visibility
from gta.freeport.story.employers import LING
from gta.freeport.story.job import Job
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Strait and Narrow")
# The blockade's lines, in blocks up the river from the docks' jetty. Each has launches so far out from that bank.
BLOCKADE: Final = ((18, (0, 1.5, 3)), (34, (3.5, 5, 6.5)), (52, (2, 4)))
# In percent.
DAMP: Final = 20
SOAKED: Final = 50
TEATIME_SECONDS: Final = 70


def write(board: JobBoard, town: Town) -> None:
    job = Job(board, TITLE, LING, town.pavement("gasworks", -4), after=[poor_visibility.TITLE])
    job.brief(
        msg("Gale warning. He has blockaded the port, and your aunt is out of tea. Aunt: severe, increasing.")
    )
    pickup = job.car(Model.PICKUP, town.kerb("gasworks", -1), Paint.GREEN)
    first_leg = job.needs(pickup, msg("Pickup: fair, becoming smoke. Prospects of tea: nil."))
    boat = moor(job, town.at("jetty4"), quarters=3)
    afloat_still = job.needs(boat, msg("Launch: sinking slowly, then rapidly. River: now a weak Assam."))
    job.goal(msg("Take the pickup to the warehouse."))
    job.take(pickup)
    job.stop_at(pickup, town.lane("warehouse"))
    job.hear(msg("Six chests of best Assam. We've packed them in rockets, so that they don't get knocked."))
    job.pause(3)
    job.say(
        msg("Bridges: watched, all areas. Go by water. My launch is at the docks, and I have counted her planks.")
    )
    job.goal(msg("Drive the tea to the launch."))
    job.stop_at(pickup, town.at("jetty4").moved(-3), blocks=3)
    job.script.do("KILL_SIDE_PROC", first_leg)
    pickets = _blockade(job, town)
    van = job.car(Model.ICE_CREAM_VAN, town.kerb("jetty1"))
    job.needs(van, msg("Van: scattered, widespread. Tea: smoked. She does not take it smoked."))
    embark(job, boat)
    _run_the_blockade(job, town, boat, pickets, afloat_still)
    _last_leg(job, town, van)
    job.finish(45_000, msg("Aunt: moderating, becoming fair. She says that she may as well keep the packing."))


def _blockade(job: Job, town: Town) -> list[list[int]]:
    jetty = town.at("jetty4")
    return [[launch(job, afloat(jetty, out, -up), Paint.RED, driven=True) for out in outs] for up, outs in BLOCKADE]


def _run_the_blockade(job: Job, town: Town, boat: int, pickets: list[list[int]], family: int) -> None:
    """One launch of each line gives chase when the player comes near."""
    script = job.script
    job.say(msg("North, up the river. Red launches: frequent, squally. Go round them, and keep the tea dry."))
    job.goal(msg("Sail north. Avoid the red launches."))
    with job.meanwhile(family):
        script.do("IS_DAMAGED", boat, percent=DAMP, fail=AGAIN)
        job.say(msg("Bilge: rising. Tea: beginning to brew. Round them, I said."))
        soaked = job.failure(msg("Tea: made. All of it, at once, with river. Nobody has brought the milk."))
        script.do("IS_DAMAGED", boat, percent=SOAKED, fail=AGAIN, next=soaked)
    with job.meanwhile(family):
        for line in pickets:
            script.do("IS_NEAR", line[0], other=boat, blocks=6, fail=AGAIN)
            script.do("HUNTON", line[0], quarry=script.player)
        script.do("SURVIVE", next=STOP)
    sail_to(job, boat, afloat(town.at("jetty1"), 3, -20), radius=4)
    job.goal(msg("Land at the jetty on the west bank."))
    land_at(job, boat, town.at("jetty1"))
    script.do("KILL_SIDE_PROC", family)
    for line in pickets:
        script.do("DUMMY_OFF", line[0])


def _last_leg(job: Job, town: Town, van: int) -> None:
    script = job.script
    job.say(msg("Into the ice-cream van. Kettle: on, boiling imminent. She has started tapping the spoon."))
    job.goal(msg("Take the van to Aunt Dot's lock-up."))
    job.take(van)
    for along in (-14, -16):
        hunter = job.car(Model.OFF_ROADER, town.lane("jetty1", along), Paint.RED, driven=True)
        script.do("HUNTON", hunter, quarry=script.player)
    job.clock(TEATIME_SECONDS, msg("She has had coffee. All shipping is advised to stay in port."))
    job.drive_to(van, town.at("garage6"), radius=3)
