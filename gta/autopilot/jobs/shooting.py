"""Aims and fires by the keys."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.roam import tap
from gta.autopilot.walker import turning_keys
from gta.sim.geometry import NOBODY, RADIAN, cosine, heading_of, length, sine, turn_between
from gta.sim.input import Button
from gta.sim.pedestrians.movement import CAR_REACH, SAME_LEVEL, STEP
from gta.sim.solids import solids_near
from gta.sim.state.car import Car
from gta.sim.state.ped import Ped, Weapon

FINEST_TURN: Final = 12.0
# How far to the side of someone it is content to aim, in pixels.
NEAR_MISS: Final = 7.0
BULLET_SPEED: Final = 15.0
ROCKET_SPEED: Final = 10.0
STRIDE: Final = 12.0


def rounds(me: Avatar, weapon: Weapon) -> int:
    number: int = weapon.value
    return me.player.inventory.ammo[number]


def bullets(me: Avatar) -> int:
    return rounds(me, Weapon.PISTOL) + rounds(me, Weapon.MACHINE_GUN)


def best_gun(me: Avatar) -> Weapon:
    return Weapon.MACHINE_GUN if rounds(me, Weapon.MACHINE_GUN) else Weapon.PISTOL


def draw(me: Avatar, weapon: Weapon) -> int:
    """The keys that select a weapon, or none once it is in hand."""
    return 0 if me.ped.weapon is weapon else tap(me, Button.NEXT_WEAPON)


def attack(me: Avatar, x: float, y: float, chasing: bool = False, width: float = NEAR_MISS) -> int:
    """Where the keys cannot aim finely enough, it goes closer."""
    ped = me.ped
    turn = turn_between(ped.heading, heading_of(x - ped.x, y - ped.y))
    if abs(turn) / RADIAN * length(x - ped.x, y - ped.y) < width:
        return int(Button.FIRE | Button.UP) if chasing else int(Button.FIRE)
    return turning_keys(me, turn) | (int(Button.UP) if abs(turn) <= FINEST_TURN else 0)


def lead(me: Avatar, x: float, y: float, vx: float, vy: float) -> tuple[float, float]:
    """Where a shot from the weapon in hand will meet something that keeps its course."""
    ped, ahead_x, ahead_y = me.ped, x, y
    speed = ROCKET_SPEED if ped.weapon is Weapon.ROCKET_LAUNCHER else BULLET_SPEED
    for _ in range(3):
        frames = length(ahead_x - ped.x, ahead_y - ped.y) / speed
        ahead_x, ahead_y = x + vx * frames, y + vy * frames
    return ahead_x, ahead_y


def shoot_person(me: Avatar, victim: Ped) -> int:
    """It runs after one who is running away."""
    ped = me.ped
    vx, vy = victim.speed * sine(victim.heading), victim.speed * cosine(victim.heading)
    x, y = lead(me, victim.x, victim.y, vx, vy)
    return attack(me, x, y, vx * (victim.x - ped.x) + vy * (victim.y - ped.y) > 0.0)


def shoot_car(me: Avatar, car: Car) -> int:
    x, y = lead(me, car.x, car.y, car.vx, car.vy)
    return attack(me, x, y, False, me.game.info(car).width / 2.0 + 2.0)


def has_a_clear_shot(me: Avatar, x: float, y: float, z: float, target_car: int = NOBODY) -> bool:
    """No wall, fixed object or other car is in the line of fire."""
    ped = me.ped
    gap = length(x - ped.x, y - ped.y)
    near = me.game.car_grid.near((x + ped.x) / 2.0, (y + ped.y) / 2.0, gap / 2.0 + CAR_REACH)
    cars = [me.world.cars[number] for number in near if number not in (target_car, ped.car)]
    bodies = [car.box(me.game.info(car)) for car in cars if abs(car.z - ped.z) < SAME_LEVEL]
    height, strides = ped.z, int(gap / STRIDE)
    for stride in range(1, strides):
        at_x, at_y = ped.x + (x - ped.x) * stride / strides, ped.y + (y - ped.y) * stride / strides
        floor = me.terrain.floor_at(at_x, at_y, height)
        if floor < height - STEP:
            return False
        height = floor if floor < height + STEP else height
        if any(box.depth(at_x, at_y) > -2.0 for box in [*bodies, *solids_near(me.game, at_x, at_y, height, 2.0)]):
            return False
    return abs(z - height) < SAME_LEVEL
