"""The object records of a style file."""

from dataclasses import dataclass, field
from enum import Enum
from struct import Struct, pack
from typing import Final

import numpy as np

from gta.formats.reader import Reader

RECORD: Final = Struct("<3i3HBB")


class Behaviour(Enum):
    NORMAL = 0
    IGNORABLE = 1
    SMASHABLE = 2
    INVISIBLE = 3
    TURNING = 4
    ANIMATED = 5
    ATTACHED = 6
    TIMED = 7
    FLOATING = 8
    POWER_UP = 9


@dataclass
class ObjectInfo:
    """An animated object reuses its size: `width` pictures, `length` frames each, `height` times (0: for ever)."""

    width: int
    length: int
    height: int
    sprite: int
    weight: int
    aux: int
    behaviour: Behaviour
    breaks_into: list[int] = field(default_factory=list)


def read_objects(reader: Reader) -> list[ObjectInfo]:
    objects: list[ObjectInfo] = []
    while reader.remaining():
        what = f"object {len(objects)}"
        width, length, height, sprite, weight, aux, behaviour, parts = reader.unpack(RECORD, what)
        if behaviour not in Behaviour:
            raise reader.error(f"{what} has the unknown status {behaviour}")
        into = np.frombuffer(reader.take(parts * 2, what), "<u2").tolist()
        objects.append(ObjectInfo(width, length, height, sprite, weight, aux, Behaviour(behaviour), into))
    for number, info in enumerate(objects):
        if any(part >= len(objects) for part in info.breaks_into):
            raise reader.error(f"object {number} breaks into an object that does not exist")
    return objects


def write_object(info: ObjectInfo) -> bytes:
    parts = len(info.breaks_into)
    size = (info.width, info.length, info.height)
    record = RECORD.pack(*size, info.sprite, info.weight, info.aux, info.behaviour.value, parts)
    return record + pack(f"<{parts}H", *info.breaks_into)
