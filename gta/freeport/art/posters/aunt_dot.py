"""The cut scenes' stills, and the mouth that moves over them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

import numpy as np

from gta.freeport.art.canvas import overlap, stripes, union
from gta.freeport.art.palette import (
    BRICK,
    BROWN,
    INK,
    PINK,
    PURPLE,
    RED,
    SAND,
    SEA,
    SKIN,
    SLATE,
    TEAL,
    YELLOW,
    Field,
    Pixels,
    mix,
)  # fmt: skip
from gta.freeport.art.posters import faces, props
from gta.freeport.art.posters.faces import Sitter, bust, mouth
from gta.freeport.art.posters.harbour import harbour
from gta.freeport.art.posters.poster import Poster, animation, both_sides
from gta.view.flat.sheet import HEIGHT, WIDTH

FEATURES: Final = (faces.wrinkles, faces.curls, faces.spectacles, faces.pearls)
DOT: Final = Sitter(SKIN(0.62), PURPLE(0.82), PINK(0.42), SAND(0.82), FEATURES, jaw=22, frown=1, lipstick=True)
# Where her eyes are, and her size.
PLACE: Final = (190, 190, 2.7)
# The left, top, right and bottom of the part of the picture that moves, and how far her mouth opens in each frame.
MOUTH: Final = (158, 240, 226, 280)
MOUTHS_NAME: Final = "CUT00.FON"
GAPES: Final = (1.5, 3.0, 4.5)


def _parlour(poster: Poster) -> None:
    poster.paint(poster.everywhere, TEAL(0.24))
    poster.paint(stripes(poster.x, 40, 16), TEAL(0.28))
    poster.paint(np.abs(poster.x % 40 - 20) + np.abs(poster.y % 40 - 20) - 4, SAND(0.36))
    window = poster.part(340, 20, WIDTH, 320)
    window.inked(window.box(376, 42, 604, 284), SAND(0.75), edge=2)
    harbour(window.part(386, 52, 594, 274).placed(90, 212), 160, 200)
    window.inked(union(window.box(487, 50, 493, 276), window.box(384, 120, 596, 126)), SAND(0.75))
    for side in (window.placed(490, 0), window.placed(490, 0).flipped()):
        curtain = side.blob(
            [(70, 30), (70, 30), (84, 150), (118, 214), (104, 310), (140, 310), (138, 30), (138, 30)]
        )
        side.inked(curtain, RED(0.34), 6, 2)
        side.paint(side.curve([(104, 36), (108, 150), (128, 214), (122, 300)], 3), RED(0.24))
    window.inked(window.box(346, 26, 634, 36, 5), YELLOW(0.42), edge=2)
    chair = poster.placed(PLACE[0], 0).part(-190, 60, 190, HEIGHT)
    back = chair.blob(both_sides([(70, 80), (168, 110), (178, 220), (150, 290), (184, 400), (170, 560)]))
    chair.inked(back, BROWN(0.36), 14, 2.5)
    chair.paint(
        overlap(back + 12, union(stripes(chair.x + chair.y, 64, 2), stripes(chair.x - chair.y, 64, 2))), BROWN(0.26)
    )
    bust(poster.placed(*PLACE), DOT)
    table = poster.part(0, 380, WIDTH, HEIGHT)
    table.inked(396 - table.y, SAND(0.8), edge=2)
    for lines in (
        stripes(table.y, 28, 14, 410),
        stripes(table.x + (table.x - 320) * (396 - table.y) / 400, 44, 22),
    ):
        table.paint(overlap(lines, 396 - table.y), RED(0.45), 0.4)
    props.teapot(poster.placed(430, 412))
    props.takings(poster.placed(540, 414))
    props.cup(poster.placed(96, 414))


def _balcony(poster: Poster) -> None:
    harbour(poster.placed(-110, 250, 1.2), 210, 200)
    props.raft(poster.placed(500, 330, 0.9))
    rail = poster.part(0, 360, WIDTH, HEIGHT)
    waist = np.abs(rail.y - 440)
    rail.inked(overlap(stripes(rail.x, 48, 28 - waist / 3), 390 - rail.y), mix(SAND(0.4), PURPLE(0.4), 0.4), 6, 2)
    rail.inked(np.abs(rail.y - 388) - 10, mix(SAND(0.6), PINK(0.5), 0.3), 8, 2)
    at = poster.placed(*PLACE)
    bust(at, DOT)
    for side in (at, at.flipped()):
        side.paint(side.curve([(42, 72), (39, 90), (41, 112)], 0.9), INK)
    at.inked(at.disc(0, 101, 2.4), YELLOW(0.55), edge=0.5)
    faces.peaked_cap(at.part(-70, -70, 70, 10).placed(0, -3), DOT)
    props.cup(poster.placed(400, 376))


def _cellar(poster: Poster) -> None:
    """Mr Coley's, where the mint's money is hung out to dry. She is still in mourning."""
    poster.paint(poster.everywhere, BRICK(0.24))
    joints = stripes(poster.x + poster.y // 26 % 2 * 32, 64, 3)
    poster.paint(union(stripes(poster.y, 26, 3), joints), BRICK(0.16))
    for reach in (190, 260, 330):
        poster.paint(poster.disc(300, 130, reach), YELLOW(0.6), 0.07)
    props.coffin(poster.placed(510, 410))
    line = poster.part(0, 0, WIDTH, 70)
    line.inked(np.abs(line.y - _sag(line.x)) - 1, SAND(0.7))
    for x in (30, 84, 306, 358, 410, 464, 556, 608):
        props.banknote(poster.placed(x, _sag(x)))
    at = poster.placed(*PLACE)
    bust(at, replace(DOT, coat=SLATE(0.16), shirt=SLATE(0.3)))
    faces.mourning_hat(at.part(-70, -70, 70, 10), DOT)
    slab = poster.part(0, 380, WIDTH, HEIGHT)
    slab.inked(400 - slab.y, SLATE(0.5), edge=2)
    slab.inked(440 - slab.y, SLATE(0.34))
    props.wreath(poster.placed(396, 408))
    props.takings(poster.placed(548, 424, 0.9))
    props.cup(poster.placed(84, 420))


def _sag[Across: (float, Field)](x: Across) -> Across:
    return 44 - (x - WIDTH / 2) ** 2 / 3600


def _liner(poster: Poster) -> None:
    """She is leaving, and the teapot is not."""
    harbour(poster.placed(0, 230), 230, 250)
    props.wreck(poster.placed(560, 282, 0.75))
    rail = poster.part(0, 300, WIDTH, HEIGHT)
    bars = union(stripes(rail.y, 36, 5, 320), stripes(rail.x, 128, 7, 100))
    rail.inked(overlap(bars, 320 - rail.y), props.CHINA, edge=1.5)
    rail.inked(np.abs(rail.y - 318) - 6, BROWN(0.5), 3, 2)
    props.lifebelt(poster.placed(596, 368, 0.85))
    at = poster.placed(*PLACE)
    bust(at, replace(DOT, coat=TEAL(0.5)))
    faces.sun_hat(at.part(-70, -70, 70, 10), DOT)
    trunk = poster.part(0, 390, WIDTH, HEIGHT)
    lid = trunk.box(16, 404, 560, 520, 16)
    trunk.inked(lid, BROWN(0.42), 8, 2)
    trunk.inked(overlap(lid, stripes(trunk.x, 400, 26, 76)), BROWN(0.24))
    for x, y, paint in ((170, 452, YELLOW), (270, 462, SEA), (380, 450, PINK)):
        trunk.inked(trunk.turned(x, x, y).oval(0, 0, 30, 20), paint(0.6))
    props.teapot(poster.placed(440, 412, 1.15))
    props.bow(poster.placed(440, 332))
    props.biscuits(poster.placed(92, 408))


SCENES: Final[tuple[Callable[[Poster], None], ...]] = (_parlour, _balcony, _cellar, _liner)


def stills() -> list[Pixels]:
    posters = [Poster(WIDTH, HEIGHT) for _ in SCENES]
    for scene, poster in zip(SCENES, posters, strict=True):
        scene(poster)
    return [poster.rgb() for poster in posters]


def mouths() -> bytes:
    frames = []
    for gape in GAPES:
        # The whole of her is drawn, or the chin's shadow would be missing.
        poster = Poster(WIDTH, HEIGHT)
        bust(poster.placed(*PLACE), DOT)
        mouth(poster.placed(*PLACE), DOT, gape)
        frames.append(poster.part(*MOUTH).rgba())
    return animation(frames)
