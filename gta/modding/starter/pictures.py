"""Draws the tileset: Freeport's own art, with each tile's name on it."""

from io import BytesIO
from typing import Final

from PIL import Image, ImageDraw, ImageFont

from gta.builder.structures import TURNS
from gta.builder.tiles import LID, SIDE
from gta.formats.style import PALETTES_PER_TILE, Style
from gta.modding.starter.tiled_files import COLUMNS, ROWS, TILE_SIZE
from gta.modding.tiled.tileset import TILES, Bridge, Building, Ground, ObjectType, Railway, Ramp, Tile

# Each is drawn at this size, and then reduced.
SIZE: Final = 192
LIDS: Final = {"park": "grass.plain1", "flowers": "prop.flowers"}
BRIDGE_COLOURS: Final = {"bridge": "#f2e9d0", "truss": "#e0533d", "humped": "#e8b84a"}
MIXED_WALLS: Final = ("brick", "ochre", "mint", "stone")
OBJECT_COLOURS: Final = {
    "start": "#1e9e4a", "spot": "#c2329b", "phone": "#1c76d1", "car": "#d6342c", "crate": "#a8691e",
    "checkpoint": "#e07b00", "prop": "#4f8a3c", "district": "#6b5bd2", "police": "#24408e", "hospital": "#0f9b94",
    "fire_station": "#b3261e",
}  # fmt: skip
# These show which way they face.
POINTED: Final = ("start", "spot", "phone", "car", "prop")


def tileset_png(style: Style) -> bytes:
    sheet, written = Image.new("RGBA", (COLUMNS * TILE_SIZE, ROWS * TILE_SIZE)), BytesIO()
    for number, tile in enumerate(TILES):
        row, column = divmod(number, COLUMNS)
        sheet.paste(_picture(style, tile).reduce(SIZE // TILE_SIZE), (column * TILE_SIZE, row * TILE_SIZE))
    sheet.save(written, "PNG")
    return written.getvalue()


def _art(style: Style, number: int) -> Image.Image:
    pixels = style.colours(number * PALETTES_PER_TILE)[style.tiles[number]]
    return Image.fromarray(pixels).resize((SIZE, SIZE), Image.Resampling.NEAREST).convert("RGBA")


def _picture(style: Style, tile: Tile) -> Image.Image:
    picture, label = Image.new("RGBA", (SIZE, SIZE)), tile.name.replace("_", "\n")
    pen = ImageDraw.Draw(picture)
    match tile:
        case Ground(name, surface):
            picture.paste(_art(style, style.side_count + LID[LIDS.get(name, f"{surface.name.lower()}.plain")]))
            if name == "park":
                pen.circle((SIZE // 2, 72), 40, "#1f5c2a")
        case Building(name, facade, storeys):
            for at, wall in enumerate(MIXED_WALLS if facade is None else [facade.name.lower()]):
                left = at * SIZE // len(MIXED_WALLS)
                picture.paste(_art(style, SIDE[f"{wall}.blank"]).crop((left, 0, SIZE, SIZE)), (left, 0))
            pen.rectangle((0, 0, SIZE - 1, SIZE - 1), outline="#202020", width=4)
            _write(pen, str(storeys), 72, 120)
            label = name.rpartition("_")[0]
        case Bridge(name):
            pen.rectangle((0, 0, SIZE - 1, SIZE - 1), f"{BRIDGE_COLOURS[name]}50", BRIDGE_COLOURS[name], 12)
        case Railway():
            pen.rectangle((0, 0, SIZE, SIZE), "#4a3626")
            for at in (44, 132):
                pen.rectangle((at, 0, at + 15, SIZE), "#d0d0d0")
                pen.rectangle((0, at, SIZE, at + 15), "#d0d0d0")
        case Ramp(_, rising):
            pen.rectangle((0, 0, SIZE, SIZE), "#f2c521")
            pen.polygon([(96, 8), (168, 88), (124, 88), (124, 170), (68, 170), (68, 88), (24, 88)], "#202020")
            picture.paste(picture.rotate(-90 * TURNS[rising]))
            label = "ramp"
        case ObjectType(name):
            colour = OBJECT_COLOURS.get(name, "#3d4450")
            if name in POINTED:
                pen.polygon([(96, 2), (186, 70), (186, 186), (6, 186), (6, 70)], colour, "white", 8)
            else:
                pen.rounded_rectangle((4, 4, SIZE - 5, SIZE - 5), 32, colour, "white", 8)
    _write(pen, label.replace("checkp", "check\np"), 108 if isinstance(tile, ObjectType) else 162, 46)
    return picture


def _write(pen: ImageDraw.ImageDraw, words: str, y: int, size: int) -> None:
    """In the middle, and smaller if it would not fit."""
    widest = max(ImageFont.load_default(size).getlength(line) for line in words.split())
    font = ImageFont.load_default(min(size, size * (SIZE - 16) / widest))
    pen.text((SIZE // 2, y), words, "white", font, "mm", align="center", stroke_width=5, stroke_fill="#000000")
