"""Season Ticket. A ride on the railway, which must not last too long, and an alibi."""

from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import AGAIN, STOP
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter2 import due_process
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Season Ticket")
FUSE_SECONDS: Final = 60
LAST_SECONDS: Final = 8
ALIBI_SECONDS: Final = 50


def write(board: JobBoard, town: Town) -> None:
    """The railway has only so many trains, so once one is wrecked, another go needs only the alibi."""
    script = board.script
    job = Job(board, TITLE, DOT, town.pavement("station1", 1), after=[due_process.TITLE])
    # It is well clear of the track, and nobody catches fire in a car.
    shelter = job.car(Model.ESTATE, town.kerb("cinema", -10), Paint.GREEN)
    job.needs(shelter, msg("You have certainly been noticed, dear."))
    script.do("IS_A_TRAIN_WRECKED", fail="parcel")
    job.brief(msg("The train is seen to, dear, but you still have no alibi. My car is by the other station."))
    script.do("SURVIVE", next="alibi")
    script.mark("parcel")
    _plant_the_parcel(job, town)
    script.mark("alibi")
    job.goal(msg("Get into the green car."))
    job.take(shelter)
    script.do("IS_A_TRAIN_WRECKED", fail=AGAIN)
    job.say(msg("How dreadful. You were somewhere else, of course. Be seen at the church, and be quick about it."))
    job.goal(msg("Stop at the church."))
    script.do("ARROW", script.put("DUMMY", town.lane("church")))
    script.do("IS_MOVING", shelter, speed=2, fail=AGAIN)
    clock = job.clock(ALIBI_SECONDS, msg("Nobody remembers seeing you. I am having trouble myself."))
    job.stop_at(shelter, town.lane("church"))
    job.hear(msg("Been here all morning, my child? So you have. The roof thanks you."))
    job.say(msg("Nobody believes a vicar. Be seen under the clock tower too, and then at the diner."))
    job.goal(msg("Stop at the clock tower."))
    job.stop_at(shelter, town.lane("clocktower"))
    job.goal(msg("Stop at the diner."))
    job.stop_at(shelter, town.lane("diner"))
    job.stop_clock(clock)
    script.do("ADD_A_LIFE")
    job.finish(35_000, msg("We apologise for the delay to his brandy. I have had you insured, dear: have a life."))


def _plant_the_parcel(job: Job, town: Town) -> None:
    """The process that follows is on its way to the shelter, with the last seconds running."""
    script, spot = job.script, town.pavement("station1", 3)
    job.brief(msg("His contraband goes by rail. There is a parcel by the phone. Do not shake it, or listen to it."))
    job.goal(msg("Pick up the parcel."))
    parcel = script.put("FUTURE", spot, type=Item.PARCEL)
    script.do("MAKEOBJ", parcel)
    job.walk_to(spot)
    script.do("OBTAIN", parcel)
    job.say(msg("Up the stairs, and keep off the rails. When a train stops, stand by a door and get in."))
    job.goal(msg("Wait on the platform, and get on a train."))
    platform, train = script.put("DUMMY", town.at("station1")), script.put("CLOCK", spot)
    script.do("ARROW", platform)
    script.mark("boarding")
    script.do("IS_PLAYER_ON_TRAIN", platform, fail=AGAIN)
    script.do("WAIT_FOR_PLAYER", script.put("SETUP_SPEED", town.at("station1")), blocks=6)
    script.do("IS_PLAYER_ON_TRAIN", train, fail="boarding")
    script.do("ARROW_OFF")
    script.do("KILL_OBJ", parcel)
    job.say(msg("It is under the seat, and ticking. I should get out at the next stop."))
    job.goal(msg("Get off at the next stop."))
    script.do("KF_BRIEF_GENERAL", seconds=FUSE_SECONDS)
    with job.meanwhile() as fuse:
        script.do("SURVIVE", frames=seconds(FUSE_SECONDS), next="bang")
    script.do("IS_PLAYER_ON_TRAIN", train, next=AGAIN)
    job.say(msg("Oh. It seems to be running early. Down the stairs, and into my green car!"))
    script.do("KILL_SIDE_PROC", fuse)
    script.do("KF_BRIEF_GENERAL", seconds=LAST_SECONDS)
    with job.meanwhile():
        job.pause(LAST_SECONDS)
        script.mark("bang")
        script.do("KF_CANCEL_GENERAL")
        script.do("WRECK_CURR_TRAIN", next=STOP)
        script.do("WRECK_A_TRAIN", train, next=STOP)
