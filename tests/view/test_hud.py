"""The signs and the arrow, read back from the picture."""

import numpy as np
import pytest

from gta.formats.citymap import District
from gta.formats.text import write_text
from gta.sim.geometry import EAST, NORTH
from gta.sim.input import Button
from gta.sim.map.districts import compass_part
from gta.view.flat.image import Ink
from gta.view.flat.lettering import Lettering
from gta.view.hud.areas import area_name
from tests.support.scenes import at_the_wheel, stand
from tests.support.signage import (
    BOARD,
    ENGLISH,
    FRENCH,
    INK,
    PLAYER_INK,
    ROOFED,
    after,
    begin,
    font,
    hud_files,
    painted,
    play_of,
    signs,
    spelt,
)
from tests.support.town import BUS, SALOON, STREET, STYLE, files_of, town_plan


def test_the_area_is_named_for_45_frames_even_when_pictures_are_skipped():
    app = begin()
    assert signs(after(app, 45)) == ["North Old Town"]
    assert signs(after(app, 1)) == []


def test_a_sign_is_centred_on_its_board_at_the_top():
    picture = after(begin(), 1)
    rows, columns = np.nonzero(painted(picture, BOARD))
    assert (rows.min(), rows.max(), columns.min(), columns.max()) == (0, 19, 210, 429)
    rows, columns = np.nonzero(painted(picture, INK))
    assert (rows.min(), columns.min(), columns.max()) == (4, 320 - 42, 320 + 40)


def test_another_part_of_town_is_named_but_another_block_is_not():
    app = begin()
    after(app, 50)
    stand(app.game, 16, 22)
    assert signs(after(app, 1)) == []
    stand(app.game, 150, 150)
    assert signs(after(app, 1)) == ["Central Far Bank"]
    stand(app.game, 240, 150)
    assert signs(after(app, 1)) == ["East Far Bank"]


def test_a_press_of_the_button_names_it_again():
    app = begin()
    after(app, 50)
    assert signs(after(app, 45, Button.AREA)) == ["North Old Town"]
    assert signs(after(app, 1, Button.AREA)) == []


def test_a_car_is_named_once_above_the_area_and_not_without_a_text():
    app = begin()
    after(app, 10)
    at_the_wheel(app.game, SALOON, 17, 24)
    assert signs(after(app, 1)) == ["Saloon", "North Old Town"]
    assert signs(after(app, 44)) == ["Saloon"]
    assert signs(after(app, 1)) == []
    at_the_wheel(app.game, BUS, 17, 28)
    assert not painted(after(app, 1), BOARD).any()


@pytest.mark.parametrize(("language", "texts"), [("french", FRENCH), ("German", ENGLISH)])
def test_the_language_is_the_chosen_one_or_else_english_and_the_board_fits_the_text(language, texts):
    app = begin(language=language)
    at_the_wheel(app.game, SALOON, 17, 24)
    picture = after(app, 1)
    assert signs(picture)[0] == texts[f"car{SALOON}"]
    board, text = np.nonzero(painted(picture, BOARD)[3])[0], np.nonzero(painted(picture, INK)[8])[0]
    assert board[0] < text[0] < text[-1] < board[-1] == board[0] + len(board) - 1


@pytest.mark.parametrize(
    ("glyphs", "text", "shown"),
    [
        (None, "Ü-Wagen Straße là", "Ü-Wagen Straße là"),
        (None, "cœur d\u2019Ñandú", "coeur d'Nandú"),
        (None, "a#b\u6f22c", "a b?c"),
        (118, "É é", "É e"),
    ],
)
def test_a_letter_that_the_font_lacks_is_spelt_without_it(glyphs, text, shown):
    image = Lettering({"A.FON": font(glyphs)}, "A.FON").write(text, Ink(np.arange(256)[:, None]))
    assert spelt(image.array()[0, :, 0].tolist()) == shown


@pytest.mark.parametrize("suffix", [".FON", ".FXT"])
def test_without_fonts_or_text_there_are_no_signs(suffix):
    app = begin({name: data for name, data in hud_files().items() if not name.endswith(suffix)})
    at_the_wheel(app.game, SALOON, 17, 24)
    picture = after(app, 1, Button.AREA)
    assert not (painted(picture, BOARD) | painted(picture, INK)).any()


