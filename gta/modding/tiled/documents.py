"""Opens a .tmx or a .tmj.

pytiled-parser reads the layers. Its reader of whole maps is not used, because that opens any file that a map names.
"""

import json
import zlib
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Final
from xml.etree import ElementTree

from pytiled_parser.layer import Layer
from pytiled_parser.parsers.json import layer as json_layers
from pytiled_parser.parsers.json import properties as json_properties
from pytiled_parser.parsers.tmx import layer as tmx_layers
from pytiled_parser.parsers.tmx import properties as tmx_properties
from pytiled_parser.properties import Properties

from gta.builder.plan import LARGEST
from gta.modding.sources import Source
from gta.modding.tiled.tileset import TILESET_NAME
from gta_importer.entries import flat_name, suffix_of

MOST_LAYERS: Final = 64
BYTES_A_TILE: Final = 4
ZLIB_OR_GZIP: Final = 47
# What the parsers raise for a value that is missing, or of the wrong kind.
DAMAGE: Final = (
    ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RuntimeError, AssertionError, OSError,
    EOFError, zlib.error,
)  # fmt: skip
FORMATS: Final = "In Map > Map Properties, set Tile Layer Format to CSV"


@dataclass
class Document:
    """Groups of layers are flattened. `first_gids` are where our tileset's numbers start."""

    width: int
    height: int
    tile_size: tuple[int, int]
    first_gids: list[int]
    properties: Properties
    layers: list[Layer]


def read_document(source: Source) -> Document:
    with blamed(source, "it is no map that Tiled saved"):
        return _from_tmj(source) if suffix_of(flat_name(source.path)) == "TMJ" else _from_tmx(source)


@contextmanager
def blamed(source: Source, cause: str) -> Iterator[None]:
    try:
        yield
    except ElementTree.ParseError as error:
        raise source.error(f"line {error.position[0]} is not XML") from error
    except json.JSONDecodeError as error:
        raise source.error(f"line {error.lineno} is not JSON: {error.msg}") from error
    except DAMAGE as error:
        raise source.error(cause) from error


def _from_tmx(source: Source) -> Document:
    root = ElementTree.fromstring(source.data)
    document = _empty(source, root.attrib, [each.attrib for each in root.findall("tileset")])
    for properties in root.findall("properties"):
        document.properties = tmx_properties.parse(properties)
    for raw in root.iter():
        # A tile's collision shapes are an `objectgroup` too.
        if raw.tag == "tileset":
            raw.clear()
        elif raw.tag in ("layer", "objectgroup", "group"):
            with _layer(source, document, raw.attrib, [each.attrib for each in raw.findall("object")]):
                for data in raw.findall("data"):
                    _check_data(source, raw.attrib, data.get("encoding"), data.get("compression"), data.text)
                if raw.tag != "group":
                    document.layers.append(tmx_layers.parse(raw, "utf-8"))
    return document


def _from_tmj(source: Source) -> Document:
    root = json.loads(source.data)
    document = _empty(source, root, root["tilesets"])
    document.properties = json_properties.parse(root.get("properties", []))
    pending = root["layers"][::-1]
    while pending:
        raw = pending.pop()
        with _layer(source, document, raw, raw.get("objects", [])):
            if raw["type"] == "tilelayer":
                _check_data(source, raw, raw.get("encoding", "csv"), raw.setdefault("compression", ""), raw["data"])
            if raw["type"] == "group":
                pending += raw["layers"][::-1]
            elif raw["type"] != "imagelayer":
                document.layers.append(json_layers.parse(raw, "utf-8"))
    return document


def _empty(source: Source, top: dict[str, Any], tilesets: list[dict[str, Any]]) -> Document:
    if top["orientation"] != "orthogonal" or int(top.get("infinite", 0)):
        raise source.error("in Map > Map Properties, set Orientation to Orthogonal, and switch off Infinite")
    width, height, across, down = (int(top[key]) for key in ("width", "height", "tilewidth", "tileheight"))
    if not 0 < min(width, height) <= max(width, height) <= LARGEST:
        raise source.error(f"it is {width} by {height} tiles. The limit is {LARGEST} each way")
    if min(across, down) < 1:
        raise source.error("its tiles have no size")
    ours = [
        int(each["firstgid"])
        for each in tilesets
        if flat_name(each.get("source") or each["name"]).partition(".")[0] == TILESET_NAME.upper()
    ]
    if not ours:
        raise source.error(f"it does not use the tileset {TILESET_NAME}.tsx, which `gta new` writes")
    return Document(width, height, (across, down), ours, {}, [])


@contextmanager
def _layer(
    source: Source, document: Document, raw: dict[str, Any], objects: list[dict[str, Any]]
) -> Iterator[None]:
    if len(document.layers) >= MOST_LAYERS:
        raise source.error(f"it has more than {MOST_LAYERS} layers")
    with blamed(source, f"{_title(raw)} is damaged"):
        if float(raw.get("offsetx", 0)) or float(raw.get("offsety", 0)):
            raise source.error(f"{_title(raw)} has an offset. Set it to 0 in the layer's properties")
        for each in objects:
            if "template" in each:
                raise source.error(
                    f"{_title(raw)}: object {each['id']} is a template's. Right-click it, and Detach"
                )
        yield


def _check_data(source: Source, raw: dict[str, Any], encoding: str | None, packing: str | None, data: Any) -> None:
    """The parser would unpack any amount."""
    if encoding not in ("csv", "base64") or packing not in (None, "", "zlib", "gzip"):
        raise source.error(f"{_title(raw)} is stored as {packing or encoding or 'XML'}. {FORMATS}")
    if packing:
        stream = zlib.decompressobj(ZLIB_OR_GZIP)
        stream.decompress(b64decode(data), LARGEST * LARGEST * BYTES_A_TILE + 1)
        if not stream.eof or stream.unused_data:
            raise source.error(f"{_title(raw)} is damaged")


def _title(raw: dict[str, Any]) -> str:
    return f'layer "{raw.get("name", "")}"'
