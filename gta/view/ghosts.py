"""The see-through car of a time trial's best run."""

from dataclasses import dataclass
from typing import Final

from gta.sim.geometry import clamp
from gta.sim.map.terrain import BOTTOM
from gta.view import motion
from gta.view.drawlist import UNDER_CARS, DrawList

MARGIN: Final = 112.0


@dataclass
class GhostCar:
    """`record` is its model's."""

    record: int
    x: float
    y: float
    z: float
    heading: float


def draw_ghost(sprites: DrawList, ghost: GhostCar) -> None:
    """It is see-through whatever the setting, and has no shadow."""
    x, y, z = ghost.x, ghost.y, clamp(ghost.z, 0.0, BOTTOM)
    if 0 <= ghost.record < len(sprites.style.cars) and sprites.camera.sees(x, y, z, MARGIN):
        info = sprites.style.cars[ghost.record]
        depth = sprites.depth(x, y, z, info.length / 2.0, UNDER_CARS)
        transparency, sprites.transparency = sprites.transparency, True
        sprites.follow(motion.GHOST, 0)
        sprites.add(sprites.style.car_sprite(info), x, y, z, depth, ghost.heading, blended=True)
        sprites.transparency = transparency
