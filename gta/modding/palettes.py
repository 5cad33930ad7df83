"""Pictures of 256 colours, in which colour 0 is transparent."""

import numpy as np
from numpy.typing import NDArray

from gta.modding.images import OPAQUE, Pixels, read_png
from gta.modding.sources import Source
from gta_ext.images import nearest_colours

COLOURS = 256
LEAST_OPAQUE = 128


def coloured(indices: Pixels, palette: Pixels) -> Pixels:
    """R, G, B and A."""
    colours = np.column_stack([palette, np.full(COLOURS, OPAQUE, np.uint8)])
    colours[0, 3] = 0
    return colours[indices]


def read_palettes(source: Source, count: int) -> Pixels:
    """Each is a row of the picture."""
    return read_png(source, COLOURS, count)[..., :3]


def differing(picture: Pixels, before: Pixels) -> NDArray[np.bool_]:
    """Editors change the colour of transparent pixels as they please, so that makes no difference."""
    shown = picture[..., 3] >= LEAST_OPAQUE
    changed: NDArray[np.bool_] = (shown != (before[..., 3] >= LEAST_OPAQUE)) | (
        shown & (picture[..., :3] != before[..., :3]).any(axis=2)
    )
    return changed


def repainted(indices: Pixels, picture: Pixels, where: NDArray[np.bool_], palette: Pixels) -> Pixels:
    """Gives the pixels in `where` the nearest colour to the picture's.

    Of equal colours it takes one that is in use already, since a respray may change one and not the other.
    """
    unused = np.bincount(indices.ravel(), minlength=COLOURS) == 0
    wanted = picture[where]
    nearest = np.frombuffer(nearest_colours(wanted.tobytes(), palette.tobytes(), unused.tobytes()), np.uint8)
    result = indices.copy()
    result[where] = np.where(wanted[:, 3] >= LEAST_OPAQUE, nearest, 0)
    return result


def replaced(indices: Pixels, picture: Pixels, palette: Pixels) -> Pixels:
    """The picture, of any size, in the palette's colours. A pixel that looks as it did keeps its index."""
    if indices.shape != picture.shape[:2]:
        indices = np.resize(indices, picture.shape[:2])
    return repainted(indices, picture, differing(picture, coloured(indices, palette)), palette)
