"""The pictures of the menus and the cut scenes, as PNG."""

import numpy as np

from gta.formats.picture import picture_size
from gta.modding.images import OPAQUE, read_png
from gta.modding.sources import Sources
from gta.platform import GameFiles


def pack_pictures(sources: Sources, beneath: GameFiles) -> dict[str, bytes]:
    """They have no transparency, so each is laid on black."""
    packed = {}
    for found in sources.matching(r"(.+)\.PNG"):
        name = f"{found[1]}.RAW"
        if size := picture_size(name):
            pixels = read_png(sources[found[0]], *size).astype(np.uint16)
            packed[name] = (pixels[..., :3] * pixels[..., 3:] // OPAQUE).astype(np.uint8).tobytes()
    return packed
