"""The Commodore's tank is taken from the barracks, and used on his army."""

from typing import Final

from gta.builder.numbers import Model, Paint
from gta.builder.script import Location
from gta.freeport.map.streets import TRUSS_BRIDGES
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter4 import flight_risk
from gta.freeport.story.chapter4.allegiance import LOYAL, SOLD_OUT, Allegiance
from gta.freeport.story.chapter4.gunfights import arm_the_player, call_off_the_police, defeat, gunman
from gta.freeport.story.employers import CRAKE
from gta.freeport.story.job import Job
from gta.freeport.story.town import Town
from gta.i18n import msg
from gta.sim.state.combat import Pickup

TITLE: Final = msg("Heavy Weather")
BRIDGE: Final = TRUSS_BRIDGES[1]
TANK_SPEED: Final = 6


def write(board: JobBoard, town: Town, allegiance: Allegiance) -> None:
    job = Job(board, TITLE, CRAKE, town.pavement("compound5", 14), after=[flight_risk.TITLE])
    script, gate, pitch = job.script, town.at("compound5"), town.at("stadium")
    allegiance.tell(
        "BRIEF",
        msg("I should like to borrow the Commodore's tank. There are sentries, so I have sent two nephews."),
        msg("Crake here. My client's tank wants taking to the stadium. The sentries are expecting you."),
    )
    call_off_the_police(job)
    tank = job.car(Model.TANK, gate.moved(-5))
    job.needs(tank, msg("I did not think that they could be broken, dear. You have a gift."))
    sentries = [gunman(job, gate.moved(*at), cast.SOLDIER, cast.STANDS) for at in ((-2, -2), (-3, 3), (-6, -2))]
    with allegiance.only(LOYAL):
        _storm(job, town, sentries)
    job.goal(msg("Get into the tank."))
    job.take(tank, 5000)
    job.say(msg("Press {fire} for the gun. To turn the turret, hold {horn} and steer. You have right of way."))
    bridge = Location(BRIDGE.west + 5, BRIDGE.north + 1, gate.layer)
    roadblock = [job.car(Model.OFF_ROADER, bridge.moved(row), Paint.GREEN) for row in (0, 1)]
    job.goal(msg("Drive the tank to the stadium."))
    job.drive_to(tank, bridge.moved(0, -7), radius=2)
    allegiance.tell(
        "MOBILE_BRIEF",
        msg("They have parked across the bridge. So inconsiderate. Do have a word."),
        msg("A small amendment: my client has the books, and no further need of a driver. Those men will explain."),
    )
    job.goal(msg("Clear the bridge."))
    with allegiance.only(SOLD_OUT):
        ambush = [_bazooka(job, bridge.moved(row, 6)) for row in (-2, 1)]
        defeat(job, [*roadblock, *ambush], 0)
    defeat(job, roadblock, 1000)
    allegiance.tell(
        "MOBILE_BRIEF",
        msg(
            "His army is camped in the stadium, with four lorries of ammunition. I hear that there will be showers."
        ),
        msg("It's Aunt Dot, dear. I hear you have come by a tank, and a grudge. His lorries are in the stadium."),
    )
    spots = [pitch.moved(*at) for at in ((2, -4), (-3, -4), (-3, 1), (0, 5))]
    lorries = [job.car(Model.LORRY, spot, Paint.GREEN) for spot in spots]
    for at in ((0, -1), (-2, 4)):
        _bazooka(job, pitch.moved(*at))
    job.goal(msg("Drive the tank to the stadium."))
    job.drive_to(tank, town.lane("stadium", 5), radius=2)
    job.say(msg("Two of them have rockets, and four of those would spoil your paint. Shoot them on sight."))
    job.goal(msg("Destroy the four lorries."))
    defeat(job, lorries, 2500)
    job.say(msg("Oh, he had two. The Major is bringing the other one. It will take several goes."))
    major = job.car(Model.TANK, town.lane("stadium", -22), driven=True)
    script.do("LOCK_DOOR", major)
    script.do("HUNTON", major, quarry=script.player)
    script.do("CAR_SPEED", major, speed=TANK_SPEED)
    job.goal(msg("Destroy the Major's tank."))
    defeat(job, [major], 10_000)
    job.pause(2)
    job.finish(80_000, msg("The army has remembered another engagement. Match abandoned, dear. Leave it in gear."))


def _storm(job: Job, town: Town, sentries: list[int]) -> None:
    script = job.script
    for along in (22, 23):
        job.person(cast.FRIEND, town.pavement("compound5", along), cast.DARK_SUIT, script.player)
    arm_the_player(job, town.pavement("compound5", 13), town.pavement("compound5", 12))
    for sentry in sentries:
        script.do("CHANGE_PED_TYPE", sentry, behaviour=cast.CHASES_BADLY, target=script.player)
    job.goal(msg("See to the sentries."))
    defeat(job, sentries)


def _bazooka(job: Job, spot: Location) -> int:
    soldier = gunman(job, spot, cast.SOLDIER, cast.SHOOTS_WELL)
    job.script.do("PED_WEAPON", soldier, weapon=Pickup.ROCKET_LAUNCHER.value)
    return soldier
