"""Reads and writes the sections of a WebAssembly module."""

from dataclasses import dataclass
from enum import IntEnum

HEADER = b"\0asm\1\0\0\0"
NAMES = b"name"
FUNCTION_NAMES = 1


class Section(IntEnum):
    CUSTOM = 0
    IMPORT = 2
    FUNCTION = 3
    TABLE = 4
    EXPORT = 7
    ELEMENT = 9


class Kind(IntEnum):
    """Of an import or an export."""

    FUNCTION = 0
    TABLE = 1
    MEMORY = 2
    GLOBAL = 3
    TAG = 4


@dataclass
class Cursor:
    data: bytes
    at: int = 0

    def number(self) -> int:
        value = shift = 0
        while True:
            byte, self.at = self.data[self.at], self.at + 1
            value, shift = value | (byte & 127) << shift, shift + 7
            if byte < 128:
                return value

    def sized(self) -> bytes:
        size = self.number()
        self.at += size
        return self.data[self.at - size : self.at]


def number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + number(value >> 7)


def sized(data: bytes) -> bytes:
    return number(len(data)) + data


def vector(items: list[bytes]) -> bytes:
    return number(len(items)) + b"".join(items)


def appended(items: bytes, item: bytes) -> bytes:
    """A vector with one more item."""
    cursor = Cursor(items)
    return number(cursor.number() + 1) + items[cursor.at :] + item


def read_sections(module: bytes) -> list[tuple[int, bytes]]:
    cursor, sections = Cursor(module, len(HEADER)), []
    while cursor.at < len(module):
        sections.append((cursor.number(), cursor.sized()))
    return sections


def write_sections(sections: list[tuple[int, bytes]]) -> bytes:
    return HEADER + b"".join(number(section) + sized(content) for section, content in sections)


def read_imports(section: bytes) -> list[tuple[bytes, Kind]]:
    cursor, imports = Cursor(section), []
    for _ in range(cursor.number()):
        _, name, kind = cursor.sized(), cursor.sized(), Kind(cursor.number())
        if kind in (Kind.TABLE, Kind.GLOBAL, Kind.TAG):
            cursor.number()
        # A type's index, a global's mutability, or whether limits have a maximum.
        last = cursor.number()
        for _ in range(1 + (last & 1) if kind in (Kind.TABLE, Kind.MEMORY) else 0):
            cursor.number()
        imports.append((name, kind))
    return imports


def read_exports(section: bytes) -> dict[bytes, bytes]:
    """Each as it is encoded, by its name."""
    cursor, exports = Cursor(section), {}
    for _ in range(cursor.number()):
        name = cursor.sized()
        exports[name] = sized(name) + number(cursor.number()) + number(cursor.number())
    return exports


def read_function_names(module: bytes) -> dict[int, bytes]:
    for section, content in read_sections(module):
        cursor = Cursor(content)
        if section == Section.CUSTOM and cursor.sized() == NAMES:
            while cursor.at < len(content):
                kind, names = cursor.number(), Cursor(cursor.sized())
                if kind == FUNCTION_NAMES:
                    return {names.number(): names.sized() for _ in range(names.number())}
    return {}


def without_names(module: bytes) -> bytes:
    sections = read_sections(module)
    return write_sections(
        [each for each in sections if each[0] != Section.CUSTOM or Cursor(each[1]).sized() != NAMES]
    )
