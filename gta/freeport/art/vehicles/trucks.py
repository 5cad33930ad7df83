"""How vans, lorries and the other large vehicles look."""

from collections.abc import Callable
from typing import Final

import numpy as np

from gta.builder.numbers import Model
from gta.freeport.art import steady
from gta.freeport.art.canvas import fade, outline, overlap, stripes, union
from gta.freeport.art.palette import BLUE, BROWN, GREY, ORANGE, PINK, RED, SAND, SLATE, TEAL, YELLOW, Field
from gta.freeport.art.vehicles.parts import CHROME, ROOF, RUBBER, TRIM, WAIST, WHITE, Body

HIGH: Final = ROOF + 3


def _ribs(car: Body, shape: Field, along: Field, period: float) -> None:
    car.canvas.z += 0.55 * fade(overlap(shape, stripes(along, period, period / 2)), 0.8)


def _van(car: Body, bonnet: float = 9) -> Field:
    """Returns the roof of its load space."""
    front = car.nose - bonnet
    car.hull(3, bow=2, stern=0.2, taper=0.03, hips=0.2)
    car.bonnet(front)
    car.cabin(2, 4, front - 6.5, front)
    car.bumpers(TRIM)
    car.lamps(4.5)
    roof = car.panel(car.side - 1, 2.6 - car.nose, 7, 2)
    car.painted(roof, ROOF + 1.5, 2.4, tone=1.04)
    return roof


def van(car: Body) -> None:
    canvas = car.canvas
    _ribs(car, _van(car) + 3.5, canvas.x, 5)
    canvas.solid(canvas.box(-4, -4, 4, 3, 1), WHITE, HIGH, 1, gloss=0.4)
    canvas.darken(canvas.box(-0.4, -30, 0.4, -26), 0.5)


def ambulance(car: Body) -> None:
    canvas = car.canvas
    roof = _van(car)
    car.livery(overlap(outline(roof, 2.6), canvas.y - 5), ORANGE())
    car.livery(overlap(canvas.box(-12, -31, 12, -27), stripes(canvas.y + car.both.x, 6, 3)), ORANGE())
    car.livery(canvas.box(-3, 27, 3, 34), ORANGE())
    car.livery(union(*[canvas.turned(turn, 0, -11).box(-2.2, -9, 2.2, 9) for turn in (0, 60, 120)]), BLUE(0.48))
    canvas.paint(canvas.box(-0.5, -16, 0.5, -6), WHITE)
    car.light_bar(12, 11)


def security_van(car: Body) -> None:
    canvas = car.canvas
    roof = _van(car, 12)
    canvas.paint(overlap(car.windscreen, car.both.x - 1), TRIM)
    car.livery(np.abs(roof + 5) - 0.7, YELLOW(0.45))
    rivets = overlap(np.abs(roof + 2.6) - 0.6, stripes(canvas.y + canvas.x, 4, 1.3))
    canvas.darken(rivets, 1.5)
    car.painted(canvas.disc(0, -11, 7), HIGH, 1.2, tone=0.85)
    spokes = [canvas.turned(turn, 0, -11).box(-0.5, -4, 0.5, 4) for turn in (0, 60, 120)]
    canvas.solid(union(outline(canvas.disc(0, -11, 4.2), 1.1), *spokes), YELLOW(0.55), HIGH + 0.8, gloss=0.6)
    canvas.solid(canvas.box(-13, 31, 13, 34, 1), SLATE(0.4), 6, 1, gloss=0.5)


def ice_cream_van(car: Body) -> None:
    canvas = car.canvas
    roof = _van(car)
    car.livery(roof + 2, SAND(0.88))
    awning = car.both.box(12, -24, 17, 0, 0.5)
    canvas.solid(awning, TEAL(np.where(stripes(canvas.y, 6, 3) < 0, 0.55, 0.97)), HIGH - 0.4 * (car.both.x - 12))
    cone = canvas.polygon([(0, -27), (6, -10), (-6, -10)])
    canvas.solid(cone, ORANGE(0.58), HIGH + 3, 3)
    canvas.darken(overlap(cone, union(*[stripes(canvas.y + way * canvas.x, 4, 0.9) for way in (-1, 1)])), 0.7)
    for x, y, radius, colour in (
        (-3, -8, 4.4, PINK(0.6)),
        (3, -8, 4.4, TEAL(0.7)),
        (0, -3, 4.4, BROWN(0.55)),
        (0, 1.5, 1.8, RED()),
    ):
        canvas.solid(canvas.disc(x, y, radius), colour, HIGH + 5, radius, gloss=0.5)


