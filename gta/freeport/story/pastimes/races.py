"""Street races against the clock. Each is a loop, so another go is only a hoot away."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.places import EAST, NORTH, SOUTH, WEST
from gta.builder.script import AGAIN, Location
from gta.freeport.story.job import seconds
from gta.freeport.story.pastimes.programme import OVER, Group, Programme, at, bay
from gta.i18n import msg
from gta.view.atlas.marks import MarkKind

type Junction = tuple[float, float]

# In blocks.
CHECKPOINT_RADIUS: Final = 4
BEAT_FRAMES: Final = 20
# A race is called off after so many times its bronze time.
PATIENCE: Final = 2
# Gold, silver and bronze.
PRIZES: Final = ((msg("GOLD!"), 6000), (msg("SILVER!"), 3000), (msg("BRONZE!"), 1500))


@dataclass(frozen=True)
class Race:
    """`medals` are in seconds. `python -m tests.freeport.story.lap_times` measures the runs that they come from."""

    title: str
    invitation: str
    model: Model
    colour: Paint
    start: Location
    turns: tuple[Junction, ...]
    medals: tuple[int, int, int]


# fmt: off
RACES: Final = (
    Race(
        msg("The School Run"),
        msg("The School Run: once round the old town, children optional. Press {horn} on the line to start."),
        Model.CONVERTIBLE, Paint.RED, bay("race1"),
        ((112.5, 108.5), (85.5, 108.5), (85.5, 119.5), (66.5, 119.5), (66.5, 85.5), (98.5, 85.5), (98.5, 96.5)),
        (30, 48, 77),
    ),
    Race(
        msg("Neighbourhood Watch"),
        msg("Neighbourhood Watch: the curtains are already twitching. Press {horn} on the line to start."),
        Model.BUBBLE_CAR, Paint.YELLOW, bay("race2"),
        ((74.5, 63.5), (62.5, 63.5), (62.5, 74.5), (85.5, 74.5), (85.5, 85.5), (52.5, 85.5),
         (52.5, 52.5)),
        (35, 50, 71),
    ),
    Race(
        msg("The Constitutional"),
        msg("The Constitutional: a little sea air, taken at speed. Press {horn} on the line to start."),
        Model.COUPE, Paint.TEAL, bay("race3"),
        ((66.5, 148.5), (52.5, 148.5), (52.5, 131.5), (112.5, 131.5), (112.5, 148.5), (100.5, 148.5),
         (100.5, 164.5)),
        (32, 43, 59),
    ),
    Race(
        msg("Clocking Off"),
        msg("Clocking Off: round the works, in a car that dislikes corners. Press {horn} on the line to start."),
        Model.MUSCLE_CAR, Paint.ORANGE, bay("race4"),
        ((130.5, 164.5), (184.5, 164.5), (184.5, 156.5), (192.5, 156.5), (192.5, 131.5), (174.5, 131.5),
         (174.5, 148.5), (130.5, 148.5)),
        (31, 49, 77),
    ),
    Race(
        msg("A Bridge Too Many"),
        msg("A Bridge Too Many: four crossings, all of them dry, please. Press {horn} on the line to start."),
        Model.SUPERCAR, Paint.WHITE, bay("race5"),
        ((130.5, 85.5), (112.5, 85.5), (112.5, 108.5), (130.5, 108.5), (130.5, 131.5), (85.5, 131.5),
         (85.5, 52.5), (112.5, 52.5), (112.5, 66.5), (130.5, 66.5)),
        (42, 63, 96),
    ),
)
# fmt: on


def write(programme: Programme) -> None:
    script = programme.script
    for index, race in enumerate(RACES):
        _write_race(programme, index, race)
    script.scope = "races"
    script.mark("medals")
    for headline, prize in PRIZES:
        script.do("RESET_WITH_BRIEFS", score=prize, next=headline)
    for headline, _ in PRIZES:
        script.mark(headline)
        script.do("MESSAGE_BRIEF", text=programme.text(headline), next="won")
    script.mark("won")
    script.do("DROP_WANTED_LEVEL", next=OVER)
    script.mark("too slow")
    script.do("RESET_WITH_BRIEFS")
    script.do("P_BRIEF", text=programme.text(msg("No medal. The timekeeper has gone home.")), next=OVER)


def _pointing(here: Junction, there: Junction) -> Location:
    east, south = there[0] - here[0], there[1] - here[1]
    return at(*here, (EAST if east > 0 else WEST) if abs(east) > abs(south) else SOUTH if south > 0 else NORTH)


def _write_race(programme: Programme, index: int, race: Race) -> None:
    script, (gold, silver, bronze) = programme.script, map(seconds, race.medals)
    script.scope = race.title
    trial, _ = programme.achievement(
        Group.RACES, index, race.title, "TIME_TRIAL", gold=gold, silver=silver, bronze=bronze
    )
    line = programme.mark_on_map(race.start, MarkKind.RACE)
    car = programme.stand(race.start, Item.START_LINE, race.model, race.colour, race.invitation)
    course = pairwise([*race.turns, (race.start.x, race.start.y)])
    signs = [script.put("FUTURE", _pointing(*leg), type=Item.CHEVRONS) for leg in course]
    script.do("FREEZE_TIMED", len(signs) + 2 * BEAT_FRAMES + 6)
    for sign in signs:
        script.do("MAKEOBJ", sign)
    script.do("ARROW", signs[0])
    for word in (msg("Ready..."), msg("Steady...")):
        script.do("NOTICE", text=programme.text(word))
        script.do("SURVIVE", frames=BEAT_FRAMES)
    script.do("NOTICE", text=programme.text(msg("Go!")))
    script.do("KICKSTART", "timing", next="timed")
    script.mark("timing")
    script.do("STOPWATCH", trial, frames=PATIENCE * bronze, fail="races/too slow")
    script.mark("timed")
    programme.remind(msg("Follow the arrow, or get out to give up."))
    for sign, following in pairwise([*signs, line]):
        script.do("IS_NEAR", car, other=sign, blocks=CHECKPOINT_RADIUS, fail=AGAIN)
        script.do("ARROW", following)
    script.do("IS_NEAR", car, other=line, blocks=CHECKPOINT_RADIUS, fail=AGAIN)
    script.do("FINISH_TRIAL", trial, next="races/medals", fail="races/too slow")
