"""How each car looks."""

import math
from collections.abc import Callable
from typing import Final

import numpy as np

from gta.builder.numbers import Model
from gta.freeport.art.canvas import outline, overlap, stripes, union, without
from gta.freeport.art.palette import BLUE, BROWN, GREY, OLIVE, RED, SAND, SLATE, YELLOW, Field
from gta.freeport.art.vehicles.parts import CHROME, ROOF, RUBBER, TRIM, WAIST, WHITE, Body


def hatchback(car: Body) -> None:
    car.hull(5, bow=2.5, stern=1)
    car.bonnet(12)
    car.cabin(-21.5, -16.5, 4, 12, -6)
    car.glass(car.canvas.box(-5, -5, 5, 1, 1), ROOF + 0.5)
    car.bumpers(TRIM)
    car.lamps(4.5)


def _four_door(car: Body) -> Field:
    car.hull(3.5, bow=2, stern=1.2)
    car.bonnet(15)
    car.boot(-22)
    roof = car.cabin(-20, -13, 6.5, 15, -3)
    car.bumpers()
    car.lamps()
    return roof


def saloon(car: Body) -> None:
    _four_door(car)
    car.canvas.paint(car.canvas.box(-0.5, 22, 0.5, 28), CHROME)


def taxi(car: Body) -> None:
    canvas = car.canvas
    roof = _four_door(car)
    chequers = np.where((canvas.x // 2 + canvas.y // 2) % 2 == 0, 0.08, 0.95)
    car.livery(union(overlap(roof, np.abs(canvas.y + 10) - 2), canvas.box(-2, 16, 2, 28)), GREY(chequers))
    canvas.solid(canvas.box(-6, -3, 6, 2, 1.2), YELLOW(0.88), ROOF + 3, 1, glow=0.6)
    canvas.paint(overlap(canvas.box(-4, -1.3, 4, 0.3), stripes(canvas.x, 2, 1.2, 0.5)), RED(0.3))


def squad_car(car: Body) -> None:
    canvas = car.canvas
    _four_door(car)
    car.livery(np.abs(canvas.y + 2) - 15, WHITE)
    star = [
        (math.sin(at * np.pi / 5) * size, 22 + math.cos(at * np.pi / 5) * size)
        for at, size in enumerate([4.4, 1.9] * 5)
    ]
    canvas.paint(canvas.polygon(star), YELLOW(0.6))
    car.livery(overlap(canvas.box(-5, -11, 5, -6), stripes(canvas.x, 4, 2)), BLUE(0.25))
    car.livery(canvas.box(-9, -26, 9, -24), WHITE)
    canvas.solid(union(canvas.box(-7, 31.5, 7, 33), car.both.box(3.5, 29, 5, 33.5)), TRIM, 6, 0.5, gloss=0.5)
    car.light_bar(0, 10)


def supercar(car: Body) -> None:
    canvas, both = car.canvas, car.both
    car.hull(4, bow=5, stern=1, taper=0.14, hips=1.6)
    canvas.solid(both.polygon([(2, 17), (6.5, 16), (5, 22), (2.5, 23)]), RUBBER, canvas.z - 0.6)
    car.cabin(-9, -7, 3, 14.5, inset=3.4)
    engine = both.polygon([(-1, -10), (8, -10), (6, -23), (-1, -23)])
    canvas.solid(engine, SLATE(0.36), WAIST + 0.3, gloss=0.4)
    car.vents(engine, 3)
    canvas.paint(both.polygon([(11.5, -5), (14, -3), (14, -12), (11, -13)]), RUBBER)
    car.lamps(7, 1.8)
    canvas.paint(both.line([(10, 21), (8, 25)], 2.2), YELLOW(0.95), glow=1)
    car.painted(car.panel(15, -28.5, -24.5, 1, bow=-1, stern=1), ROOF, 1, tone=1.08)
    canvas.solid(both.box(14, -29, 15.5, -23.5, 0.5), TRIM, ROOF + 0.5)


def muscle_car(car: Body) -> None:
    canvas = car.canvas
    car.hull(2.5, bow=1.5, stern=0.5, taper=0.04, hips=1.3)
    car.bonnet(10, ridge=0)
    car.cabin(-22, -12, 2.5, 10)
    car.livery(np.abs(car.both.x - 3) - 2, WHITE)
    canvas.solid(canvas.box(-3.5, 14, 3.5, 22, 1.2), CHROME, WAIST + 2.5, 1.5, gloss=1)
    canvas.paint(overlap(canvas.box(-3, 19.5, 3, 21.5), stripes(canvas.x, 2.2, 1.5)), RED(0.4))
    car.bumpers()
    car.lamps(6)


def coupe(car: Body) -> None:
    canvas = car.canvas
    car.hull(5.5, bow=3.5, stern=2, taper=0.1, hips=1.2)
    car.bonnet(12)
    roof = car.cabin(-18.5, -10, 3, 12)
    car.livery(roof, GREY(0.16))
    car.vents(car.both.box(3, 16, 7, 21))
    car.lamps(6, 2.6)
    canvas.solid(car.panel(12, -26, -23, 1, bow=-1.5, stern=1.5), TRIM, ROOF - 1, 0.8, gloss=0.5)


def _cockpit(car: Body, back: float, front: float, seat: float, leather: Field) -> None:
    canvas, half = car.canvas, car.side - 3
    canvas.solid(car.panel(half, back, front, 3, bow=2), leather * 0.35, 3)
    car.seats(seat, leather)
    canvas.solid(outline(canvas.oval(car.side * 0.4, seat + 6, 3.4, 1.8), 1), RUBBER, WAIST)
    screen = car.panel(half + 0.5, front - 3, front + 2.5, 1, bow=2.5, stern=-2.5)
    canvas.solid(screen - 0.8, CHROME, WAIST + 1.5, gloss=0.6)
    car.glass(screen, WAIST + 1.5)
    car.windscreen = screen
    car.mirrors(front - 3)


def convertible(car: Body) -> None:
    car.hull(6, bow=3, stern=2.5, taper=0.09, hips=1.2)
    car.bonnet(12, ridge=0.9)
    _cockpit(car, -13, 9, -3, SAND(0.5))
    hood = car.panel(11.5, -17, -12, 2, bow=-1.5, stern=1.5)
    car.canvas.solid(hood, BROWN(0.3), WAIST + 1.5, 1.5)
    car.boot(-19)
    car.bumpers()
    car.lamps(4, 3)


def off_roader(car: Body) -> None:
    canvas = car.canvas
    car.wheels(16, -15, out=1, length=13)
    car.shell = car.panel(14, -23, 25.5, 2.5)
    car.painted(union(car.both.box(8, 11, 15.5, 22, 2), car.both.box(8, -20, 15.5, -9, 2)), 6, 1.5, tone=0.85)
    car.painted(car.shell, WAIST, 2)
    car.painted(car.panel(9, 11, 24, 2), WAIST + 1.2, 1.5)
    car.vents(canvas.box(-5, 13, 5, 18))
    _cockpit(car, -20, 9, -1, GREY(0.3))
    canvas.solid(canvas.box(-9, -19, -2, -11, 1), OLIVE(0.35), 7, 1)
    canvas.solid(canvas.box(2, -19, 8, -12, 1), RED(0.45), 7, 1, gloss=0.4)
    canvas.solid(car.both.line([(0, -8), (11.5, -8), (11.5, -20)], 1.8), CHROME, ROOF, 0.9, gloss=0.7)
    canvas.solid(canvas.box(-6, -27.5, 6, -23, 1.6), RUBBER, WAIST, 1.5)
    canvas.solid(canvas.box(-12, 25, 12, 27.5, 1), TRIM, 5, 1, gloss=0.5)
    canvas.paint(car.both.disc(9.5, 23.6, 1.8), YELLOW(0.93), glow=1)
    canvas.paint(car.both.box(9, -23, 13, -21.4), RED(0.55), glow=1)


def classic(car: Body) -> None:
    canvas, both = car.canvas, car.both
    car.hull(4, bow=1.5, stern=-1, taper=0.02, hips=0.2)
    car.painted(both.line([(12, 14), (12, 28)], 6), WAIST + 0.6, 3)
    car.bonnet(13, ridge=1.2)
    roof = car.cabin(-16, -10, 6, 13, inset=3)
    car.livery(roof, SAND(0.85))
    car.boot(-19)
    car.painted(both.polygon([(14, -12), (15.6, -32), (11, -32)]), WAIST + 3, 2, tone=1.1)
    canvas.paint(union(both.line([(14, -14), (13.4, -31)], 0.8), canvas.box(-0.5, 17, 0.5, 30)), CHROME)
    car.bumpers()
    canvas.paint(both.disc(11.5, 29.6, 2), YELLOW(0.93), glow=1)
    canvas.paint(both.disc(13.2, -32, 1.7), RED(0.55), glow=1)


def estate(car: Body) -> None:
    canvas = car.canvas
    car.hull(3, bow=1.6, stern=0.8)
    car.livery(overlap(outline(car.shell, 2.6), canvas.y - 20), BROWN(0.55))
    car.bonnet(16)
    car.cabin(-29, -25, 8.5, 16, -2, -13)
    rack = union(
        outline(canvas.box(-8, -23, 8, 2, 1.5), 1),
        overlap(canvas.box(-8, -23, 8, 2), stripes(canvas.y, 6, 1, -4.5)),
    )
    canvas.solid(rack, CHROME, ROOF + 1.4)
    for box, colour in (((-6, -21, 2, -11), BROWN(0.55)), ((-1, -9, 6, -1), RED(0.4))):
        canvas.solid(canvas.box(*box, 1.2), colour, ROOF + 3.5, 1.2, gloss=0.2)
    car.bumpers()
    car.lamps()


def bubble_car(car: Body) -> None:
    canvas = car.canvas
    car.hull(9, bow=2, stern=2, taper=0.1, hips=1.5)
    canvas.z += 2 * np.sqrt(np.maximum(1 - (canvas.x / 8) ** 2 - (canvas.y / 20) ** 2, 0))
    roof = car.cabin(-13, -8.5, 4, 10)
    car.livery(roof, WHITE)
    car.vents(canvas.box(-4, -18, 4, -14))
    car.bumpers()
    canvas.solid(car.both.disc(7, 15.5, 2.2), YELLOW(0.93), WAIST, 1, glow=1)
    canvas.paint(car.both.disc(7, -17, 1.4), RED(0.55), glow=1)


def limousine(car: Body) -> None:
    canvas = car.canvas
    car.hull(3, bow=1.6, stern=1, taper=0.03, hips=0.2)
    car.bonnet(23)
    car.boot(-30)
    roof = car.cabin(-28, -23, 16, 23, 6, -5, -15)
    car.livery(overlap(roof - 1, canvas.y + 13), GREY(0.14))
    canvas.paint(overlap(roof, np.abs(canvas.y + 13) - 0.5), CHROME)
    car.glass(canvas.box(-6, -8, 6, 1, 1.2), ROOF + 0.6)
    canvas.solid(car.both.line([(0, -32), (5, -34.5)], 1), CHROME, WAIST + 1.5)
    car.bumpers()
    car.lamps(6)


def pickup(car: Body) -> None:
    canvas = car.canvas
    car.hull(3, bow=1.5, stern=0.2, taper=0.03, hips=1)
    car.bonnet(16, ridge=1)
    bed = canvas.box(-12, -28.5, 12, -6, 1)
    car.painted(bed, 4.5 + 0.6 * (stripes(canvas.x, 4, 2) < 0), tone=0.7)
    canvas.solid(without(canvas.disc(5, -21, 5.5), canvas.disc(5, -21, 2.2)), GREY(0.17), 7.5, 1.5)
    canvas.solid(canvas.box(-11, -17, -2, -8, 0.5), SAND(0.45), 8.5, 0.8)
    canvas.paint(canvas.box(-7.2, -17, -5.8, -8), SAND(0.7))
    car.cabin(-5, -2.5, 9, 16)
    car.bumpers()
    car.lamps(4.5)


def rc_car(car: Body) -> None:
    canvas = car.canvas
    car.wheels(8, -8, out=0.5, length=8)
    car.shell = car.both.polygon([(-1, 13), (2, 13), (5, 2), (5, -10), (-1, -10)]) - 0.8
    car.painted(car.shell, WAIST, 3)
    car.livery(car.both.x - 1, WHITE)
    car.glass(canvas.oval(0, 1, 3, 4), WAIST + 1)
    canvas.solid(canvas.box(-8, -14, 8, -10.5, 0.6), YELLOW(), ROOF, 0.8, gloss=0.4)
    canvas.limb((3, -5, 9), (6, -9, 15), 0.6, CHROME)


CARS: Final[dict[Model, tuple[Callable[[Body], None], int]]] = {
    Model.HATCHBACK: (hatchback, 0x3FA7D8),
    Model.SALOON: (saloon, 0x4A6AA8),
    Model.SUPERCAR: (supercar, 0xE82A22),
    Model.MUSCLE_CAR: (muscle_car, 0xF07818),
    Model.COUPE: (coupe, 0x7CC030),
    Model.CONVERTIBLE: (convertible, 0xC81E3C),
    Model.CLASSIC: (classic, 0xF08CAA),
    Model.ESTATE: (estate, 0x6A9A6A),
    Model.BUBBLE_CAR: (bubble_car, 0x48C0A8),
    Model.TAXI: (taxi, 0xF8BE1C),
    Model.LIMOUSINE: (limousine, 0x30323E),
    Model.PICKUP: (pickup, 0xB0502C),
    Model.OFF_ROADER: (off_roader, 0xC8A860),
    Model.SQUAD_CAR: (squad_car, 0x22306A),
    Model.MODEL_CAR: (rc_car, 0xE82A22),
}
