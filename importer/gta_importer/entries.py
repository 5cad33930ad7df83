"""Files as a host hands them over, and as the importer reads them, wherever they lie."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import IO

from gta.formats.errors import DataError, bad_file
from gta.i18n import msg, t

PIECE = 4 << 20
SEVERAL = msg("your selection")

# What a browser adds to the name of a second download.
COPY_NUMBER = re.compile(r" ?\(\d+\)(?=\.\w+$)")


@dataclass(frozen=True)
class Entry:
    """A file that the player chose. Each call of `open` gives a new seekable stream, whose reads are whole."""

    path: str
    size: int
    open: Callable[[], IO[bytes]]

    def head(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(min(size, self.size))


@dataclass(frozen=True)
class Member:
    """A file, loose or in an archive. An archive counts as a folder of `path`.

    `read(start)` yields the bytes from `start` on, in runs of any length. Members sorted by `order` read every
    archive forwards. `archives` counts those around it, and `archive` is the path of the one to unpack it from.
    `verify` checks what has been read against a checksum that covers more than this file.
    `entry` can seek. A file in a cabinet has none, and goes by its name alone.
    """

    path: str
    size: int
    read: Callable[[int], Iterator[bytes]]
    order: tuple[int, ...]
    archives: int = 0
    archive: str = ""
    verify: Callable[[], None] | None = None
    entry: Entry | None = None

    def head(self, size: int) -> bytes:
        """The first bytes, for detecting its type. Empty if unreadable, since it may be unrelated to the game."""
        try:
            return self.entry.head(size) if self.entry else b""
        except DataError:
            return b""

    def pieces(self, start: int = 0) -> Iterator[bytes]:
        return in_pieces(self.read(start))


@dataclass(frozen=True)
class DroppedItem:
    """`pieces(start)` yields the file from byte `start` on. Every piece but the last has exactly `PIECE` bytes."""

    name: str
    size: int
    pieces: Callable[..., Iterator[bytes]]


def path_parts(path: str) -> list[str]:
    return [part for part in path.replace("\\", "/").split("/") if part not in ("", ".")]


def file_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def folder_of(path: str) -> tuple[str, ...]:
    return tuple(path_parts(path.upper())[:-1])


def suffix_of(path: str) -> str:
    """In upper case, without its dot."""
    _, dot, suffix = file_name(path).rpartition(".")
    return suffix.upper() if dot else ""


def selection_name(entries: list[Entry]) -> str:
    """The one folder or file that the player chose."""
    tops = {part for entry in entries for part in path_parts(entry.path)[:1]}
    cues = [top for top in tops if suffix_of(top) == "CUE"]
    return tops.pop() if len(tops) == 1 else cues[0] if len(cues) == 1 else t(SEVERAL)


def flat_name(path: str) -> str:
    """The name by which the game asks for a file."""
    return COPY_NUMBER.sub("", file_name(path)).upper()


def is_litter(path: str) -> bool:
    """macOS adds a `._` metadata file for each file in a zip or on a memory stick."""
    return file_name(path).startswith("._") or "__MACOSX" in path_parts(path.upper())


def get_again(path: str, cause: str) -> DataError:
    """The error for a file that was spoilt on its way here."""
    return bad_file(path, t("{cause}. Download or copy it again", cause=cause))


def cut_short(path: str) -> DataError:
    return get_again(path, t("the file is cut short"))


def as_member(entry: Entry, order: tuple[int, ...], archives: int = 0, archive: str = "") -> Member:
    return Member(entry.path, entry.size, partial(_read_entry, entry), order, archives, archive, entry=entry)


def in_memory(files: dict[str, bytes]) -> dict[str, Member]:
    return {name: as_member(Entry(name, len(data), partial(BytesIO, data)), ()) for name, data in files.items()}


def _read_entry(entry: Entry, start: int) -> Iterator[bytes]:
    with entry.open() as stream:
        stream.seek(start)
        for offset in range(start, entry.size, PIECE):
            size = min(PIECE, entry.size - offset)
            piece = stream.read(size)
            if len(piece) != size:
                raise cut_short(entry.path)
            yield piece


def in_pieces(runs: Iterable[bytes]) -> Iterator[bytes]:
    """The same bytes in pieces of exactly `PIECE`, but for the last."""
    held: list[bytes] = []
    room = PIECE
    for run in runs:
        while len(run) >= room:
            piece = b"".join([*held, run[:room]])
            held, run, room = [], run[room:], PIECE
            yield piece
        if run:
            held.append(run)
            room -= len(run)
    if held:
        yield b"".join(held)
