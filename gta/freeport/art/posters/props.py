"""The things that stand about in the cut scenes. Each rests on its origin."""

from random import Random
from typing import Final

import numpy as np

from gta.freeport.art.canvas import outline, overlap, stripes, union
from gta.freeport.art.palette import (
    BLUE,
    BROWN,
    GREEN,
    GREY,
    INK,
    PURPLE,
    RED,
    SAND,
    SKIN,
    SUNLIGHT,
    YELLOW,
)  # fmt: skip
from gta.freeport.art.posters.harbour import NIGHT
from gta.freeport.art.posters.poster import Poster, both_sides

CHINA: Final = GREY(0.95)


def cup(poster: Poster) -> None:
    poster = poster.part(-40, -75, 44, 10)
    for x in (-7, 6):
        poster.paint(poster.curve([(x, -36), (x - 7, -46), (x + 7, -58), (x, -70)], 3), SUNLIGHT, 0.35)
    poster.inked(poster.oval(0, 0, 34, 6), CHINA, edge=1.5)
    bowl = overlap(poster.oval(0, -28, 23, 29), -28 - poster.y)
    poster.inked(union(bowl, outline(poster.disc(25, -17, 9), 4)), CHINA, 5, 1.5)
    poster.paint(overlap(bowl, np.abs(poster.y + 18) - 2), BLUE(0.5))
    poster.inked(poster.oval(0, -28, 22, 4), BROWN(0.55), edge=1.5)


def teapot(poster: Poster) -> None:
    poster = poster.part(-80, -90, 76, 6)
    spout = poster.blob([(-30, -10), (-58, -20), (-62, -52), (-76, -62), (-54, -62), (-48, -38), (-30, -42)])
    poster.inked(union(spout, outline(poster.oval(48, -36, 22, 24), 7)), CHINA, 3, 1.5)
    poster.inked(union(poster.oval(0, -66, 22, 10), poster.disc(0, -78, 6)), BLUE(0.5), 3, 1.5)
    pot = overlap(poster.oval(0, -32, 44, 36), poster.y)
    poster.inked(pot, CHINA, 9, 1.5)
    poster.paint(union(*[poster.turned(turn, -4, -32).oval(0, 10, 5, 8) for turn in range(0, 360, 60)]), BLUE(0.5))
    poster.paint(poster.disc(-4, -32, 4), YELLOW())


def takings(poster: Poster) -> None:
    poster = poster.part(-50, -70, 110, 6)
    for x, y in ((0, 0), (60, 0), (5, -14), (62, -14), (-2, -28), (30, -42), (56, -28)):
        wad = poster.box(x - 28, y - 13, x + 28, y)
        poster.inked(wad, GREEN(0.62), edge=1.5)
        poster.paint(overlap(wad, stripes(poster.y, 3, 1, 0.5)), GREEN(0.48))
        poster.paint(overlap(wad, np.abs(poster.x - x) - 6), SAND(0.75))


def raft(poster: Poster) -> None:
    """The Commodore, without his cap, shakes his fist."""
    poster = poster.part(-50, -80, 50, 14)
    poster.paint(poster.oval(0, 6, 48, 5), NIGHT)
    poster.inked(poster.line([(22, 0), (24, -68)], 2), BROWN(0.5))
    poster.inked(
        poster.polygon([(25, -68), (46, -66), (47, -48), (39, -48), (36, -56), (33, -49), (25, -49)]), CHINA
    )
    poster.inked(
        union(poster.oval(-8, -12, 12, 16), poster.line([(-14, -20), (-26, -28), (-25, -40)], 6)), BLUE(0.3), 3
    )
    poster.inked(union(poster.disc(-7, -34, 8), poster.disc(-25, -43, 3.5)), SKIN(0.55), 2)
    poster.inked(poster.oval(-8, -27, 7, 5), CHINA, edge=0.5)
    poster.paint(union(poster.disc(-11, -35, 1), poster.disc(-5, -35, 1)), INK)
    poster.paint(union(*[poster.disc(-8, y, 1.2) for y in (-17, -12, -7)]), YELLOW())
    for x in range(-32, 33, 11):
        poster.inked(poster.disc(x, 2, 5.5), BROWN(0.55), 2)


