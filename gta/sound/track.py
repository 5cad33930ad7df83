"""A WAV file of music, read in pieces from a stream that may be late."""

import wave
from typing import Any, Final

import numpy as np

from gta.formats.bank import MAX_RATE
from gta.platform import Streams

PIECES_PER_SECOND: Final = 10
LOWEST_RATE: Final = 4000
# Enough for dozens of chunks before the samples. A damaged header could take millions.
MOST_HEADER_READS: Final = 256


class LateError(Exception):
    """The header has not arrived yet."""


class _Header:
    """The stream as a file, for `wave`."""

    def __init__(self, streams: Streams, name: str, size: int) -> None:
        self.streams = streams
        self.name = name
        self.size = size
        self.position = 0
        self.reads = 0

    def read(self, size: int) -> bytes:
        self.reads += 1
        size = min(size, self.size - self.position)
        if size <= 0 or self.reads > MOST_HEADER_READS:
            return b""
        data = self.streams.read(self.name, self.position, size)
        if data is None:
            raise LateError
        self.position += len(data)
        return data

    def seek(self, position: int, whence: int = 0) -> None:
        self.position = position

    def tell(self) -> int:
        return self.position


class Track:
    """`width` is the bytes of one sample in the file, and `bits` the size that `read` gives it in."""

    def __init__(
        self, streams: Streams, name: str, rate: int, channels: int, width: int, start: int, frames: int
    ) -> None:
        self.streams = streams
        self.name = name
        self.rate = rate
        self.channels = channels
        self.width = width
        self.start = start
        self.frames = frames
        self.bits = 8 if width == 1 else 16
        self.piece = rate // PIECES_PER_SECOND

    def read(self, first: int, count: int) -> bytes:
        """Frames that have not arrived are silent."""
        step = self.channels * self.width
        data = self.streams.read(self.name, self.start + first * step, count * step) or b""
        data = data.ljust(count * step, b"\x80" if self.width == 1 else b"\0")
        if self.width <= 2:
            return data
        return np.frombuffer(data, np.uint8).reshape(-1, self.width)[:, -2:].tobytes()


def open_track(streams: Streams, name: str, size: int) -> Track | None:
    """None unless it is mono or stereo PCM. A file that is cut short plays as far as it goes."""
    header = _Header(streams, name, size)
    file: Any = header
    try:
        with wave.open(file, "rb") as wav:
            rate, channels, width, frames = (
                wav.getframerate(),
                wav.getnchannels(),
                wav.getsampwidth(),
                wav.getnframes(),
            )
    except wave.Error, EOFError, RuntimeError:
        return None
    frames = min(frames, (size - header.position) // (channels * width))
    track = Track(streams, name, rate, channels, width, header.position, frames)
    return (
        track
        if channels <= 2 and width <= 4 and LOWEST_RATE <= rate <= MAX_RATE and frames >= track.piece
        else None
    )
