"""Checks an Ogg file for the Vorbis decoder, which checks no checksum, knows no length, and misreads long tags."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

from gta.formats.ogg import PAGE, checksum
from gta_importer.entries import Entry
from gta_importer.spans import SharedFile, span_entry

SIGNATURE = b"OggS"
FIRST_PAGE, LAST_PAGE = 2, 4
# A packet is cut into segments, and one that is shorter than this ends it.
FULL_SEGMENT = 255
NO_TAGS = b"\3vorbis" + bytes(8) + b"\1"


@dataclass
class Page:
    """`frames` counts all those up to its end."""

    flags: int
    frames: int
    sizes: bytes
    body: bytes


def _pages(stream: IO[bytes]) -> Iterator[Page]:
    """The Ogg pages, up to the first damaged one."""
    while len(header := stream.read(PAGE.size)) == PAGE.size:
        signature, flags, frames, stated, segments = PAGE.unpack(header)
        sizes = stream.read(segments)
        body = stream.read(sum(sizes))
        if signature != SIGNATURE or checksum(header + sizes + body) != stated:
            return
        yield Page(flags, frames, sizes, body)


def _page_of(packet: bytes, flags: int = 0) -> bytes:
    full, rest = divmod(len(packet), FULL_SEGMENT)
    return PAGE.pack(SIGNATURE, flags, 0, 0, full + 1) + bytes([FULL_SEGMENT] * full + [rest]) + packet


def _headers(pages: Iterator[Page]) -> list[bytearray]:
    """The format, the tags and the code books, after which the sound starts on a new page."""
    packets = [bytearray()]
    for page in pages:
        at = 0
        for size in page.sizes:
            if len(packets) != 2:
                packets[-1] += page.body[at : at + size]
            at += size
            if size < FULL_SEGMENT:
                packets.append(bytearray())
        if len(packets) > 3 or len(packets[-1]) >= FULL_SEGMENT**2:
            break
    return packets[:-1]


def checked(entry: Entry) -> tuple[Entry, int]:
    """The file without its tags, and the frames of its first stream. No frames if it is damaged or cut short."""
    with entry.open() as stream:
        pages = _pages(stream)
        headers = _headers(pages)
        start = stream.tell()
        frames = next((page.frames for page in pages if page.flags & LAST_PAGE), 0)
    if len(headers) != 3 or max(map(len, headers)) >= FULL_SEGMENT**2:
        return entry, 0
    header = _page_of(bytes(headers[0]), FIRST_PAGE) + _page_of(NO_TAGS) + _page_of(bytes(headers[2]))
    return span_entry(entry.path, SharedFile(entry).read_at, start, entry.size - start, header), frames
