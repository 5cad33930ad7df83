"""JSON that people write by hand. Every value knows its place, so a mistake can be named."""

import json
import math
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from gta.formats.encoding import NOT_UTF8, UNREADABLE, decode_text
from gta.formats.errors import DataError, bad_file
from gta.modding.sources import Source

LONGEST_QUOTE = 40
SURROGATE = re.compile("[\ud800-\udfff]")


class _Object(dict[str, object]):
    """Remembers a repeated key, which JSON would otherwise resolve in silence."""

    def __init__(self, pairs: list[tuple[str, object]]) -> None:
        super().__init__(pairs)
        counts = Counter(key for key, _ in pairs) if len(self) < len(pairs) else {}
        self.repeated = [key for key, count in counts.items() if count > 1]


def quoted(value: object) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "an object"
    words = SURROGATE.sub("?", json.dumps(value, ensure_ascii=False))
    return words if len(words) <= LONGEST_QUOTE else words[:LONGEST_QUOTE] + "..."


@dataclass(frozen=True)
class Node:
    """`place` is a path such as `cars[3].mass`."""

    path: str
    value: object
    place: str = ""

    def error(self, cause: str) -> DataError:
        return bad_file(self.path, f"{self.place}: {cause}" if self.place else cause)

    def expected(self, what: str) -> DataError:
        return self.error(f"expected {what}, not {quoted(self.value)}")

    def entries(self) -> dict[str, Node]:
        """An object whose keys are the author's own."""
        if not isinstance(self.value, dict):
            raise self.expected("an object, in { }")
        if isinstance(self.value, _Object) and self.value.repeated:
            raise self.error(f"{quoted(self.value.repeated[0])} is there twice. Remove one")
        prefix = f"{self.place}." if self.place else ""
        return {key: Node(self.path, value, prefix + quoted(key).strip('"')) for key, value in self.value.items()}

    def fields(self, known: Collection[str], required: Collection[str] = ()) -> dict[str, Node]:
        """An object whose keys are ours, in any letter case."""
        found: dict[str, Node] = {}
        for key, node in self.entries().items():
            if key.lower() not in known:
                raise self.error(f"{quoted(key)} is not a field. The fields are {', '.join(known)}")
            if found.setdefault(key.lower(), node) is not node:
                raise self.error(f"{quoted(key)} is there twice. Remove one")
        if missing := [key for key in required if key not in found]:
            raise self.error(f"it lacks {', '.join(missing)}")
        return found

    def items(self, most: int, least: int = 0) -> list[Node]:
        if not isinstance(self.value, list):
            raise self.expected("a list, in [ ]")
        if not least <= len(self.value) <= most:
            wanted = f"{most:,}" if least == most else f"{least:,} to {most:,}"
            raise self.error(f"expected {wanted} items, not {len(self.value):,}")
        return [Node(self.path, value, f"{self.place}[{at}]") for at, value in enumerate(self.value)]

    def number(self, least: float, most: float) -> float:
        if isinstance(self.value, bool) or not isinstance(self.value, int | float):
            raise self.expected("a number")
        if not least <= self.value <= most:
            raise self.expected(f"a number from {least:,.12g} to {most:,.12g}")
        return self.value

    def integer(self, least: int, most: int) -> int:
        value = self.number(least, most)
        if value != math.floor(value):
            raise self.expected("a whole number")
        return int(value)

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.expected("true or false")
        return self.value

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.expected("text, in quotes")
        if "\0" in self.value or SURROGATE.search(self.value):
            raise self.error("it has a character that no text can hold")
        return self.value

    def choice[T](self, choices: dict[str, T]) -> T:
        if not isinstance(self.value, str) or self.value.lower() not in choices:
            raise self.expected(f"one of {', '.join(choices)}")
        return choices[self.value.lower()]


def read_json(source: Source) -> Node:
    text = decode_text(source.data)
    if UNREADABLE in text:
        line = text.count("\n", 0, text.index(UNREADABLE)) + 1
        raise source.error(f"line {line}: it {NOT_UTF8}")
    try:
        return Node(source.path, json.loads(text, object_pairs_hook=_Object, strict=False))
    except json.JSONDecodeError as error:
        raise source.error(f"line {error.lineno}, column {error.colno}: not JSON: {error.msg}") from error
    except (ValueError, RecursionError) as error:
        raise source.error("it has a number that is too long, or lists that are nested too deeply") from error
