"""Freeport's network games: a deathmatch and three races."""

from dataclasses import dataclass
from typing import Final

from gta.builder.blocks import STREET
from gta.builder.matches import Supply, stock, write_race
from gta.builder.numbers import Model
from gta.builder.places import EAST, HEADINGS, NORTH, SOUTH, WEST
from gta.builder.script import Location, ScriptWriter
from gta.formats.script import FIRST_NETWORK_SECTION
from gta.freeport.map import MAP_NAME
from gta.i18n import msg
from gta.sim.map.blocks import Face
from gta.sim.state.combat import Pickup

type Crate = tuple[int, int, Pickup, int]

# The arena is the Exchange's open lots, round the hospital at which the dead respawn.
ARENA_STARTS: Final = ((133, 117, EAST), (153, 117, WEST), (153, 100, WEST), (133, 106, EAST))
ARENA_CARS: Final = (
    (134, 118, EAST, Model.MUSCLE_CAR),
    (152, 116, WEST, Model.MUSCLE_CAR),
    (152, 101, WEST, Model.MUSCLE_CAR),
    (134, 107, EAST, Model.MUSCLE_CAR),
    (148, 112, SOUTH, Model.PICKUP),
    (140, 124, NORTH, Model.SUPERCAR),
    (149, 92, WEST, Model.SECURITY_VAN),
)
ARENA_CRATES: Final[tuple[Crate, ...]] = (
    (135, 116, Pickup.PISTOL, 20),
    (151, 118, Pickup.PISTOL, 20),
    (150, 100, Pickup.PISTOL, 20),
    (135, 105, Pickup.PISTOL, 20),
    (142, 112, Pickup.PISTOL, 20),
    (129, 112, Pickup.PISTOL, 20),
    (150, 113, Pickup.MACHINE_GUN, 20),
    (137, 121, Pickup.MACHINE_GUN, 20),
    (146, 104, Pickup.MACHINE_GUN, 20),
    (137, 127, Pickup.ROCKET_LAUNCHER, 4),
    (146, 92, Pickup.ROCKET_LAUNCHER, 4),
    (162, 110, Pickup.FLAMETHROWER, 10),
    (141, 117, Pickup.ARMOUR, 0),
    (155, 103, Pickup.ARMOUR, 0),
    (140, 92, Pickup.SPEED, 0),
)


@dataclass(frozen=True)
class Race:
    """Everyone starts at the wheel of a `model`.

    A checkpoint names the north-west of the four blocks between its cones. The last is the finish.
    """

    title: str
    briefing: str
    model: Model
    start: tuple[int, int, Face]
    checkpoints: tuple[tuple[int, int], ...]
    crates: tuple[Crate, ...] = ()
    police: bool = False


RACES: Final = (
    Race(
        msg("Bridge Club"),
        msg("Wide roads, quick cars and two bridges. Brake before the river, dear, not in it."),
        Model.SUPERCAR,
        (87, 124, NORTH),
        ((85, 85), (157, 85), (192, 85), (192, 131), (157, 131), (85, 131)),
    ),
    Race(
        msg("Small Change"),
        msg("Little cars round the old town. The alleys are quicker, if you know them."),
        Model.BUBBLE_CAR,
        (92, 109, EAST),
        ((112, 108), (112, 96), (98, 96), (85, 108), (66, 108), (66, 119), (102, 119), (102, 131)),
    ),
    Race(
        msg("The Scenic Route"),
        msg("The park, the docks and the beach. Roads are optional, and so are manners."),
        Model.OFF_ROADER,
        (87, 100, NORTH),
        ((100, 79), (143, 66), (149, 114), (152, 168), (112, 148), (92, 171)),
        ((103, 78, Pickup.SPEED, 0), (147, 116, Pickup.MACHINE_GUN, 20), (155, 160, Pickup.SPEED, 0)),
        police=True,
    ),
)


def write() -> list[ScriptWriter]:
    races = [_race(FIRST_NETWORK_SECTION + number, race) for number, race in enumerate(RACES, 2)]
    return [_arena(FIRST_NETWORK_SECTION + 1), *races]


def _at(x: float, y: float, face: Face = SOUTH) -> Location:
    return Location(x, y, STREET, HEADINGS[face])


def _arena(number: int) -> ScriptWriter:
    script = ScriptWriter(number, msg("Hostile Takeover"), MAP_NAME, police=False)
    for x, y, face, model in ARENA_CARS:
        script.put("PARKED", _at(x, y, face), flag=True, model=model)
    for start in ARENA_STARTS:
        script.put("PLAYER", _at(*start), flag=True)
    stock(script, _crates(ARENA_CRATES))
    return script


def _race(number: int, race: Race) -> ScriptWriter:
    script, front = ScriptWriter(number, race.title, MAP_NAME, race.police), _at(*race.start)
    course = [_at(x, y) for x, y in race.checkpoints]
    write_race(script, front, race.model, course, _crates(race.crates), race.briefing)
    return script


def _crates(crates: tuple[Crate, ...]) -> list[Supply]:
    return [(_at(x, y), prize, amount) for x, y, prize, amount in crates]
