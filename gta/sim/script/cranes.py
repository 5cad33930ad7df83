"""A crane lifts a car from the quay, pays for it, and stows it on its ferry."""

from typing import Final

from gta.sim.cars.car import WRECKED, Bomb, Car
from gta.sim.game import Game
from gta.sim.geometry import (
    BLOCK,
    EAST,
    NOBODY,
    SOUTH,
    approach,
    cosine,
    heading_of,
    length,
    sign,
    sine,
    turn_between,
    turn_towards,
)
from gta.sim.law.record import Crime
from gta.sim.law.wanted import commit
from gta.sim.score.notices import Channel
from gta.sim.score.points import add_points
from gta.sim.score.telling import tell
from gta.sim.script.cast import is_in_view, tagged_car
from gta.sim.script.gates import EMERGENCY_MODELS, LONG_VEHICLE
from gta.sim.script.making import scrap, tag_car
from gta.sim.script.processes import command_of, waiting_at
from gta.sim.script.program import Line
from gta.sim.script.state import Cargo, Crane, Hoist

RESTING_HEADING: Final = EAST
RESTING_REACH: Final = 64.0
# In blocks.
LONGEST_REACH: Final = 3
SWING: Final = 6.0
TELESCOPING: Final = 3.0
WINDING: Final = 0.0625
# How far above the crane's foot the hook travels.
HOOK_HEIGHT: Final = 24.0
BERTHS: Final = 6
FIRST_BERTH: Final = 56.0
BERTH_WIDTH: Final = 44.0
PRICE_UNIT: Final = 1000
# What the crane's driver says of a car, by the most damage that it has.
OPINIONS: Final = [(0.0, "crane-excellent"), (25.0, "cranecar0"), (50.0, "cranecar1"), (75.0, "cranecar2")]


def refusal(game: Game, crane: Crane, car: Car) -> str:
    """The key of the driver's reason, or nothing."""
    info = game.info(car)
    reasons = [
        (info.model in EMERGENCY_MODELS, "crane_nopolice"),
        (info.length > LONG_VEHICLE, "crane_long"),
        (car.bomb is not Bomb.NONE, "crane_nobomb"),
        (car.damage >= WRECKED, "crane_wreck"),
        (any(fire.car == car.id for fire in game.world.combat.fires), "crane3"),
        (len(crane.cargo) >= BERTHS, "crane1"),
    ]
    return next((key for holds, key in reasons if holds), "")


def fetch(game: Game, crane: Crane, car: Car) -> None:
    crane.state, crane.car, crane.tag = Hoist.FETCHING, car.id, tag_car(game, car)


def hook_of(crane: Crane, line: Line) -> tuple[float, float]:
    return line.x + sine(crane.heading) * crane.reach, line.y + cosine(crane.heading) * crane.reach


def work_cranes(game: Game) -> None:
    for crane in game.world.script.cranes:
        if crane.state is Hoist.IDLE and len(crane.cargo) < BERTHS:
            continue
        line = game.city.program.lines[crane.line]
        if crane.state is Hoist.FETCHING:
            _fetching(game, crane, line)
        elif crane.state is Hoist.STOWING:
            _stowing(game, crane, line)
        elif crane.state is Hoist.RETURNING:
            if _swing(crane, RESTING_HEADING, RESTING_REACH):
                crane.state = Hoist.IDLE
        elif not is_in_view(game, line.x, line.y):
            crane.cargo.clear()


def _swing(crane: Crane, heading: float, reach: float) -> bool:
    """The hook is wound up first. True once it is there."""
    if abs(turn_between(crane.heading, heading)) < 1.0 and abs(crane.reach - reach) < 1.0:
        return True
    crane.lowered = approach(crane.lowered, 0.0, WINDING)
    if crane.lowered == 0.0:
        crane.heading = turn_towards(crane.heading, heading, SWING)
        crane.reach = approach(crane.reach, reach, TELESCOPING)
    return False


def _lower_onto(crane: Crane, line: Line, x: float, y: float) -> bool:
    if not _swing(crane, heading_of(x - line.x, y - line.y), length(x - line.x, y - line.y)):
        return False
    crane.lowered = approach(crane.lowered, 1.0, WINDING)
    return crane.lowered == 1.0


def _fetching(game: Game, crane: Crane, line: Line) -> None:
    car = tagged_car(game, crane.car, crane.tag)
    if car is None or car.driver != NOBODY or car.burnt_out or line.blocks_to(car.x, car.y) > LONGEST_REACH:
        crane.state = Hoist.RETURNING
    elif _lower_onto(crane, line, car.x, car.y) and game.player_ped().car != car.id:
        if not _meet_demand(game, crane, car):
            _pay(game, crane, car)
        commit(game, Crime.SELLING_A_CAR, car.x, car.y)
        crane.cargo.append(Cargo(car.record, car.remap, car.dents, car.x, car.y, car.z, car.heading))
        crane.state, crane.bought = Hoist.STOWING, crane.bought + 1
        scrap(game, car)


def _stowing(game: Game, crane: Crane, line: Line) -> None:
    """The berths are in two rows to the east, filled from the far end."""
    berth, cargo = len(crane.cargo) - 1, crane.cargo[-1]
    x = line.x + FIRST_BERTH + BERTH_WIDTH * ((BERTHS - 1 - berth) // 2)
    y = line.y + sign(float(line.value("side"))) * BLOCK * (berth % 2)
    arrived = _lower_onto(crane, line, x, y)
    cargo.x, cargo.y = hook_of(crane, line)
    cargo.heading = turn_towards(cargo.heading, SOUTH, 2.0 * SWING)
    over_the_berth = length(cargo.x - x, cargo.y - y) < TELESCOPING
    cargo.z = approach(cargo.z, line.z if over_the_berth else line.z - HOOK_HEIGHT, 6.0)
    if arrived:
        crane.state, cargo.heading, cargo.z = Hoist.RETURNING, SOUTH, line.z


def _number_of(game: Game, crane: Crane) -> int:
    return game.world.script.props[crane.line].id


def _meet_demand(game: Game, crane: Crane, car: Car) -> bool:
    """A process that waits at a `DO_GTA` counts the cars in its `stage`."""
    for process in waiting_at(game, "DO_GTA"):
        demand = game.city.program.numbered.get(command_of(game, process).values[0])
        if (
            demand is not None
            and demand.value("crane", NOBODY) == _number_of(game, crane)
            and demand.value("model") in (-1, game.info(car).model)
            and demand.value("colour") in (-1, car.remap)
        ):
            process.stage += 1
            left = demand.value("count") - process.stage
            if left <= 1:
                tell(game, Channel.SPEECH, "9000" if left else "9001")
            return True
    return False


def _pay(game: Game, crane: Crane, car: Car) -> None:
    """Less for a damaged car, and for a model that is on the ferry already."""
    values = game.info(car).crane_values
    alike = sum(cargo.record == car.record for cargo in crane.cargo)
    price = values[_number_of(game, crane) % len(values)] * PRICE_UNIT * (100 - int(car.damage)) // 100
    earned = add_points(game, max(price // (alike + 1), PRICE_UNIT))
    if alike:
        tell(game, Channel.PAGER, "duplicate_model" if alike == 1 else "duplicate_models")
    tell(game, Channel.SPEECH, next((key for most, key in OPINIONS if car.damage <= most), "cranecar3"), [earned])
