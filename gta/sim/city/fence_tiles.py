"""Which side tiles block movement when they are on a thin wall."""

from typing import Final

from gta.formats.style import Style
from gta.sim.city.profile import Profile

# Only the lowest rows of a tile are in anyone's way; a sign hangs above them.
LOW_ROWS: Final = 20
THIN_POST: Final = 8
WHOLE: Final = (0, 64)
CLEAR: Final = (0, 0)


def side_spans(style: Style, profile: Profile) -> list[tuple[int, int]]:
    """For each side tile, the first of its columns that is in the way, and the one after the last.

    In the style that the profile's list was made for, only the listed tiles and thin posts are in the way.
    """
    filled = style.tiles[1 : style.side_count, -LOW_ROWS:].any(axis=1)
    spans = [CLEAR] + [_span(columns.tobytes()) for columns in filled] + [CLEAR] * 256
    if style.side_count == profile.side_tiles:
        for tile, (start, end) in enumerate(spans):
            if not 0 < end - start <= THIN_POST:
                spans[tile] = WHOLE if tile in profile.fence_tiles else CLEAR
    if profile.hidden_side:
        spans[profile.hidden_side] = WHOLE
    return spans


def _span(filled: bytes) -> tuple[int, int]:
    return (filled.find(1), filled.rfind(1) + 1) if 1 in filled else CLEAR