def banknote(poster: Poster) -> None:
    """It hangs from a peg, and its ink has run."""
    poster = poster.part(-22, -12, 22, 84)
    poster.paint(union(poster.line([(7, 58), (7, 69)], 2.5), poster.disc(7, 76, 2.2)), GREEN(0.5))
    poster.inked(poster.box(-16, 0, 16, 60), GREEN(0.68), edge=1.5)
    poster.paint(union(outline(poster.box(-13, 3, 13, 57), 1.5), poster.oval(0, 30, 9, 12)), GREEN(0.44))
    poster.paint(union(poster.disc(0, 27, 4), poster.oval(0, 37, 6, 4)), GREEN(0.78))
    poster.inked(poster.box(-2.5, -9, 2.5, 9), SAND(0.62))


def coffin(poster: Poster) -> None:
    """Open and on end. It holds a heap of ballast."""
    poster = poster.part(-80, -300, 80, 6)
    case = poster.polygon(both_sides([(40, -290), (72, -210), (44, 0)]))
    poster.inked(case, BROWN(0.42), 6, 2)
    poster.inked(case + 11, PURPLE(0.42))
    quilting = union(stripes(poster.x + poster.y, 30, 1.5), stripes(poster.x - poster.y, 30, 1.5))
    poster.paint(overlap(case + 11, quilting), PURPLE(0.32))
    chance = Random(4)
    for y in range(-150, -10, 17):
        reach = min(round(28 - y / 7.5), 2 * (y + 158))
        for x in range(-reach + 4, reach, 18):
            stone = poster.placed(x + chance.uniform(-3, 3), y + chance.uniform(-3, 3)).part(-18, -16, 18, 16)
            shape = stone.turned(chance.uniform(-40, 40)).oval(0, 0, 12, 9)
            stone.inked(shape, GREY(chance.choice((0.42, 0.52, 0.62))), 3)


def wreath(poster: Poster) -> None:
    poster = poster.placed(0, -46).part(-56, -56, 56, 60)
    for turn in range(0, 360, 20):
        poster.inked(poster.turned(turn).oval(0, 34, 13, 10), GREEN(0.3 + turn % 40 / 250))
    for turn in range(20, 360, 60):
        poster.inked(poster.turned(turn).disc(0, 35, 6), CHINA)
        poster.paint(poster.turned(turn).disc(0, 35, 2), YELLOW())
    poster.inked(poster.polygon([(0, 32), (-18, 54), (-6, 52), (0, 42), (6, 52), (18, 54)]), PURPLE(0.5))


def bow(poster: Poster) -> None:
    poster = poster.part(-30, -20, 30, 26)
    for side in (poster, poster.flipped()):
        side.inked(side.polygon([(0, 0), (20, 17), (11, 21)]), RED(0.42))
        side.inked(side.blob([(0, 0), (0, 0), (22, -18), (28, 6)]), RED(0.52), 2)
    poster.inked(poster.disc(0, 0, 4.5), RED(0.46))


def biscuits(poster: Poster) -> None:
    """The chocolate ones."""
    poster = poster.part(-50, -44, 50, 10)
    poster.inked(poster.oval(0, -2, 44, 8), CHINA, edge=1.5)
    for x, y in ((-18, -8), (18, -8), (-2, -15), (3, -24)):
        poster.inked(poster.oval(x, y + 2, 19, 6), SAND(0.66))
        poster.inked(poster.oval(x, y - 1, 19, 6), BROWN(0.3), edge=0.5)
        poster.paint(poster.oval(x - 5, y - 3, 7, 1.2), BROWN(0.5))


def lifebelt(poster: Poster) -> None:
    poster = poster.part(-50, -50, 50, 50)
    belt = outline(poster.disc(0, 0, 44), 17)
    poster.inked(belt, CHINA, 3, 2)
    poster.paint(overlap(belt, union(np.abs(poster.x), np.abs(poster.y)) - 10), RED(0.48))


def wreck(poster: Poster) -> None:
    """All that still shows of the Commodore's flagship."""
    poster = poster.part(-60, -130, 90, 12)
    for x, y, size in ((14, -62, 8), (26, -78, 12), (46, -98, 17)):
        poster.paint(poster.disc(x, y, size), NIGHT, 0.4)
    poster.paint(poster.oval(0, 2, 52, 5), NIGHT)
    above = poster.y
    funnel = overlap(poster.polygon([(-12, 2), (2, -52), (22, -46), (12, 2)]), above)
    poster.inked(funnel, RED(0.42), 3)
    poster.paint(overlap(funnel, poster.y + 40 - poster.x * 0.3), INK)
    poster.inked(overlap(poster.polygon([(-48, 2), (-34, -30), (-8, 2)]), above), GREY(0.4), 3)
    poster.paint(union(poster.disc(-33, -14, 2), poster.disc(-26, -6, 2)), YELLOW(0.7))
