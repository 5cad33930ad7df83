"""The objects that nothing can move."""

from typing import Final

from gta.sim.game import Game
from gta.sim.geometry import cosine, sine
from gta.sim.shapes import Box

FIXED_WEIGHT: Final = 3
# Heavy in their records, but flat or out of reach.
PASSABLE: Final = frozenset({16, 65, 66, 71, 72, 73})
LARGEST_HALF: Final = 32.0
SAME_LEVEL: Final = 32.0


def solids_near(game: Game, x: float, y: float, z: float, reach: float) -> list[Box]:
    boxes = []
    for number in game.thing_grid.near(x, y, reach + LARGEST_HALF):
        thing = game.world.things[number]
        info = game.city.style.objects[thing.kind]
        if info.weight == FIXED_WEIGHT and abs(thing.z - z) < SAME_LEVEL and thing.kind not in PASSABLE:
            fx, fy = sine(thing.heading), cosine(thing.heading)
            boxes.append(Box(thing.x, thing.y, info.width / 2.0, info.length / 2.0, fx, fy))
    return boxes
