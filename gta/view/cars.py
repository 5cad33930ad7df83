"""How cars look: colours, dents, doors, lights, wrecks, a bike's lean, and the marks that they leave."""

from typing import Final

from gta.formats.carinfo import CarInfo, Chassis
from gta.formats.sprites import Group
from gta.sim.game import Game
from gta.sim.geometry import cosine, length, sine, wrap
from gta.sim.state.car import Car, CarState
from gta.view import motion
from gta.view.drawlist import CARS, ON_THE_FLOOR, OVER_CARS, OWN_COLOURS, DrawList

FIRST_DOOR_DELTA: Final = 6
FIRST_REAR_DOOR_DELTA: Final = 11
FIRST_SIREN_DELTA: Final = 15
SIREN_PACE: Final = 8
LEANING_LEFT: Final = 0
LEANING_RIGHT: Final = 4
FALLEN_BIKE: Final = 7
SKID_MARK: Final = 11
SPLASH: Final = 49
SPLASH_PICTURES: Final = 8
# A wake has so many pairs of splashes at most, each so many frames behind the last.
WAKE_PAIRS: Final = 5
WAKE_FRAMES: Final = 1.2
WAKE_SPREAD: Final = 4.0
SHADOW_REACH: Final = 1.5

# Types of object, and how far the barrel's middle is from the turret's.
TURRET: Final = 33
BARREL: Final = 34
BURNT_TURRET: Final = 38
BURNT_BARREL: Final = 39
BARREL_OFFSET: Final = 33.0

# Pictures of wrecks. There are two of a car.
BURNT_CAR: Final = 0
BURNT_MODEL: Final = 2
BURNT_BUS: Final = 3
BURNT_TANK: Final = 4
BURNT_BIKE: Final = 5
MODEL_LENGTH: Final = 36
BUS_LENGTH: Final = 90


def draw_car(sprites: DrawList, game: Game, car: Car) -> None:
    info = game.info(car)
    sprite, deltas = sprites.car_sprites[car.record], car.dents
    if info.chassis is Chassis.BIKE:
        sprite, deltas = sprite + _bike_pose(car), 0
    else:
        deltas |= _moving_parts(game, car)
    sinking = car.state is CarState.SINKING
    depth = sprites.depth(car.x, car.y, car.z, info.length / 2.0, CARS)
    z = car.z + 2.0 * car.timer if sinking else car.z
    palette = sprites.car_palette(car.record, car.remap)
    launch = game.is_launch(car)
    if car.burnt_out and not launch and sprites.sprite(Group.WRECKED_CAR, _wreck(car, info)) >= 0:
        sprite, palette, deltas = sprites.sprite(Group.WRECKED_CAR, _wreck(car, info)), OWN_COLOURS, 0
    sprites.follow(motion.CAR, car.id)
    sprites.add(sprite, car.x, car.y, z, depth, car.heading, palette, deltas, sinking and car.timer > 10)
    if sprites.shadows and not sinking:
        floor = max(game.terrain.floor_at(car.x, car.y, z), z) if car.state is CarState.FLYING else z
        rise = floor - z
        sprites.add_shadow(sprite, floor, depth + CARS + int(rise), SHADOW_REACH + (info.height + rise) / 5.0)
    if launch and not sinking:
        _draw_wake(sprites, game, car, depth + 1)
    if info.chassis is Chassis.TANK:
        _draw_turret(sprites, car, z, depth + CARS - OVER_CARS)


def _draw_wake(sprites: DrawList, game: Game, boat: Car, depth: int) -> None:
    """Two lines of spray, which spread from the stern along the way that it has come."""
    hull = boat.box(game.info(boat))
    for pair in range(min(int(length(boat.vx, boat.vy) / 2.0), WAKE_PAIRS)):
        sprite = sprites.object_sprite(SPLASH, (game.world.frame + 3 * pair) % SPLASH_PICTURES)
        for side in (-1.0, 1.0):
            x, y = hull.point(-0.8 * hull.half_length, side * WAKE_SPREAD * (pair + 1.5))
            x, y = x - boat.vx * WAKE_FRAMES * pair, y - boat.vy * WAKE_FRAMES * pair
            sprites.add(sprite, x, y, boat.z, depth, boat.heading, blended=True)


def _moving_parts(game: Game, car: Car) -> int:
    deltas = 1 << (FIRST_SIREN_DELTA + game.world.frame // SIREN_PACE % 2) if car.siren else 0
    if car.door:
        deltas |= 1 << (FIRST_DOOR_DELTA + car.door - 1)
    if car.rear_door:
        deltas |= 1 << (FIRST_REAR_DOOR_DELTA + car.rear_door - 1)
    return deltas


def _wreck(car: Car, info: CarInfo) -> int:
    if info.chassis is Chassis.BIKE:
        return BURNT_BIKE
    if info.chassis is Chassis.TANK:
        return BURNT_TANK
    return (
        BURNT_BUS
        if info.length > BUS_LENGTH
        else BURNT_MODEL
        if info.length < MODEL_LENGTH
        else BURNT_CAR + car.id % 2
    )


def _draw_turret(sprites: DrawList, tank: Car, z: float, depth: int) -> None:
    heading = wrap(tank.heading + tank.turret)
    x, y = tank.x + BARREL_OFFSET * sine(heading), tank.y + BARREL_OFFSET * cosine(heading)
    sprites.add(sprites.object_sprite(BURNT_BARREL if tank.burnt_out else BARREL, 0), x, y, z, depth, heading)
    turret = sprites.object_sprite(BURNT_TURRET if tank.burnt_out else TURRET, 0)
    sprites.add(turret, tank.x, tank.y, z, depth - 1, heading)


def _bike_pose(car: Car) -> int:
    if car.fallen:
        return FALLEN_BIKE
    lean = min(int(abs(car.wheel * car.speed()) / 4.0), 2)
    return 0 if lean == 0 else lean + (LEANING_LEFT if car.wheel > 0.0 else LEANING_RIGHT)


def draw_marks(sprites: DrawList, game: Game) -> None:
    camera, sprite = sprites.camera, sprites.object_sprite(SKID_MARK, 0)
    sprites.follow(motion.STILL, 0)
    for mark in game.world.skid_marks.laid:
        if camera.sees(mark.x, mark.y, mark.z, 64.0):
            depth = sprites.depth(mark.x, mark.y, mark.z, 0.0, ON_THE_FLOOR)
            sprites.add(sprite, mark.x, mark.y, mark.z, depth, mark.heading, blended=True)
