"""How bikes look: upright, leaning and fallen."""

from typing import Final

from gta.builder.numbers import Model
from gta.freeport.art.canvas import Canvas, Direction
from gta.freeport.art.cel import UNDYED, sprite_canvas
from gta.freeport.art.palette import BROWN, RED, SEA, YELLOW, Field
from gta.freeport.art.vehicles.parts import CHROME, PAINT, RUBBER, TRIM

# A rod between two points (left, ahead, up), its radius and its colour. One that is off centre has a twin.
type Rod = tuple[Direction, Direction, float, Field]

# The sine of each picture's lean to the left.
LEANS: Final = (0.0, 0.22, 0.42, 0.6, -0.6, -0.22, -0.42, 0.97)
WHEEL: Final = 5.0
RACER: Final[list[Rod]] = [
    ((0, -3, 5), (0, 5, 5), 4.0, TRIM),
    ((3.5, -16, 5), (3.5, -5, 4), 1.3, CHROME),
    ((0, -15, 11), (0, -9, 10), 2.8, UNDYED),
    ((0, -7, 11), (0, -2, 10), 3.0, RUBBER),
    ((0, 2, 11), (0, 5, 11), 3.6, UNDYED),
    ((2.4, 8, 9), (0.6, 13, 10), 3.0, UNDYED),
    ((0, 7.5, 14), (6.5, 6, 14), 0.9, TRIM),
    ((0, 9.5, 14), (0, 11.5, 13), 2.0, SEA(0.35)),
    ((0, 15, 11.5), (0, 15.2, 11.5), 1.6, YELLOW(0.95)),
    ((0, -17, 12.5), (0, -17.2, 12.5), 1.3, RED(0.55)),
]
CRUISER: Final[list[Rod]] = [
    ((2.5, -1, 5), (2.5, 4, 5), 2.8, CHROME),
    ((4.5, -19, 4), (4.5, 0, 4), 1.1, CHROME),
    ((0, -17, 9), (0, -10, 10), 2.8, UNDYED),
    ((5, -14, 7), (5, -9, 7), 2.2, BROWN(0.35)),
    ((0, -7, 9), (0, -2, 9), 3.4, BROWN(0.45)),
    ((0, 2, 11), (0, 6, 11.5), 3.2, UNDYED),
    ((2, 9, 13), (2, 17, 6), 0.8, CHROME),
    ((0, 9, 15), (7.5, 6, 17), 0.9, CHROME),
    ((0, 11, 13), (0, 11.5, 13), 1.8, YELLOW(0.95)),
    ((0, -19, 11), (0, -19.2, 11), 1.2, RED(0.55)),
]
BIKES: Final = {Model.BIKE: (RACER, 0x58C828), Model.CHOPPER: (CRUISER, 0x8A2A9C)}


def bike(rods: list[Rod], length: int, lean: float) -> Canvas:
    canvas, upright = sprite_canvas(32, length + 6), (1 - lean * lean) ** 0.5

    def tilted(left: float, ahead: float, up: float) -> Direction:
        return left * upright + (up - WHEEL) * lean, ahead, up * upright - left * lean + WHEEL

    for way in (-1, 1):
        hub = way * (length / 2 - WHEEL - 1)
        rim = [
            (hub - WHEEL, WHEEL),
            (hub - 2.5, 9),
            (hub + 2.5, 9),
            (hub + WHEEL, WHEEL),
            (hub + 2.5, 1),
            (hub - 2.5, 1),
        ]
        for start, end in zip(rim, rim[1:] + rim[:1], strict=True):
            canvas.limb(tilted(0, *start), tilted(0, *end), 1.7, RUBBER)
    for first, last, radius, colour in rods:
        for side in (1, -1) if first[0] or last[0] else (1,):
            ends = [tilted(side * left, ahead, up) for left, ahead, up in (first, last)]
            canvas.limb(ends[0], ends[1], radius, colour, gloss=0.6, dye=PAINT * (colour is UNDYED))
    return canvas
