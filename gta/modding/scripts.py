"""The script, as JSON of its sections. One that the JSON leaves alone stays as written, with its comments."""

import re
from base64 import b64decode, b64encode
from dataclasses import replace

from gta.formats.encoding import decode_text
from gta.formats.errors import DataError
from gta.formats.script import (
    COMMAND_SYNTAX,
    COMMENT,
    KEYWORD,
    MAX_LINES,
    MAX_SECTIONS,
    NUMBER,
    OBJECT_SYNTAX,
    SCRIPT_NAME,
    SECTION_START,
    STRAY_BYTES,
    Command,
    ScriptObject,
    Section,
    read_script,
)
from gta.modding.documents import Node, read_json
from gta.modding.layouts import Exported, exported_stems, layout_file, read_layout
from gta.modding.records import Check, Record, as_json, between, list_of
from gta.modding.sources import Sources, file_or_empty
from gta.platform import GameFiles

SCRIPT_STEM = SCRIPT_NAME.removesuffix(".INI")
MOST_VALUES = 10_000
SETTINGS = 6
VALUE = between(-(10**10) + 1, 10**10 - 1)
LABEL = between(0, 10**9 - 1)
SECOND_IN_HEADING = re.compile(rf"[^,]*,\s*({NUMBER})")


def _word(node: Node) -> str:
    if not re.fullmatch(KEYWORD, node.text()):
        raise node.expected("one word of the script language")
    return node.text().upper()


def _heading_text(node: Node) -> str:
    if re.search(r"[,{}\r\n]", node.text()) or SECTION_START.search(node.text()):
        raise node.error("it cannot have a comma, a brace, a line break or a number in [ ]")
    return node.text().strip()


def _values(least: int) -> Check:
    """Those that are left off the end are 0, as in a script."""

    def check(node: Node) -> list[int]:
        values: list[int] = list_of(VALUE, MOST_VALUES)(node)
        return values + [0] * (least - len(values))

    return check


OBJECT = Record(
    ScriptObject,
    {"number": LABEL, "flag": between(0, 9), "x": VALUE, "y": VALUE, "z": VALUE}
    | {"kind": _word, "values": _values(OBJECT_SYNTAX.values)},
    defaults=(("flag", 0), ("line", 0)),
    extra=("line",),
)
COMMAND = Record(
    Command,
    {"label": LABEL, "name": _word, "values": _values(COMMAND_SYNTAX.values)},
    defaults=(("label", 0), ("line", 0)),
    extra=("line",),
)
SECTION = Record(
    Section,
    {
        "title": _heading_text,
        "map_name": lambda node: _heading_text(node).upper(),
        "style": VALUE,
        "settings": list_of(VALUE, SETTINGS, SETTINGS),
        "objects": list_of(OBJECT.new, MAX_LINES),
        "commands": list_of(COMMAND.new, MAX_LINES),
    },
    defaults=(("number", 0), ("style", 0)),
    extra=("number", "problems", "line", "free_roam"),
)


def export_script(stem: str, data: bytes, sections: dict[int, Section]) -> Exported:
    yield f"{stem}.json", as_json(sections)
    # As plain text, the importer would take it for a script.
    yield layout_file(stem, "INI", text=b64encode(data).decode())


def pack_scripts(sources: Sources, beneath: GameFiles) -> dict[str, bytes]:
    stem, *others = sorted(exported_stems(sources, "INI")) or [SCRIPT_STEM]
    if others:
        raise sources[f"{others[0]}.INI.LAYOUT.JSON"].error(f"a mod can export only one script, and has {stem} too")
    layout, source = read_layout(sources, f"{stem}.INI", ["text"]), sources.take(f"{stem}.JSON")
    if not layout and not source:
        return {}
    data = _original(layout["text"]) if layout else file_or_empty(beneath, SCRIPT_NAME)
    sections = read_script(layout["text"].path if layout else SCRIPT_NAME, data) if data or layout else {}
    if source and (changed := _changed_sections(read_json(source), sections)):
        data = _spliced(decode_text(data), changed).encode()
    try:
        read_script(SCRIPT_NAME, data)
    except DataError as error:
        raise sources[f"{stem}.JSON"].error(f"it makes a script that cannot be read: {error}") from error
    return {SCRIPT_NAME: data}


def _original(node: Node) -> bytes:
    try:
        return b64decode(node.text(), validate=True)
    except ValueError as error:
        raise node.expected("the script in Base64, as it was exported") from error


def _changed_sections(document: Node, sections: dict[int, Section]) -> dict[int, Section]:
    changed = {}
    entries = document.entries()
    if len(entries) > MAX_SECTIONS:
        raise document.error(f"it has more than {MAX_SECTIONS:,} sections")
    for key, node in entries.items():
        if not re.fullmatch(r"[0-9]{1,9}", key):
            raise node.error("expected the number of a section")
        before = sections.get(int(key))
        section = SECTION.changed(node, before) if before else replace(SECTION.new(node), number=int(key))
        if not before or _written(section, 0) != _written(before, 0):
            changed[section.number] = section
    return changed


def _written(section: Section, second: int) -> str:
    """`second` is the number after the title, which the game ignores."""
    lines = [f"[{section.number}]", f"{section.title}, {second}, {section.map_name}, {section.style},"]
    lines.append(_joined(*section.settings))
    for each in section.objects:
        flag = [each.flag] if each.flag else []
        lines.append(_joined(each.number, *flag, f"({each.x},{each.y},{each.z})", each.kind, *each.values))
    lines += ["-1", *(_joined(each.label, each.name, *each.values) for each in section.commands), "-1"]
    return "\n".join(lines) + "\n\n"


def _joined(*words: object) -> str:
    return " ".join(map(str, words))


def _spliced(text: str, changed: dict[int, Section]) -> str:
    """Writes each section in the place of the old one, or else at the end."""
    bare = COMMENT.sub(lambda comment: " " * len(comment[0]), STRAY_BYTES.sub(" ", text))
    starts = list(SECTION_START.finditer(bare))
    edges = [*(start.start() for start in starts), len(text)]
    parts = [text[: edges[0]]]
    waiting = dict(changed)
    for start, end in zip(starts, edges[1:], strict=True):
        if int(start[1]) in waiting and bare[start.end() : end].strip():
            second = SECOND_IN_HEADING.match(bare, start.end(), end)
            parts.append(_written(waiting.pop(int(start[1])), int(second[1]) if second else 0))
        else:
            parts.append(text[start.start() : end])
    return "".join(parts) + "".join("\n" + _written(section, 0) for section in waiting.values())
