"""The marks' pictures. Each is drawn at the very size at which it is shown, from its distance to every pixel."""

from functools import lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from gta.sim.geometry import TURN, cosine, sine
from gta.view.atlas.marks import MarkKind
from gta.view.flat.image import Image, image_of

type Distances = NDArray[np.float32]
type Rgb = tuple[int, int, int]

# The player's arrow points in one of so many directions.
BEARINGS: Final = 64
DARK: Final = (12, 14, 20)
WHITE: Final = (255, 255, 255)
YELLOW: Final = (255, 204, 32)
COLOURS: Final = {
    MarkKind.TARGET: YELLOW,
    MarkKind.GOAL: (255, 64, 56),
    MarkKind.WAYPOINT: (64, 216, 255),
    MarkKind.PHONE: (28, 168, 84),
    MarkKind.SPRAY: (208, 60, 176),
    MarkKind.BOMB: (255, 140, 40),
    MarkKind.CRANE: (18, 146, 152),
    MarkKind.TAXI: YELLOW,
    MarkKind.RACE: WHITE,
    MarkKind.JUMP: (124, 84, 208),
    MarkKind.HOSPITAL: (246, 244, 238),
    MarkKind.POLICE: (48, 104, 232),
}


class BadgeCanvas:
    """Its sides run from -1 to 1. A shape is each pixel's distance from its edge, which is negative inside."""

    def __init__(self, size: int) -> None:
        steps = (np.arange(size, dtype=np.float32) + 0.5) * 2.0 / size - 1.0
        self.x: Distances = np.tile(steps, (size, 1))
        self.y: Distances = self.x.T
        self._size = size
        self._paint = np.zeros((size, size, 4), np.float32)

    def disc(self, x: float, y: float, radius: float) -> Distances:
        gaps: Distances = np.sqrt((self.x - x) ** 2 + (self.y - y) ** 2) - radius
        return gaps

    def box(self, x: float, y: float, across: float, down: float) -> Distances:
        gaps: Distances = np.maximum(abs(self.x - x) - across, abs(self.y - y) - down)
        return gaps

    def stroke(self, x: float, y: float, to_x: float, to_y: float, radius: float) -> Distances:
        dx, dy = to_x - x, to_y - y
        along = np.clip(((self.x - x) * dx + (self.y - y) * dy) / (dx * dx + dy * dy), 0.0, 1.0)
        gaps: Distances = np.sqrt((self.x - x - along * dx) ** 2 + (self.y - y - along * dy) ** 2) - radius
        return gaps

    def fill(self, colour: Rgb, *shapes: Distances) -> None:
        cover = np.clip(0.5 - np.minimum.reduce(shapes) * self._size / 2.0, 0.0, 1.0)[:, :, None]
        self._paint += (np.array([*colour, 255], np.float32) - self._paint) * cover

    def image(self) -> Image:
        paint = self._paint
        paint[:, :, :3] *= 255.0 / np.maximum(paint[:, :, 3:], 1.0)
        return image_of(np.clip(paint + 0.5, 0.0, 255.0).astype(np.uint8))


