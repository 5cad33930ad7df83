"""Jumping down into a launch from the bank, and out of it again. The ped's goal is the place on the bank."""

from typing import Final

from gta.sim.game import Game
from gta.sim.geometry import BLOCK, block_of, centre_of, clamp, heading_of, length
from gta.sim.map.terrain import WATER
from gta.sim.pedestrians.movement import STEP, can_stand
from gta.sim.pedestrians.seats import put_at, seat_of
from gta.sim.state.car import Car
from gta.sim.state.ped import Ped

JUMP_FRAMES: Final = 12
HIGHEST_BANK: Final = BLOCK
# From the hull. It is less than the reach for boarding, so whoever has landed can get in again.
LONGEST_JUMP: Final = 76.0
# A landing is at most this far from the middle of its block, which keeps it back from the edge.
FOOTING: Final = 12.0
BLOCKS_AROUND: Final = 2


def is_below_the_bank(game: Game, boat: Car, z: float) -> bool:
    """Whether someone at this height could jump into it. Not through the deck of a bridge."""
    return -STEP < boat.z - z < HIGHEST_BANK + STEP and not game.terrain.is_covered(boat.x, boat.y, boat.z)


def nearest_landing(game: Game, boat: Car) -> tuple[float, float, float] | None:
    """Dry ground that is within a jump."""
    hull, terrain = boat.box(game.info(boat)), game.terrain
    nearest, least = None, LONGEST_JUMP
    for row in range(block_of(boat.y) - BLOCKS_AROUND, block_of(boat.y) + BLOCKS_AROUND + 1):
        for column in range(block_of(boat.x) - BLOCKS_AROUND, block_of(boat.x) + BLOCKS_AROUND + 1):
            x = clamp(boat.x, centre_of(column) - FOOTING, centre_of(column) + FOOTING)
            y = clamp(boat.y, centre_of(row) - FOOTING, centre_of(row) + FOOTING)
            z = terrain.floor_at(x, y, boat.z - HIGHEST_BANK)
            from_x, from_y = hull.nearest(x, y)
            gap = length(x - from_x, y - from_y)
            dry = gap < least and is_below_the_bank(game, boat, z) and terrain.ground_at(x, y, z) != WATER
            if dry and can_stand(game, x, y, z):
                nearest, least = (x, y, z), gap
    return nearest


def jump_between(game: Game, ped: Ped, boat: Car, aboard: float, boarding: bool) -> None:
    """`aboard` runs from 0 on the bank to 1 in the seat."""
    ahead, left = seat_of(game.info(boat))
    put_at(game, ped, boat, ahead, -left if ped.as_passenger else left)
    dx, dy = ped.x - ped.goal_x, ped.y - ped.goal_y
    bank = game.terrain.floor_at(ped.goal_x, ped.goal_y, boat.z - HIGHEST_BANK)
    ped.x, ped.y = ped.goal_x + dx * aboard, ped.goal_y + dy * aboard
    ped.z = bank + (boat.z - bank) * aboard * aboard * aboard
    ped.heading = heading_of(dx, dy) if boarding else heading_of(-dx, -dy)
    game.ped_grid.place(ped.id, ped.x, ped.y)
