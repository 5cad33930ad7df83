"""FXT: the game's text in one language, as `[key]text` entries under a light cipher."""

from enum import Enum
from typing import Final

import numpy as np
from numpy.typing import NDArray

from gta.formats.errors import bad_file


class Cipher(Enum):
    """Named by the byte that the opening `[` becomes."""

    RETAIL = 0xBF
    DEMO = 0xA6


# Every byte is raised by an offset, and the first eight also by a key that doubles each time.
OFFSET_AND_KEY: Final = {Cipher.RETAIL: (1, 0x63), Cipher.DEMO: (-28, 0x67)}
# The French text was converted from Windows-1252 as if it were Latin-1.
STRAY_LIGATURE: Final = "\x9c"


def _key_stream(cipher: Cipher, length: int) -> NDArray[np.uint8]:
    offset, key = OFFSET_AND_KEY[cipher]
    stream = np.full(length, offset % 256, np.uint8)
    for index in range(min(8, length)):
        stream[index] = (offset + (key << index)) % 256
    return stream


def read_text(name: str, data: bytes) -> dict[str, str]:
    """Where a key is repeated, its first text counts."""
    if not data or data[0] not in Cipher:
        raise bad_file(name, "not a GTA text file: it starts with neither cipher")
    plain = (np.frombuffer(data, np.uint8) - _key_stream(Cipher(data[0]), len(data))).tobytes()
    texts: dict[str, str] = {}
    for entry in plain.decode("utf-8", "replace").replace(STRAY_LIGATURE, "œ").split("\0"):
        key, closed, text = entry.partition("[")[2].partition("]")
        if closed and not key:
            return texts
        if closed:
            texts.setdefault(key, text)
    raise bad_file(name, "the file is cut short: the closing [] is missing")


def write_text(texts: dict[str, str], cipher: Cipher = Cipher.RETAIL) -> bytes:
    plain = ("".join(f"[{key}]{text}\0" for key, text in texts.items()) + "[]").encode()
    return (np.frombuffer(plain, np.uint8) + _key_stream(cipher, len(plain))).tobytes()
