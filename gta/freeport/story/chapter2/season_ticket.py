"""Season Ticket. A ride on the railway, which must not last too long."""

from typing import Final

from gta.freeport.art.numbers import Item
from gta.freeport.map.railway import HALF_PLATFORM, STATIONS
from gta.freeport.story.board import JobBoard
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.script import AGAIN, STOP
from gta.freeport.story.town import Town
from gta.i18n import msg

LAST_SECONDS: Final = 6


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    job = Job(board, msg("Season Ticket"), DOT, town.pavement("station1", 1), after=["Small Arms"])
    script.do(
        "BRIEF",
        text=msg("His contraband goes by rail. There is a parcel by the phone. Do not shake it, or listen to it."),
    )
    spot = town.pavement("station1", 3)
    parcel = script.put("FUTURE", spot, type=Item.PARCEL)
    script.do("MAKEOBJ", parcel)
    with job.meanwhile():
        script.do("IS_A_TRAIN_WRECKED", fail=AGAIN, next="wrecked")
    job.walk_to(spot)
    script.do("OBTAIN", parcel)
    job.say(msg("Up the stairs, and keep off the rails. When a train stops, stand by a door and get in."))
    platform, train = script.put("DUMMY", town.at("station1")), script.put("CLOCK", spot)
    script.do("ARROW", platform)
    script.mark("boarding")
    script.do("IS_PLAYER_ON_TRAIN", platform, fail=AGAIN)
    script.do("WAIT_FOR_PLAYER", script.put("SETUP_SPEED", town.at("station1")), blocks=6)
    script.do("IS_PLAYER_ON_TRAIN", train, fail="boarding")
    script.do("ARROW_OFF")
    script.do("KILL_OBJ", parcel)
    job.say(msg("It is under the seat, and ticking. I should get out at the next stop."))
    script.do("KF_BRIEF_GENERAL", seconds=60)
    with job.meanwhile() as fuse:
        script.do("SURVIVE", frames=seconds(60), next="bang")
    script.do("IS_PLAYER_ON_TRAIN", train, next=AGAIN)
    job.say(msg("Oh. It seems to be running early. Run for the stairs!"))
    script.do("KF_BRIEF_GENERAL", seconds=LAST_SECONDS)
    with job.meanwhile(fuse):
        script.do("SURVIVE", frames=seconds(LAST_SECONDS), next="bang")
    shelter = script.put("DUMMY", town.at("station4").moved(-1, -HALF_PLATFORM * STATIONS["station4"]))
    script.do("ARROW", shelter)
    script.do("GOTO", shelter, score=2500)
    script.do("ARROW_OFF", next=STOP)
    # The railway has only so many trains, so the wreck passes the job even if the player goes with it.
    script.mark("bang")
    script.do("KILL_SIDE_PROC", job.vigil)
    script.do("WRECK_CURR_TRAIN", next=STOP)
    script.do("WRECK_A_TRAIN", train, next=STOP)
    script.mark("wrecked")
    script.do("RESET")
    script.do("KF_CANCEL_GENERAL")
    script.do("SURVIVE", frames=seconds(3))
    script.do("DEAD_ARRESTED", script.player, next=AGAIN)
    script.do("ADD_A_LIFE")
    job.finish(35_000, msg("We apologise for the delay to his brandy. I have had you insured, dear: have a life."))
