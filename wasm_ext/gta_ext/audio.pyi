"""Decodes WAV, Ogg Vorbis, MP3 and FLAC with miniaudio. The page fetches it only when it is needed."""

from typing import IO

class Decoder:
    """Reads `stream` as it goes, and gives 16-bit stereo at `rate`. Raises `ValueError` if it cannot start.

    An error of the stream passes through. Damaged sound ends early.
    """

    def __new__(cls, stream: IO[bytes], rate: int, /) -> Decoder: ...
    def source_rate(self) -> int: ...
    def length(self) -> int:
        """In frames at `rate`. 0 for Ogg, and for a FLAC file that does not say."""

    def seek(self, frame: int, /) -> None: ...
    def read(self, frames: int, /) -> bytes: ...
