"""Tiled cities for the tests, and the means to pack them."""

from itertools import product

from gta.builder.plan import LARGEST
from gta.modding.packing import pack
from gta.modding.starter.tiled_files import Sketch
from gta.modding.tiled.tileset import NUMBER, TILES, Building

ROAD = NUMBER["road"] + 1
BUILDINGS = [tile.name for tile in TILES if isinstance(tile, Building)]


def packed(freeport, sketch, script=None, **others):
    """The whole game, with the city over Freeport."""
    sources = {"city.tmx": sketch.tmx()} | ({"jobs.mission": script.encode()} if script else {}) | others
    return {**freeport, **pack(sources, freeport)}


def street(sketch, west, north, east, south):
    """With a pavement all round, which gives way to other roads."""
    ground = sketch.layers["Ground"]
    roads = ground == ROAD
    sketch.paint("Ground", "pavement", west - 1, north - 1, east + 1, south + 1)
    sketch.paint("Ground", "road", west, north, east, south)
    ground[roads] = ROAD


def village():
    """A square of road from 2 to 37, on a lawn that runs on south to the sea at row 46."""
    sketch = Sketch("Village", 40, 50)
    sketch.paint("Ground", "lawn", 0, 0, 39, 45)
    for road in ((2, 2, 37, 3), (2, 36, 37, 37), (2, 2, 3, 37), (36, 2, 37, 37)):
        street(sketch, *road)
    return sketch


def metropolis():
    """As large as a map may be, and built up all over, with a river, ten bridges and a railway."""
    sketch, lines = Sketch("Metropolis", LARGEST, LARGEST), range(3, LARGEST, 13)
    sketch.paint("Ground", "park", 0, 0, LARGEST - 1, LARGEST - 1)
    for at in lines:
        street(sketch, 3, at, lines[-1] + 1, at + 1)
        street(sketch, at, 3, at + 1, lines[-1] + 1)
    for number, (x, y) in enumerate(product(lines[:-1], repeat=2)):
        if number % 9 and x != 120:
            sketch.paint("Buildings", BUILDINGS[number % len(BUILDINGS)], x + 3, y + 3, x + 11, y + 11)
    sketch.paint("Ground", "water", 124, 0, 130, LARGEST - 1)
    for number, y in enumerate(lines[::2]):
        sketch.paint("Bridges and ramps", ("bridge", "truss", "humped")[number % 3], 124, y - 1, 130, y + 2)
    for line in ((2, 2, 119, 2), (2, 2, 2, 230)):
        sketch.paint("Railway", "railway", *line)
    sketch.put("station", 1, 100)
    sketch.put("station", 100, 1)
    sketch.put("start", 35, 44)
    for number, kind in enumerate(("police", "hospital", "fire_station", "spray_shop", "bomb_shop")):
        sketch.put(kind, 49 + 13 * number, 44)
    return sketch
