"""A style's tiles, sprites, deltas and palettes, as sheets and as single pictures."""

import re
from collections.abc import Iterator
from copy import deepcopy

import numpy as np

from gta.formats.sprites import MAX_DELTAS, NO_DELTA, ROW, Group, Sprite, sprite_pixels, write_delta
from gta.formats.style import PALETTES_PER_TILE, TILE, Style
from gta.modding.images import Pixels, read_png, write_png
from gta.modding.layouts import Exported
from gta.modding.palettes import coloured, read_palettes, repainted, replaced
from gta.modding.sheets import GAP, edits, sheet
from gta.modding.sources import Source, Sources
from gta_importer.limits import MAX_DATA_FILE, MB

GROUPS = {group.name.lower().replace("_", "-"): group for group in Group}
NUMBER = r"(\d{1,9})"
TILE_NAME = rf"(SIDE|LID|ANIMATION)-{NUMBER}"
SPRITE_NAME = rf"SPRITE-({'|'.join(GROUPS).upper()})-{NUMBER}(?:-DELTA-{NUMBER})?"
CAR_NAME = rf"CAR-{NUMBER}(?:-DELTA-{NUMBER})?"
ART_NAME = rf"SIDES|LIDS|ANIMATIONS|SPRITES-[A-Z-]+|DELTAS|PALETTES|{TILE_NAME}|{SPRITE_NAME}|{CAR_NAME}"
SPRITE_SIZES = range(1, 256)
LONGEST_DELTA = 0xFFFF


def tile_pixels(style: Style, tile: int, remap: int = 0) -> Pixels:
    return coloured(style.tiles[tile], style.colours(tile * PALETTES_PER_TILE + remap))


def _tiles(style: Style) -> dict[str, range]:
    first_frame = style.side_count + style.lid_count
    return {
        "side": range(style.side_count),
        "lid": range(style.side_count, first_frame),
        "animation": range(first_frame, len(style.tiles)),
    }


def _sprites(style: Style, group: Group) -> list[Sprite]:
    first = style.first_sprite(group)
    return style.sprites[first : first + style.group_sizes[group.value]]


def _deltas(style: Style) -> list[tuple[Sprite, int]]:
    return [(sprite, delta) for sprite in style.sprites for delta in range(len(sprite.deltas))]


def _palette(style: Style, sprite: Sprite) -> Pixels:
    return style.colours(style.first_sprite_palette + sprite.palette)


def _indices(style: Style, sprite: Sprite, *deltas: int) -> Pixels:
    return sprite_pixels(sprite, style.sprite_graphics, *deltas)


def _picture(style: Style, sprite: Sprite, *deltas: int) -> Pixels:
    return coloured(_indices(style, sprite, *deltas), _palette(style, sprite))


def _sheets(style: Style) -> Iterator[tuple[str, list[Pixels], int]]:
    """The name, the pictures and the gap between them."""
    for kind, tiles in _tiles(style).items():
        yield f"{kind}s", [tile_pixels(style, tile) for tile in tiles], 0
    for name, group in GROUPS.items():
        yield f"sprites-{name}", [_picture(style, sprite) for sprite in _sprites(style, group)], GAP
    yield "deltas", [_picture(style, *delta) for delta in _deltas(style)], GAP


def export_art(stem: str, style: Style) -> Exported:
    for name, pictures, gap in _sheets(style):
        if pictures:
            yield f"{stem}-{name}.png", write_png(sheet(pictures, gap))
    yield f"{stem}-palettes.png", write_png(style.palettes)


def pack_art(stem: str, style: Style, sources: Sources) -> None:
    """Each sheet is compared with the style as it was, so that an edit to one is not undone by another."""
    before = deepcopy(style) if any(sources.matching(rf"{re.escape(stem)}-.*\.PNG")) else style
    style.tiles = style.tiles.copy()
    if source := sources.take(f"{stem}-PALETTES.PNG"):
        style.palettes = read_palettes(source, len(style.palettes))
    _pack_sheets(stem, style, before, sources)
    for found in sources.matching(rf"{re.escape(stem)}-{TILE_NAME}\.PNG"):
        source, tiles = sources[found[0]], _tiles(style)[found[1].lower()]
        if int(found[2]) >= len(tiles):
            raise source.error(f"the style has {len(tiles)} {found[1].lower()} tiles, numbered from 0")
        tile = tiles[int(found[2])]
        palette = style.colours(tile * PALETTES_PER_TILE)
        style.tiles[tile] = replaced(style.tiles[tile], read_png(source, TILE, TILE), palette)
    singles = sources.matching(rf"{re.escape(stem)}-{SPRITE_NAME}\.PNG")
    for found in sorted(singles, key=lambda found: (int(found[2]), int(found[3] or -1))):
        source = sources[found[0]]
        _pack_single(style, _sprite_for(style, GROUPS[found[1].lower()], int(found[2]), source), found[3], source)


