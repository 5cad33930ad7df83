"""Heads and shoulders. The origin is between the eyes, and the chin is at y = 36."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gta.freeport.art.canvas import outline, overlap, stripes, union, without
from gta.freeport.art.palette import BLUE, BROWN, GREY, INK, PINK, RED, SEA, SUNLIGHT, YELLOW, Field, mix, shade
from gta.freeport.art.posters.poster import Poster, both_sides

type Feature = Callable[[Poster, Sitter], None]


@dataclass
class Sitter:
    """`behind` is drawn before the head, and `features` after it. `frown` lowers the brows' inner ends."""

    skin: Field
    hair: Field
    coat: Field
    shirt: Field
    features: tuple[Feature, ...]
    behind: Feature | None = None
    jaw: float = 21
    frown: float = 2
    lipstick: bool = False

    def head(self, poster: Poster) -> Field:
        return poster.blob(both_sides([(19, -38), (28, -16), (26, 8), (self.jaw, 26), (self.jaw / 2 - 2, 37)]))


def bust(poster: Poster, sitter: Sitter) -> None:
    poster = poster.part(-70, -70, 70, 110)
    if sitter.behind:
        sitter.behind(poster, sitter)
    coat = poster.blob(both_sides([(12, 38), (30, 46), (54, 52), (58, 90), (60, 130)]))
    poster.inked(coat, sitter.coat, 9)
    poster.inked(poster.polygon([(-17, 41), (17, 41), (0, 92)]), sitter.shirt)
    neck = poster.blob(both_sides([(sitter.jaw / 2 + 1, 10), (sitter.jaw / 2 + 1, 38), (14, 46), (4, 57)]))
    poster.inked(neck, shade(sitter.skin, 0.8))
    for side in (poster, poster.flipped()):
        side.inked(side.polygon([(14, 37), (29, 52), (21, 58), (25, 64), (1, 96)]), shade(sitter.coat, 1.2))
    poster.inked(poster.mirrored().oval(26, 4, 4.5, 7), shade(sitter.skin, 0.9))
    poster.inked(sitter.head(poster), sitter.skin, 6)
    poster.paint(poster.blob([(1, -2), (4, 4), (8, 14), (4, 17), (-4, 16), (3, 12)]), shade(sitter.skin, 0.76))
    poster.paint(poster.curve([(-4, 14), (0, 17), (5, 14.5)], 1.1), shade(sitter.skin, 0.45))
    eyes(poster, sitter)
    mouth(poster, sitter)
    for feature in sitter.features:
        feature(poster, sitter)


def eyes(poster: Poster, sitter: Sitter) -> None:
    for side, look in ((poster, -1), (poster.flipped(), 1)):
        lid = side.curve([(4.5, 0.5), (10, -3.4), (18, -1.6)], 1.7)
        white = overlap(side.oval(11.2, -0.6, 6.6, 4), -2.2 - side.y)
        side.paint(white, SUNLIGHT)
        side.paint(overlap(white, side.disc(11.2 + look, -0.6, 3)), BROWN(0.3))
        side.paint(union(lid, side.disc(11.2 + look, -0.6, 1.5)), INK)
        brow = [(4.5, -8 + sitter.frown), (13, -10.5 - look), (19.5, -7.5 - look)]
        side.paint(side.curve(brow, 1.8 if sitter.lipstick else 3), shade(sitter.hair, 0.6))


def mouth(poster: Poster, sitter: Sitter, gape: float = 0) -> None:
    smirk = poster.curve([(-8.5, 22.5), (1, 25), (10, 21)], 1.2)
    if sitter.lipstick:
        lips = poster.blob([(-11, 22), (-3, 20), (1, 21), (4, 19.5), (12, 20.5), (5, 28 + gape), (-4, 28 + gape)])
        poster.paint(lips, RED(0.42))
    else:
        poster.paint(poster.curve([(-3, 28), (1, 29), (5, 27.5)], 1.6), shade(sitter.skin, 0.76))
    if gape:
        opening = poster.blob([(-9.5, 22), (1, 22.5), (11, 20.5), (4.5, 25 + gape), (-3.5, 25 + gape)])
        poster.paint(opening, RED(0.12))
        poster.paint(overlap(opening + 0.3, poster.y - 23.8), SUNLIGHT)
    else:
        poster.paint(smirk, INK)


