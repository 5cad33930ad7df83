"""The C takes any arguments, or raises ValueError. Under `make fuzz`, the sanitisers see the rest."""

from array import array
from random import Random

from gta.formats.errors import DataError
from gta.sim.city.city import City
from gta.view.motion import FINE
from gta.view.scene import CityScene
from gta_ext import flat, images, mixer, movie, upscale
from tests.fuzz.mods import SEEDS, map_rubble

WILD = [0, 1, -1, 255, 256, 65_535, 2**24, -(2**24), 2**31 - 1, -(2**31)]
SIDES = [1, 2, 3, 5, 16, 63, 64, 65, 130]


def seeded(use):
    def attempt(seed):
        try:
            use(Random(seed))
        except ValueError as error:
            raise DataError(error) from error

    return attempt


def number(dice, low, high):
    return dice.choice(WILD) if dice.random() < 0.01 else dice.randint(low, high)


def image(dice):
    width, height = dice.choice(SIDES), dice.choice(SIDES)
    return bytearray(dice.randbytes(4 * width * height)), width, height


def test_the_rasteriser(survives, freeport):
    """Among rubble, from any height, with textures of any size, and now and then as a scene's first picture."""
    city = City(freeport | map_rubble(Random(1), freeport, City(freeport)))
    kept, style = CityScene(city).scene, city.style
    start = next(line for line in city.program.lines if line.kind == "PLAYER")

    def sprite(dice, x, y):
        place = [int(each * FINE) + number(dice, -300 * FINE, 300 * FINE) for each in (x, y, 150)]
        about = number(dice, -70, 450), number(dice, -FINE, 1100 * FINE), dice.randrange(len(style.palette_index))
        moved = [number(dice, -50 * FINE, 50 * FINE) for _ in range(4)]
        numbers = [
            dice.randrange(len(style.sprites)),
            *place,
            *about,
            dice.getrandbits(31),
            dice.randrange(4),
            *moved,
        ]
        return [min(max(each, -(2**31)), 2**31 - 1) for each in numbers]

    def art(dice):
        texels, width, height = image(dice)
        return dice.choice([None, False, (bytes(texels), width, height)])

    def draw(dice):
        scene = CityScene(city).scene if dice.random() < 0.2 else kept
        x, y = (dice.choice([each, each, each, 0, 16_384]) + dice.uniform(-500, 500) for each in (start.x, start.y))
        camera = x, y, 10 ** dice.uniform(1, 4), 10 ** dice.uniform(0, 4)
        sprites = array("i", [each for _ in range(dice.randrange(6)) for each in sprite(dice, x, y)])
        options = {
            name: dice.random() < odds for name, odds in (("smooth", 0.7), ("over", 0.1), ("reference", 0.1))
        }
        scene.use_art(dice.choice([None, lambda *_: art(dice)]))
        scene.draw(*image(dice), camera, sprites, lag=dice.uniform(-1, 1), **options)

    survives(SEEDS, seeded(draw), least=0.2)


def test_flat_drawing(survives):
    def draw(dice):
        place, window = (tuple(number(dice, -200, 300) for _ in range(4)) for _ in range(2))
        flat.stretch(*image(dice), *image(dice), place, window, number(dice, 0, 2))
        flat.fill(*image(dice), place, tuple(dice.randbytes(4)))

    survives(SEEDS, seeded(draw), least=0.2)


def test_the_mixer(survives):
    def mix(dice):
        desk = mixer.Mixer()
        for _ in range(6):
            voice, pcm = number(dice, 0, 2), [dice.randbytes(4 * dice.choice([0, *SIDES])) for _ in range(2)]
            desk.play(voice, pcm[0], dice.choice([8, 16]), number(dice, 1, 2), dice.random() < 0.5)
            desk.adjust(voice, number(dice, 0, 10 ** dice.randrange(7)), number(dice, 0, 127), number(dice, 0, 127))
            if desk.has_room(voice):
                desk.queue(voice, pcm[1])
            desk.mix(bytearray(4 * dice.choice([0, 1, 315])), number(dice, 0, 127), dice.random() < 0.5)

    survives(SEEDS, seeded(mix), least=0.2)


def test_the_movie_decoder(survives):
    def decode(dice):
        pixels, width, height = image(dice)
        if dice.random() < 0.5:
            movie.unpack_sound(
                dice.randbytes(200), 4 * dice.choice(SIDES), dice.choice([8, 16]), dice.randint(1, 2)
            )
        else:
            pictures = movie.Pictures(dice.randbytes(dice.choice(SIDES) * 9), width, height, dice.random() < 0.5)
            pictures.decode(dice.randbytes(dice.choice(SIDES) * 9), bytes(1024), pixels)

    survives(SEEDS, seeded(decode), least=0.2)


def test_the_upscalers_and_dyes(survives):
    def scale(dice):
        texels, width, height = image(dice)
        band, other = sorted(number(dice, 0, height) for _ in range(2)), dice.randbytes(len(texels))
        gains = tuple(number(dice, 0, 1024) for _ in range(3))
        upscale.scale2x(texels, width, height, *band)
        upscale.xbr(texels, width, height, *band, number(dice, 2, 4))
        upscale.resample(texels, width, height, number(dice, 1, 200), number(dice, 1, 200))
        upscale.tint(texels, gains)
        upscale.paint(texels, other, gains)
        upscale.shade(texels, other)
        upscale.overlay(texels, other)

    survives(SEEDS, seeded(scale), least=0.2)


def test_the_filters_and_colours_of_a_mods_pictures(survives):
    def read(dice):
        texels, _, _ = image(dice)
        images.unfilter(number(dice, 0, 4), bytearray(texels), dice.randbytes(len(texels)), number(dice, 1, 8))
        images.nearest_colours(texels, dice.randbytes(768), dice.randbytes(256))

    survives(SEEDS, seeded(read), least=0.2)
