"""Text, as a JSON object of keys and their words."""

from pathlib import PurePath

from gta.formats.text import Cipher, read_text, write_text
from gta.formats.translations import ENGLISH_NAME, TEXT_NAMES
from gta.modding.documents import Node, read_json
from gta.modding.sources import Sources
from gta.platform import GameFiles


def pack_texts(sources: Sources, beneath: GameFiles) -> dict[str, bytes]:
    """What the mod changes in English also goes into its other languages, unless they translate it."""
    packed = {}
    changes: dict[str, str] = {}
    for name in TEXT_NAMES:
        if source := sources.take(f"{PurePath(name).stem}.JSON"):
            own = _entries(read_json(source))
            base = name if name in beneath else ENGLISH_NAME
            before = read_text(base, beneath[base]) if base in beneath else {}
            packed[name] = write_text(before | changes | own, Cipher.RETAIL)
            if name == ENGLISH_NAME:
                changes = {key: text for key, text in own.items() if before.get(key) != text}
    return packed


def _entries(document: Node) -> dict[str, str]:
    entries = document.entries()
    for key, node in entries.items():
        if not Node(node.path, key, node.place).text() or "[" in key or "]" in key:
            raise node.error("a key cannot be empty, or have [ or ] in it")
    return {key: node.text() for key, node in entries.items()}