def _hair(poster: Poster, sitter: Sitter, shape: Field) -> None:
    poster.inked(shape, sitter.hair, 4)
    sheen = overlap(shape + 2, np.abs(poster.disc(3, -10, 27)) - 1.4, poster.x - 2, poster.y + 22)
    poster.paint(sheen, mix(sitter.hair, SUNLIGHT, 0.3))


def quiff(poster: Poster, sitter: Sitter) -> None:
    top = [(-25, 4), (-31, -22), (-26, -44), (0, -54), (34, -50), (26, -38), (31, -20), (25, 4)]
    _hair(poster, sitter, poster.blob([*top, (22, -8), (20, -26), (2, -18), (-19, -27), (-22, -8)]))


def fringe(poster: Poster, sitter: Sitter) -> None:
    top = [(-29, 14), (-33, -24), (-16, -45), (18, -45), (33, -24), (29, 14)]
    _hair(poster, sitter, poster.blob([*top, (23, -4), (13, -27), (13, -27), (0, -13), (-22, -9)]))


def hairline(poster: Poster, sitter: Sitter) -> None:
    _hair(poster, sitter, poster.blob(both_sides([(16, -43), (31, -26), (27, 0), (22, -10), (18, -25)])))


def mohican(poster: Poster, sitter: Sitter) -> None:
    spikes = [(0, -20), (8, -28), (17, -48), (9, -44), (10, -58), (3, -49), (0, -61)]
    poster.inked(poster.polygon(both_sides(spikes)), sitter.hair, 4)


def bob(poster: Poster, sitter: Sitter) -> None:
    poster.inked(poster.blob(both_sides([(24, -44), (37, -10), (39, 34), (30, 36)])), shade(sitter.hair, 0.8))


def mane(poster: Poster, sitter: Sitter) -> None:
    shape = poster.blob(both_sides([(24, -45), (38, -14), (35, 14), (47, 44), (38, 66)]))
    poster.inked(shape, shade(sitter.hair, 0.8), 5)


def afro(poster: Poster, sitter: Sitter) -> None:
    curls = [poster.turned(turn, 0, -16).disc(0, 31, 11) for turn in range(50, 330, 26)]
    poster.inked(union(poster.disc(0, -16, 34), *curls), sitter.hair, 5)


def curls(poster: Poster, sitter: Sitter) -> None:
    for turn, reach, size in [
        (180, 36, 12),
        *[(180 + way * at, 27, 9) for at in (100, 76, 50, 18) for way in (-1, 1)],
    ]:
        turned = poster.turned(turn, 0, -8)
        poster.inked(turned.disc(0, reach, size), sitter.hair, 2.5, 0.6)
        poster.paint(overlap(outline(turned.disc(1, reach, size / 2), 0.7), reach - turned.y), sitter.hair * 0.65)


def beanie(poster: Poster, sitter: Sitter) -> None:
    poster.inked(overlap(poster.oval(0, -20, 28, 29), poster.y + 18), RED(0.44), 5)
    band = poster.box(-29, -27, 29, -14, 4)
    poster.inked(band, RED(0.5))
    poster.paint(overlap(band, stripes(poster.x, 4, 1, 0.5)), RED(0.36))


def trilby(poster: Poster, sitter: Sitter) -> None:
    crown = poster.blob(both_sides([(2, -47), (21, -56), (27, -24), (27, -18)]))
    poster.inked(crown, sitter.coat, 6)
    poster.paint(overlap(crown, -31 - poster.y), RED(0.36))
    poster.inked(poster.blob([(-48, -19), (0, -27), (48, -29), (26, -15), (-14, -11)]), shade(sitter.coat, 1.15), 2)


def peaked_cap(poster: Poster, sitter: Sitter) -> None:
    tilted = poster.placed(2, -6)
    tilted.inked(tilted.blob(both_sides([(14, -54), (44, -44), (28, -26), (26, -22)])), SUNLIGHT, 5)
    tilted.inked(tilted.box(-27, -29, 27, -19, 2), BLUE(0.2))
    tilted.inked(tilted.blob(both_sides([(30, -21), (29, -17), (14, -9)])), GREY(0.16))
    tilted.paint(tilted.curve([(-22, -17.5), (0, -11), (22, -17.5)], 1.6), YELLOW(0.5))
    tilted.inked(tilted.oval(0, -33, 6, 7), YELLOW(0.52), 1.5, 0.6)


