"""Every type of object: its record, and its pictures."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Final

import numpy as np

from gta.builder.numbers import Item
from gta.formats.objectinfo import Behaviour, ObjectInfo
from gta.freeport.art import icons, steady
from gta.freeport.art.canvas import Canvas, Direction, outline, overlap, stripes
from gta.freeport.art.cel import HIGH_SUN, Cel, cel_of
from gta.freeport.art.palette import BLUE, BRICK, GREEN, ORANGE, SEA, SLATE, STONE, SUN, Ramp
from gta.freeport.art.things import effects, furniture, machines, markers, plants
from gta.freeport.art.vehicles.damage import burnt
from gta.freeport.art.vehicles.trains import train_doors
from gta.sim.city.prop_types import FIXED_WEIGHT
from gta.view.props import SINKING_PICTURES, TUMBLING_PICTURES

type Design = Callable[[Canvas], None]

TOKEN_PICTURES: Final = 8


@dataclass
class PropDesign:
    """`size` is a record's width, length and height."""

    behaviour: Behaviour
    size: tuple[int, int, int]
    cels: list[Cel]
    weight: int = FIXED_WEIGHT
    aux: int = 0


def _sketch(design: Design, side: int) -> Canvas:
    canvas = Canvas(side, side, fine=3 if side <= 48 else 2, centred=True)
    design(canvas)
    return canvas


def _still(design: Design, side: int = 40, sun: Direction = HIGH_SUN, edge: int = 2) -> Cel:
    return cel_of(_sketch(design, side), sun, edge)


def fixed(design: Design, width: int, length: int, side: int = 40, sun: Direction = HIGH_SUN) -> PropDesign:
    return PropDesign(Behaviour.NORMAL, (width, length, 16), [_still(design, side, sun)])


def flat(*cels: Cel) -> PropDesign:
    return PropDesign(Behaviour.IGNORABLE, (4, 4, 1), list(cels))


def loose(design: Design, width: int, length: int, weight: int, lying: Design | None = None) -> PropDesign:
    """At rest, tumbling, toppled and sinking."""
    side, fallen = max(width, length) + 16, lying or design

    def tumbling(canvas: Canvas, turn: int) -> None:
        turned = canvas.turned(360 * turn / TUMBLING_PICTURES + 25)
        (fallen if turn % 3 else design)(turned.bent(turned.x, turned.y * (1.3 if turn % 2 else 1)))

    def sinking(canvas: Canvas, depth: float) -> None:
        fallen(icons.scaled(canvas, 1 - 0.7 * depth))
        canvas.paint(np.where(canvas.cover > 0.5, -1, 1).astype(np.float32), SEA(0.4), 0.8 * depth)
        canvas.paint(outline(canvas.disc(0, 0, side / 2 - 6 + 5 * depth), 1.2), SEA(0.85))

    cels = [
        _still(design, side),
        *[_still(partial(tumbling, turn=turn), side) for turn in range(TUMBLING_PICTURES)],
    ]
    cels.append(_still(lambda canvas: fallen(canvas.turned(35)), side))
    cels += [
        _still(partial(sinking, depth=step / SINKING_PICTURES), side, edge=0) for step in range(SINKING_PICTURES)
    ]
    return PropDesign(Behaviour.NORMAL, (width, length, 8), cels, weight)


def film(
    design: Callable[[Canvas, float], None], pictures: int, pace: int, side: int, times: int = 1, edge: int = 0
) -> PropDesign:
    """It plays so many `times`, or for ever if that is 0."""
    canvases = [Canvas(side, side, centred=True) for _ in range(pictures)]
    for picture, canvas in enumerate(canvases):
        design(canvas, picture / pictures)
    return PropDesign(
        Behaviour.ANIMATED, (pictures, pace, times), [cel_of(canvas, edge=edge) for canvas in canvases]
    )


def remains(design: Callable[[Canvas, float], None]) -> PropDesign:
    return film(lambda canvas, age: design(canvas, 1 - (1 - age) ** 2), 6, 1, 56, times=0, edge=1)


