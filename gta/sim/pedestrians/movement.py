"""Movement and collision on foot: along walls, up and down slopes, off ledges and into water."""

from typing import Final

from gta.sim.game import Game
from gta.sim.geometry import cosine, sign, sine
from gta.sim.map.cells import EDGE
from gta.sim.map.terrain import WATER
from gta.sim.shapes import Box
from gta.sim.solids import solids_near
from gta.sim.state.car import CarState
from gta.sim.state.events import EventKind
from gta.sim.state.ped import Ped, PedState

STEP: Final = 16.0
GIRTH: Final = 3.0
CAR_REACH: Final = 68.0
SAME_LEVEL: Final = 32.0


def obstacles(game: Game, x: float, y: float, z: float, with_cars: bool, slack: float = EDGE) -> list[Box]:
    """It may leave out a car that is more than `slack` away."""
    boxes: list[Box] = []
    # These are nearly always empty, and a loop over nothing costs less than unpacking it.
    for box in solids_near(game, x, y, z, 8.0):
        boxes.append(box)
    for box in game.fences.around(game.terrain.cell_under(x, y, z)):
        boxes.append(box)
    if with_cars:
        for number in game.car_grid.near(x, y, CAR_REACH):
            car = game.world.cars[number]
            if abs(car.z - z) < SAME_LEVEL and car.state is not CarState.SINKING:
                info = game.info(car)
                reach = (info.length + info.width) / 2.0 + slack
                if abs(car.x - x) < reach and abs(car.y - y) < reach:
                    boxes.append(car.box(info))
    return boxes


def is_on_a_car(game: Game, ped: Ped) -> bool:
    cars = [game.world.cars[number] for number in game.car_grid.near(ped.x, ped.y, CAR_REACH)]
    return any(
        abs(car.z - ped.z) < SAME_LEVEL and car.box(game.info(car)).depth(ped.x, ped.y) > 0.0 for car in cars
    )


def can_stand(game: Game, x: float, y: float, z: float) -> bool:
    """Whether there is floor at about this height, with no fence or fixed object on it."""
    if abs(game.terrain.floor_at(x, y, z) - z) > STEP:
        return False
    return all(box.depth(x, y) < 0.0 for box in obstacles(game, x, y, z, False))


def shift(game: Game, ped: Ped, dx: float, dy: float, with_cars: bool = True) -> bool:
    """Moves along each axis if it can, which slides along walls. False if anything was in the way."""
    boxes = obstacles(game, ped.x, ped.y, ped.z, with_cars, abs(dx) + abs(dy) + 2.0 * GIRTH)
    across = dx == 0.0 or _try(game, ped, dx, 0.0, boxes)
    down = dy == 0.0 or _try(game, ped, 0.0, dy, boxes)
    game.ped_grid.place(ped.id, ped.x, ped.y)
    return across and down


def _try(game: Game, ped: Ped, dx: float, dy: float, boxes: list[Box]) -> bool:
    x, y = ped.x + dx, ped.y + dy
    lead_x, lead_y = (x + GIRTH * sign(dx), y) if dx else (x, y + GIRTH * sign(dy))
    if game.terrain.floor_at(lead_x, lead_y, ped.z) < ped.z - STEP:
        return False
    for box in boxes:
        depth = box.depth(x, y)
        if depth > -GIRTH and depth > box.depth(ped.x, ped.y):
            return False
    ped.x, ped.y = x, y
    return True


def stride(game: Game, ped: Ped, with_cars: bool = True) -> bool:
    """One frame at the person's own speed and heading. False if anything was in the way."""
    if ped.speed == 0.0:
        return True
    ped.stride += 1
    heading = ped.travel_heading()
    return shift(game, ped, sine(heading) * ped.speed, cosine(heading) * ped.speed, with_cars)


def find_footing(game: Game, ped: Ped) -> None:
    floor = game.terrain.floor_at(ped.x, ped.y, ped.z)
    if floor > ped.z + STEP:
        ped.stop_strafing()
        ped.become(PedState.FALLING)
        return
    ped.z = max(floor, ped.z - STEP)
    if game.terrain.ground_at(ped.x, ped.y, ped.z) == WATER:
        ped.become(PedState.DROWNING)
        game.emit(EventKind.SPLASH, ped.x, ped.y, ped.z)
