"""Collision detection between a car and the map: steps in the floor, fences and fixed props."""

from typing import Final

from gta.formats.carinfo import Chassis
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, clamp
from gta.sim.map.cells import cell_at, cell_x, cell_y
from gta.sim.map.terrain import WATER
from gta.sim.shapes import Box, Contact, contact
from gta.sim.solids import solids_near
from gta.sim.state.car import Car, CarState

KERB: Final = 12.0
HALF: Final = 32.0


def deepest_contact(game: Game, car: Car) -> Contact | None:
    info = game.info(car)
    body = car.box(info)
    cell = game.terrain.cell_under(car.x, car.y, car.z)
    guarded = car.state is not CarState.FLYING and info.chassis is not Chassis.BIKE
    afloat = game.terrain.ground[cell] == WATER and game.is_launch(car)
    boxes = _walls(game, body, car.z, cell, car.state is CarState.FLYING, guarded, afloat)
    boxes += game.fences.around(cell_at(car.x, car.y, car.z) if car.state is CarState.FLYING else cell)
    boxes += solids_near(game, car.x, car.y, car.z, body.half_length)
    deepest: Contact | None = None
    for box in boxes:
        touch = contact(body, box)
        if touch is not None and (deepest is None or touch.depth > deepest.depth):
            deepest = touch
    return deepest


def _walls(game: Game, body: Box, z: float, cell: int, flying: bool, guarded: bool, afloat: bool) -> list[Box]:
    """The walls among the eight neighbouring blocks. Those in a line are joined, so that no seam catches a car.

    To a launch that is `afloat`, even a beach is a wall.
    """
    x, y = cell_x(cell), cell_y(cell)
    across, down = body.reach(1.0, 0.0), body.reach(0.0, 1.0)
    walls = 0
    for dy in range(-1 if body.y - down < y - HALF else 0, 2 if body.y + down > y + HALF else 1):
        for dx in range(-1 if body.x - across < x - HALF else 0, 2 if body.x + across > x + HALF else 1):
            shore = afloat and game.terrain.ground_at(x + dx * BLOCK, y + dy * BLOCK, z) != WATER
            if (dx or dy) and (shore or _is_wall(game, body, z, cell, dx, dy, flying, guarded)):
                walls |= _bit(dx, dy)
    boxes: list[Box] = []
    if not walls:
        return boxes
    for side in (-1, 1):
        if walls & _bit(side, 0):
            before, after = float(walls & _bit(side, -1) > 0), float(walls & _bit(side, 1) > 0)
            boxes.append(Box(x + side * BLOCK, y + (after - before) * HALF, HALF, (1.0 + before + after) * HALF))
        if walls & _bit(0, side):
            before, after = float(walls & _bit(-1, side) > 0), float(walls & _bit(1, side) > 0)
            boxes.append(Box(x + (after - before) * HALF, y + side * BLOCK, (1.0 + before + after) * HALF, HALF))
        for end in (-1, 1):
            if walls & _bit(side, end) and not walls & (_bit(side, 0) | _bit(0, end)):
                boxes.append(Box(x + side * BLOCK, y + end * BLOCK, HALF, HALF))
    return boxes


def _bit(dx: int, dy: int) -> int:
    return 1 << (dy * 3 + dx + 4)


def _is_wall(game: Game, body: Box, z: float, cell: int, dx: int, dy: int, flying: bool, guarded: bool) -> bool:
    """Compares the floors on either side of the border. With `guarded`, a car cannot leave a ramp by its side."""
    terrain = game.terrain
    x = cell_x(cell) + dx * HALF if dx else clamp(body.x, cell_x(cell) - HALF, cell_x(cell) + HALF)
    y = cell_y(cell) + dy * HALF if dy else clamp(body.y, cell_y(cell) - HALF, cell_y(cell) + HALF)
    here = terrain.height_in(cell, x, y)
    if flying:
        here = min(here, z)
    rise = here - terrain.floor_at(x + dx * 0.5, y + dy * 0.5, here)
    if rise > KERB:
        return True
    slope = terrain.slope_in(cell)
    if not guarded or rise >= -KERB or slope is None:
        return False
    if dx and dy and not game.city.profile.ramp_corners_block:
        # A corner only continues the wall at the ramp's side.
        return _is_wall(game, body, z, cell, 0 if slope.dx else dx, dy if slope.dx else 0, flying, guarded)
    return bool(dy if slope.dx else dx)
