"""Whatever a skin holds, it is refused with `DataError`, or it is drawn and leaves the game as it was."""

from functools import cache

import numpy as np
from hypothesis import strategies as st

from gta.cli.skins.checking import check_skin
from gta.cli.skins.inventory import inventory
from gta.formats.errors import DataError
from gta.formats.sprites import Group
from gta.host.headless import RunOptions, play
from gta.host.skins.disk import DiskSkin
from gta.host.skins.files import find_skins
from gta.view.skins.city_art import CityArt
from tests.fuzz.damage import damaged
from tests.importer.drops import entries, zipped
from tests.support.listening import Shelf
from tests.support.signage import hud_files, hud_style
from tests.support.skinning import PAVEMENT, RED, ROAD, plain, png
from tests.support.town import STYLE

SHARE = 0.2
TOWN = hud_style()
CAR = TOWN.first_sprite(Group.CAR) + 1
STEMS = [ROAD, PAVEMENT, "style009/sprite/25", *[f"style009/sprite/{CAR}"] * 4, "font/STREET2/101", "pictures/CUT0"]
ENDINGS = ["", "", "", "_r0", "_r1", "_mask", "_delta0", "_delta3", "_delta99"]

names = st.builds("{}{}.png".format, st.sampled_from(STEMS), st.sampled_from(ENDINGS))
sides = st.sampled_from([1, 2, 3, 30, 61, 300])
good_images = st.builds(
    lambda width, height, pattern: png(np.resize(np.frombuffer(pattern, np.uint8), (height, width, 4))),
    sides,
    sides,
    st.binary(min_size=1, max_size=9),
)
images = good_images | damaged(png(plain(RED, 9, 9))) | st.binary(max_size=30)
skins = st.dictionaries(names | st.just("skin.ini") | st.text(min_size=1, max_size=9), images, max_size=8)


def require_images(images):
    """A skin whose images are all skipped counts as refused."""
    if not images:
        raise DataError("it has no image that the game can use")


@cache
def slots():
    return inventory(hud_files())


def outcome(worn, upscaler="none"):
    hashes = play(hud_files(), Shelf(), RunOptions(2, size=(160, 120), skins=worn, upscaler=upscaler))["hashes"]
    return hashes["state"], hashes["audio"]


def test_any_skin_is_drawn_and_changes_nothing_else(survives):
    bare = outcome([])

    def attempt(choices):
        files, upscaler, remap, deltas = choices
        found = find_skins("drop", entries({"skin.ini": b""} | files))
        told = []
        worn = [DiskSkin(each, told.append) for each in found]
        texture = CityArt(TOWN, STYLE, worn, upscaler).sprite(CAR, TOWN.first_remap_palette + remap - 1, deltas)
        if texture:
            rgba, width, height = texture
            assert (len(rgba), width <= 120, height <= 240) == (4 * width * height, True, True)
        assert outcome(worn, upscaler) == bare
        verdicts = [check_skin(each, slots(), lambda: None) for each in found]
        assert set(told) <= {error for each in verdicts for error in each.errors}
        require_images([each.images for each in verdicts if each.images])

    choices = st.tuples(skins, st.sampled_from(["none", "xbr"]), st.integers(0, 2), st.integers(0, 4095))
    survives(choices, attempt, SHARE)


def test_a_damaged_zip_is_read_or_refused(survives):
    def attempt(data):
        for skin in find_skins("drop", entries({"a.zip": data})):
            verdict = check_skin(skin, slots(), lambda: None)
            assert verdict.images or verdict.errors
            require_images(verdict.images)

    survives(damaged(zipped({"skin.ini": b"name = A", f"{ROAD}.png": png(plain(RED))})), attempt, SHARE)
