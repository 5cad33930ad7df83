"""A scene with every kind of shape that the rasteriser draws."""

from random import Random

import numpy as np

from gta.sim.map.terrain import FIELD
from gta.view.drawlist import AS_SHADOW
from gta.view.motion import FINE
from tests.support.players import the_player
from tests.support.scenes import play, stand, start
from tests.support.town import FENCE, OPEN_FIELD, STREET, town_plan


def settled(plan):
    game = start(plan)
    stand(game, *OPEN_FIELD)
    play(game, 60)
    return game


def jumbled_town():
    """Every slope, with towers and fences, around the open field."""
    plan, rng = town_plan(), Random(1)
    places = [(x, y) for x in range(145, 156) for y in range(146, 155) if (x, y) != OPEN_FIELD]
    rng.shuffle(places)
    for slope in range(1, 45):
        plan.ramp(*places.pop(), slope)
    for storeys in [1, 2, 3] * 3:
        plan.building(*places.pop(), storeys)
    for slope in [0, 0, 0, 1, 3, 5, 7]:
        plan.put(*places.pop(), STREET, FIELD, slope=slope, flat=True, sides=(FENCE,) * 4, lid=FENCE)
    return settled(plan)


def scattered_sprites(game, rng):
    """At any angle, height and speed, and in every ink."""
    style, camera, entries = game.city.style, the_player(game).camera, []
    for _ in range(30):
        place = camera.x + rng.uniform(-300, 300), camera.y + rng.uniform(-200, 200), rng.uniform(99, 255)
        angle, ink = rng.choice([0, 256, 512, 768, 100.5, 333, 1023.9]), rng.choice([0, 1, AS_SHADOW])
        entries += [rng.randrange(len(style.sprites)), *[int(each * FINE) for each in place], int(place[2])]
        entries += [int(angle * FINE), style.first_sprite_palette, rng.randrange(4), ink]
        entries += [rng.randrange(-9 * FINE, 9 * FINE) for _ in range(3)] + [rng.choice([0, 0, 999])]
    return np.array(entries, np.int32).tobytes()
