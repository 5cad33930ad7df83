"""The small picture in a save."""

from functools import lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from gta.saves.slices import Sliced, at_once
from gta.view.display import Display

WIDTH: Final = 192
HEIGHT: Final = 108
THUMBNAIL_BYTES: Final = WIDTH * HEIGHT * 4
ROWS_A_SLICE: Final = 36
# Each colour keeps six bits, so that four of them add up within a byte.
QUARTERS: Final = 0x003F3F3F
OPAQUE: Final = 0xFF000000


@lru_cache(maxsize=1)
def _places(width: int, height: int) -> NDArray[np.intp]:
    """Four of a display's pixels for each of the thumbnail's, from its middle."""
    scale = min(width / WIDTH, height / HEIGHT)

    def along(count: int, size: int) -> NDArray[np.intp]:
        return ((np.arange(2 * count, dtype=np.float64) + 0.5 - count) * scale / 2 + size / 2).astype(np.intp)

    return along(HEIGHT, height)[:, None] * width + along(WIDTH, width)


def take_thumbnail(display: Display) -> Sliced[bytes]:
    """RGBA. Each pixel is the mean of four. Only the first slice reads the display."""
    samples = np.frombuffer(display.pixels, np.uint32).take(_places(display.width, display.height))
    bands = []
    for top in range(0, len(samples), 2 * ROWS_A_SLICE):
        yield
        quarters = samples[top : top + 2 * ROWS_A_SLICE] >> 2 & QUARTERS
        pairs = quarters[::2] + quarters[1::2]
        bands.append((pairs[:, ::2] + pairs[:, 1::2] | np.uint32(OPAQUE)).tobytes())
    return b"".join(bands)


def thumbnail_of(display: Display) -> bytes:
    return at_once(take_thumbnail(display))
