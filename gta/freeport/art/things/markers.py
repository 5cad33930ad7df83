"""What the pastimes put on the ground. Each faces down the canvas."""

import numpy as np

from gta.freeport.art import steady
from gta.freeport.art.canvas import Canvas, outline, overlap, union
from gta.freeport.art.palette import BLUE, GREY, SLATE, YELLOW

WHITE, DARK = GREY(0.92), SLATE(0.12)


def teapot(canvas: Canvas) -> None:
    """From the side, on a doily."""
    canvas.paint(canvas.disc(0, 0, 19) + 0.8 * steady.cos(14 * steady.arctan2(canvas.y, canvas.x)), WHITE, glow=1)
    canvas.paint(canvas.disc(0, 0, 16.5), BLUE(0.25), glow=1)
    spout, handle = canvas.line([(6, 4), (10.5, 1.5), (13, -4)], 3), outline(canvas.oval(-9, 0.5, 4.5, 4.5), 2)
    canvas.solid(union(spout, handle), YELLOW(0.55), 3, 1, gloss=0.8, glow=0.5)
    body = union(overlap(canvas.oval(0, 2, 8.5, 7.5), canvas.y - 8), canvas.disc(0, -7, 2))
    canvas.solid(body, YELLOW(0.6), 8, 5, gloss=0.9, glow=0.5)
    canvas.darken(overlap(body, np.abs(canvas.y + 2.5) - 0.5), 0.6)


def chevrons(canvas: Canvas) -> None:
    for y in (-30, -6, 18):
        stroke = canvas.line([(-26, y - 10), (0, y + 14), (26, y - 10)], 10)
        canvas.paint(stroke - 2, DARK, glow=1)
        canvas.paint(stroke, YELLOW(0.6), glow=1)


def start_line(canvas: Canvas) -> None:
    """A bay, chequered at both ends."""
    canvas.paint(outline(canvas.box(-27, -50, 27, 50), 2), WHITE, glow=1)
    ends = overlap(canvas.box(-27, -52, 27, 52), 34 - np.abs(canvas.y))
    canvas.paint(ends, WHITE, glow=1)
    squares = (np.floor((canvas.x + 27) / 9) + np.floor((np.abs(canvas.y) - 34) / 9)) % 2
    canvas.paint(overlap(ends, 1 - 2 * squares), DARK, glow=1)


def taxi_bay(canvas: Canvas) -> None:
    canvas.paint(outline(canvas.box(-25, -44, 25, 44, 4), 3), YELLOW(0.6), glow=1)
    canvas.paint(union(canvas.box(-13, -16, 13, -9), canvas.box(-3.5, -16, 3.5, 16)), YELLOW(0.6), glow=1)
