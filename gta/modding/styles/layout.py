"""What a style's sheets cannot hold: each pixel's index in its palette, and where the sprites and palettes lie."""

from dataclasses import dataclass

import numpy as np

from gta.formats.sprites import MAX_DELTAS, ROW, Group, Sprite
from gta.formats.style import PALETTE_BYTES, TILE, TILE_BYTES, Style, read_style, write_style
from gta.modding.documents import Node
from gta.modding.images import read_bytes_png, write_bytes_png
from gta.modding.layouts import Exported, companion, layout_file, read_layout
from gta.modding.palettes import COLOURS
from gta.modding.records import BYTE, WORD, between, list_of
from gta.modding.sources import Sources
from gta.modding.styles.records import LISTS
from gta_importer.limits import MAX_DATA_FILE

MOST_ENTRIES = 0xFFFF
PALETTE_SIZE = COLOURS * 3
OFFSET = between(0, 0xFFFF_FFFF)
FIRST_PALETTES = ("first_sprite_palette", "first_remap_palette", "first_font_palette")
COPIED = ("side_count", "lid_count", *FIRST_PALETTES, "palette_index", "group_sizes")
FIELDS = (*COPIED, "tile_count", "palette_count", "graphics_size", "sprites", *LISTS)


@dataclass
class ExportedStyle:
    """The style has no records yet. `counts` says how long each list of them was."""

    style: Style
    counts: dict[str, int]
    layout: dict[str, Node]


def export_layout(stem: str, style: Style) -> Exported:
    yield layout_file(
        stem,
        "G24",
        **{name: getattr(style, name) for name in COPIED},
        **{name: len(getattr(style, name)) for name in LISTS},
        tile_count=len(style.tiles),
        palette_count=len(style.palettes),
        graphics_size=len(style.sprite_graphics),
        sprites=[[each.width, each.height, each.palette, each.offset, each.deltas] for each in style.sprites],
    )
    yield f"{stem}.g24.tiles.png", write_bytes_png(style.tiles.tobytes(), TILE)
    yield f"{stem}.g24.sprites.png", write_bytes_png(style.sprite_graphics, ROW)
    yield f"{stem}.g24.palettes.png", write_bytes_png(style.palettes.tobytes(), PALETTE_SIZE)


def _delta(node: Node) -> tuple[int, int]:
    size, start = node.items(2, 2)
    return WORD(size), OFFSET(start)


def _sprite(node: Node) -> Sprite:
    width, height, palette, offset, deltas = node.items(5, 5)
    return Sprite(BYTE(width), BYTE(height), WORD(palette), OFFSET(offset), list_of(_delta, MAX_DELTAS)(deltas))


def read_style_layout(name: str, sources: Sources) -> ExportedStyle | None:
    layout = read_layout(sources, name, FIELDS)
    if layout is None:
        return None

    def stored(part: str, size: int, width: int) -> bytes:
        return read_bytes_png(companion(sources, f"{name}.{part}.PNG", layout), size, width)

    tiles = layout["tile_count"].integer(0, MAX_DATA_FILE // TILE_BYTES)
    sides = layout["side_count"].integer(0, tiles)
    palettes = layout["palette_count"].integer(1, MAX_DATA_FILE // PALETTE_BYTES)
    index = list_of(between(0, palettes - 1), MOST_ENTRIES)(layout["palette_index"])
    firsts = [0]
    for first in FIRST_PALETTES:
        firsts.append(layout[first].integer(firsts[-1], len(index)))
    style = Style(
        tiles=np.frombuffer(stored("TILES", tiles * TILE_BYTES, TILE), np.uint8).reshape(tiles, TILE, TILE),
        side_count=sides,
        lid_count=layout["lid_count"].integer(0, tiles - sides),
        animations=[],
        palettes=np.frombuffer(stored("PALETTES", palettes * PALETTE_SIZE, PALETTE_SIZE), np.uint8).reshape(
            palettes, COLOURS, 3
        ),
        palette_index=index,
        first_sprite_palette=firsts[1],
        first_remap_palette=firsts[2],
        first_font_palette=firsts[3],
        objects=[],
        cars=[],
        sprites=list_of(_sprite, MOST_ENTRIES)(layout["sprites"]),
        sprite_graphics=stored("SPRITES", layout["graphics_size"].integer(0, MAX_DATA_FILE), ROW),
        group_sizes=list_of(WORD, len(Group), len(Group))(layout["group_sizes"]),
    )
    # The game's own reader checks how the parts fit together.
    checked = read_style(layout["sprites"].path, write_style(style))
    return ExportedStyle(checked, {each: WORD(layout[each]) for each in LISTS}, layout)