def _cab(car: Body, length: float, bonnet: float = 2.5) -> None:
    """A lorry's front, on a chassis that runs its whole length."""
    canvas, back = car.canvas, car.nose - length
    car.wheels(car.nose - 14, 14 - car.nose, 27 - car.nose, out=0, length=12)
    canvas.solid(canvas.box(6 - car.side, 1 - car.nose, car.side - 6, car.nose - 4), GREY(0.15), 4)
    car.shell = car.panel(car.side - 1.5, back, car.nose - 1, 3, bow=1.2)
    car.painted(car.shell, WAIST, 2.5)
    car.cabin(back + 1, back + 2, car.nose - bonnet - 6.5, car.nose - bonnet - 1, inset=3)
    canvas.paint(
        overlap(stripes(canvas.x, 5, 1.6), np.abs(canvas.y - car.nose + bonnet + 9.5) - 0.7, car.both.x - 11),
        ORANGE(0.6),
        glow=1,
    )
    car.bumpers()
    car.lamps(5, 1.8)
    canvas.paint(car.both.box(car.side - 9, -car.nose - 0.5, car.side - 3, 1.5 - car.nose), RED(0.55), glow=1)


def lorry(car: Body) -> None:
    canvas = car.canvas
    _cab(car, 23)
    load = canvas.box(-19, -44.5, 19, 21, 1)
    canvas.solid(load, GREY(0.8), HIGH + 1, 1.2, gloss=0.2)
    _ribs(car, load + 2, canvas.y, 6)
    canvas.paint(outline(load, 1.4), SLATE(0.55))
    swoosh = overlap(load + 2, np.abs(canvas.x - 7 * steady.sin(canvas.y / 13)) - 4)
    car.painted(swoosh, canvas.z.copy())


def tanker(car: Body) -> None:
    canvas = car.canvas
    _cab(car, 33, bonnet=10)
    car.bonnet(49, ridge=1)
    canvas.solid(car.both.disc(16, 25.5, 2), CHROME, HIGH + 2, 1, gloss=1)
    tank = canvas.box(-20, -58.5, 20, 22, 9)
    shine = 0.66 + 0.12 * steady.cos(canvas.x / 3.2 + 2)
    canvas.solid(tank, SLATE(shine), 6 + 0.75 * np.sqrt(np.maximum(420 - canvas.x**2, 0)), 4, gloss=0.9)
    canvas.darken(overlap(tank, stripes(canvas.y, 22, 1.2, -7)), 0.6)
    car.painted(overlap(tank, np.abs(car.both.x - 13) - 2.2), canvas.z.copy())
    walk = canvas.box(-4, -52, 4, 15, 1)
    canvas.solid(walk, SLATE(0.4), 22)
    car.vents(walk)
    for y in (-40, -18, 4):
        canvas.solid(canvas.disc(0, y, 5), CHROME, 24, 1.5, gloss=0.8)
        canvas.solid(canvas.disc(0, y, 2), RED(), 25, 1)
    canvas.paint(canvas.turned(45, 0, -54).box(-2.5, -2.5, 2.5, 2.5), ORANGE(), glow=0.7)