def pack_car_pictures(stem: str, style: Style, sources: Sources) -> None:
    """These go by the car's model, so they come after the records."""
    for found in sorted(
        sources.matching(rf"{re.escape(stem)}-{CAR_NAME}\.PNG"), key=lambda found: int(found[2] or -1)
    ):
        source = sources[found[0]]
        numbers = [style.car_sprite(car) for car in style.cars if car.model == int(found[1])]
        if not numbers or numbers[0] >= len(style.sprites):
            raise source.error(f"the style has no car of model {int(found[1])}")
        _pack_single(style, style.sprites[numbers[0]], found[2], source)


def _pack_sheets(stem: str, style: Style, before: Style, sources: Sources) -> None:
    for kind, tiles in _tiles(style).items():
        if source := sources.take(f"{stem}-{kind}S.PNG".upper()):
            for at, picture, where in edits(source, [tile_pixels(before, tile) for tile in tiles], 0):
                palette = style.colours(tiles[at] * PALETTES_PER_TILE)
                style.tiles[tiles[at]] = repainted(style.tiles[tiles[at]], picture, where, palette)
    for name, group in GROUPS.items():
        if source := sources.take(f"{stem}-SPRITES-{name}.PNG".upper()):
            sprites = _sprites(style, group)
            for at, picture, where in edits(
                source, [_picture(before, each) for each in _sprites(before, group)], GAP
            ):
                indices = repainted(_indices(style, sprites[at]), picture, where, _palette(style, sprites[at]))
                _store_sprite(style, sprites[at], indices, source)
    if source := sources.take(f"{stem}-DELTAS.PNG"):
        deltas = _deltas(style)
        for at, picture, where in edits(source, [_picture(before, *each) for each in _deltas(before)], GAP):
            sprite, delta = deltas[at]
            indices = repainted(_indices(style, sprite, delta), picture, where, _palette(style, sprite))
            _store_delta(style, sprite, delta, indices, source)


def _sprite_for(style: Style, group: Group, number: int, source: Source) -> Sprite:
    """The number after the group's last adds a blank sprite, with the last one's palette."""
    sprites = _sprites(style, group)
    if number > len(sprites):
        raise source.error(
            f"the group has {len(sprites)} sprites, numbered from 0. A new one takes the next number"
        )
    if number == len(sprites):
        style.sprites.insert(
            style.first_sprite(group) + number, Sprite(0, 0, sprites[-1].palette if sprites else 0, 0)
        )
        style.group_sizes[group.value] += 1
    return style.sprites[style.first_sprite(group) + number]


def _pack_single(style: Style, sprite: Sprite, delta: str | None, source: Source) -> None:
    """A delta's picture is of the whole sprite, with that delta applied."""
    palette = _palette(style, sprite)
    if delta is None:
        picture = read_png(source, SPRITE_SIZES, SPRITE_SIZES)
        _store_sprite(style, sprite, replaced(_indices(style, sprite), picture, palette), source)
        return
    number = int(delta)
    if number >= MAX_DELTAS:
        raise source.error(f"a sprite can have {MAX_DELTAS} deltas, numbered from 0")
    sprite.deltas += [NO_DELTA] * (number + 1 - len(sprite.deltas))
    picture = read_png(source, sprite.width, sprite.height)
    _store_delta(style, sprite, number, replaced(_indices(style, sprite, number), picture, palette), source)


def _store_sprite(style: Style, sprite: Sprite, indices: Pixels, source: Source) -> None:
    """In new rows, since sprites may share their pixels. At another size, its deltas would be out of place."""
    if np.array_equal(indices, _indices(style, sprite)):
        return
    if indices.shape != (sprite.height, sprite.width):
        sprite.deltas = [NO_DELTA] * len(sprite.deltas)
    sprite.height, sprite.width = indices.shape
    sprite.offset = _append(style, np.pad(indices, ((0, 0), (0, ROW - sprite.width))).tobytes(), source)


def _store_delta(style: Style, sprite: Sprite, delta: int, indices: Pixels, source: Source) -> None:
    if np.array_equal(indices, _indices(style, sprite, delta)):
        return
    data = write_delta(_indices(style, sprite), indices)
    if len(data) > LONGEST_DELTA:
        raise source.error(f"a delta would take {len(data):,} bytes, and the limit is {LONGEST_DELTA:,}")
    sprite.deltas[delta] = len(data), _append(style, data, source)


def _append(style: Style, data: bytes, source: Source) -> int:
    """Adds to the sprite graphics, at the start of a row. Gives the offset."""
    offset = -(-len(style.sprite_graphics) // ROW) * ROW
    if offset + len(data) > MAX_DATA_FILE:
        raise source.error(f"with it, the style is larger than the limit of {MAX_DATA_FILE // MB} MB")
    style.sprite_graphics = style.sprite_graphics.ljust(offset, b"\0") + data
    return offset
