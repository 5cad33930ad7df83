"""FON: glyphs of one height, and a palette in which colour 0 is transparent."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gta.formats.reader import Reader


@dataclass
class Font:
    height: int
    glyphs: list[NDArray[np.uint8]]
    palette: NDArray[np.uint8]


def read_font(name: str, data: bytes) -> Font:
    reader = Reader(name, data)
    header = reader.take(2, "the header")
    count, height = header[0], header[1]
    glyphs = []
    for number in range(count):
        width = reader.take(1, f"glyph {number}")[0]
        glyphs.append(
            np.frombuffer(reader.take(width * height, f"glyph {number}"), np.uint8).reshape(height, width)
        )
    palette = np.frombuffer(reader.take(256 * 3, "the palette"), np.uint8).reshape(256, 3)
    if reader.remaining():
        raise reader.error(f"not a GTA font: {reader.remaining()} bytes follow its palette")
    return Font(height, glyphs, palette)


def write_font(font: Font) -> bytes:
    glyphs = [bytes([glyph.shape[1]]) + glyph.tobytes() for glyph in font.glyphs]
    return b"".join([bytes([len(font.glyphs), font.height]), *glyphs, font.palette.tobytes()])
