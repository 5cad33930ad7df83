"""Points appear where they were earned, and swell."""

from typing import Final

from gta.sim.world import World
from gta.view.hud.lettering import Lettering
from gta.view.hud.screen import PLAYER_INK, Screen, stretched

STILL_FRAMES: Final = 4
# Pixels of height a frame.
GROWTH: Final = 2


def draw_pop_ups(screen: Screen, digits: Lettering, world: World) -> None:
    camera = world.camera
    for pop_up in world.tally.pop_ups:
        image = digits.write(str(pop_up.points)) if camera.sees(pop_up.x, pop_up.y, pop_up.z, 0.0) else None
        if image is not None:
            height = image.height + GROWTH * max(pop_up.age - STILL_FRAMES, 0)
            image = stretched(image, image.width * height // image.height, height)
            scale = screen.width / 2.0 / camera.half_width(pop_up.z)
            left = int((screen.width - image.width) / 2.0 + (pop_up.x - camera.x) * scale)
            top = int((screen.height - height) / 2.0 + (pop_up.y - camera.y) * scale)
            screen.draw_text(image, left, top, PLAYER_INK, screen.whole)
