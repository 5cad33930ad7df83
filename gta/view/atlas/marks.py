"""What is marked on a map."""

from enum import StrEnum
from typing import Final

from gta.sim.city.city import City
from gta.sim.city.program import Line, Program
from gta.sim.game import Game
from gta.sim.geometry import BLOCK
from gta.sim.script.commands.phones import ANSWERED, MOST_PHONES
from gta.sim.script.lookup import prop_of, state_of
from gta.sim.state.messages import Target
from gta.sim.state.player import Player
from gta.sim.state.script import Switch

# In blocks. A shop with two doors has one mark, and so has a row of phones.
SAME_PLACE: Final = 4.0


class MarkKind(StrEnum):
    """In the order of the legend."""

    PLAYER = "you"
    TARGET = "target"
    GOAL = "way-out"
    WAYPOINT = "waypoint"
    COIN = "coins"
    PHONE = "phone"
    SPRAY = "respray"
    BOMB = "bomb-shop"
    CRANE = "crane"
    TAXI = "taxi-rank"
    RACE = "race"
    JUMP = "jump"
    HOSPITAL = "hospital"
    POLICE = "police"
    STATION = "station"


SHOPS: Final = {"SPRAY": MarkKind.SPRAY, "BOMBSHOP": MarkKind.BOMB, "CRANE": MarkKind.CRANE}
# By the `sign` of a script's `MAP_MARK`.
SIGNS: Final = {1: MarkKind.TAXI, 2: MarkKind.RACE, 3: MarkKind.JUMP}


class Mark:
    """Its place is in blocks."""

    def __init__(self, kind: MarkKind, x: float, y: float) -> None:
        self.kind = kind
        self.x = x
        self.y = y


def _add(marks: list[Mark], kind: MarkKind, x: float, y: float) -> None:
    if not any(each.kind is kind and max(abs(each.x - x), abs(each.y - y)) < SAME_PLACE for each in marks):
        marks.append(Mark(kind, x, y))


def landmarks(city: City) -> list[Mark]:
    """Those that never change. Later ones lie over earlier ones."""
    marks: list[Mark] = []
    for track in city.tracks.lines:
        for stop in track.stops:
            east, south, _ = track.at(stop)
            _add(marks, MarkKind.STATION, east / BLOCK, south / BLOCK)
    for kind, places in ((MarkKind.POLICE, city.map.police_stations), (MarkKind.HOSPITAL, city.map.hospitals)):
        for x, y, _ in places:
            _add(marks, kind, x + 0.5, y + 0.5)
    for line in city.program.lines:
        shown = SIGNS.get(line.value("sign")) if line.kind == "MAP_MARK" else SHOPS.get(line.kind)
        if shown is not None:
            _add(marks, shown, line.x / BLOCK, line.y / BLOCK)
    return marks


def job_phones(program: Program) -> list[tuple[Line, Line]]:
    """Each trigger that sets a row of phones ringing when the player comes near, with each of those phones."""
    pairs: list[tuple[Line, Line]] = []
    for trigger in [line for line in program.lines if line.kind == "MPHONES"]:
        start = program.labelled.get(trigger.value("label"), len(program.commands))
        for command in [each for each in program.commands[start:] if each.name == "MPHONE"][:1]:
            first, count = command.values[0], min(command.values[2], MOST_PHONES)
            pairs += [(trigger, program.numbered[n]) for n in range(first, first + count) if n in program.numbered]
    return pairs


def objectives(game: Game, player: Player, phones: list[tuple[Line, Line]]) -> list[Mark]:
    """The marks for where the player should go now. `phones` is from `job_phones`."""
    world = game.world
    marks = [Mark(MarkKind.COIN, coin.x / BLOCK, coin.y / BLOCK) for coin in world.coins.left]
    for kind, arrow in ((MarkKind.GOAL, player.messages.red_arrow), (MarkKind.TARGET, player.messages.arrow)):
        if arrow.target is not Target.NONE:
            marks.append(Mark(kind, arrow.x / BLOCK, arrow.y / BLOCK))
    for number in world.script.ringing:
        _add(marks, MarkKind.PHONE, world.props[number].x / BLOCK, world.props[number].y / BLOCK)
    for trigger, line in phones:
        if state_of(game, trigger).switch is not Switch.OFF and state_of(game, line).value != ANSWERED:
            phone = prop_of(game, line)
            if phone is not None:
                _add(marks, MarkKind.PHONE, phone.x / BLOCK, phone.y / BLOCK)
    return marks
