"""Small Arms. Model cars, going out and coming back."""

from typing import Final

from gta.freeport.art.numbers import Model, Paint
from gta.freeport.story.board import JobBoard
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.town import BARRIER, Town
from gta.i18n import msg

MODELS: Final = 5


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    job = Job(board, msg("Small Arms"), DOT, town.pavement("start2", 5))
    gate = town.at("compound2")
    script.do(
        "BRIEF",
        text=msg("It is the Commodore's birthday. The ice-cream van is full of toys for him. Park near his gate."),
    )
    van = job.car(Model.ICE_CREAM_VAN, town.kerb("start2", 8))
    job.needs(van, msg("So much for the surprise."))
    job.take(van)
    limousine = job.car(Model.LIMOUSINE, gate.moved(-5).turned(1), Paint.WHITE)
    script.do("SET_NO_COLLIDE", limousine)
    script.do("LOCK_DOOR", limousine)
    barrier = script.put("BARRIER", gate, True, **BARRIER)
    job.drive_to(van, town.lane("compound2", 6))
    script.do("FREEZE_ENTER")
    script.do("OPEN_DOOR", barrier)
    script.do("START_MODEL", count=MODELS, fail=job.failure(msg("The toys only work from the van.")))
    job.say(msg("You have five. Steer one in at the gate and up to his limousine, and press {fire}."))
    script.do("ARROWCAR", limousine)
    script.do(
        "DO_MODEL",
        target=limousine,
        fail=job.failure(msg("Five toys, and not a scratch on it. Children do better.")),
    )
    script.do("RETURN_CONTROL")
    script.do("SET_COLLIDE", limousine)
    script.do("UNFREEZE_ENTER")
    job.say(msg("Oh dear. He has been to the same toy shop. Drive!"))
    toys = [script.put("FUTURECAR", town.lane("compound2", -far), model=Model.MODEL_CAR) for far in (0, 2)]
    for toy in toys:
        script.do("MODEL_FUTURE", toy)
    script.do("ARROW", script.put("DUMMY", town.lane("hotel")))
    script.do("SURVIVE", frames=seconds(3))
    script.do("MODEL_HUNT", toys[0], count=len(toys))
    script.do("WAIT_FOR_PLAYER", barrier, blocks=18, score=5000)
    for toy in toys:
        script.do("KILL_CAR", toy)
    job.finish(30_000, msg("He cried, they tell me. It is so nice when a present means something."))
