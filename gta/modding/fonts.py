"""Fonts, as a sheet of glyphs, single glyphs and a palette."""

import re

import numpy as np

from gta.formats.font import Font, read_font, write_font
from gta.modding.documents import Node
from gta.modding.images import Pixels, read_bytes_png, read_png, write_bytes_png, write_png
from gta.modding.layouts import Exported, companion, exported_stems, layout_file, nothing_to_change, read_layout
from gta.modding.palettes import COLOURS, coloured, read_palettes, repainted, replaced
from gta.modding.records import BYTE, list_of
from gta.modding.sheets import GAP, edits, sheet
from gta.modding.sources import Sources
from gta.platform import GameFiles

MOST_GLYPHS = 255
GLYPH_WIDTHS = range(1, 256)
INDICES_ACROSS = 256
PALETTE_SIZE = COLOURS * 3


def _pictures(font: Font) -> list[Pixels]:
    return [coloured(glyph, font.palette) for glyph in font.glyphs]


def export_font(stem: str, font: Font) -> Exported:
    yield f"{stem}.png", write_png(sheet(_pictures(font), GAP))
    yield f"{stem}-palette.png", write_png(font.palette[None])
    widths = [glyph.shape[1] for glyph in font.glyphs]
    yield layout_file(stem, "FON", height=font.height, widths=widths, palette=font.palette.ravel().tolist())
    yield f"{stem}.fon.glyphs.png", write_bytes_png(b"".join(map(bytes, font.glyphs)), INDICES_ACROSS)


def pack_fonts(sources: Sources, beneath: GameFiles) -> dict[str, bytes]:
    stems = exported_stems(sources, "FON")
    for found in sources.matching(r"(.+?)(-PALETTE|-GLYPH-\d{1,9})?\.PNG"):
        if f"{found[1]}.FON" in beneath:
            stems.add(found[1])
        elif found[1] not in stems and (found[2] or "").startswith("-GLYPH"):
            raise nothing_to_change(sources[found[0]], f"{found[1]}.FON")
    return {f"{stem}.FON": write_font(_packed(stem, sources, beneath)) for stem in sorted(stems)}


def _packed(stem: str, sources: Sources, beneath: GameFiles) -> Font:
    name = f"{stem}.FON"
    layout = read_layout(sources, name, ("height", "widths", "palette"))
    font = _from_layout(name, layout, sources) if layout else read_font(name, beneath[name])
    before = _pictures(font)
    if source := sources.take(f"{stem}-PALETTE.PNG"):
        font.palette = read_palettes(source, 1)[0]
    if source := sources.take(f"{stem}.PNG"):
        for number, picture, where in edits(source, before, GAP):
            font.glyphs[number] = repainted(font.glyphs[number], picture, where, font.palette)
    for found in sources.matching(rf"{re.escape(stem)}-GLYPH-(\d{{1,9}})\.PNG"):
        source, number = sources[found[0]], int(found[1])
        if number >= len(font.glyphs):
            raise source.error(f"{name} has {len(font.glyphs)} glyphs, numbered from 0")
        picture = read_png(source, GLYPH_WIDTHS, font.height)
        font.glyphs[number] = replaced(font.glyphs[number], picture, font.palette)
    return font


def _from_layout(name: str, layout: dict[str, Node], sources: Sources) -> Font:
    height, widths = BYTE(layout["height"]), list_of(BYTE, MOST_GLYPHS)(layout["widths"])
    palette = np.array(list_of(BYTE, PALETTE_SIZE, PALETTE_SIZE)(layout["palette"]), np.uint8)
    data = read_bytes_png(companion(sources, f"{name}.GLYPHS.PNG", layout), sum(widths) * height, INDICES_ACROSS)
    parts = np.split(np.frombuffer(data, np.uint8), np.cumsum(widths, dtype=int) * height)
    glyphs = [part.reshape(height, width) for part, width in zip(parts, widths, strict=False)]
    return Font(height, glyphs, palette.reshape(COLOURS, 3))
