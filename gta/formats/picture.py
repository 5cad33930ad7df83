"""RAW pictures: rows of R, G, B with no header. The file's name decides its size."""

from fnmatch import fnmatchcase
from typing import Final

import numpy as np
from numpy.typing import NDArray

from gta.formats.errors import bad_file

SIZES: Final = {
    "F_UPPER.RAW": (640, 168),
    "F_LOGO[0-9].RAW": (640, 168),
    "F_LOWER[0-9].RAW": (640, 312),
    "CUT[0-9].RAW": (640, 480),
    "F_PLAY[0-9].RAW": (102, 141),
    "F_PLAYN.RAW": (180, 50),
    "F_RSTAR.RAW": (64, 59),
    "F_RSTARN.RAW": (64, 59),
    "F_BMG.RAW": (100, 50),
    "F_DMA.RAW": (78, 109),
    "F_PAL.RAW": (16, 16),
}


def picture_size(name: str) -> tuple[int, int] | None:
    for pattern, size in SIZES.items():
        if fnmatchcase(name, pattern):
            return size
    return None


def read_picture(name: str, data: bytes) -> NDArray[np.uint8]:
    size = picture_size(name)
    if size is None:
        raise bad_file(name, "no picture of the game has this name, so its size is unknown")
    width, height = size
    if len(data) != width * height * 3:
        raise bad_file(name, f"a {width} by {height} picture has {width * height * 3} bytes, not {len(data)}")
    return np.frombuffer(data, np.uint8).reshape(height, width, 3)
