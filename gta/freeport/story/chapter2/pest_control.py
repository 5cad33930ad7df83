"""Pest Control. A trap, and a gunfight."""

from gta.freeport.art.numbers import Item, Model, Paint
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.script import AGAIN, STOP
from gta.freeport.story.town import Town
from gta.i18n import msg
from gta.sim.state.combat import Pickup


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    job = Job(board, msg("Pest Control"), DOT, town.pavement("station2", 3), after=["Season Ticket"])
    script.do(
        "BRIEF", text=msg("Mr Sprat has been telling tales. I have left you something in a crate. Punch it open.")
    )
    crate = script.put("POWERUP", town.pavement("station2", 5), prize=Pickup.MACHINE_GUN.value, amount=60)
    script.do("POWERUP_ON", crate)
    script.do("ARROW", crate)
    script.do("IS_POWERUP_DONE", crate, frames=seconds(60))
    script.do("POWERUP_OFF", crate)
    job.car(Model.COUPE, town.kerb("station2", 8), Paint.TEAL)
    script.do("POWERUP_ON", script.put("POWERUP", town.pavement("plaza", -2), prize=Pickup.ARMOUR.value))
    job.say(msg("He is lunching at the plaza. There is a limpet mine in your pocket: find his car first."))
    lunch = town.pavement("plaza", 4)
    car = job.car(Model.CLASSIC, town.kerb("plaza"), Paint.PURPLE)
    sprat = job.person(cast.STANDS, lunch, cast.WHITE_SUIT)
    guards = [job.person(cast.STANDS, town.pavement("plaza", far), cast.RED_GANG) for far in (6, 7)]
    mine = script.put("FUTURE", lunch, type=Item.BOMB)
    script.do("LOCK_DOOR", car)
    script.do("OBTAIN", mine)
    with job.meanwhile() as early:
        script.do("DESTROY", sprat, next="guards")
    job.needs(car, msg("Now he will take the bus, and I am not blowing up a bus."), early)
    job.walk_to(town.pavement("plaza", -1))
    script.do("THROW", mine, target=car)
    script.do("SURVIVE", frames=seconds(1))
    script.do("KILL_OBJ", mine)
    script.do("UNLOCK_DOOR", car)
    job.say(msg("It's stuck on. Now frighten him: fire a shot past his ear, and let him make his escape."))
    script.do("ARROWPED", sprat)
    job.wait_for("GUN_SCREEN_TRIG", lunch, ped=sprat)
    script.do("SPEECH_BRIEF", text=msg("You'll never catch me! This car is bulletproof!"))
    script.do("CHANGE_PED_TYPE", sprat, behaviour=cast.DRIVES_OFF, target=car)
    with job.meanwhile(early):
        script.do("SURVIVE", frames=seconds(15))
        job.say(msg("He cannot find his keys. Oh, just shoot him."))
        script.do("IS_GOAL_DEAD", sprat, next=STOP, fail=AGAIN)
    job.wait_for("PEDCAR_TRIG", lunch, ped=sprat, car=car)
    script.do("DUMMY_DRIVE_ON", car)
    script.do("START_HIRED_ESC", car, place=script.put("DUMMY", town.lane("helipad")))
    script.do("SURVIVE", frames=seconds(3))
    script.do("KILL_SIDE_PROC", early)
    script.do("EXPL_PED", sprat, score=10_000)
    script.mark("guards")
    script.do("KILL_PROCESS", early)
    job.say(msg("His minders seem upset. See to them, would you?"))
    for guard in guards:
        script.do("CHANGE_PED_TYPE", guard, behaviour=cast.CHASES_BADLY, target=script.player)
        script.do("PED_WEAPON", guard, weapon=Pickup.PISTOL.value)
    for guard in guards:
        script.do("ARROWPED", guard)
        script.do("IS_GOAL_DEAD", guard, fail=AGAIN, score=1000)
    job.finish(40_000, msg("I shall send flowers. One job left, dear, and it is the big one."))
