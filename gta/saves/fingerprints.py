"""Names for a chapter's game data. A save needs less of it to be the same than a replay does."""

from hashlib import sha256
from itertools import batched
from typing import Final, Protocol

from gta.formats.citymap import FLAT, CityMap
from gta.formats.script import Section
from gta.platform import GameFiles
from gta.saves.slices import Sliced
from gta.sim.city.city import City

LETTERS: Final = 16
BYTES_A_SLICE: Final = 1 << 14
LINES_A_SLICE: Final = 50
# Lanes, ground and slope. The two bits above them turn the lid's picture.
LAYOUT: Final = 0x3FFF & ~FLAT


class Digest(Protocol):
    def update(self, data: bytes, /) -> None: ...


def _script(section: Section, digest: Digest) -> Sliced[None]:
    """What the chapter's script says, however its file is laid out: the `repr` of its two lists, in a list."""
    objects = ((each.number, each.flag, each.x, each.y, each.z, each.kind, each.values) for each in section.objects)
    commands = ((each.label, each.name, each.values) for each in section.commands)
    for opening, lines in ((b"[[", objects), (b"], [", commands)):
        digest.update(opening)
        for number, batch in enumerate(batched(lines, LINES_A_SLICE, strict=False)):
            digest.update((", " * (number > 0) + ", ".join(map(repr, batch))).encode())
            yield
    digest.update(b"]]")


def layout_fingerprint(city: City, section: Section | None = None) -> Sliced[str]:
    return layout_of(city.map, section or city.section)


def layout_of(citymap: CityMap, section: Section) -> Sliced[str]:
    """Of the script and the shape of the streets. Art, sound, text, titles and handling are left out."""
    digest = sha256()
    yield from _script(section, digest)
    shapes = (citymap.blocks["shape"] & LAYOUT).astype("<u2")
    for rows in citymap.cells.reshape(-1, BYTES_A_SLICE // shapes.itemsize):
        yield
        digest.update(shapes.take(rows).tobytes())
    return digest.hexdigest()[:LETTERS]


def exact_fingerprint(files: GameFiles, city: City) -> Sliced[str]:
    """Of all that the rules read."""
    digest = sha256()
    for name in city.file_names[1:]:
        data = memoryview(files[name])
        for start in range(0, len(data), BYTES_A_SLICE):
            yield
            digest.update(data[start : start + BYTES_A_SLICE])
    digest.update(f"[{city.section.settings!r}, {city.tables.traffic!r}, ".encode())
    yield from _script(city.section, digest)
    digest.update(b"]")
    return digest.hexdigest()[:LETTERS]
