"""Freeport's tiles, in the order that `gta.builder.tiles` numbers them."""

from functools import cache
from typing import Final

import numpy as np

from gta.builder.tiles import HALF_SHADED, LID, LIDS, SIDE, SIDES, WHEEL_PARTS
from gta.formats.style import TILE, Animation
from gta.freeport.art.palette import Pixels, dimmed, nearest
from gta.freeport.tiles.facades import facade_tiles
from gta.freeport.tiles.features import FOUNTAIN_FRAMES, feature_tiles, fountain
from gta.freeport.tiles.fixtures import DOOR_FRAMES, door_frames, fixture_tiles
from gta.freeport.tiles.nature import WAVE_FRAMES, nature_tiles, surf, water
from gta.freeport.tiles.pavings import paving_tiles
from gta.freeport.tiles.roads import road_tiles
from gta.freeport.tiles.roofs import roof_tiles
from gta.freeport.tiles.sights import WHEEL_FRAMES, sight_lids, sight_sides, wheel
from gta.freeport.tiles.signs import roof_sign_tiles, wall_sign, wall_sign_tiles

SHADOW: Final = 0.64
NONE: Final = {"none.": np.zeros((TILE, TILE), np.uint8)}


def sides() -> list[Pixels]:
    tiles = NONE | facade_tiles() | fixture_tiles() | wall_sign_tiles() | sight_sides()
    return [tiles[name] for name in SIDES]


def lids() -> list[Pixels]:
    tiles = (
        NONE | road_tiles() | paving_tiles() | nature_tiles() | roof_tiles() | feature_tiles() | roof_sign_tiles()
    )
    tiles |= sight_lids() | {
        name: _half_shaded(np.rot90(tiles[bases[0]], -turns), half)
        for name, (bases, turns, half) in HALF_SHADED.items()
    }
    return [tiles[name] for name in LIDS]


def _half_shaded(tile: Pixels, half: str) -> Pixels:
    dark = np.tri(TILE, dtype=bool) == (half == "south_west")
    return np.where(dark, nearest(dimmed(SHADOW))[tile], tile)


@cache
def _moving() -> list[tuple[int, int, list[Pixels]]]:
    """A tile, the game frames for which each picture shows, and the pictures that follow its own."""
    lid = {name: len(SIDES) + number for name, number in LID.items()}
    turning = [wheel(frame) for frame in range(1, WHEEL_FRAMES)]
    return [
        (lid["water.plain"], 4, [water(frame) for frame in range(1, WAVE_FRAMES)]),
        (lid["water.surf"], 8, [surf(frame) for frame in range(1, WAVE_FRAMES)]),
        (lid["quarter.fountain"], 3, [fountain(frame) for frame in range(1, FOUNTAIN_FRAMES)]),
        *[(SIDE[f"sign.CASINO.{part}"], 8, [tile]) for part, tile in enumerate(wall_sign("CASINO", True))],
        *[(lid[name], 4, [parts[at] for parts in turning]) for at, name in enumerate(WHEEL_PARTS)],
    ]


def frames() -> list[Pixels]:
    """The doors come first, since a block can name only the first few."""
    return door_frames() + [picture for _, _, pictures in _moving() for picture in pictures]


def animations() -> list[Animation]:
    found, first = [], len(SIDES) + len(LIDS) + 2 * DOOR_FRAMES
    for tile, speed, pictures in _moving():
        found.append(Animation(tile, speed, list(range(first, first + len(pictures)))))
        first += len(pictures)
    return found
