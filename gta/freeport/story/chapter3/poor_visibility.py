"""A trail of riddles, from landmark to landmark. The arrow comes only as a late hint."""

from dataclasses import dataclass
from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import AGAIN, STOP
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter3 import dearly_departed
from gta.freeport.story.employers import LING
from gta.freeport.story.job import Job
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Poor Visibility")
# After a riddle, and then after its answer.
PUZZLING_SECONDS: Final = 18
SEARCHING_SECONDS: Final = 10
TIDE_SECONDS: Final = 170
CUSTOMS_PACE: Final = 14


@dataclass(frozen=True)
class Clue:
    """It is solved `within` so many blocks of `place`. The pager repeats the `gist` of the `riddle`."""

    place: str
    riddle: str
    gist: str
    answer: str
    within: int = 3


STATUE: Final = Clue(
    "statue",
    msg("South-east, a short way: a gentleman with fins, stationary since 1850. Pigeons, occasionally heavy."),
    msg("South-east: a gentleman with pigeons."),
    msg("The statue. On the big avenue, by the mint. Driver: slow, losing his identity."),
)
GASWORKS: Final = Clue(
    "gasworks",
    msg("Due south: three fat sisters, rising and falling slowly. Wind, severe. No smoking."),
    msg("South: three fat sisters. No smoking."),
    msg("The gasworks. South, down the wide avenue. Follow your nose."),
)
CRANE: Final = Clue(
    "quay",
    msg("South-west, at the water: a long-necked bird that eats cars. Feeding, continuous."),
    msg("South-west: a bird that eats cars."),
    msg("The crane, at the docks. I did think that one was easy."),
    within=4,
)
WHEEL: Final = Clue(
    "wheel",
    msg("West, over the river, by the sand: goes round all day, gets nowhere. Cyclonic. Children, sick later."),
    msg("West: it goes round and gets nowhere."),
    msg("The big wheel, at the fair. Cross the river and bear south."),
)
LIGHTHOUSE: Final = Clue(
    "lighthouse",
    msg("South, to the very end: tall, one eye, winks at sailors. No, not my sister."),
    msg("South: tall, and winks at sailors."),
    msg("The lighthouse. Down the causeway. Stop when it gets wet."),
)


def write(board: JobBoard, town: Town) -> None:
    job = Job(board, TITLE, LING, town.pavement("hospital", 5), after=[dearly_departed.TITLE])
    script = job.script
    job.brief(
        msg("Ling. I know where your drowned man is. Line: tapped. So no arrow, and I shall talk in riddles.")
    )
    car = job.car(Model.OFF_ROADER, town.kerb("hospital", 11), Paint.TEAL)
    doorstep = town.at(LIGHTHOUSE.place)
    log = script.put("FUTURE", doorstep, type=Item.PARCEL)
    script.do("MAKEOBJ", log)
    job.goal(msg("Take the Skipper's car."))
    job.take(car)
    for clue in (STATUE, GASWORKS, CRANE):
        _seek(job, town, clue)
    job.say(
        msg("Warning: Customs have finished the crossword, and started on us. Two cars, imminent. Tide, rising.")
    )
    job.pause(5)
    with job.meanwhile() as customs:
        script.do("WAIT_FOR_PLAYER", script.put("DUMMY", town.at(CRANE.place)), blocks=4)
        for along in (-14, -16):
            hunter = job.car(Model.SALOON, town.lane("gasworks", along + 24), Paint.BLUE, driven=True)
            script.do("HUNTON", hunter, quarry=script.player)
            script.do("CAR_SPEED", hunter, speed=CUSTOMS_PACE)
        script.do("SURVIVE", next=STOP)
    tide = job.clock(TIDE_SECONDS, msg("High water. Evidence: afloat, moving away east. Outlook: poor."))
    for clue in (WHEEL, LIGHTHOUSE):
        _seek(job, town, clue)
    job.stop_clock(tide)
    script.do("KILL_SIDE_PROC", customs)
    for hunter in job.cars[1:]:
        script.do("HUNTOFF", hunter)
    job.say(msg("The keeper writes down all that passes, having no hobbies. His log is on the step."))
    job.goal(msg("Get out, and pick up the keeper's log."))
    job.walk_to(doorstep)
    script.do("KILL_OBJ", log)
    job.hear(msg("'Tuesday. One raft, met by one yacht. Man in no hat asked where he could get an army. Kippers.'"))
    job.pause(5)
    job.finish(35_000, msg("General synopsis: Commodore, dry, deepening rapidly. Expected here by the weekend."))


def _seek(job: Job, town: Town, clue: Clue) -> None:
    script, place = job.script, job.script.put("DUMMY", town.at(clue.place))
    script.do("ARROW_OFF")
    job.say(clue.riddle)
    job.goal(clue.gist)
    with job.meanwhile() as hints:
        job.pause(PUZZLING_SECONDS)
        job.say(clue.answer)
        job.pause(SEARCHING_SECONDS)
        script.do("ARROW", place, next=STOP)
    script.do("IS_NEAR", script.player, other=place, blocks=clue.within, fail=AGAIN)
    script.do("KILL_SIDE_PROC", hints)
    script.do("SURVIVE", score=1000)
    script.do("NOTICE", text=msg("Visibility: good"))
