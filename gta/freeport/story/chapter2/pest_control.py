"""Pest Control. A trap, a gunfight, and the wrong man."""

from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import AGAIN, STOP
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter2 import small_arms
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.town import Town
from gta.i18n import msg
from gta.sim.state.combat import Pickup

TITLE: Final = msg("Pest Control")
ESCAPE_SECONDS: Final = 30


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    job = Job(board, TITLE, DOT, town.pavement("helipad", -3), after=[small_arms.TITLE])
    crate = job.crate(Pickup.MACHINE_GUN, town.pavement("helipad", 2), 99)
    job.crate(Pickup.ARMOUR, town.pavement("helipad", 3))
    job.car(Model.COUPE, town.kerb("helipad", 5), Paint.TEAL)
    job.brief(msg("Mr Sprat has been telling tales. I have left you something in a crate. Punch it open."))
    job.goal(msg("Punch the crate open, and take the gun."))
    script.do("ARROW", crate)
    script.do("IS_POWERUP_DONE", crate, fail=AGAIN)
    _mine_the_car(job, town)
    _hunt_the_brother(job, town)
    job.finish(40_000, msg("I shall send flowers. Two lots, but they need only one card."))


def _mine_the_car(job: Job, town: Town) -> None:
    """Shooting him does as well."""
    script = job.script
    job.crate(Pickup.ARMOUR, town.pavement("plaza", -2))
    job.goal(msg("Walk up to the purple car, at the plaza."))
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
    job.goal(msg("Fire a shot near Mr Sprat."))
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
    _see_to(job, guards)


def _see_to(job: Job, guards: list[int]) -> None:
    script = job.script
    job.goal(msg("Shoot the minders."))
    script.do("ARROWPED", guards[0])
    job.pause(2)
    for guard in guards:
        script.do("CHANGE_PED_TYPE", guard, behaviour=cast.CHASES_BADLY, target=script.player)
        script.do("PED_WEAPON", guard, weapon=Pickup.PISTOL.value)
    for guard in guards:
        script.do("ARROWPED", guard)
        script.do("IS_GOAL_DEAD", guard, fail=AGAIN, score=1000)
    job.pause(1)
    script.do("DROP_WANTED_LEVEL")


def _hunt_the_brother(job: Job, town: Town) -> None:
    script, market = job.script, town.at("market")
    job.say(msg("Oh, how silly of me. That was his twin, who was in insurance. Ours is at the market."))
    job.goal(msg("Find the other Mr Sprat, at the market."))
    job.crate(Pickup.ARMOUR, town.pavement("market", -4))
    sprat = job.person(cast.STANDS, market.moved(-1), cast.WHITE_SUIT)
    guards = [job.person(cast.STANDS, market.moved(0, side), cast.RED_GANG) for side in (-2, 2)]
    script.do("ARROWPED", sprat)
    script.do("IS_NEAR", script.player, other=sprat, blocks=6, fail=AGAIN)
    job.hear(msg("You want my brother! Everybody does!"))
    _see_to(job, guards)
    script.do("IS_GOAL_DEAD", sprat, next="dead")
    script.do("CHANGE_PED_TYPE", sprat, behaviour=cast.FLEES, target=script.player)
    script.do("SET_PED_SPEED", sprat, speed=3)
    job.say(msg("He is making for a newspaper office. Do stop him."))
    job.goal(msg("Shoot Mr Sprat."))
    script.do("ARROWPED", sprat)
    job.clock(ESCAPE_SECONDS, msg("It will be in all the papers, and with my age."))
    script.do("IS_GOAL_DEAD", sprat, fail=AGAIN)
    script.mark("dead")
