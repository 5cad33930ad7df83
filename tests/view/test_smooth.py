"""The Smooth look's pixels. tests/pyodide runs these against wasm's SIMD too."""

from itertools import product
from random import Random

import numpy as np
import pytest

from gta.autopilot.roam import Roamer
from gta.sim.city.city import City
from gta.sim.geometry import BLOCK
from gta.sim.map.terrain import FIELD
from gta.sim.modes.chapter import new_game
from gta.sim.step import step
from gta.view.display import Display, Look
from gta.view.picture import Picture
from tests.support.jumble import jumbled_town, scattered_sprites, settled
from tests.support.scenes import park, stand, start
from tests.support.skinning import BLUE, RED, ROAD, HeldSkin, plain
from tests.support.town import FENCE, GRASS, SALOON, STREET, STYLE, TARMAC, town_plan

SIZES = [(333, 187), (640, 480), (1261, 541), (17, 5), (3, 40)]


def pixels_of(picture):
    display = picture.display
    return np.frombuffer(display.pixels, np.uint8).reshape(display.height, display.width, 4).astype(np.int32)


def look(game, size, look=Look.SMOOTH, skin=None, reference=False):
    picture = Picture(game.city, Display(look, *size))
    picture.display.skin_set.wear([HeldSkin(skin)] if skin else [])
    picture.sprites.transparency = not skin
    picture.draw(game, reference=reference)
    return pixels_of(picture)


@pytest.fixture(scope="module")
def jumble():
    return jumbled_town()


