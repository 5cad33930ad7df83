"""How props look."""

from typing import Final

from gta.formats.objectinfo import Behaviour
from gta.sim.city.prop_types import TREES, PropType
from gta.sim.game import Game
from gta.sim.geometry import NOBODY, cosine, sine
from gta.sim.objects.effects import BLACK_SMOKE, SMOKE
from gta.sim.objects.physics import SINKING_FRAMES
from gta.sim.state.ped import PedState
from gta.sim.state.prop import Prop, PropState
from gta.view import motion
from gta.view.drawlist import LOW, ON_THE_FLOOR, OVER_CARS, OVERHEAD, UNDER_CARS, DrawList

TUMBLING: Final = 1
TUMBLING_PICTURES: Final = 6
TOPPLED: Final = 7
SINKING: Final = 8
SINKING_PICTURES: Final = 5
RINGING: Final = 1
RINGING_PACE: Final = 6
AT_THE_HIP: Final = 7.0
POWER_UP_PACE: Final = 3
# An animation at least this slow is a stain, not smoke or flame.
STAIN_PACE: Final = 10
HIGHEST_BOUND: Final = 24.0
LOW_SHADOW: Final = 2.0
TREE_SHADOW: Final = 13.0


def draw_prop(sprites: DrawList, game: Game, prop: Prop) -> None:
    kind = game.city.kinds[prop.kind]
    if not kind.seen or not sprites.camera.sees(prop.x, prop.y, prop.z, 96.0):
        return
    age = game.world.frame - prop.since
    ringing = prop.id in game.world.script.ringing
    picture = RINGING + age // RINGING_PACE % 2 if ringing else _picture(kind, prop, age)
    sprite = sprites.object_sprite(prop.kind, picture)
    rank = _rank(kind, prop)
    z = prop.z - OVERHEAD if rank == OVERHEAD else prop.z
    if prop.state is PropState.TUMBLING:
        z -= min(age * prop.speed / 3.0, HIGHEST_BOUND)
    drift = float(age) if prop.kind == SMOKE or prop.kind == BLACK_SMOKE else 0.0
    depth = sprites.depth(prop.x, prop.y, prop.z, 8.0, OVERHEAD if drift else rank)
    fading = drift > 0.0 or (prop.state is PropState.SINKING and not kind.has_poses)
    sprites.follow(motion.PROP, prop.id)
    sprites.add(sprite, prop.x + drift / 2.0, prop.y - drift / 2.0, z - drift, depth, prop.heading, blended=fading)
    if rank != ON_THE_FLOOR and kind.info.behaviour is not Behaviour.ANIMATED and not fading:
        sprites.add_shadow(sprite, prop.z, depth + rank, TREE_SHADOW if rank == OVERHEAD else LOW_SHADOW)


def draw_carried(sprites: DrawList, game: Game) -> None:
    """What a script has put in each player's hand."""
    for player in game.world.players:
        ped = game.player_ped(player)
        if player.carried != NOBODY and ped.state is PedState.ON_FOOT:
            sprite = sprites.object_sprite(max(game.city.program.lines[player.carried].values[0], 0), 0)
            x, y = ped.x - cosine(ped.heading) * AT_THE_HIP, ped.y + sine(ped.heading) * AT_THE_HIP
            sprites.follow(motion.CARRIED, player.id)
            sprites.add(sprite, x, y, ped.z, sprites.depth(x, y, ped.z, 8.0, LOW), ped.heading)


def _picture(kind: PropType, prop: Prop, age: int) -> int:
    info = kind.info
    if info.behaviour is Behaviour.ANIMATED:
        step, count = age // max(info.length, 1), max(info.width, 1)
        return min(step, count - 1) if kind.is_remains else step % count
    if info.behaviour is Behaviour.POWER_UP:
        return age // POWER_UP_PACE % max(info.aux, 1)
    if not kind.has_poses:
        return 0
    if prop.state is PropState.TUMBLING or prop.state is PropState.FALLING:
        return TUMBLING + age % TUMBLING_PICTURES
    if prop.state is PropState.SINKING:
        return SINKING + min(age * SINKING_PICTURES // SINKING_FRAMES, SINKING_PICTURES - 1)
    return SINKING if prop.state is PropState.FLOATING else TOPPLED if prop.toppled else 0


def _rank(kind: PropType, prop: Prop) -> int:
    """What is light lies on what is heavy, as a lid on its bin."""
    info = kind.info
    if prop.kind in TREES:
        return OVERHEAD
    if prop.state is PropState.TUMBLING or prop.state is PropState.FALLING:
        return OVER_CARS
    if info.behaviour is Behaviour.ANIMATED:
        return ON_THE_FLOOR if kind.is_remains or info.length >= STAIN_PACE else OVER_CARS
    if info.behaviour is Behaviour.IGNORABLE:
        return ON_THE_FLOOR
    return UNDER_CARS if info.weight == 0 else LOW
