"""Checks what a caller passes. A wrong type is a TypeError, and a wrong value an OptionError."""

from collections.abc import Iterable, Sequence
from operator import index
from os import PathLike
from pathlib import Path
from typing import Any, SupportsIndex

type Place = str | PathLike[str]


class OptionError(ValueError):
    """The message has each argument's name in backticks, so that the command line can spell it as an option."""


def integer(name: str, value: SupportsIndex) -> int:
    """Python's own, which the compiled rules need, from any kind of integer, such as numpy's."""
    try:
        return int(index(value))
    except TypeError:
        raise TypeError(f"`{name}` must be an integer, not {value!r:.40}") from None


def integer_in(name: str, value: SupportsIndex, least: int, most: int) -> int:
    if not least <= (number := integer(name, value)) <= most:
        raise OptionError(f"`{name}` must be from {least:,} to {most:,}, not {number}")
    return number


def optional_integer(name: str, value: SupportsIndex | None) -> int | None:
    return None if value is None else integer(name, value)


def one_of(name: str, value: str | None, choices: Sequence[object]) -> str | None:
    if value is not None and value not in choices:
        raise OptionError(f"`{name}` must be one of {', '.join(map(repr, choices))}, not {value!r:.40}")
    return value


def size_of(size: Any) -> tuple[int, int] | None:
    if size is None:
        return None
    try:
        width, height = map(index, size)
    except TypeError, ValueError:
        raise TypeError(f"`size` must be a width and a height, such as (128, 96), not {size!r:.40}") from None
    return width, height


def path_of(name: str, place: object) -> Path:
    if not isinstance(place, str | PathLike):
        raise TypeError(f"`{name}` must be a path, not {place!r:.40}")
    return Path(place)


def paths_of(name: str, places: Place | Iterable[Place] | None) -> list[Path]:
    """From none, one or several."""
    if isinstance(places, Iterable) and not isinstance(places, str | bytes):
        return [path_of(name, place) for place in places]
    return [] if places is None else [path_of(name, places)]
