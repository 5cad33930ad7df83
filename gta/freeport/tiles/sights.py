"""The tiles of the landmarks, and of the lots that have a use."""

from typing import Final

import numpy as np

from gta.builder.tiles import STATUE_LENGTH, WHEEL_PARTS
from gta.freeport.art import steady
from gta.freeport.art.canvas import Canvas, outline, overlap, stripes, union
from gta.freeport.art.palette import (
    BLUE,
    BRICK,
    BROWN,
    GREY,
    ORANGE,
    RED,
    SEA,
    SLATE,
    STONE,
    TEAL,
    YELLOW,
    Field,
    Pixels,
)
from gta.freeport.tiles.brushes import IRON, NOON, WHITE, Tiles, cover, cut, joints, sheet, soil, step
from gta.freeport.tiles.facades import corrugated
from gta.freeport.tiles.nature import blooms, turf

WHEEL_FRAMES: Final = 5
GONDOLAS: Final = 16


def _polar(canvas: Canvas, middle: float) -> tuple[Field, Field]:
    """The distance from a point on the canvas's diagonal, and the angle round it in degrees."""
    x, y = middle - canvas.x, middle - canvas.y
    return steady.hypot(x, y), steady.arctan2(y, x) * (180 / np.pi)


def _spokes(out: Field, angle: Field, count: int, width: float, first: float = 0) -> Field:
    """How far each pixel is from the nearest of `count` lines, of which one is at the angle `first`."""
    return stripes(angle, 360 / count, 0, first) * out * (np.pi / 180) - width / 2


