"""Shop fronts, and the signs of the buildings that matter."""

from typing import Final

import numpy as np

from gta.builder.tiles import LATER_WALL_SIGNS, ROOF_SIGNS, SHOPS, SIGN_LENGTH, WALL_SIGNS
from gta.freeport.art.canvas import Canvas, outline, overlap, stripes, union
from gta.freeport.art.lettering.pen import Pen
from gta.freeport.art.palette import (
    BLUE,
    BRICK,
    BROWN,
    GREEN,
    GREY,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SAND,
    SEA,
    SLATE,
    STONE,
    TEAL,
    YELLOW,
    Field,
    Pixels,
)
from gta.freeport.tiles.brushes import WHITE, Tiles, cut, pieces, sheet
from gta.freeport.tiles.facades import glaze

SHOP_PAINTS: Final = (GREEN, RED, BLUE, PURPLE, BROWN, ORANGE, SLATE, TEAL, RED, GREEN, SEA, PINK)
# The wall, the board and the letters.
COLOURS: Final = {
    "POLICE": (GREY(0.72), BLUE(0.36), WHITE),
    "HOSPITAL": (GREY(0.72), WHITE, GREEN(0.4)),
    "FIRE DEPT": (BRICK(0.5), RED(0.48), WHITE),
    "FIRE": (BRICK(0.5), RED(0.48), WHITE),
    "BANK": (STONE(0.62), GREEN(0.22), YELLOW(0.55)),
    "CASINO": (GREY(0.2), PURPLE(0.25), YELLOW(0.6)),
    "HOTEL": (PINK(0.74), TEAL(0.36), WHITE),
    "DINER": (TEAL(0.68), RED(0.48), WHITE),
    "TOWN HALL": (STONE(0.62), STONE(0.78), BROWN(0.25)),
    "FREEPORT": (SLATE(0.55), ORANGE(0.5), GREY(0.12)),
    "FUNERALS": (BROWN(0.3), GREY(0.12), STONE(0.78)),
    "COURTS": (STONE(0.62), BLUE(0.25), WHITE),
    "THE MINT": (STONE(0.62), YELLOW(0.52), GREY(0.12)),
    "CINEMA": (RED(0.3), WHITE, RED(0.45)),
    "RESPRAY": (GREY(0.5), PINK(0.42), WHITE),
    "BOMBS": (GREY(0.5), GREY(0.12), YELLOW(0.52)),
}


def _words(canvas: Canvas, text: str, top: float, height: int) -> Field:
    """Centred, in letters as wide as there is room for."""
    gap = max(height // 7, 2)
    width = min((canvas.width * 7 // 8 + gap) // len(text) - gap, height)
    return Pen(width, height, max(min(width, height) // 4, 2)).text(canvas, text, canvas.width / 2, top, gap)


def _shop(name: str, number: int) -> Pixels:
    ramp = SHOP_PAINTS[number]
    canvas = sheet(ramp(0.36))
    left = number % 2 * 18
    window = canvas.box(4 + left, 26, 42 + left, 55)
    glaze(canvas, union(window, canvas.box(46 - left * 7 / 3, 26, 60 - left * 7 / 3, 61)), SEA, -5)
    goods = overlap(window + 2, stripes(canvas.y, 12, 6, 50), stripes(canvas.x, 6, 4, 3))
    wares = np.array([YELLOW(0.55), RED(0.55), SAND(0.7), TEAL(0.6)])
    canvas.paint(goods, wares[((pieces(canvas, 6, 12, number) + 1) * 2).astype(int)], glow=0.7)
    canvas.solid(canvas.box(1, 2, 63, 22), ramp(0.3), 2)
    canvas.paint(_words(canvas, name, 6, 12), YELLOW(0.7), glow=1)
    return canvas.pixels()


def wall_sign(name: str, twinkling: bool = False) -> list[Pixels]:
    wall, board, ink = COLOURS[name]
    canvas = sheet(wall, SIGN_LENGTH)
    openings = overlap(stripes(canvas.x, 64, 48, 32), 36 - canvas.y)
    canvas.solid(openings - 2, board, 1)
    glaze(canvas, openings)
    canvas.paint(overlap(openings, stripes(canvas.x, 16, 2)), board)
    plate = canvas.box(4, 2, 188, 32, 3)
    canvas.solid(plate, board, 3)
    canvas.paint(outline(plate, 1.5), ink)
    if name == "CASINO":
        canvas.paint(overlap(outline(plate, 4), stripes(canvas.x, 12, 6, 6 * twinkling)), PINK(0.6), glow=1)
    canvas.paint(_words(canvas, name, 8, 18), WHITE if twinkling else ink, glow=1)
    return cut(canvas.pixels())


def _roof_sign(name: str) -> list[Pixels]:
    _, board, ink = COLOURS[name]
    canvas = sheet(STONE(0.56), SIGN_LENGTH)
    plate = canvas.box(4, 4, 188, 60, 2)
    canvas.solid(plate, board, -1)
    canvas.paint(outline(plate + 3, 2), ink)
    canvas.solid(_words(canvas, name, 17, 30), ink, 1, glow=0.8)
    return cut(canvas.pixels())


def _numbered(name: str, parts: list[Pixels]) -> Tiles:
    return {f"sign.{name}.{number}": part for number, part in enumerate(parts)}


def wall_sign_tiles() -> Tiles:
    tiles = {f"shop.{name}": _shop(name, number) for number, name in enumerate(SHOPS)}
    for name in WALL_SIGNS + LATER_WALL_SIGNS:
        tiles |= _numbered(name, wall_sign(name))
    return tiles


def roof_sign_tiles() -> Tiles:
    return {key: tile for name in ROOF_SIGNS for key, tile in _numbered(name, _roof_sign(name)).items()}
