"""Which edition a copy is."""

import zlib
from enum import StrEnum

from gta.formats.text import Cipher
from gta_importer.choice import EXECUTABLE

EXECUTABLE_SIZE = 774_144
EXECUTABLE_CRC = 0xA5CA070E


class Edition(StrEnum):
    RERELEASE = "2002 re-release"
    DEMO = "demo"
    OTHER = "unrecognised"


def identify(files: dict[str, bytes]) -> tuple[Edition, list[str]]:
    """The edition, and any problems. The executable leaves `files`."""
    executable = files.pop(EXECUTABLE, b"")
    if len(executable) == EXECUTABLE_SIZE and zlib.crc32(executable) == EXECUTABLE_CRC:
        return Edition.RERELEASE, []
    ciphers = {data[0] for name, data in files.items() if name.endswith(".FXT") and data}
    return Edition.DEMO if ciphers == {Cipher.DEMO.value} else Edition.OTHER, []
