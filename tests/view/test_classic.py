"""The Classic look's pixels, which no fast path may change. tests/pyodide runs these too."""

from random import Random
from zlib import crc32

import pytest

from gta.view.picture import Picture
from tests.support.jumble import jumbled_town, scattered_sprites
from tests.support.players import the_player


@pytest.fixture(scope="module")
def jumble():
    return jumbled_town()


def drawn(scene, size, lens, sprites, before):
    pixels = bytearray([before]) * (4 * size[0] * size[1])
    scene.draw(pixels, *size, lens, sprites)
    return pixels


@pytest.mark.parametrize(
    ("size", "heights", "checksum"),
    [
        pytest.param((640, 480), (16, 200), 0x4E6115D4, id="magnified"),
        pytest.param((333, 187), (200, 900), 0xEAE553FE, id="shrunk"),
        pytest.param((160, 120), (4000, 9000), 0xE74F4C53, id="thousands of faces"),
        pytest.param((17, 5), (16, 500), 0xEFC221B0, id="tiny"),
        pytest.param((3, 40), (16, 500), 0x3584F9E1, id="narrow"),
    ],
)
def test_a_picture_is_what_painting_every_face_in_turn_gives(jumble, size, heights, checksum):
    """The checksums are from fillers that cleared the frame, and then drew each face whole, from back to front."""
    rng, scene, camera, found = Random(size[0]), Picture(jumble.city).scene, the_player(jumble).camera, 0
    for _ in range(8):
        x, y = camera.x + rng.uniform(-99, 99), camera.y + rng.uniform(-99, 99)
        lens, sprites = (x, y, rng.uniform(*heights), size[1] * rng.uniform(0.5, 2)), scattered_sprites(jumble, rng)
        pixels = drawn(scene, size, lens, sprites, 0)
        assert pixels == drawn(scene, size, lens, sprites, 77)
        found = crc32(pixels, found)
    assert found == checksum


@pytest.mark.parametrize("height", [100, 5000])
def test_beyond_the_map_it_is_black(jumble, height):
    pixels = drawn(Picture(jumble.city).scene, (64, 48), (0, 0, height, 99), b"", 77)
    assert pixels[: 4 * 64 * 20] == b"\0\0\0\xff" * 64 * 20
    assert pixels[-4:-1] not in (bytes(3), bytes([77] * 3))
