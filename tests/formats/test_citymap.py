from struct import pack

import numpy as np
import pytest

from gta.formats.citymap import District, Placement, Route, read_map, write_map
from gta.formats.errors import DataError
from tests.formats import samples

COLUMNS = 28 + 4 * 256 * 256


def packed_by_hand(first_block=bytes(8)):
    """Empty but for two blocks at x 1, y 0."""
    index = pack("<2I", 0, 2).ljust(4 * 256 * 256, b"\0")
    columns = pack("<4H", 6, 4, 1, 0)
    blocks = first_block + bytes([0x20, 0x40, 8, 1, 2, 3, 4, 5])
    placements = pack("<3HBB3H", 64, 128, 255, 9, 130, 768, 0, 0)
    routes = bytes([1, 254, 7, 8, 4])
    services = b"".join(bytes([number, 2, 3]).ljust(18, b"\0") for number in range(1, 7))
    districts = bytes([1, 2, 3, 4, 5]) + b"Docks\0junk".ljust(30, b"\0")
    header = pack("<IBBxx5I", 331, 2, 0, *map(len, (routes, placements, columns, blocks, districts)))
    return header + index + columns + blocks + placements + routes + services + districts


def test_reads_the_documented_layout():
    city = read_map("A.CMP", packed_by_hand())
    assert city.style == 2
    assert np.argwhere(city.cells).tolist() == [[4, 0, 1]]
    assert city.blocks[city.cells[4, 0, 1]].tolist() == (0x4020, 8, 1, 2, 3, 4, 5)
    assert city.placements == [Placement(64, 128, 255, 9, 2, 768, True)]
    assert city.routes == [Route(254, [(7, 8, 4)])]
    assert (city.police_stations, city.hospitals, city.fire_stations) == ([(1, 2, 3)], [(2, 2, 3)], [(5, 2, 3)])
    assert city.districts == [District(1, 2, 3, 4, 5, "Docks")]


def test_block_zero_is_air_even_where_the_file_starts_with_a_solid_one():
    city = read_map("A.CMP", packed_by_hand(first_block=bytes([0x50, 0, 0, 0, 0, 0, 0, 9])))
    assert city.blocks["lid"][city.cells[:, 0, 1]].tolist() == [0, 0, 0, 0, 5, 9]
    assert not city.cells[:, 0, 0].any()


def test_a_written_map_reads_back():
    city = samples.city()
    back = read_map("A.CMP", write_map(city))
    assert np.array_equal(back.cells, city.cells)
    assert back.blocks.tolist() == city.blocks.tolist()
    for part in ("style", "placements", "routes", "police_stations", "hospitals", "fire_stations", "districts"):
        assert getattr(back, part) == getattr(city, part)


@pytest.mark.parametrize(
    ("offset", "new", "cause"),
    [
        (0, pack("<I", 330), "version is 330"),
        (12, pack("<I", 13), "not a multiple of 14"),
        (16, pack("<I", 1 << 31), "cut short"),
        (28, pack("<I", 8), "points outside the columns"),
        (28, pack("<I", 1), "points outside the columns"),
        (COLUMNS, pack("<H", 7), "impossible height"),
        (COLUMNS + 2, pack("<H", 0), "impossible height"),
        (COLUMNS + 4, pack("<H", 2), "uses block 2, but there are only 2"),
    ],
)
def test_damage_is_named(offset, new, cause):
    with pytest.raises(DataError, match=f"^A.CMP: .*{cause}"):
        read_map("A.CMP", samples.patched(packed_by_hand(), offset, new))


def test_liberty_city_has_its_published_counts(demo):
    city = read_map("NYC.CMP", demo["NYC.CMP"])
    assert (city.style, len(city.blocks), len(city.placements), len(city.routes)) == (1, 5318, 3015, 52)
    assert np.array_equal(read_map("NYC.CMP", write_map(city)).cells, city.cells)
