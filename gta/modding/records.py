"""The game's records as JSON objects. One that changes a record needs only the fields that differ."""

import json
from collections.abc import Callable
from dataclasses import MISSING, dataclass, fields, is_dataclass, replace
from enum import Enum
from typing import Any

from gta.modding.documents import Node

type Check = Callable[[Node], Any]


def between(least: int, most: int) -> Check:
    return lambda node: node.integer(least, most)


def list_of(check: Check, most: int, least: int = 0) -> Check:
    return lambda node: [check(item) for item in node.items(most, least)]


def one_of(kind: type[Enum]) -> Check:
    return lambda node: node.choice({each.name.lower(): each for each in kind})


def hex_bytes(most: int) -> Check:
    def check(node: Node) -> bytes:
        try:
            data = bytes.fromhex(node.text())
        except ValueError as error:
            raise node.expected("pairs of hexadecimal digits") from error
        if len(data) > most:
            raise node.error(f"expected at most {most} bytes, not {len(data)}")
        return data

    return check


BYTE = between(0, 0xFF)
WORD = between(0, 0xFFFF)
SIGNED_WORD = between(-0x8000, 0x7FFF)
SIGNED_LONG = between(-0x8000_0000, 0x7FFF_FFFF)


@dataclass(frozen=True)
class Record:
    """How to read a dataclass. `defaults` are for a new record, and the caller reads the `extra` fields."""

    kind: Any
    checks: dict[str, Check]
    defaults: tuple[tuple[str, object], ...] = ()
    extra: tuple[str, ...] = ()

    def fields(self, node: Node, required: list[str]) -> dict[str, Node]:
        return node.fields([*self.extra, *self.checks], required)

    def new(self, node: Node) -> Any:
        defaults = dict(self.defaults)
        bare = [each.name for each in fields(self.kind) if each.default is each.default_factory is MISSING]
        return self.kind(**defaults | self._values(node, [name for name in bare if name not in defaults]))

    def changed(self, node: Node, record: Any) -> Any:
        return replace(record, **self._values(node, []))

    def _values(self, node: Node, required: list[str]) -> dict[str, Any]:
        given = self.fields(node, required)
        return {name: check(given[name]) for name, check in self.checks.items() if name in given}


def as_json(content: object) -> bytes:
    return (json.dumps(content, default=plain, ensure_ascii=False, indent=1) + "\n").encode()


def plain(value: object) -> Any:
    """Leaves out a record's unused bytes where it has none."""
    if isinstance(value, Enum):
        return value.name.lower()
    if isinstance(value, bytes):
        return value.hex()
    if is_dataclass(value):
        return {each.name: getattr(value, each.name) for each in fields(value) if getattr(value, each.name) != b""}
    raise TypeError(value)
