"""How objects look."""

from typing import Final

from gta.formats.objectinfo import Behaviour
from gta.formats.sprites import Group
from gta.sim.game import Game
from gta.sim.objects.thing import Thing
from gta.view.drawlist import LOW, OVERHEAD, DrawList

TREES: Final = (26, 27, 28)


def draw_thing(sprites: DrawList, game: Game, thing: Thing) -> None:
    info = sprites.style.objects[thing.kind]
    if info.behaviour is Behaviour.INVISIBLE:
        return
    picture = info.sprite
    if info.behaviour is Behaviour.ANIMATED:
        picture += game.world.frame // max(info.length, 1) % max(info.width, 1)
    rank = OVERHEAD if thing.kind in TREES else LOW
    depth = sprites.depth(thing.x, thing.y, thing.z, 0.0, rank)
    sprites.add(sprites.sprite(Group.OBJECT, picture), thing.x, thing.y, thing.z - rank, depth, thing.heading)
