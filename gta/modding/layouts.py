"""The layout files of an export, such as `nyc.cmp.layout.json`: what a game file holds beyond the editable files.

With its layout file, a game file is packed from the export alone. Without it, the ordinary files are changes to the
game file that lies beneath.
"""

import json
from collections.abc import Collection, Iterator

from gta.formats.errors import DataError
from gta.modding.documents import Node, read_json
from gta.modding.sources import Source, Sources

VERSION = 1

type Exported = Iterator[tuple[str, bytes]]


def layout_file(stem: str, suffix: str, **fields: object) -> tuple[str, bytes]:
    lines = [f'"{key}":{json.dumps(value, separators=(",", ":"))}' for key, value in fields.items()]
    text = "{\n" + ",\n".join([f'"version":{VERSION}', *lines]) + "\n}\n"
    return f"{stem}.{suffix.lower()}.layout.json", text.encode()


def exported_stems(sources: Sources, suffix: str) -> set[str]:
    return {found[1] for found in sources.matching(rf"(.+)\.{suffix}\.LAYOUT\.JSON")}


def read_layout(sources: Sources, name: str, fields: Collection[str]) -> dict[str, Node] | None:
    """For the game file `name`."""
    source = sources.take(f"{name}.LAYOUT.JSON")
    if source is None:
        return None
    document = read_json(source)
    version = document.entries().get("version")
    if version and version.value != VERSION:
        raise source.error("another release exported it. Export the file again")
    return document.fields(["version", *fields], fields)


def companion(sources: Sources, name: str, layout: dict[str, Node]) -> Source:
    """A file that an export writes with a layout file, and that the layout cannot do without."""
    source = sources.take(name)
    if source is None:
        cause = f"{name.lower()} was exported with it, and is missing. Put that back, or remove this file too"
        raise Node(next(iter(layout.values())).path, None).error(cause)
    return source


def nothing_to_change(source: Source, name: str) -> DataError:
    return source.error(
        f"it changes {name}, which the game beneath it lacks. Check its name, or lay it over the game it is for"
    )
