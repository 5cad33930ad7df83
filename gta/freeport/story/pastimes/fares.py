"""Taxi fares, one after another. Each pays more than the last, and allows less time."""

from dataclasses import dataclass
from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import AGAIN, STOP, Location, ScriptWriter
from gta.freeport.story import cast
from gta.freeport.story.job import seconds
from gta.freeport.story.pastimes.programme import OVER, Group, Programme, bay
from gta.i18n import msg
from gta.view.atlas.marks import MarkKind

RANK: Final = bay("rank")
# The seconds for each fare of a shift, from hail to kerb. The last holds for all later ones.
CLOCKS: Final = (90, 80, 72, 65, 60, 55, 51, 48, 45, 42, 40)
# The first fare pays this, the second twice this, and so on while the clocks last.
FLAG_FALL: Final = 500
SHIFTS: Final = {5: msg("Five fares in one shift"), 10: msg("Ten fares in one shift")}
CAREER: Final = 20
# The next fare is one of the nearest so many that are out of view, which is beyond so many blocks.
CHOICES: Final = 4
OUT_OF_VIEW: Final = 14
KERBSIDE: Final = 3
STROLLS: Final = 4


@dataclass(frozen=True)
class Fare:
    """From one named place to another."""

    origin: str
    destination: str
    clothes: int
    words: str


FARES: Final = (
    Fare("diner", "hospital", cast.OVERALLS, msg("The hospital, please. I had the special.")),
    Fare("townhall", "casino", cast.DARK_SUIT, msg("The casino. I am investing the drains budget.")),
    Fare("hotel", "bank", cast.WHITE_SUIT, msg("The bank. I have just seen what the minibar costs.")),
    Fare("casino", "warehouse", cast.WHITE_SUIT, msg("The warehouse. It seems that I shall be needing a job.")),
    Fare("bank", "police", cast.DARK_SUIT, msg("The police station. I should like to get there first.")),
    Fare("hospital", "undertaker", cast.DARK_SUIT, msg("Mr Coley's, please. I am only getting a quotation.")),
    Fare("warehouse", "courthouse", cast.OVERALLS, msg("The courthouse. Do I look like a man who owns a crowbar?")),
    Fare(
        "courthouse",
        "fire_station",
        cast.RED_GANG,
        msg("The fire station. No hurry, it is only my brother's house."),
    ),
    Fare(
        "undertaker",
        "mint",
        cast.DARK_SUIT,
        msg("The mint. Uncle left me his printing press, and I have questions."),
    ),
    Fare(
        "police", "church", cast.RED_GANG, msg("The church. I have confessed once today, and got a taste for it.")
    ),
    Fare(
        "church",
        "townhall",
        cast.WHITE_SUIT,
        msg("The town hall. Quickly, before the bride notices that I have gone."),
    ),
    Fare("cinema", "hotel", cast.OVERALLS, msg("The hotel. The butler did it, if you were thinking of going.")),
    Fare("mint", "police2", cast.OVERALLS, msg("Brickfields. Take no notice if I clink.")),
    Fare("police2", "hospital", cast.RED_GANG, msg("The hospital. I am told that I fell down some stairs.")),
    Fare(
        "clocktower",
        "station1",
        cast.DARK_SUIT,
        msg("The station. I set my watch by that clock, so it is too late."),
    ),
    Fare(
        "carpark", "cinema", cast.WHITE_SUIT, msg("The cinema. I am in it, you know. Third corpse from the left.")
    ),
)


