"""Objects come into the world."""

from gta.sim.game import Game
from gta.sim.objects.thing import Thing


def add_thing(game: Game, kind: int, x: float, y: float, z: float, heading: float) -> Thing:
    things = game.world.things
    thing = Thing(len(things), kind, True, x, y, game.terrain.settle(x, y, z), heading)
    things.append(thing)
    game.thing_grid.place(thing.id, x, y)
    return thing
