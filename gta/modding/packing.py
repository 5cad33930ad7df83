"""Turns a mod's ordinary files into game files.

Importing this module loads none of the packers. They read PNG with pypng, since Pillow has no wheel for the page.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from gta.formats.errors import bad_file
from gta.modding.sources import Sources
from gta.platform import GameFiles
from gta_importer.limits import MB
from gta_importer.names import is_ordinary

type Packer = Callable[[Sources, GameFiles], dict[str, bytes]]

MAX_FILE_MEGABYTES = 32
MAX_TOTAL_MEGABYTES = 128


@dataclass
class Packed:
    """`unused` has the paths of the ordinary files that stand for nothing in the game."""

    files: dict[str, bytes]
    unused: list[str]


@dataclass
class _Layers:
    top: dict[str, bytes]
    beneath: GameFiles

    def __contains__(self, name: str) -> bool:
        return name in self.top or name in self.beneath

    def __getitem__(self, name: str) -> bytes:
        return self.top[name] if name in self.top else self.beneath[name]


def _packers() -> list[Packer]:
    """In order. Each takes the sources that it knows, and finds what the earlier ones made beneath it."""
    from gta.modding.banks import pack_banks
    from gta.modding.fonts import pack_fonts
    from gta.modding.maps import pack_maps
    from gta.modding.pictures import pack_pictures
    from gta.modding.scripts import pack_scripts
    from gta.modding.styles import pack_styles
    from gta.modding.texts import pack_texts
    from gta.modding.tiled.packer import pack_city

    return [pack_city, pack_texts, pack_scripts, pack_maps, pack_styles, pack_banks, pack_fonts, pack_pictures]


def pack(sources: Mapping[str, bytes], beneath: GameFiles) -> dict[str, bytes]:
    """Game files by name, from ordinary files by their paths. What those do not say comes from `beneath`."""
    return pack_and_report(sources, beneath).files


def pack_and_report(sources: Mapping[str, bytes], beneath: GameFiles) -> Packed:
    check_sizes({path: len(data) for path, data in sources.items()})
    ordinary = Sources({path: data for path, data in sources.items() if is_ordinary(path)})
    layers = _Layers({}, beneath)
    for packer in _packers():
        layers.top.update(packer(ordinary, layers))
    check_sizes({name: len(data) for name, data in layers.top.items()})
    return Packed(layers.top, sorted(ordinary.unused))


def check_sizes(sizes: Mapping[str, int]) -> None:
    """A host calls this before it reads the files."""
    total = 0
    for path, size in sizes.items():
        total += size
        if size > MAX_FILE_MEGABYTES * MB:
            raise bad_file(path, f"it is larger than the limit of {MAX_FILE_MEGABYTES} MB")
        if total > MAX_TOTAL_MEGABYTES * MB:
            raise bad_file(path, f"with it, the mod is larger than the limit of {MAX_TOTAL_MEGABYTES} MB")