def token(icon: Design, ring: Ramp, scale: float = 0.6) -> PropDesign:
    """An emblem on a dark plate, with lights that run round it."""

    def design(canvas: Canvas, age: float) -> None:
        plate, angle = canvas.disc(0, 0, 14), steady.arctan2(canvas.y, canvas.x)
        canvas.paint(plate, ring(0.16 + 0.012 * canvas.disc(0, 0, 0)), glow=1)
        canvas.paint(outline(plate, 2), ring(0.55), glow=1)
        canvas.paint(overlap(outline(plate, 2), stripes(angle, np.pi, 0.9, age * np.pi) * 14), ring(0.95))
        canvas.glow[plate < -2] = 0
        icon(icons.scaled(canvas, scale * (1 + 0.06 * math.sin(2 * np.pi * age))))

    cels = [_still(partial(design, age=picture / TOKEN_PICTURES), 32) for picture in range(TOKEN_PICTURES)]
    return PropDesign(Behaviour.POWER_UP, (16, 16, 1), cels, 1, TOKEN_PICTURES)


def _street() -> dict[Item, PropDesign]:
    return {
        Item.PARCEL: loose(furniture.parcel, 12, 10, 0),
        Item.BRIEFCASE: loose(furniture.briefcase, 14, 10, 1),
        Item.CONE: loose(furniture.cone, 10, 10, 0, furniture.cone_lying),
        Item.BIN_LID: loose(furniture.bin_lid, 12, 12, 0),
        Item.BIN: loose(furniture.dustbin, 14, 14, 1, furniture.dustbin_lying),
        Item.BOLLARD: loose(furniture.bollard, 7, 7, 2, furniture.bollard_lying),
        Item.TYRE: loose(furniture.tyre, 14, 14, 1),
        Item.BENCH: loose(furniture.bench, 32, 12, 2),
        Item.SIGN_BOARD: loose(furniture.sign_board, 14, 10, 1),
        Item.ROAD_BARRIER: loose(furniture.road_barrier, 30, 12, 2),
        Item.PARASOL: loose(furniture.parasol, 20, 20, 1),
        Item.PALLET: loose(furniture.pallet, 24, 24, 2),
        Item.OIL_DRUM: loose(furniture.oil_drum, 15, 15, 2, furniture.oil_drum_lying),
        Item.GAS_TANK: loose(furniture.gas_tank, 16, 16, 2, furniture.gas_tank_lying),
        Item.BRICK: loose(partial(furniture.debris, size=4, colour=BRICK()), 4, 4, 0),
        Item.STONE: loose(partial(furniture.debris, size=3.5, colour=STONE()), 4, 4, 0),
        Item.SHARD: loose(partial(furniture.debris, size=2.2, colour=SEA(0.8)), 2, 2, 0),
        Item.BOMB: PropDesign(Behaviour.NORMAL, (10, 12, 8), [_still(furniture.bomb)], 2),
        Item.BUOY: PropDesign(Behaviour.FLOATING, (12, 12, 8), [_still(furniture.buoy, edge=0)], 2),
        Item.CRATE: PropDesign(Behaviour.NORMAL, (28, 28, 1), [_still(furniture.crate, sun=SUN)], 1),
        Item.BROKEN_CRATE: remains(furniture.broken_crate),
        Item.RUBBISH: PropDesign(Behaviour.NORMAL, (22, 22, 1), [_still(furniture.rubbish)], 1),
        Item.SPILT_RUBBISH: remains(furniture.spilt_rubbish),
        Item.TELEPHONE: PropDesign(
            Behaviour.NORMAL, (4, 4, 4), [_still(partial(furniture.telephone, ringing=ring)) for ring in range(3)]
        ),
        Item.SKIP: fixed(furniture.skip, 36, 22),
        Item.HYDRANT: fixed(furniture.hydrant, 6, 6),
        Item.POST_BOX: fixed(furniture.post_box, 11, 10),
        Item.STREET_LAMP: fixed(furniture.street_lamp, 4, 4, 60),
        Item.FOOD_CART: fixed(furniture.food_cart, 18, 30),
        Item.TREE: fixed(plants.tree, 6, 6, 84, SUN),
        Item.PALM: fixed(plants.palm, 4, 4, 72, SUN),
        Item.BLOSSOM_TREE: fixed(plants.blossom_tree, 4, 4, 68, SUN),
        Item.BUSH: fixed(plants.bush, 14, 14, sun=SUN),
        Item.PLANTER: fixed(plants.planter, 22, 22, sun=SUN),
        Item.MANHOLE: flat(_still(furniture.manhole)),
        Item.OIL_STAIN: flat(_still(furniture.oil_stain, edge=0)),
    }


