"""How cars look: colours, dents, doors, a bike's lean, and the marks that they leave."""

from typing import Final

from gta.formats.carinfo import Chassis
from gta.formats.sprites import Group
from gta.sim.cars.car import Car, CarState
from gta.sim.game import Game
from gta.view.drawlist import CARS, ON_THE_FLOOR, DrawList

FIRST_DOOR_DELTA: Final = 6
LEANING_LEFT: Final = 0
LEANING_RIGHT: Final = 4
FALLEN_BIKE: Final = 7
SKID_MARK: Final = 11


def draw_car(sprites: DrawList, game: Game, car: Car) -> None:
    info = game.info(car)
    sprite, deltas = sprites.style.car_sprite(info), car.dents
    if info.chassis is Chassis.BIKE:
        sprite, deltas = sprite + _bike_pose(car), 0
    elif car.door:
        deltas |= 1 << (FIRST_DOOR_DELTA + car.door - 1)
    sinking = car.state is CarState.SINKING
    depth = sprites.depth(car.x, car.y, car.z, info.length / 2.0, CARS)
    z = car.z + 2.0 * car.timer if sinking else car.z
    palette = sprites.car_palette(car.record, car.remap)
    sprites.add(sprite, car.x, car.y, z, depth, car.heading, palette, deltas, sinking and car.timer > 10)


def _bike_pose(car: Car) -> int:
    if car.fallen:
        return FALLEN_BIKE
    lean = min(int(abs(car.wheel * car.speed()) / 4.0), 2)
    return 0 if lean == 0 else lean + (LEANING_LEFT if car.wheel > 0.0 else LEANING_RIGHT)


def draw_marks(sprites: DrawList, game: Game) -> None:
    objects, camera = sprites.style.objects, game.world.camera
    if len(objects) <= SKID_MARK:
        return
    sprite = sprites.sprite(Group.OBJECT, objects[SKID_MARK].sprite)
    for mark in game.world.marks.laid:
        if camera.sees(mark.x, mark.y, mark.z, 16.0):
            depth = sprites.depth(mark.x, mark.y, mark.z, 0.0, ON_THE_FLOOR)
            sprites.add(sprite, mark.x, mark.y, mark.z, depth, mark.heading, blended=True)
