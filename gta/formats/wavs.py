"""The headers of WAV files of 16-bit stereo."""

from struct import Struct
from typing import Final

HEADER: Final = Struct("<4sI8sIHHIIHH4sI")
FRAME: Final = 4
LONGEST: Final = 2**32 - HEADER.size


def wav_header(size: int, rate: int) -> bytes:
    """For `size` bytes of samples."""
    size = min(size, LONGEST)
    return HEADER.pack(b"RIFF", size + 36, b"WAVEfmt ", 16, 1, 2, rate, rate * FRAME, FRAME, 16, b"data", size)
