"""Writes Tiled's own files: a map, the tileset, and the project that gives properties their lists of choices."""

import json
from typing import Final
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np

from gta.modding.tiled.tileset import CHOICES, NUMBER, TILES, TILESET_NAME, ObjectType

TILE_SIZE: Final = 48
COLUMNS: Final = 8
ROWS: Final = -(-len(TILES) // COLUMNS)
TILE_LAYERS: Final = ("Ground", "Buildings", "Bridges and ramps", "Railway")
OBJECT_LAYERS: Final = ("Districts", "Things")
# Where a tile's lower left corner is in its block, by its quarter turns.
PIVOTS: Final = ((0, 1), (0, 0), (1, 0), (1, 1))


def _element(parent: Element | None, tag: str, **attributes: object) -> Element:
    element = Element(tag, {key: str(value) for key, value in attributes.items() if value != ""})
    if parent is not None:
        parent.append(element)
    return element


def _add_properties(parent: Element, values: dict[str, int | str]) -> None:
    if values:
        properties = _element(parent, "properties")
        for name, value in values.items():
            kind, choices = "int" if isinstance(value, int) else "", name if name in CHOICES else ""
            _element(properties, "property", name=name, type=kind, propertytype=choices, value=value)


def _written(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    return ElementTree.tostring(root, "unicode", xml_declaration=True).encode() + b"\n"


def tileset() -> bytes:
    sizes = {"tilewidth": TILE_SIZE, "tileheight": TILE_SIZE, "tilecount": len(TILES), "columns": COLUMNS}
    root = _element(None, "tileset", version="1.8", name=TILESET_NAME, **sizes)
    _element(root, "image", source=f"{TILESET_NAME}.png", width=COLUMNS * TILE_SIZE, height=ROWS * TILE_SIZE)
    for number, tile in enumerate(TILES):
        element = _element(root, "tile", id=number, type=tile.name)
        _add_properties(element, tile.defaults if isinstance(tile, ObjectType) else {})
    return _written(root)


def project() -> bytes:
    types = [
        {"id": number, "name": name, "type": "enum", "storageType": "string", "values": list(words)}
        for number, (name, words) in enumerate(CHOICES.items(), 1)
    ]
    return json.dumps({"folders": ["."], "propertyTypes": types}, indent=1).encode() + b"\n"


class Sketch:
    """A map that is being drawn. Places are in tiles, and a rectangle's four bounds are inside it."""

    def __init__(self, name: str, width: int, height: int) -> None:
        self.name = name
        self.layers = {layer: np.zeros((height, width), int) for layer in TILE_LAYERS}
        self._objects: list[tuple[str, Element]] = []

    def paint(self, layer: str, tile: str, west: int, north: int, east: int, south: int) -> None:
        self.layers[layer][north : south + 1, west : east + 1] = NUMBER[tile] + 1

    def put(self, kind: str, x: float, y: float, name: str = "", turns: int = 0, **values: int | str) -> None:
        """`turns` are quarters, clockwise from north."""
        left, bottom = (round((at + pivot) * TILE_SIZE) for at, pivot in zip((x, y), PIVOTS[turns], strict=True))
        shape = {"x": left, "y": bottom, "width": TILE_SIZE, "height": TILE_SIZE, "rotation": turns * 90 or ""}
        _add_properties(self._add("Things", name=name, gid=NUMBER[kind] + 1, **shape), values)

    def district(self, name: str, west: int, north: int, east: int, south: int) -> None:
        shape = {"x": west, "y": north, "width": east - west + 1, "height": south - north + 1}
        self._add("Districts", name=name, type="district", **{key: size * TILE_SIZE for key, size in shape.items()})

    def _add(self, layer: str, **attributes: object) -> Element:
        self._objects.append((layer, _element(None, "object", id=len(self._objects) + 1, **attributes)))
        return self._objects[-1][1]

    def tmx(self) -> bytes:
        height, width = self.layers["Ground"].shape
        root = _element(
            None, "map", version="1.8", orientation="orthogonal", renderorder="right-down", width=width,
            height=height, tilewidth=TILE_SIZE, tileheight=TILE_SIZE, infinite=0,
            nextobjectid=len(self._objects) + 1, nextlayerid=len(TILE_LAYERS + OBJECT_LAYERS) + 1,
        )  # fmt: skip
        _add_properties(root, {"name": self.name})
        _element(root, "tileset", firstgid=1, source=f"{TILESET_NAME}.tsx")
        for number, (name, tiles) in enumerate(self.layers.items(), 1):
            layer = _element(root, "layer", id=number, name=name, width=width, height=height)
            rows = ",\n".join(",".join(map(str, row)) for row in tiles.tolist())
            _element(layer, "data", encoding="csv").text = f"\n{rows}\n"
        for number, name in enumerate(OBJECT_LAYERS, len(TILE_LAYERS) + 1):
            group = _element(root, "objectgroup", id=number, name=name)
            group.extend(element for layer, element in self._objects if layer == name)
        return _written(root)
