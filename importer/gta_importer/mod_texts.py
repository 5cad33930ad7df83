"""Lays mods' briefings over a copy's translations, before any of the files is read whole."""

from gta.formats.script import SCRIPT_NAME
from gta.formats.translations import TEXT_NAMES, amended_texts
from gta.platform import GameFiles
from gta_importer.entries import Member, in_memory
from gta_importer.plan import read_all


def amended_members(layers: list[dict[str, Member]]) -> dict[str, Member]:
    """The text files to lay over `layers`; see `amended_texts`."""
    texts = amended_texts([_texts_of(layer) for layer in layers]) if len(layers) > 1 else {}
    return in_memory(texts)


def _texts_of(layer: dict[str, Member]) -> GameFiles:
    """The script is not read: only whether there is one matters."""
    texts = read_all({name: member for name, member in layer.items() if name in TEXT_NAMES})
    return texts | ({SCRIPT_NAME: b""} if SCRIPT_NAME in layer else {})
