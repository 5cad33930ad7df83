"""Gathers the tiles, sprites, records and palettes into a style."""

from typing import Final

import numpy as np

from gta.formats.sprites import ROW, Group, Sprite, write_delta
from gta.formats.style import Style
from gta.freeport import tiles
from gta.freeport.art.cel import Cel
from gta.freeport.art.hud import hud_cels
from gta.freeport.art.lettering.inks import HUD_INKS
from gta.freeport.art.palette import Pixels, dimmed
from gta.freeport.art.people.crowd import outfits, people
from gta.freeport.art.things.catalogue import objects
from gta.freeport.art.things.effects import explosion
from gta.freeport.art.things.machines import traffic_lights
from gta.freeport.art.vehicles.garage import garage

# The light on a wall that faces north, south, west and east; and on a lid in each depth of shadow.
WALL_LIGHT: Final = (0.95, 0.74, 1.0, 0.66)
LID_LIGHT: Final = (1.0, 0.8, 0.64, 0.5)
# The first frames of animation are those of doors, which are walls.
DOOR_FRAMES: Final = 16


def _shelve(cels: list[Cel]) -> tuple[list[int], bytes]:
    """Shelf-packs the sprites on a sheet, tallest first. Identical sprites share a place."""
    sheet = np.zeros((sum(len(cel.pixels) for cel in cels), ROW), np.uint8)
    places: dict[tuple[int, bytes], int] = {}
    left = top = bottom = 0
    for pixels in sorted((cel.pixels for cel in cels), key=len, reverse=True):
        height, width = pixels.shape
        if (width, pixels.tobytes()) not in places:
            if left + width > ROW:
                left, top = 0, bottom
            sheet[top : top + height, left : left + width] = pixels
            places[width, pixels.tobytes()] = top * ROW + left
            left, bottom = left + width, max(bottom, top + height)
    return [places[cel.pixels.shape[1], cel.pixels.tobytes()] for cel in cels], sheet[:bottom].tobytes()


def _sprites(cels: list[Cel]) -> tuple[list[Sprite], bytes]:
    places, sheet = _shelve(cels)
    sprites, graphics = [], bytearray(sheet)
    for number, (cel, place) in enumerate(zip(cels, places, strict=True)):
        sprites.append(Sprite(cel.pixels.shape[1], len(cel.pixels), number, place))
        for changed in cel.deltas:
            delta = write_delta(cel.pixels, changed)
            sprites[-1].deltas.append((len(delta), len(graphics)))
            graphics += delta
    return sprites, bytes(graphics)


def _distinct(logical: list[Pixels]) -> tuple[Pixels, list[int]]:
    numbers: dict[bytes, int] = {}
    index = [numbers.setdefault(palette.tobytes(), len(numbers)) for palette in logical]
    return np.frombuffer(b"".join(numbers), np.uint8).reshape(len(numbers), -1, 3), index


def style() -> Style:
    sides, lids, frames = tiles.sides(), tiles.lids(), tiles.frames()
    vehicles = garage()
    groups = vehicles.cels | {
        Group.HUD: hud_cels(),
        Group.PED: people(),
        Group.TRAFFIC_LIGHT: traffic_lights(),
        Group.EXPLOSION: explosion(),
    }
    between = sum(len(cels) for group, cels in groups.items() if group.value > Group.OBJECT.value)
    object_records, groups[Group.OBJECT], groups[Group.FERRY] = objects(between)
    cels = [cel for group in Group for cel in groups.get(group, [])]
    sprites, graphics = _sprites(cels)

    wall, lid = [dimmed(light) for light in WALL_LIGHT], [dimmed(light) for light in LID_LIGHT]
    doors = len(frames[:DOOR_FRAMES])
    of_tiles = wall * len(sides) + lid * len(lids) + wall * doors + lid * (len(frames) - doors)
    before_remaps = of_tiles + [cel.palette for cel in cels]
    before_fonts = before_remaps + vehicles.remaps + outfits()
    palettes, index = _distinct(before_fonts + [ink.palette() for ink in HUD_INKS])
    return Style(
        tiles=np.array([*sides, *lids, *frames]),
        side_count=len(sides),
        lid_count=len(lids),
        animations=tiles.animations(),
        palettes=palettes,
        palette_index=index,
        first_sprite_palette=len(of_tiles),
        first_remap_palette=len(before_remaps),
        first_font_palette=len(before_fonts),
        objects=object_records,
        cars=vehicles.records,
        sprites=sprites,
        sprite_graphics=graphics,
        group_sizes=[len(groups.get(group, [])) for group in Group],
    )
