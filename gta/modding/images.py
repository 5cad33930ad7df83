"""PNG files as arrays."""

import struct
import warnings
import zlib
from io import BytesIO

import numpy as np
import png
from numpy.typing import NDArray

from gta.modding.sources import Source
from gta_ext.images import unfilter

type Pixels = NDArray[np.uint8]

# Four channels of 16 bits, and a share of each row's filter byte.
MOST_BYTES_A_PIXEL = 9
OPAQUE = 255
# What pypng raises for a damaged file.
FAULTS = (png.Error, zlib.error, struct.error, EOFError, ValueError, IndexError, AttributeError, UserWarning)


class _Reader(png.Reader):  # type: ignore[misc]
    """pypng undoes a row's filter in Python, which takes seconds for a sheet that an editor has saved."""

    def undo_filter(self, filter_type: int, scanline: bytearray, previous: bytearray | None) -> bytearray:
        unfilter(filter_type, scanline, previous or bytes(len(scanline)), max(int(self.psize), 1))
        return scanline


def write_png(pixels: Pixels) -> bytes:
    """Grey, RGB or RGBA."""
    height, width, channels = np.atleast_3d(pixels).shape
    stream = BytesIO()
    writer = png.Writer(width, height, greyscale=channels == 1, alpha=channels == 4, compression=3)
    writer.write_packed(stream, (row.tobytes() for row in pixels))
    return stream.getvalue()


def read_png(source: Source, width: int | range, height: int | range) -> Pixels:
    """R, G, B and A, from a PNG of any kind that has this size."""
    if not source.data.startswith(png.signature):
        raise source.error("it is not a PNG. Save it as one")
    try:
        with warnings.catch_warnings(action="error", category=UserWarning):
            reader = png.Reader(bytes=source.data)
            reader.preamble()
            if not (_fits(reader.width, width) and _fits(reader.height, height)):
                wanted = f"{_described(width)} by {_described(height)}"
                raise source.error(f"it is {reader.width} by {reader.height} pixels, and must be {wanted}")
            _check_expansion(source.data, reader.width * reader.height * MOST_BYTES_A_PIXEL)
            return _decoded(_Reader(bytes=source.data))
    except FAULTS as error:
        raise source.error("the PNG is cut short or damaged") from error


def _fits(size: int, wanted: int | range) -> bool:
    return size == wanted if isinstance(wanted, int) else size in wanted


def _described(wanted: int | range) -> str:
    return str(wanted) if isinstance(wanted, int) else f"{wanted[0]} to {wanted[-1]}"


def _check_expansion(data: bytes, most: int) -> None:
    """pypng would inflate any amount."""
    packed = b"".join(body for kind, body in png.Reader(bytes=data).chunks() if kind == b"IDAT")
    if len(zlib.decompressobj().decompress(packed, most + 1)) > most:
        raise ValueError(most)


def _decoded(reader: png.Reader) -> Pixels:
    width, height, rows, info = reader.read()
    depth = info["bitdepth"]
    samples = np.frombuffer(b"".join(rows), np.uint16 if depth == 16 else np.uint8)
    values: NDArray[np.uint16] = samples.astype(np.uint16).reshape(height, width, info["planes"])
    if reader.colormap:
        colours: Pixels = np.array(reader.palette("force"), np.uint8)[values[..., 0]]
        return colours
    levels = values >> 8 if depth == 16 else values * (OPAQUE // (2**depth - 1))
    pixels = np.full((height, width, 4), OPAQUE, np.uint8)
    pixels[..., :3] = levels[..., :1] if info["greyscale"] else levels[..., :3]
    if info["alpha"]:
        pixels[..., 3] = levels[..., -1]
    elif "transparent" in info:
        pixels[(values == info["transparent"]).all(axis=2), 3] = 0
    return pixels


def write_bytes_png(data: bytes, width: int) -> bytes:
    """Any bytes, as shades of grey."""
    return write_png(np.frombuffer(data.ljust(_rows(len(data), width) * width, b"\0"), np.uint8).reshape(-1, width))


def read_bytes_png(source: Source, size: int, width: int) -> bytes:
    return read_png(source, width, _rows(size, width))[..., 0].tobytes()[:size]


def _rows(size: int, width: int) -> int:
    return max(-(-size // width), 1)
