"""The pages of an Ogg file."""

import zlib
from struct import Struct
from typing import Final

# The signature, the flags, the frames up to the page's end, the checksum, and the count of segments.
PAGE: Final = Struct("<4sxBq8xIB")
SERIAL_AT: Final = 14
CHECKSUM_AT: Final = 22
MIRRORED: Final = bytes([int(f"{byte:08b}"[::-1], 2) for byte in range(256)])


def _with_number(page: bytes, at: int, number: int) -> bytes:
    return page[:at] + number.to_bytes(4, "little") + page[at + 4 :]


def checksum(page: bytes) -> int:
    """Ogg's CRC is zlib's with the bits in the other order, and with no inversion at either end."""
    mirrored = zlib.crc32(_with_number(page, CHECKSUM_AT, 0).translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return int.from_bytes(mirrored.to_bytes(4, "little").translate(MIRRORED), "big")


def page_ends(data: bytes) -> list[tuple[int, int]]:
    """Where each page ends, in frames and in bytes. The file is not checked."""
    ends: list[tuple[int, int]] = []
    at = 0
    while at < len(data):
        _, _, frames, _, segments = PAGE.unpack_from(data, at)
        at += PAGE.size
        at += segments + sum(data[at : at + segments])
        ends.append((frames, at))
    return ends


def with_serial(data: bytes, serial: int) -> bytes:
    """The same stream, under another serial number."""
    pages: list[bytes] = []
    start = 0
    for _, end in page_ends(data):
        page = _with_number(data[start:end], SERIAL_AT, serial)
        pages.append(_with_number(page, CHECKSUM_AT, checksum(page)))
        start = end
    return b"".join(pages)
