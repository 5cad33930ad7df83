"""Reads a binary file from front to back, never past its end."""

from struct import Struct
from typing import Any

from gta.formats.errors import DataError, bad_file


class Reader:
    def __init__(self, name: str, data: bytes, part: str = "the file") -> None:
        self.name = name
        self.data = data
        self.part = part
        self.position = 0

    def error(self, cause: str) -> DataError:
        return bad_file(self.name, cause)

    def remaining(self) -> int:
        return len(self.data) - self.position

    def take(self, size: int, what: str) -> bytes:
        if not 0 <= size <= self.remaining():
            raise self.error(
                f"{self.part} is cut short: {size} bytes are needed for {what}, {self.remaining()} remain"
            )
        self.position += size
        return self.data[self.position - size : self.position]

    def unpack(self, layout: Struct, what: str) -> tuple[Any, ...]:
        return layout.unpack(self.take(layout.size, what))

    def table(self, size: int, record_size: int, what: str) -> bytes:
        if size % record_size:
            raise self.error(f"the size of {what}, {size} bytes, is not a multiple of {record_size}")
        return self.take(size, what)

    def section(self, size: int, what: str) -> Reader:
        return Reader(self.name, self.take(size, what), what)