def mourning_hat(poster: Poster, sitter: Sitter) -> None:
    veil = poster.blob(both_sides([(24, -44), (36, -30), (38, -12), (16, -9)]))
    net = union(stripes(poster.x + poster.y, 5, 0.5), stripes(poster.x - poster.y, 5, 0.5))
    poster.paint(veil, INK, 0.2)
    poster.paint(overlap(veil, net), INK)
    poster.inked(poster.blob([(14, -50), (24, -66), (44, -68), (34, -56)]), GREY(0.24), 2, 0.6)
    poster.inked(poster.box(-25, -58, 25, -36, 6), GREY(0.16), 4)
    poster.paint(poster.box(-25, -44, 25, -40), shade(sitter.hair, 0.5))


def sun_hat(poster: Poster, sitter: Sitter) -> None:
    straw = YELLOW(0.68)
    poster.inked(poster.blob(both_sides([(30, -44), (68, -30), (62, -18), (24, -24)])), straw, 3)
    crown = overlap(poster.oval(0, -34, 27, 27), poster.y + 32)
    poster.inked(crown, straw, 5)
    poster.paint(overlap(crown, -40 - poster.y), sitter.coat)
    poster.inked(
        union(*[poster.turned(turn, 19, -38).disc(0, 5, 3.6) for turn in range(0, 360, 72)]), SUNLIGHT, edge=0.5
    )
    poster.paint(poster.disc(19, -38, 2.6), RED(0.5))


def beard(poster: Poster, sitter: Sitter) -> None:
    shape = poster.blob(both_sides([(7, 16), (16, 20), (24, 2), (28, 6), (sitter.jaw + 3, 32), (9, 47)]))
    poster.inked(without(shape, poster.oval(0.5, 25, 9.5, 4.2)), sitter.hair, 4, 0.6)


def moustache(poster: Poster, sitter: Sitter) -> None:
    poster.inked(poster.blob(both_sides([(1, 18), (8, 16), (17, 25), (16, 26), (5, 21.5)])), sitter.hair, edge=0.5)


def shades(poster: Poster, sitter: Sitter) -> None:
    both = poster.mirrored()
    lenses = both.box(2.5, -6, 22, 7, 4.5)
    poster.inked(union(lenses, poster.box(-26, -5.5, 26, -4)), GREY(0.1))
    poster.paint(overlap(lenses + 1, stripes(poster.x + poster.y, 24, 3.5, 9)), SEA(0.55))


def spectacles(poster: Poster, sitter: Sitter) -> None:
    for side in (poster, poster.flipped()):
        lens = side.blob([(2, -5), (14, -6), (28, -10), (21, 7), (4, 8)])
        side.inked(union(outline(lens - 1, 1.5), side.box(0, -3, 3, -1.6)), PINK(0.4), edge=0.4)


def eye_patch(poster: Poster, sitter: Sitter) -> None:
    poster.paint(union(poster.line([(-25, 2), (20, -22)], 1.8), poster.oval(-11, 0, 8, 7)), INK)


def scar(poster: Poster, sitter: Sitter) -> None:
    stitches = [poster.line([(x - 2.5, y - 0.6), (x + 2.5, y + 0.6)]) for x, y in ((-15, 9), (-16.4, 14))]
    poster.paint(union(poster.line([(-14, 5), (-17.5, 18)]), *stitches), shade(sitter.skin, 0.55))


def hoops(poster: Poster, sitter: Sitter) -> None:
    poster.inked(outline(poster.mirrored().disc(27, 16, 6), 1.8), YELLOW(0.55), edge=0.5)


def pearls(poster: Poster, sitter: Sitter) -> None:
    for turn in range(-60, 61, 15):
        poster.inked(poster.turned(turn, 0, 38).disc(0, 17, 2.2), SUNLIGHT, 0.8, 0.4)
    poster.inked(poster.mirrored().disc(26.5, 11, 2.4), SUNLIGHT, edge=0.4)


def wrinkles(poster: Poster, sitter: Sitter) -> None:
    for side in (poster, poster.flipped()):
        side.paint(side.oval(16, 13, 5, 3.5), PINK(0.52), 0.4)
        lines = [side.curve([(8, 14), (13, 18), (14, 25)], 0.6), side.curve([(0, -16), (7, -17), (12, -15)], 0.6)]
        side.paint(union(*lines, side.curve([(0, 32), (3, 32), (5, 31)], 0.6)), shade(sitter.skin, 0.6))
