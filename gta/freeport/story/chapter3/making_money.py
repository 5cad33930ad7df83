"""The heist at the mint: the vehicles and the crew, the way in, the wait, the getaway and the switch."""

from typing import Final

from gta.builder.numbers import Model, Paint
from gta.builder.script import AGAIN, STOP, Location
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter3.police import call_off_the_police
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import Job
from gta.freeport.story.town import BARRIER, Town
from gta.i18n import msg
from gta.sim.state.combat import Pickup

TITLE: Final = msg("Making Money")
WANTED: Final = 2
# In blocks, up the street from the gate.
SWITCH: Final = 40


def write(board: JobBoard, town: Town) -> None:
    job = Job(board, TITLE, DOT, town.pavement("carpark", -3), after=list(board.postings))
    script, gate = job.script, town.at("compound4")
    job.brief(msg("Wars are so expensive, dear, so we are going to the mint. I have kept that van. Put on a vest."))
    van = job.car(Model.SECURITY_VAN, town.at("carpark").moved(-1).turned(2))
    intact = job.needs(van, msg("Well, that is one way to deal with inflation."))
    job.crate(Pickup.ARMOUR, town.pavement("carpark", -1))
    gun = job.crate(Pickup.MACHINE_GUN, town.pavement("carpark"), 80)
    hearse = job.car(Model.ESTATE, town.kerb("compound4", SWITCH), Paint.BLACK)
    job.needs(hearse, msg("That was Mr Coley's good hearse. He is being very quiet about it."))
    script.do("LOCK_DOOR", hearse)
    job.goal(msg("Break open the crates, and take the van."))
    script.do("ARROW", gun)
    script.do("IS_POWERUP_DONE", gun, fail=AGAIN)
    job.take(van)
    winkle = job.person(cast.STANDS, town.pavement("carpark", 20), cast.OVERALLS)
    job.needs(winkle, msg("We did rather need her, dear. The rest of us cannot open a jar."))
    job.say(msg("Mrs Winkle is waiting up the road, with her tools and a flask. Collect her."))
    job.goal(msg("Pick up Mrs Winkle."))
    job.stop_at(van, town.lane("carpark", 20))
    _all_aboard(job, winkle, van)
    _talk_a_way_in(job, town, gate, van)
    unnoticed = call_off_the_police(job)
    _wait_for_winkle(job, town, gate, winkle)
    job.goal(msg("Get back in the van, and wait for her."))
    job.take(van)
    _all_aboard(job, winkle, van)
    script.do("KILL_SIDE_PROC", unnoticed)
    alarm = script.put("DUMMY", gate)
    script.do("BANK_ALARM_ON", place=alarm)
    script.do("INC_HEADS", WANTED)
    job.say(msg("There goes the bell. Mr Coley has left a hearse up the street, in Brickfields. Run along, dear."))
    job.goal(msg("Get the van to the hearse."))
    job.drive_to(van, town.lane("compound4", SWITCH), radius=3)
    script.do("BANK_ALARM_OFF", alarm)
    _switch(job, town, hearse, winkle, intact)
    job.finish(100_000, msg("Two million, and my own face on every one. I do think that it is a good likeness."))


def _all_aboard(job: Job, winkle: int, car: int) -> None:
    job.pick_up(winkle, car, msg("She is eighty-one, dear. Park where she can reach the door."))


def _talk_a_way_in(job: Job, town: Town, gate: Location, van: int) -> None:
    script = job.script
    barrier = script.put("SPECIFIC_BARR", gate, True, **BARRIER, car=van)
    script.do("PED_POLICE", job.person(cast.STANDS, gate.moved(1, 2), 0))
    job.say(msg("Stop at the mint's back gate, and look bored. You are a delivery."))
    job.goal(msg("Stop at the mint's gate."))
    job.stop_at(van, town.lane("compound4", -1))
    job.hear(msg("Delivering money? To the mint? Well, it makes a change. In you go."))
    script.do("OPEN_DOOR", barrier)
    job.goal(msg("Drive into the yard, and stop."))
    job.stop_at(van, gate.moved(-5))


def _wait_for_winkle(job: Job, town: Town, gate: Location, winkle: int) -> None:
    """She is indoors while the guards come."""
    script, door = job.script, gate.moved(-5, 6)
    job.hear(msg("Won't be a tick. It's only a nine-lever Imperial. I've had tins of ham that fought harder."))
    with job.meanwhile() as errand:
        script.do("PED_OUT_OF_CAR", winkle)
        script.do("PED_SENDTO", script.put("DUMMY", door), ped=winkle, next=STOP)
    job.pause(7)
    job.hear(
        msg("It's open, and it's empty! Just a note. 'Borrowed for army. Commodore.' Left the presses, though.")
    )
    job.pause(5)
    job.say(
        msg("Then we shall make our own. Run off two million, Mrs Winkle. Driver, get out and see to the guards.")
    )
    job.goal(msg("Shoot the guards while she prints."))
    job.pause(4)
    for wave in ((-12, -13), (12, 13, 14)):
        guards = [job.person(cast.STANDS, town.pavement("compound4", along), cast.SOLDIER) for along in wave]
        for guard in guards:
            script.do("CHANGE_PED_TYPE", guard, behaviour=cast.CHASES_BADLY, target=script.player)
        for guard in guards:
            script.do("ARROWPED", guard)
            script.do("IS_GOAL_DEAD", guard, fail=AGAIN, score=1000)
    script.do("KILL_SIDE_PROC", errand)
    job.hear(msg("All done. We ran out of green, so some of it's mauve."))


def _switch(job: Job, town: Town, hearse: int, winkle: int, intact: int) -> None:
    script = job.script
    script.do("KILL_SIDE_PROC", intact)
    script.do("UNLOCK_DOOR", hearse)
    script.do("DROP_WANTED_LEVEL")
    job.say(msg("They are looking for a van. Change cars, and put the money in the coffin. It is used to it."))
    job.goal(msg("Change to the hearse."))
    job.take(hearse)
    _all_aboard(job, winkle, hearse)
    job.goal(msg("Drive to the undertaker's."))
    job.drive_to(hearse, town.lane("police2"), radius=3)
    job.hear(msg("A hearse was observed. Hats were removed. Ink was noticed, and ten per cent will be expected."))
    job.stop_at(hearse, town.lane("undertaker"))