def write(programme: Programme) -> None:
    script, town = programme.script, programme.town
    script.scope = "fares"
    carried, _ = programme.achievement(Group.FARES, 0, msg("Fares carried"), goal=CAREER)
    shift = script.put("COUNTER", RANK, True)
    programme.mark_on_map(RANK, MarkKind.TAXI)
    invitation = msg("Want fares? Press {horn} at the rank. Each pays more than the last. Get out to knock off.")
    taxi = programme.stand(RANK, Item.TAXI_BAY, Model.TAXI, Paint.OWN, invitation)
    script.do("SET_COUNTER", shift, number=0)
    script.do("SPEECH_BRIEF", text=programme.text(msg("Your first fare is waiting. Stop beside them.")))
    programme.remind(msg("Stop at the arrow, or get out to knock off."))
    script.do("KICKSTART", "restart")
    hails = [town.pavement(fare.origin, 1) for fare in FARES]
    _choose_next(script, RANK, hails)
    for index, fare in enumerate(FARES):
        kerb = town.pavement(fare.destination, -1)
        script.mark(f"fare {index}")
        _carry(programme, fare, taxi, hails[index], kerb)
        script.do("KICKSTART", "paid")
        _choose_next(script, kerb, hails)
    _write_meter(programme, shift, carried)
    for label, words in (
        ("late", msg("Too slow. The fare has decided to walk, and your shift is over.")),
        ("lost", msg("That was the fare. We prefer them inside the taxi.")),
    ):
        script.mark(label)
        script.do("RESET_WITH_BRIEFS")
        script.do("SPEECH_BRIEF", text=programme.text(words), next=OVER)


def _choose_next(script: ScriptWriter, here: Location, hails: list[Location]) -> None:
    gaps = sorted((abs(hail.x - here.x) + abs(hail.y - here.y), index) for index, hail in enumerate(hails))
    hidden = [
        index for _, index in gaps if max(abs(hails[index].x - here.x), abs(hails[index].y - here.y)) > OUT_OF_VIEW
    ]
    for passed_over, index in enumerate(hidden[:CHOICES]):
        script.do("CHANCE", 100 // (CHOICES - passed_over), next=f"fare {index}")


def _stop_beside(script: ScriptWriter, taxi: int, subject: int) -> None:
    approach = script.do("IS_NEAR", taxi, other=subject, blocks=KERBSIDE, fail=AGAIN)
    script.do("IS_MOVING", taxi, speed=1, next=approach)


def _carry(programme: Programme, fare: Fare, taxi: int, hail: Location, kerb: Location) -> None:
    script = programme.script
    passenger, goal = programme.passenger(hail.turned(1)), script.put("DUMMY", kerb)
    script.do("KILL_PED", passenger)
    script.do("PED_ON", passenger, clothes=fare.clothes)
    script.do("ARROWPED", passenger)
    _stop_beside(script, taxi, passenger)
    script.do("PED_BACK", taxi, ped=passenger, fail="lost")
    script.do("CHECK_PEDBACK", passenger, fail="lost")
    script.do("SPEECH_BRIEF", text=programme.text(fare.words))
    script.do("ARROW", goal)
    _stop_beside(script, taxi, goal)
    script.do("PED_OUT_OF_CAR", passenger)
    script.do("CHANGE_PED_TYPE", passenger, behaviour=STROLLS)


def _write_meter(programme: Programme, shift: int, carried: int) -> None:
    """A process at `paid` counts a fare, and one at `restart` sets the clock by how many there have been."""
    script = programme.script
    script.mark("paid")
    script.do("KILL_SIDE_PROC", "restart")
    script.do("INCCOUNT", carried)
    script.do("INCCOUNT", shift)
    script.do("NOTICE", shift, text=programme.text(msg("Fares this shift: %d")))
    script.mark("restart")
    script.do("KICKSTART", "meter", next=STOP)
    script.mark("meter")
    for done, limit in enumerate(CLOCKS):
        if done < len(CLOCKS) - 1:
            script.do("COMPARE", shift, number=done, fail=f"over {done}")
        if done in SHIFTS:
            feat, _ = programme.achievement(Group.FARES, 1 + list(SHIFTS).index(done), SHIFTS[done], goal=1)
            script.do("SET_COUNTER", feat, number=1)
        script.do("SURVIVE", score=done * FLAG_FALL)
        script.do("KF_BRIEF_GENERAL", seconds=limit)
        script.do("SURVIVE", frames=seconds(limit), next="late")
        script.mark(f"over {done}")