def wheel(frame: int) -> list[Pixels]:
    """Its north-west quarter. It is open between the spokes."""
    canvas = sheet(None, 2, 2)
    out, angle = _polar(canvas, 128)
    turned = frame / WHEEL_FRAMES * 720 / GONDOLAS
    canvas.paint(overlap(_spokes(out, angle, GONDOLAS, 3, turned), out - 108), WHITE)
    canvas.paint(np.abs(out - 62) - 2, WHITE)
    canvas.paint(np.abs(out - 104) - 5, WHITE)
    canvas.paint(np.abs(out - 104) - 2.5, RED(0.5))
    for number, ramp in enumerate((YELLOW, BLUE)):
        aside = _spokes(out, angle, GONDOLAS // 2, 0, turned + number * 360 / GONDOLAS)
        gondola = steady.hypot(aside, out - 111) - 15
        canvas.paint(gondola, ramp(0.25))
        canvas.paint(gondola + 2, ramp(0.5))
        canvas.paint(gondola + 10, WHITE)
    canvas.paint(out - 22, RED(0.5))
    canvas.paint(out - 10, YELLOW(0.5))
    return cut(canvas.pixels(NOON))


def _dial(with_hands: bool) -> Pixels:
    canvas = sheet(TEAL(0.36))
    out, angle = _polar(canvas, 64)
    canvas.paint(np.minimum(canvas.x, canvas.y) - 3, STONE(0.7))
    canvas.solid(canvas.disc(10, 10, 6), YELLOW(0.5), 5, 5)
    canvas.solid(out - 59, YELLOW(0.45), 3, 2)
    canvas.paint(out - 53, WHITE, glow=1)
    canvas.paint(overlap(_spokes(out, angle, 12, 4), np.abs(out - 45) - 5), IRON)
    if with_hands:
        canvas.paint(union(canvas.line([(62, 62), (54, 22)], 4), canvas.line([(62, 62), (36, 54)], 6)), IRON)
    canvas.paint(out - 7, IRON)
    return canvas.pixels(NOON)


def _gasholder() -> Tiles:
    """A drum three blocks across, in its frame. The corner is the north-west one, and the edge the north."""
    canvas = sheet(SLATE(0.16), 3, 3)
    out, angle = _polar(canvas, 96)
    canvas.paint(np.abs(np.abs(canvas.x - 96) - np.abs(canvas.y - 96)) - 3, RED(0.42))
    canvas.paint(91 - np.maximum(np.abs(canvas.x - 96), np.abs(canvas.y - 96)), RED(0.42))
    canvas.paint(out - 82, step(TEAL, 1 - out // 28))
    canvas.darken(overlap(out - 82, union(_spokes(out, angle, 16, 1.5), stripes(out, 28, 1.5))), 0.72)
    canvas.paint(np.abs(out - 88) - 3, RED(0.5))
    canvas.paint(steady.hypot(_spokes(out, angle, 16, 0), out - 88) - 6, WHITE)
    canvas.paint(out - 14, YELLOW(0.5))
    canvas.paint(out - 8, ORANGE(0.45))
    parts = cut(canvas.pixels(NOON))
    return {"gasholder.corner": parts[0], "gasholder.edge": parts[1], "gasholder.middle": parts[4]}


def _herring() -> Tiles:
    """A gentleman of the town, in gold, with his top hat and monocle."""
    canvas = sheet(SEA(0.55), STATUE_LENGTH)
    canvas.solid(outline(canvas.box(0, 0, 192, 64), 4), STONE(0.72), 2, 1)
    tail = canvas.polygon([(140, 32), (183, 8), (172, 32), (183, 56)])
    fins = union(canvas.polygon([(72, 16), (104, 5), (112, 18)]), canvas.polygon([(84, 48), (110, 59), (112, 46)]))
    canvas.solid(union(tail, fins), YELLOW(0.42), 4, 2)
    canvas.darken(overlap(union(tail, fins), stripes(canvas.y, 5, 1)), 0.75)
    body = canvas.oval(82, 32, 73, 20)
    canvas.solid(body, YELLOW(0.54), 14, 12, gloss=0.8)
    scales = np.abs(steady.hypot((canvas.x + canvas.y // 8 % 2 * 5) % 10, canvas.y % 8 - 4) - 6) - 0.6
    canvas.darken(overlap(body, 52 - canvas.x, scales), 0.75)
    gill = overlap(np.abs(canvas.disc(20, 32, 29)) - 1, body, 30 - canvas.x)
    canvas.paint(union(gill, canvas.line([(10, 34), (24, 37)], 2)), BROWN(0.35))
    canvas.paint(canvas.disc(31, 27, 5), WHITE)
    canvas.paint(canvas.disc(31, 27, 2.8), IRON)
    canvas.paint(outline(canvas.disc(31, 27, 7), 1.5), IRON)
    canvas.solid(union(canvas.box(31, 1, 51, 17, 1), canvas.box(23, 14, 59, 19, 2)), GREY(0.12), 16, 1)
    canvas.paint(canvas.box(31, 10, 51, 14), RED(0.5))
    canvas.solid(canvas.polygon([(38, 44), (58, 58), (58, 44), (38, 58)]), RED(0.5), 16, 1)
    return {f"statue.{part}": tile for part, tile in enumerate(cut(canvas.pixels()))}


def _graves() -> Pixels:
    canvas = sheet()
    cover(canvas, turf(canvas))
    canvas.solid(canvas.box(7, 14, 25, 52, 2), STONE(0.62), 3, 1)
    canvas.paint(union(canvas.box(14.5, 20, 17.5, 44), canvas.box(10, 26, 22, 29)), STONE(0.3))
    canvas.solid(canvas.box(39, 20, 55, 52, 7), BROWN(0.36), 2, 2)
    canvas.solid(canvas.box(37, 11, 57, 18, 2), GREY(0.7), 8, 1)
    blooms(canvas, canvas.disc(47, 30, 7), [RED(0.55), WHITE], 3, 0.9)
    return canvas.pixels()


def _touchline() -> Pixels:
    canvas = sheet()
    cover(canvas, turf(canvas))
    canvas.paint(canvas.y - 4, WHITE)
    return canvas.pixels(NOON)


def _big_top() -> Pixels:
    canvas = sheet(BLUE(0.3))
    out, angle = _polar(canvas, 64)
    soil(canvas, out - 68, 0.5)
    canvas.solid(out - 62, WHITE, 30 - out * 0.4)
    canvas.paint(overlap(out - 62, stripes(angle, 45, 22.5)), RED(0.5))
    canvas.paint(np.abs(out - 60) - 2, YELLOW(0.5))
    canvas.paint(out - 7, YELLOW(0.5))
    return canvas.pixels(NOON)


def sight_lids() -> Tiles:
    return {
        **dict(zip(WHEEL_PARTS, wheel(0), strict=True)),
        **_gasholder(),
        **_herring(),
        "quarter.dial": _dial(False),
        "quarter.hands": _dial(True),
        "quarter.big_top": _big_top(),
        "prop.graves": _graves(),
        "prop.touchline": _touchline(),
    }


def sight_sides() -> Tiles:
    holder, canvas_wall, scenery, window = sheet(), sheet(WHITE), sheet(), sheet(STONE(0.55))
    x, y = holder.x, holder.y
    corrugated(TEAL, -2, holder)
    holder.solid(union(stripes(x + y, 64, 3), stripes(x - y, 64, 3), stripes(x, 64, 8), y - 4), RED(0.45), 3, 1)
    canvas_wall.paint(stripes(x, 32, 16, 8), RED(0.5))
    canvas_wall.paint(union(y - 5, steady.hypot(x % 16 - 8, y - 5) - 8), YELLOW(0.5))
    scenery.paint(overlap(stripes(x, 64, 56, 32), 14 - y), ORANGE(0.62))
    scenery.paint(scenery.box(18, 4, 46, 16), ORANGE(0.62))
    scenery.darken(stripes(y, 6, 1), 0.8)
    scenery.paint(union(scenery.box(26, 38, 38, 64), overlap(stripes(x, 36, 10, 14), np.abs(y - 32) - 7)), IRON)
    window.paint(joints(window, 32, 16, 1, 16), STONE(0.42))
    glass = window.box(20, 10, 44, 80, 12)
    window.paint(overlap(glass - 3, y - 54), STONE(0.72))
    window.paint(overlap(glass, y - 51), BLUE(0.45), glow=1)
    window.paint(overlap(glass, y - 51, stripes(np.abs(x - 32) + y, 14, 6)), BRICK(0.6), glow=1)
    drawn = {"prop.gasholder": holder, "prop.canvas": canvas_wall, "fence.scenery": scenery, "prop.lancet": window}
    return {name: each.pixels() for name, each in drawn.items()}
