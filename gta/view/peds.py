"""How people look: a picture for each state and moment."""

from typing import Final

from gta.formats.carinfo import Chassis
from gta.formats.sprites import Group
from gta.sim.game import Game
from gta.sim.geometry import NOBODY, SOUTH, cosine, sine, wrap
from gta.sim.map.terrain import WATER
from gta.sim.state.ped import Ped, PedLook, PedState, Weapon
from gta.view import motion
from gta.view.drawlist import LOW, ON_THE_FLOOR, OVER_CARS, UNDER_CARS, DrawList

HIDDEN: Final = -1
WALKING: Final = 0
RUNNING: Final = 8
LEAVING_CAR: Final = 16
ENTERING_CAR: Final = 25
FALLING: Final = 38
LYING: Final = 42
DEAD: Final = 44
RISING: Final = 45
DROWNING: Final = 47
MOUNTING: Final = 80
ON_BIKE: Final = 84
DISMOUNTING: Final = 85
JUMPING: Final = 91
IN_CONVERTIBLE: Final = 97
STANDING: Final = 98
ELECTROCUTED: Final = [172, 173, 174, 173, 174, 173, 174, 173, 174, 175, 176]
ARRESTED: Final = 49
PUNCHING: Final = 50
PUNCH_PICTURES: Final = 6
# With a weapon raised, by its value: standing, and the first of eight for walking and for running.
AIMING: Final = [PUNCHING, 89, 152, 170, 134]
AIMING_WALK: Final = [PUNCHING, 99, 136, 154, 118]
AIMING_RUN: Final = [181, 107, 144, 162, 126]

# An officer's pictures follow a civilian's, as far as `STANDING`. Of the later ones there are only these few.
OFFICER: Final = 189
OFFICER_EXTRAS: Final = {172: 288, 173: 289, 174: 290, 175: 291, 176: 292, 152: 293}
MEDIC_REMAP: Final = 24
SHADOW_REACH: Final = 2.5
# Someone whose way is further than this from straight ahead or straight back takes side steps: 60 degrees.
SIDEWAYS: Final = 0.5
# With no weapon raised, they turn their body this far into the step.
SIDESTEP_TWIST: Final = 96.0

# Types of object.
SMALL_FIRE: Final = 46
SPREADING_BLOOD: Final = 63
BLOOD_POOL: Final = 64
SPREADING_PICTURES: Final = 6
SPREADING_PACE: Final = 4


