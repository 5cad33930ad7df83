"""Which game a mod is made for, as far as the names of its files say."""

import re
from collections.abc import Collection
from enum import StrEnum

from gta.formats.script import SCRIPT_NAME
from gta_importer.entries import flat_name
from gta_importer.names import BANK, STYLE

MAP = re.compile(r".+\.CMP")
OF_FREEPORT = re.compile(r".+\.(TMX|TMJ|MISSION) | FREEPORT\.(CMP|JSON) | (STYLE|LEVEL)009\b.+", re.VERBOSE)
OF_ORIGINAL = re.compile(r"(NYC|SANB|MIAMI)\.(CMP|JSON) | (STYLE|LEVEL)(?!000|009)\d{3}\b.+", re.VERBOSE)


class Base(StrEnum):
    COPY = "copy"
    FREEPORT = "freeport"


def base_of(names: Collection[str]) -> Base | None:
    """None if they would suit either. A copy that has Freeport's files among its own is still a copy."""
    for base, pattern in ((Base.COPY, OF_ORIGINAL), (Base.FREEPORT, OF_FREEPORT)):
        if any(pattern.fullmatch(flat_name(name)) for name in names):
            return base
    return None


def is_whole(names: Collection[str]) -> bool:
    """Whether there is a script, a map, a style and a sound bank, as a game has and few mods do."""
    return SCRIPT_NAME in names and all(any(map(kind.fullmatch, names)) for kind in (MAP, STYLE, BANK))