def noise(rng, solid):
    width, height = rng.choice([(96, 80), (7, 13), (30, 200)])
    pixels = np.frombuffer(rng.randbytes(4 * width * height), np.uint8).reshape(height, width, 4).copy()
    pixels[: height // 2, : width // 2, 3] = 0
    pixels[height // 2 :, width // 2 :, 3] = 255
    pixels[:, :, 3] |= 255 * solid
    return pixels.tobytes(), width, height


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_the_fast_paths_equal_the_reference_from_any_camera(jumble, width, height):
    rng, scene, camera = Random(width), Picture(jumble.city).scene, jumble.world.players[0].camera
    scene.use_art(lambda is_sprite, number, *_: noise(rng, not is_sprite and number != FENCE))
    for _ in range(8):
        x, y = camera.x + rng.uniform(-99, 99), camera.y + rng.uniform(-99, 99)
        lens = x, y, rng.uniform(16, 500), height * rng.uniform(0.3, 2) + 1
        sprites, lag = scattered_sprites(jumble, rng), rng.uniform(-1, 1)
        fast, slow = bytearray(b"\1" * 4 * width * height), bytearray(4 * width * height)
        scene.draw(fast, width, height, lens, sprites, smooth=True, lag=lag)
        scene.draw(slow, width, height, lens, sprites, smooth=True, lag=lag, reference=True)
        assert np.array_equal(np.frombuffer(fast, np.uint32), np.frombuffer(slow, np.uint32))
        assert len(set(fast)) > 3


def test_sprites_can_be_laid_over_a_picture_that_another_look_drew(jumble):
    camera, sprites = jumble.world.players[0].camera, scattered_sprites(jumble, Random(1))
    first, later = bytearray(4 * 320 * 240), bytearray(4 * 320 * 240)
    lens, fresh, used = (camera.x, camera.y, 200, 300), Picture(jumble.city).scene, Picture(jumble.city).scene
    used.draw(bytearray(later), 320, 240, lens, b"", smooth=True)
    fresh.draw(first, 320, 240, lens, sprites, smooth=True, over=True)
    used.draw(later, 320, 240, lens, sprites, smooth=True, over=True)
    assert first == later
    assert any(first)


def gap_to_classic(game):
    """The mean difference of a channel. Classic's whole numbers put it up to three pixels right and down."""
    small = look(game, (2560, 1920)).reshape(480, 4, 640, 4, 4).sum(axis=(1, 3), dtype=np.int32)[:-3, :-3, :3] // 16
    classic = look(game, (640, 480), Look.CLASSIC)[:, :, :3]
    return min(np.abs(small - classic[y : y + 477, x : x + 637]).mean() for x, y in product(range(4), repeat=2))


def test_scaled_down_it_is_close_to_classic(jumble):
    assert gap_to_classic(jumble) < 3


@pytest.mark.long
def test_along_a_drive_in_the_real_city(demo):
    game = new_game(City(demo))
    pilot = Roamer(game.city, 0)
    for _ in range(6):
        for _ in range(150):
            step(game, [pilot.keys(game)])
        assert gap_to_classic(game) < 14
        assert np.array_equal(look(game, (2560, 1920)), look(game, (2560, 1920), reference=True))


def flat_colours(scene, colours):
    """Each tile in one colour: its own if it has one, or else white."""
    scene.use_art(lambda _, number, *rest: (bytes(colours.get(number, [255] * 4)) * 4, 2, 2))


def test_no_crack_opens_between_roofs_walls_and_ground():
    """The ground has nothing under it and the buildings are hollow, so a crack would be black."""
    plan, rng = town_plan(), Random(2)
    for _ in range(40):
        x, y = rng.randrange(143, 158), rng.randrange(143, 158)
        plan.building(x, y, rng.randrange(1, 5))
        plan.put(x, y, STREET + 1)
    plan.put(slice(120, 180), slice(120, 180), STREET + 2)
    scene = Picture(start(plan).city).scene
    flat_colours(scene, {})
    for turn in range(40):
        width, height = SIZES[turn % 3]
        x, y = (rng.uniform(146, 154) * BLOCK for _ in range(2))
        # In every other turn, edges fall exactly on the centres of pixels.
        lens = (x, y, rng.uniform(16, 400), height * 1.1) if turn % 2 else (x // 32 * 32, y // 32 * 32, 64, 320)
        pixels = bytearray(4 * width * height)
        scene.draw(pixels, width, height, lens, b"", smooth=True)
        assert pixels.count(255) == len(pixels)


@pytest.mark.parametrize("rising", range(4))
def test_no_crack_opens_along_a_ramp(rising):
    plan = town_plan()
    for part in range(8):
        along = 147 + (part if rising % 2 else 7 - part)
        x, y = (slice(149, 152), along) if rising < 2 else (along, slice(149, 152))
        plan.ramp(x, y, 9 + 8 * rising + part)
        plan.put(x, y, STREET + 1)
    plan.put(slice(120, 180), slice(120, 180), STREET + 2)
    scene, rng = Picture(start(plan).city).scene, Random(3)
    flat_colours(scene, {})
    for _ in range(8):
        lens = rng.uniform(149.2, 151.8) * BLOCK, rng.uniform(149.2, 151.8) * BLOCK, 100, 300
        pixels = bytearray(4 * 641 * 481)
        scene.draw(pixels, 641, 481, lens, b"", smooth=True)
        assert pixels.count(255) == len(pixels)


def colours_in(pixels):
    return {tuple(each) for each in np.unique(pixels.reshape(-1, 4), axis=0).tolist()}


def test_no_tile_bleeds_into_the_next_or_wraps_round():
    plan = town_plan()
    plan.floor(151, 150, FIELD, TARMAC)
    game = settled(plan)
    stand(game, 20, 20)
    halves = np.hstack([plain(RED, 32), plain(BLUE, 32)])
    picture = Picture(game.city, Display(Look.SMOOTH, 400, 300))
    picture.display.skin_set.wear([HeldSkin({ROAD: halves, f"style{STYLE:03}/lid/{GRASS}": plain((0, 9, 0, 255))})])
    picture.draw(game)
    picture.scene.draw(
        picture.display.pixels, 400, 300, (151.47 * BLOCK, 150.52 * BLOCK, 64, 999), b"", smooth=True
    )
    seen = pixels_of(picture)
    assert {green for _, green, _, _ in colours_in(seen)} == {0, 9}
    row = seen[150][seen[150, :, 1] == 0]
    assert (tuple(row[0]), tuple(row[-1])) == (RED, BLUE)
    assert len(colours_in(row)) > 3


def test_a_sprites_edge_is_soft_and_takes_nothing_from_its_clear_texels():
    game = settled(town_plan())
    park(game, SALOON, 152, 150, 100)
    art = plain((0, 255, 0, 0))
    art[8:-8, 8:-8] = RED
    skin = {f"style{STYLE:03}/sprite/{number}": art for number in range(len(game.city.style.sprites))}
    seen = colours_in(look(game, (640, 480), skin=skin | {f"style{STYLE:03}/lid/{GRASS}": plain(BLUE)}))
    assert {green for _, green, _, _ in seen} == {0}
    assert all(red + blue >= 245 and alpha == 255 for red, _, blue, alpha in seen)
    assert len(seen) > 20


def test_a_wide_picture_shows_more_of_the_city_at_the_same_scale(jumble):
    narrow = look(jumble, (640, 480))
    jumble.world.players[0].camera.shape = 36
    wide = look(jumble, (1120, 480))
    jumble.world.players[0].camera.shape = 0
    assert (np.abs(wide[:, 240:880] - narrow) > 2).mean() < 0.001
    assert wide[:, [0, -1], :3].any(axis=2).all()
