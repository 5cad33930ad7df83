"""The tracks, as Ogg Vorbis files."""

import io
from typing import Final

import numpy as np
import soundfile

from gta.formats.ogg import with_serial
from gta.freeport.sound.music.studio import Tape
from gta.freeport.sound.synth import RATE

# From 0 to 1. This gives about 48 kbit/s.
COMPRESSION: Final = 0.85
# libsndfile puts all that it is given at once on the stack.
FRAMES_AT_ONCE: Final = 1 << 14


def ogg_name(number: int) -> str:
    return f"TRACK{number}.OGG"


def vorbis(tape: Tape) -> bytes:
    """The encoder draws its serial number at random, so that is replaced."""
    file = io.BytesIO()
    with soundfile.SoundFile(
        file, "w", RATE, len(tape), "VORBIS", format="OGG", compression_level=COMPRESSION
    ) as ogg:
        for start in range(0, tape.shape[1], FRAMES_AT_ONCE):
            ogg.write(np.ascontiguousarray(tape[:, start : start + FRAMES_AT_ONCE].T))
    return with_serial(file.getvalue(), 1997)
