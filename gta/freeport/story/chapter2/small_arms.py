"""Small Arms. Model cars, going out and coming back."""

from typing import Final

from gta.builder.numbers import Model, Paint
from gta.builder.script import STOP, Location
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter2 import screen_test
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.town import BARRIER, Town, across_the_avenue
from gta.i18n import msg

TITLE: Final = msg("Small Arms")
MODELS: Final = 3
# His toys set out once the van is so many blocks from the gate, or after so many seconds.
HEAD_START: Final = 12
DAWDLING: Final = 12
TOYS_PACE: Final = 9
OUT_OF_RANGE: Final = 28


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    job = Job(board, TITLE, DOT, town.pavement("cinema", -1), after=[screen_test.TITLE])
    van = job.car(Model.ICE_CREAM_VAN, town.kerb("cinema", -6))
    job.brief(
        msg("It is the Commodore's birthday, and the ice-cream van is full of toys. His guests get theirs first.")
    )
    job.needs(van, msg("So much for the surprise."))
    job.goal(msg("Get into the ice-cream van."))
    job.take(van)

    guest = job.car(Model.SUPERCAR, town.at("backlot").moved(1, -3), Paint.SILVER)
    job.say(msg("The judge is at the film studio, with a niece. Park nearby."))
    _deliver(
        job, van, town.lane("backlot", -2), guest, msg("You have three. Steer one up to his car, and press {fire}.")
    )

    gate = town.at("compound2")
    limousine = job.car(Model.LIMOUSINE, gate.moved(-5).turned(1), Paint.WHITE)
    barrier = script.put("BARRIER", gate, True, **BARRIER)
    script.do("OPEN_DOOR", barrier)
    job.say(msg("And now the birthday boy. Park near his gate, facing north. Just in case."))
    _deliver(
        job,
        van,
        across_the_avenue(town.lane("compound2", -1)),
        limousine,
        msg("In at the gate, dear, and up to his limousine."),
    )
    _flee(job, van, barrier, town)
    job.finish(30_000, msg("He cried, they tell me. It is so nice when a present means something."))


def _deliver(job: Job, van: int, stop: Location, target: int, orders: str) -> None:
    script = job.script
    script.do("SET_NO_COLLIDE", target)
    script.do("LOCK_DOOR", target)
    job.goal(msg("Park the van where the arrow shows."))
    job.stop_at(van, stop)
    script.do("FREEZE_ENTER")
    script.do("START_MODEL", count=MODELS, fail=job.failure(msg("The toys only work from the van.")))
    job.say(orders)
    job.goal(msg("Steer the toy up to the car, and set it off."))
    script.do("ARROWCAR", target)
    script.do(
        "DO_MODEL", target=target, fail=job.failure(msg("Three toys, and not a scratch. Children do better."))
    )
    script.do("RETURN_CONTROL", score=3000)
    script.do("DROP_WANTED_LEVEL")
    script.do("SET_COLLIDE", target)
    script.do("UNFREEZE_ENTER")


def _flee(job: Job, van: int, barrier: int, town: Town) -> None:
    script = job.script
    job.say(msg("Oh dear. He has been to the same toy shop. Drive!"))
    job.goal(msg("Get well away from his toys."))
    script.do("ARROW", script.put("DUMMY", across_the_avenue(town.lane("garage6"))))
    toys = [script.put("FUTURECAR", town.lane("compound2", far), model=Model.MODEL_CAR) for far in (4, 6)]
    for toy in toys:
        script.do("KILL_CAR", toy)
        script.do("MODEL_FUTURE", toy)
    with job.meanwhile():
        patience = script.put("COUNTER", town.at("compound2"))
        script.do("SET_COUNTER", patience)
        watching = script.do("IS_NEAR", van, other=barrier, blocks=HEAD_START, fail="off")
        script.do("INCCOUNT", patience, number=seconds(DAWDLING) // 2, fail=watching)
        script.mark("off")
        script.do("MODEL_HUNT", toys[0], count=len(toys))
        job.pause(0.1)
        for toy in toys:
            script.do("CAR_SPEED", toy, speed=TOYS_PACE)
        script.do("SURVIVE", next=STOP)
    script.do("WAIT_FOR_PLAYER", barrier, blocks=OUT_OF_RANGE, score=5000)
    for toy in toys:
        script.do("KILL_CAR", toy)