@lru_cache(maxsize=64)
def badge(kind: MarkKind, size: int) -> Image:
    """`size` is in pixels."""
    canvas = BadgeCanvas(size)
    if kind is MarkKind.PLAYER:
        return arrow(BEARINGS // 2, size)
    if kind in (MarkKind.TARGET, MarkKind.GOAL, MarkKind.WAYPOINT):
        ring = abs(canvas.disc(0.0, 0.0, 0.78))
        canvas.fill(DARK, ring - 0.21, canvas.disc(0.0, 0.0, 0.3))
        canvas.fill(COLOURS[kind], ring - 0.12, canvas.disc(0.0, 0.0, 0.21))
    elif kind is MarkKind.COIN or kind is MarkKind.STATION:
        canvas.fill(DARK, canvas.disc(0.0, 0.0, 0.62))
        canvas.fill(YELLOW if kind is MarkKind.COIN else (226, 132, 70), canvas.disc(0.0, 0.0, 0.48))
        canvas.fill((255, 240, 170) if kind is MarkKind.COIN else WHITE, canvas.disc(0.0, 0.0, 0.24))
    else:
        canvas.fill(DARK, canvas.disc(0.0, 0.0, 0.98))
        canvas.fill(COLOURS[kind], canvas.disc(0.0, 0.0, 0.86))
        _draw_emblem(canvas, kind)
    return canvas.image()


def _draw_emblem(canvas: BadgeCanvas, kind: MarkKind) -> None:
    disc, box, stroke = canvas.disc, canvas.box, canvas.stroke
    if kind is MarkKind.PHONE:
        grip = np.maximum(abs(disc(0.36, -0.36, 0.78)) - 0.12, np.maximum(canvas.x - 0.36, -0.36 - canvas.y))
        canvas.fill(WHITE, grip, stroke(-0.38, -0.38, -0.22, -0.3, 0.17), stroke(0.38, 0.38, 0.3, 0.22, 0.17))
    elif kind is MarkKind.SPRAY:
        mist = [disc(0.24, -0.46, 0.08), disc(0.44, -0.32, 0.08)]
        canvas.fill(WHITE, box(-0.12, 0.2, 0.25, 0.38), box(-0.12, -0.38, 0.11, 0.14), *mist)
    elif kind is MarkKind.BOMB:
        canvas.fill(DARK, disc(-0.08, 0.12, 0.46), stroke(0.0, 0.0, 0.38, -0.38, 0.1))
        canvas.fill(WHITE, disc(0.42, -0.42, 0.14), disc(-0.22, -0.02, 0.1))
    elif kind is MarkKind.CRANE:
        hook = np.maximum(abs(disc(0.0, 0.2, 0.3)) - 0.1, -box(-0.3, -0.1, 0.24, 0.26))
        canvas.fill(WHITE, hook, stroke(0.0, -0.54, 0.0, -0.12, 0.1))
    elif kind is MarkKind.TAXI:
        canvas.fill(DARK, box(0.0, -0.34, 0.46, 0.14), box(0.0, 0.08, 0.14, 0.48))
    elif kind is MarkKind.RACE:
        squares = [box(0.38 * (at % 3 - 1), 0.38 * (at // 3 - 1), 0.19, 0.19) for at in range(0, 9, 2)]
        canvas.fill(DARK, *squares)
    elif kind is MarkKind.JUMP:
        canvas.fill(WHITE, np.maximum(box(-0.04, 0.0, 0.52, 0.36), -0.57 * canvas.x - 0.82 * canvas.y))
    elif kind is MarkKind.HOSPITAL:
        canvas.fill((222, 40, 48), box(0.0, 0.0, 0.56, 0.19), box(0.0, 0.0, 0.19, 0.56))
    else:
        shield = np.maximum(np.maximum(disc(0.36, -0.16, 0.82), disc(-0.36, -0.16, 0.82)), -0.46 - canvas.y)
        canvas.fill(WHITE, shield)


def bearing_of(heading: float) -> int:
    return int(heading * BEARINGS / TURN + 0.5) % BEARINGS


@lru_cache(maxsize=2 * BEARINGS)
def arrow(bearing: int, size: int) -> Image:
    canvas, heading = BadgeCanvas(size), bearing * TURN / BEARINGS
    ahead = canvas.x * sine(heading) + canvas.y * cosine(heading)
    aside = abs(canvas.x * cosine(heading) - canvas.y * sine(heading))
    dart = np.maximum(0.92 * aside + 0.4 * ahead - 0.27, 0.42 * -aside - 0.9 * ahead - 0.24)
    canvas.fill(DARK, np.maximum(dart - 0.15, canvas.disc(0.0, 0.0, 1.0)))
    canvas.fill(WHITE, dart)
    return canvas.image()
