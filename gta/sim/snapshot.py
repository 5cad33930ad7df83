"""A world as bytes, and back. Types come from each field's default, since compiling erases annotations.

A dict holds only integers.
"""

import json
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from hashlib import sha256
from typing import Any

from gta.sim.world import World


@cache
def _layout(kind: Any) -> list[tuple[str, Any, Any]]:
    """Each field's name and type, and the type of its items."""
    blank = kind()
    return [(each.name, type(getattr(blank, each.name)), each.metadata.get("of")) for each in fields(kind)]


def _plain(value: Any, kind: Any, item: Any = None) -> Any:
    if kind is float:
        # Interpreted code may have left an int here, and adding zero drops the sign of -0.0.
        return float(value) + 0.0
    if kind in (int, bool, str):
        return kind(value)
    if kind is list:
        return [_plain(each, item) for each in value]
    if kind is dict:
        return list(value.items())
    if issubclass(kind, Enum):
        return value.name
    return {name: _plain(getattr(value, name), inner, of) for name, inner, of in _layout(kind)}


def _typed(value: Any, kind: Any, item: Any = None) -> Any:
    if kind is list:
        return [_typed(each, item) for each in value]
    if issubclass(kind, Enum):
        return kind[value]
    if is_dataclass(kind):
        maker: Any = kind
        return maker(**{name: _typed(value[name], inner, of) for name, inner, of in _layout(maker)})
    return kind(value)


def snapshot(world: World) -> bytes:
    return json.dumps(_plain(world, World), separators=(",", ":"), allow_nan=False).encode()


def restore(data: bytes) -> World:
    world: World = _typed(json.loads(data), World)
    return world


def state_hash(world: World) -> str:
    return sha256(snapshot(world)).hexdigest()[:16]