def _effects() -> dict[Item, PropDesign]:
    return {
        Item.SMOKE: film(partial(effects.smoke, tone=0.85), 11, 2, 36),
        Item.BLACK_SMOKE: film(partial(effects.smoke, tone=0.2), 12, 2, 36),
        Item.SPARK: film(effects.spark, 5, 1, 24),
        Item.BLOOD_SPLASH: film(effects.blood_splash, 6, 64, 24),
        Item.SPREADING_BLOOD: film(effects.blood, 6, 24, 36),
        Item.BLOOD_POOL: flat(_still(partial(effects.blood, age=1), 36, edge=0)),
        Item.SKID_MARK: flat(_still(effects.skid_mark, edge=0)),
        Item.FIRE: film(partial(effects.fire, size=19), 8, 3, 64, times=16),
        Item.SMALL_FIRE: film(partial(effects.fire, size=9), 8, 3, 32, times=16),
        Item.EMBERS: film(effects.embers, 8, 3, 56),
        Item.FLAME: film(effects.flame, 12, 1, 40),
        Item.ROCKET: film(effects.rocket, 4, 1, 36),
        Item.BULLET: flat(_still(effects.bullet, edge=0)),
        Item.WATER: film(effects.water, 8, 2, 32),
        Item.SPLASH: film(effects.splash, 8, 2, 36),
    }


def _machines() -> dict[Item, PropDesign]:
    turret, barrel = _sketch(machines.turret, 52), _sketch(machines.barrel, 52)
    return {
        Item.TURRET: flat(cel_of(turret)),
        Item.BARREL: flat(cel_of(barrel)),
        Item.BURNT_TURRET: flat(burnt(turret)),
        Item.BURNT_BARREL: flat(burnt(barrel)),
        Item.HOSE: flat(_still(machines.hose, 48)),
        Item.TROLLEY: flat(_still(machines.trolley, 66, SUN)),
        Item.ROTOR: film(effects.rotor, 8, 1, 108, times=0),
        Item.TRAIN_DOOR: flat(*train_doors()),
    }


def _markers() -> dict[Item, PropDesign]:
    return {
        Item.TEAPOT: flat(_still(markers.teapot, 44)),
        Item.CHEVRONS: flat(_still(markers.chevrons, 100, edge=0)),
        Item.START_LINE: flat(_still(markers.start_line, 108, edge=0)),
        Item.TAXI_BAY: flat(_still(markers.taxi_bay, 96, edge=0)),
    }


def _tokens() -> dict[Item, PropDesign]:
    return {
        Item.PISTOL: token(icons.pistol, ORANGE),
        Item.MACHINE_GUN: token(icons.machine_gun, ORANGE, 0.52),
        Item.ROCKET_LAUNCHER: token(icons.rocket_launcher, ORANGE, 0.52),
        Item.FLAMETHROWER: token(icons.flamethrower, ORANGE, 0.52),
        Item.HELP: token(icons.help_sign, SEA),
        Item.ARMOUR: token(icons.armour, SLATE),
        Item.SPEED: token(icons.speed, BLUE),
        Item.JAIL_CARD: token(icons.jail_card, BLUE),
        Item.LIFE: token(icons.life, GREEN),
        Item.MULTIPLIER: token(icons.multiplier, GREEN),
        Item.BRIBE: token(icons.bribe, BLUE),
    }


def objects(between: int) -> tuple[list[ObjectInfo], list[Cel], list[Cel]]:
    """The records, the objects' group of sprites, and the last group. So many sprites lie `between` the two.

    Skins know a sprite by its number in the whole style, so new pictures go in the last group. Unused type numbers
    get a parcel.
    """
    records: dict[int, ObjectInfo] = {}

    def listed(kinds: dict[Item, PropDesign], first: int) -> list[Cel]:
        cels: list[Cel] = []
        for item, kind in sorted(kinds.items()):
            records[item] = ObjectInfo(*kind.size, first + len(cels), kind.weight, kind.aux, kind.behaviour)
            cels += kind.cels
        return cels

    early = listed(_street() | _effects() | _machines() | _tokens(), 0)
    late = listed(_markers(), len(early) + between)
    return [records.get(number, records[Item.PARCEL]) for number in range(max(records) + 1)], early, late
