"""What stops cars and people besides the map: fixed objects and shut doors."""

from gta.sim.game import Game
from gta.sim.shapes import Box


def solids_near(game: Game, x: float, y: float, z: float, reach: float) -> tuple[Box, ...]:
    return game.solids.near(x, y, z, reach)
