"""Text, as a JSON object of keys and their words."""

from unicodedata import normalize

from gta.formats.text import Cipher, read_text, write_text
from gta.formats.translations import ENGLISH_NAME, TEXT_NAMES
from gta.modding.documents import Node, read_json
from gta.modding.layouts import Exported, exported_stems, layout_file, read_layout
from gta.modding.records import as_json, one_of
from gta.modding.sources import Sources, file_or_empty
from gta.platform import GameFiles

MOST_ENTRIES = 1 << 24


def _cipher(data: bytes) -> Cipher:
    return Cipher.DEMO if data.startswith(bytes([Cipher.DEMO.value])) else Cipher.RETAIL


def export_text(stem: str, data: bytes, texts: dict[str, str]) -> Exported:
    yield f"{stem}.json", as_json(texts)
    yield layout_file(stem, "FXT", cipher=_cipher(data).name.lower(), entries=len(texts))


def pack_texts(sources: Sources, beneath: GameFiles) -> dict[str, bytes]:
    """What the mod changes in English also goes into its other languages, unless they translate it."""
    packed = {}
    changes: dict[str, str] = {}
    for name in dict.fromkeys([*TEXT_NAMES, *sorted(f"{stem}.FXT" for stem in exported_stems(sources, "FXT"))]):
        source = sources.take(name.removesuffix("FXT") + "JSON")
        if source is None:
            continue
        own = _entries(read_json(source))
        base = name if name in beneath else ENGLISH_NAME
        data = file_or_empty(beneath, base)
        before = read_text(base, data) if data else {}
        layout = read_layout(sources, name, ("cipher", "entries"))
        # An export that has been cut down to a few lines is of changes too.
        if layout and len(own) >= layout["entries"].integer(0, MOST_ENTRIES):
            packed[name] = write_text(own, one_of(Cipher)(layout["cipher"]))
        else:
            # The fonts have accented letters, but no separate accents.
            own = {key: text if text == before.get(key) else normalize("NFC", text) for key, text in own.items()}
            packed[name] = write_text(before | changes | own, _cipher(data))
        if name == ENGLISH_NAME:
            changes = {key: text for key, text in own.items() if before.get(key) != text}
    return packed


def _entries(document: Node) -> dict[str, str]:
    entries = document.entries()
    for key, node in entries.items():
        if not Node(node.path, key, node.place).text() or "[" in key or "]" in key:
            raise node.error("a key cannot be empty, or have [ or ] in it")
    return {key: node.text() for key, node in entries.items()}