def fire_engine(car: Body) -> None:
    canvas = car.canvas
    _cab(car, 27)
    car.livery(canvas.box(-14, 28, 14, 45), WHITE)
    lockers = canvas.box(-19.5, -52.5, 19.5, 25, 2)
    car.painted(lockers, ROOF + 1, 2.2)
    deck = canvas.box(-8, -50, 8, 22, 1)
    canvas.solid(deck, SLATE(0.5 + 0.08 * ((canvas.x + canvas.y) // 2 % 2)), ROOF - 0.5)
    hoses = canvas.box(-7, -49, 7, -22, 1)
    canvas.solid(overlap(hoses, stripes(canvas.x, 2.8, 2.4)), SAND(0.6), ROOF + 1, 1.2)
    ladder = car.both.box(10, -48, 17, 18)
    rungs = union(np.abs(np.abs(car.both.x - 13.5) - 3) - 0.6, stripes(canvas.y, 4, 1.1, 0.5))
    canvas.solid(overlap(ladder, rungs), GREY(0.85), HIGH, gloss=0.4)
    canvas.paint(overlap(lockers, canvas.y + 50, stripes(car.both.x + canvas.y, 6, 3)), YELLOW())
    car.light_bar(39, 13, colours=(RED(), BLUE()))


def bus(car: Body) -> None:
    canvas = car.canvas
    car.shell = car.panel(19.6, -57, 57, 4, bow=1.5, stern=0.6)
    car.painted(car.shell, WAIST, 2)
    car.cabin(-55, -52.5, 49, 55, *range(-41, 45, 12), inset=1.4)
    car.livery(canvas.box(-12, -51, 12, 42, 2), SAND(0.87))
    _ribs(car, canvas.box(-11, -50, 11, 41), canvas.x, 7)
    for y in (28, -40):
        canvas.solid(canvas.box(-6, y - 5, 6, y + 5, 1.5), GREY(0.7), HIGH - 1, 1, gloss=0.4)
        car.glass(canvas.box(-4, y - 3, 4, y + 3, 0.8), HIGH - 1)
    car.painted(canvas.box(-9, -22, 9, 10, 3), HIGH + 1, 2)
    for y in (-13, 1):
        canvas.solid(canvas.disc(0, y, 5.5), TRIM, HIGH)
        canvas.paint(overlap(canvas.disc(0, y, 5), stripes(canvas.disc(0, y, 0), 2.4, 1)), SLATE(0.6))
    car.bumpers(TRIM)
    car.lamps(5, 1.6)


def tank(car: Body) -> None:
    canvas, both = car.canvas, car.both
    tracks = both.box(14, -44, 25, 44, 2.5)
    canvas.solid(tracks, GREY(0.24), 5 + (stripes(canvas.y, 4, 2) < 0), 1.5, gloss=0.3)
    car.shell = union(canvas.box(-15, -41, 15, 41, 2), both.box(0, -34, 24, 33, 1.5))
    camouflage = np.select([canvas.noise(15, 3, 2) > 0.2, canvas.noise(13, 8, 2) > 0.25], [0.68, 1.16], 0.95)
    car.painted(car.shell, WAIST + 1 - 0.35 * np.maximum(canvas.y - 26, 0), 1.5, tone=camouflage)
    canvas.gloss *= 0.2
    for y in (-26, -8, 10):
        car.painted(both.box(17, y - 6, 22.5, y + 8, 0.8), WAIST + 2.5, 0.8, tone=0.9)
    car.vents(both.box(2, -38, 12, -24))
    car.painted(both.disc(7, 27, 4), WAIST + 2, 1.2)
    canvas.solid(canvas.disc(0, 0, 17), RUBBER, WAIST)
    canvas.paint(both.disc(12, 39, 1.7), YELLOW(0.9), glow=1)


def boat(car: Body) -> None:
    canvas = car.canvas
    car.shell = overlap(car.both.disc(-62, -8, 77), -33 - canvas.y, canvas.y - 34)
    canvas.solid(car.shell, WHITE, WAIST, 2, gloss=0.5)
    car.painted(overlap(car.shell + 2.5, 9 - canvas.y), WAIST + 1.5, 2)
    deck = overlap(car.shell + 3, canvas.y - 7)
    canvas.solid(deck, SAND(np.where(stripes(canvas.x, 3, 0.8) < 0, 0.28, 0.42)), 4)
    car.seats(-3, WHITE)
    canvas.solid(canvas.box(-10, -29, 10, -23, 2), WHITE, 7, 2)
    car.glass(car.panel(12, 6, 11, 1, bow=4, stern=-4), ROOF)
    canvas.solid(canvas.box(-3.5, -37, 3.5, -29, 2), TRIM, ROOF - 2, 2, gloss=0.8)


def helicopter(car: Body) -> None:
    canvas, both = car.canvas, car.both
    canvas.solid(
        union(
            both.line([(17, -4), (17, 38)], 2), both.line([(0, 4), (17, 4)], 2), both.line([(0, 28), (17, 28)], 2)
        ),
        TRIM,
        2,
        1,
    )
    car.painted(canvas.box(-13, -44, 13, -38, 2), 7, 2)
    car.painted(canvas.polygon([(-5, 0), (5, 0), (1.8, -54), (-1.8, -54)]), 10, 4)
    canvas.solid(canvas.box(3, -57, 4.6, -43), CHROME, 9)
    car.shell = canvas.oval(0, 20, 14, 29)
    car.painted(car.shell, 16, 13)
    car.glass(overlap(car.shell + 1.5, 30 - canvas.y, 0.7 - both.x), canvas.z.copy())
    car.livery(np.abs(both.x - 8.5) - 1.6, WHITE)
    car.painted(canvas.box(-5, 0, 5, 25, 4), 19, 4, tone=0.85)
    canvas.solid(canvas.disc(0, 17, 3), CHROME, 21, 2, gloss=1)


TRUCKS: Final[dict[Model, tuple[Callable[[Body], None], int]]] = {
    Model.VAN: (van, 0xD8D8D0),
    Model.AMBULANCE: (ambulance, 0xE8EAE6),
    Model.SECURITY_VAN: (security_van, 0x3A5468),
    Model.ICE_CREAM_VAN: (ice_cream_van, 0xF490B4),
    Model.LORRY: (lorry, 0x2E70C8),
    Model.TANKER: (tanker, 0xD8402C),
    Model.FIRE_ENGINE: (fire_engine, 0xDC2620),
    Model.BUS: (bus, 0x1E9C8C),
    Model.TANK: (tank, 0x687A40),
    Model.BOAT: (boat, 0x2E70C8),
    Model.HELICOPTER: (helicopter, 0xE8502C),
}