def test_a_style_without_the_hud_s_art_still_plays():
    app = begin(hud_files() | {f"STYLE{STYLE:03}.G24": files_of(town_plan())[f"STYLE{STYLE:03}.G24"]})
    stand(app.game, ROOFED[0] + 5, ROOFED[1])
    picture = after(app, 1)
    app.picture.draw(app.game)
    assert picture.tobytes() == app.display.pixels


def test_an_endless_name_runs_off_the_screen():
    app = begin(hud_files() | {"ENGLISH.FXT": write_text({f"{STYLE:03}area001": "long" * 5000})})
    assert "longlong" in signs(after(app, 1))[0]


@pytest.mark.parametrize(
    ("width", "height", "parts"),
    [
        (6, 6, {(0, 0): "", (5, 5): ""}),
        (7, 6, {(2, 0): "w", (3, 5): "e"}),
        (12, 12, {(5, 5): "nw", (6, 6): "se"}),
        (3, 15, {(0, 4): "n", (0, 5): "c", (0, 9): "c", (0, 10): "s"}),
        (30, 30, {(0, 0): "nw", (15, 0): "n", (29, 15): "e", (15, 15): "c", (0, 29): "sw"}),
    ],
)
def test_a_district_is_divided_by_its_size(width, height, parts):
    district = District(10, 20, width, height, 1, "")
    assert {(x, y): compass_part(district, 10 + x, 20 + y) for x, y in parts} == parts


def test_the_first_district_counts_and_the_whole_city_is_none():
    city = begin().game.city
    city.map.districts = [District(1, 1, 253, 255, 1, ""), District(4, 4, 2, 2, 2, ""), District(4, 4, 5, 5, 1, "")]
    assert [area_name(city, ENGLISH, at, at) for at in (3, 5, 6, 9)] == ["", "Far Bank", "Old Town", ""]


@pytest.mark.parametrize(("heading", "way"), [(NORTH, (-1, 0)), (EAST, (0, 1))])
@pytest.mark.parametrize("driving", [False, True])
def test_a_white_arrow_over_the_roof_shows_where_the_player_faces(heading, way, driving):
    app = begin()
    stand(app.game, ROOFED[0] + 5, ROOFED[1])
    assert not painted(after(app, 1), 255).any()
    if driving:
        at_the_wheel(app.game, SALOON, *ROOFED, heading, STREET)
    else:
        stand(app.game, *ROOFED, heading)
    picture = after(app, 1)
    assert not painted(picture, PLAYER_INK).any()
    arrow = np.argwhere(painted(picture, 255))
    assert arrow.mean(axis=0) == pytest.approx((240, 320), abs=3)
    ahead = (arrow - arrow.mean(axis=0)) @ way
    assert ahead.max() > 1.2 * -ahead.min()


def test_beside_a_jobs_arrow_the_hidden_player_is_a_ring():
    app = begin()
    stand(app.game, *ROOFED, EAST)
    assert painted(after(app, 1), 255)[240, 320]
    app.player.messages.arrow.to_point(0.0, 0.0, 255.0)
    white = painted(after(app, 1), 255)
    assert [white[240 + down, 320 + across] for down, across in ((0, 0), (-10, 0), (9, 0), (0, -10))] == [
        0,
        1,
        1,
        1,
    ]


def test_the_real_fonts_have_every_letter_of_every_language_s_names(demo):
    for language in ("english", "french", "german", "italian"):
        hud = play_of(demo, language=language).hud
        for sign, part in ((hud.car_sign, "car"), (hud.area_sign, "001area")):
            names = [text for key, text in hud.texts.items() if key.removeprefix(part).isdigit() and part in key]
            assert len(names) > 20
            images = [sign.lettering.write(letter) for letter in set("".join(names)) - {" "}]
            assert len({image.rgba for image in images}) == len(images)


def test_the_real_start_is_in_southwest_park(demo):
    app = play_of(demo)
    app.tick(0)
    assert [sign.text for sign in app.hud.signs.showing] == ["Southwest Park"]