def draw_ped(sprites: DrawList, game: Game, ped: Ped) -> None:
    state = ped.state
    picture, rank, reach = HIDDEN, UNDER_CARS, 8.0
    x, y, heading = ped.x, ped.y, ped.heading
    sprites.follow(motion.PED, ped.id)
    if ped.car != NOBODY and state in (
        PedState.DRIVING,
        PedState.PASSENGER,
        PedState.GETTING_IN,
        PedState.GETTING_OUT,
    ):
        car = game.world.cars[ped.car]
        info = game.info(car)
        is_bike = info.chassis is Chassis.BIKE
        picture = _by_bike(ped) if is_bike else _by_car(ped, info.convertible, game.is_launch(car))
        rank = OVER_CARS if is_bike or info.convertible else UNDER_CARS
        x, y, reach = car.x, car.y, info.length / 2.0
    elif state is PedState.DEAD:
        picture, rank = HIDDEN if game.terrain.ground_at(x, y, ped.z) == WATER else DEAD, LOW
        if picture == DEAD:
            _draw_blood(sprites, ped)
    elif state is PedState.ON_FOOT and game.world.frame < max(ped.aiming_until, ped.ready_at):
        picture = _attacking(game, ped)
    elif state is not PedState.RIDING:
        picture, heading = _on_foot(ped), _body_heading(ped)
        rank = OVER_CARS if state is PedState.JUMPING or state is PedState.TUMBLING else UNDER_CARS
    depth = sprites.depth(x, y, ped.z, reach, rank)
    remap = ped.remap or (MEDIC_REMAP if ped.look is PedLook.MEDIC else 0)
    sprite = _sprite(sprites, ped, picture)
    sprites.add(sprite, ped.x, ped.y, ped.z, depth, heading, sprites.ped_palette(remap))
    if state is not PedState.DEAD:
        sprites.add_shadow(sprite, ped.z, depth + rank, SHADOW_REACH)
    if ped.burning:
        flames = sprites.object_sprite(SMALL_FIRE, (game.world.frame + ped.id) // 2 % 8)
        sprites.add(flames, ped.x, ped.y, ped.z, depth - 1, SOUTH)


def _sprite(sprites: DrawList, ped: Ped, picture: int) -> int:
    """In a style with no uniforms, everyone is a civilian."""
    uniformed = HIDDEN
    if ped.look is not PedLook.CIVILIAN and picture != HIDDEN:
        number = OFFICER + picture if picture <= STANDING else OFFICER_EXTRAS.get(picture, HIDDEN)
        uniformed = sprites.sprite(Group.PED, number)
    return sprites.sprite(Group.PED, picture) if uniformed == HIDDEN else uniformed


def _draw_blood(sprites: DrawList, ped: Ped) -> None:
    picture = ped.timer // SPREADING_PACE
    spreading = picture < SPREADING_PICTURES
    sprite = sprites.object_sprite(SPREADING_BLOOD, picture) if spreading else sprites.object_sprite(BLOOD_POOL, 0)
    sprites.add(sprite, ped.x, ped.y, ped.z, sprites.depth(ped.x, ped.y, ped.z, 8.0, ON_THE_FLOOR), ped.heading)


def _attacking(game: Game, ped: Ped) -> int:
    """Those in uniform have no pictures of shooting on the move."""
    number: int = ped.weapon.value
    uniformed = ped.look is not PedLook.CIVILIAN
    if ped.weapon is Weapon.FISTS and (not _is_running(ped) or uniformed):
        return PUNCHING + (game.world.frame - ped.ready_at) // 2 % PUNCH_PICTURES
    if uniformed:
        return _on_foot(ped) if ped.speed else AIMING[number if ped.weapon is Weapon.MACHINE_GUN else 1]
    if ped.speed == 0.0:
        return AIMING[number]
    return (AIMING_RUN if _is_running(ped) else AIMING_WALK)[number] + _step_of(ped)


def _is_running(ped: Ped) -> bool:
    """A runner leans forwards, so someone who goes sideways or backwards is shown walking."""
    return ped.speed > 2.5 and (ped.strafe == 0.0 or cosine(ped.strafe) >= SIDEWAYS)


def _is_backing(ped: Ped) -> bool:
    return ped.speed < 0.0 or (ped.strafe != 0.0 and cosine(ped.strafe) <= -SIDEWAYS)


def _step_of(ped: Ped) -> int:
    """One of the eight pictures of a walk or a run. They go in reverse for someone who is backing."""
    return (-ped.stride if _is_backing(ped) else ped.stride) // 2 % 8


def _body_heading(ped: Ped) -> float:
    """The hips turn towards the line of travel, whichever way along it that is."""
    if ped.strafe == 0.0:
        return ped.heading
    return wrap(ped.heading + sine(ped.strafe) * (-SIDESTEP_TWIST if _is_backing(ped) else SIDESTEP_TWIST))


def _part(first: int, count: int, ped: Ped) -> int:
    """Each picture of an animation lasts two frames, and the last one stays."""
    return first + min(ped.timer // 2, count - 1)


def _on_foot(ped: Ped) -> int:
    state = ped.state
    if state is PedState.JUMPING:
        return _part(JUMPING, 6, ped)
    if state is PedState.FALLING:
        return _part(FALLING, 3, ped)
    if state is PedState.TUMBLING:
        return _part(LYING, 2, ped)
    if state is PedState.GETTING_UP:
        return _part(RISING, 2, ped)
    if state is PedState.DROWNING:
        return DROWNING + ped.timer // 4 % 2
    if state is PedState.ELECTROCUTED:
        return ELECTROCUTED[_part(0, len(ELECTROCUTED), ped)]
    if state is PedState.ARRESTED:
        return ARRESTED
    if ped.speed == 0.0:
        return STANDING
    return (RUNNING if _is_running(ped) else WALKING) + _step_of(ped)


def _by_car(ped: Ped, convertible: bool, launch: bool) -> int:
    if ped.state is PedState.DRIVING or ped.state is PedState.PASSENGER:
        return IN_CONVERTIBLE if convertible else HIDDEN
    if launch:
        return _part(JUMPING, 6, ped)
    return _part(ENTERING_CAR if ped.state is PedState.GETTING_IN else LEAVING_CAR, 9, ped)


def _by_bike(ped: Ped) -> int:
    if ped.state is PedState.DRIVING or ped.state is PedState.PASSENGER:
        return ON_BIKE
    return _part(MOUNTING if ped.state is PedState.GETTING_IN else DISMOUNTING, 4, ped)
