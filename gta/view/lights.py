"""How traffic lights look: a lamp that hangs over the road, on an arm from the kerb."""

from typing import Final

from gta.formats.sprites import Group
from gta.sim.city.lanes import lane_dx, lane_dy, lane_heading, left_of
from gta.sim.city.terrain import BOTTOM
from gta.sim.game import Game
from gta.sim.traffic.lights import Colour, colour_for
from gta.view.drawlist import DrawList

LAMPS: Final = {Colour.RED: 0, Colour.GREEN: 1, Colour.AMBER: 2, Colour.FLASHING: 2}
UNLIT: Final = 3
ARM: Final = 4
FLASH_FRAMES: Final = 8
HEIGHT: Final = 48.0


def draw_lights(sprites: DrawList, game: Game) -> None:
    camera, junctions, frame = game.world.camera, game.city.junctions, game.world.frame
    for number in junctions.grid.near(camera.x, camera.y, camera.half_width(BOTTOM)):
        light = junctions.lights[number]
        colour = colour_for(light.lane, frame)
        lamp = UNLIT if colour is Colour.FLASHING and frame // FLASH_FRAMES % 2 else LAMPS[colour]
        dx, dy = lane_dx(left_of(light.lane)), lane_dy(left_of(light.lane))
        heading, z = lane_heading(light.lane), light.z - HEIGHT
        for picture, out in ((ARM, 0.0), (lamp, 19.0)):
            sprite = sprites.sprite(Group.TRAFFIC_LIGHT, picture)
            sprites.add(sprite, light.x + dx * out, light.y + dy * out, z, int(z), heading)
