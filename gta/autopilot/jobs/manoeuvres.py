"""Works a car out of a tight spot, by trying short spells of the keys on a copy of it."""

from collections.abc import Callable
from dataclasses import replace
from heapq import heappop, heappush
from typing import Final

from gta.sim.game import Game
from gta.sim.geometry import BLOCK, RADIAN, heading_of, length, turn_between
from gta.sim.input import Button, Controls
from gta.sim.map.cells import cell_x, cell_y
from gta.sim.map.terrain import WATER
from gta.sim.shapes import Box, contact
from gta.sim.state.car import Car
from gta.sim.traffic.lookout import SAME_LEVEL
from gta.sim.vehicles.controls import drive
from gta.sim.vehicles.physics import apply_forces
from gta.sim.vehicles.walls import KERB, deepest_contact

SPELL: Final = 8
CREEPING: Final = 3.6
MOST_TRIALS: Final = 260
GRAZE: Final = 1.5
# What being a quarter turn out, and each frame spent, count for in pixels.
ASKEW: Final = 45.0
DELAY: Final = 0.8
WHEELS: Final = (0, int(Button.LEFT), int(Button.RIGHT))

# Moves a copy of the car forwards or back, with a key for the wheel, among other cars. Gives the keys, if it fits.
Spell = Callable[[Game, Car, float, int, list[Box]], list[int]]


def find_manoeuvre(game: Game, car: Car, route: list[int], spell: Spell) -> list[int]:
    """The keys that bring it to the end of a short route, facing along it, or else as near as it can get."""
    near = [game.world.cars[number] for number in game.car_grid.near(car.x, car.y, 6.0 * BLOCK)]
    others = [each.box(game.info(each)) for each in near if each is not car and abs(each.z - car.z) < SAME_LEVEL]
    trials: list[tuple[Car, list[int]]] = [(car, [])]
    frontier, tried = [(0.0, 0)], set[tuple[int, int, int, bool]]()
    best, least = 0, 1e9
    for _ in range(MOST_TRIALS):
        if not frontier or least < 0.75 * BLOCK:
            break
        before, so_far = trials[heappop(frontier)[1]]
        for way in (1.0, -1.0):
            for wheel in WHEELS:
                ghost = replace(before)
                keys = spell(game, ghost, way, wheel, others)
                pose = (int(ghost.x / 12.0), int(ghost.y / 12.0), int(ghost.heading / 32.0), ghost.speed() > 0.0)
                if keys and pose not in tried:
                    tried.add(pose)
                    to_go = _to_go(ghost, route)
                    if to_go < least:
                        best, least = len(trials), to_go
                    heappush(frontier, (to_go + DELAY * len(so_far), len(trials)))
                    trials.append((ghost, so_far + keys))
    return trials[best][1]


def try_spell(game: Game, ghost: Car, way: float, wheel: int, others: list[Box]) -> list[int]:
    """Empty if the car would hit something, or fall."""
    info, keys = game.info(ghost), list[int]()
    for frame in range(SPELL):
        pedal = int(Button.UP if way > 0.0 else Button.DOWN) if ghost.speed() * way < CREEPING else 0
        keys.append(pedal | wheel)
        drive(game, ghost, Controls(pedal | wheel))
        apply_forces(ghost, info, game.city.roles)
        ghost.x, ghost.y = ghost.x + ghost.vx, ghost.y + ghost.vy
        ghost.face(ghost.heading + ghost.spin * RADIAN)
        if frame % 4 == 3 and not is_clear(game, ghost, others):
            return []
    return keys


def is_clear(game: Game, ghost: Car, others: list[Box]) -> bool:
    floor = game.terrain.floor_at(ghost.x, ghost.y, ghost.z)
    if abs(floor - ghost.z) > 2.0 * KERB or game.terrain.ground_at(ghost.x, ghost.y, floor) == WATER:
        return False
    ghost.z = floor
    body = ghost.box(game.info(ghost))
    touches = [contact(body, box) for box in others if length(box.x - body.x, box.y - body.y) < 2.0 * BLOCK]
    return all(touch is None or touch.depth < GRAZE for touch in [*touches, deepest_contact(game, ghost)])


def _to_go(car: Car, route: list[int]) -> float:
    """Along the route from the nearest of its cells, with something added for facing the wrong way."""
    gap, at = min([(length(cell_x(cell) - car.x, cell_y(cell) - car.y), at) for at, cell in enumerate(route)])
    ahead = min(at + 1, len(route) - 1)
    x, y = cell_x(route[ahead]), cell_y(route[ahead])
    course = heading_of(x - cell_x(route[ahead - 1]), y - cell_y(route[ahead - 1]))
    rest = gap if ahead == at else length(x - car.x, y - car.y) + BLOCK * (len(route) - 1 - ahead)
    return rest + ASKEW * abs(turn_between(car.heading, course)) / 256.0
