"""A place as a script writes it, and the crosshair of the map and the viewer."""

from typing import Final

from gta.formats.citymap import SIDE
from gta.screens.scenery import Scenery
from gta.sim.game import Game
from gta.sim.geometry import block_of, centre_of, clamp
from gta.view.flat.sheet import Colour

SIGHTS_REACH: Final = 17.0
PAPER: Final[Colour] = (14, 16, 22, 255)
RULE: Final[Colour] = (255, 198, 26, 255)


def coordinates_of(game: Game, x: float, y: float, z: float | None = None) -> str:
    """`x` and `y` are in blocks. Without a `z`, in pixels, it is the ground that is seen from above."""
    column, row = (int(clamp(each, 0.0, SIDE - 1.0)) for each in (x, y))
    floor = game.terrain.top_floor(centre_of(column), centre_of(row)) if z is None else z
    return f"({column},{row},{block_of(floor) + 1})"


def paint_cross(scenery: Scenery, x: float, y: float) -> None:
    """It is open in the middle, since the player is often there."""
    for colour, length, half in ((PAPER, 11.0, 2.0), (RULE, 9.0, 1.0)):
        for start in (-SIGHTS_REACH - length / 2.0, SIGHTS_REACH - length / 2.0):
            scenery.whole.fill((x + start, y - half, length, 2.0 * half), colour)
            scenery.whole.fill((x - half, y + start, 2.0 * half, length), colour)
