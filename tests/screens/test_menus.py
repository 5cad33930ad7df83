"""The start menu and the options, and what all menus share."""

import json

import numpy as np
import pytest

from gta.formats.tables import Tables, write_tables
from gta.i18n import catalogue
from gta.screens.menu import STILL_AFTER
from gta.screens.start import PATIENCE
from gta.sim.input import Button
from gta.sim.state.score import Result
from gta.sound.menus import Blip
from tests.screens.copies import COLOURS, INK, blip_pitch, whole_game
from tests.screens.visit import Visit
from tests.support.listening import Shelf, loudness, strongest, tone, wav
from tests.support.town import town_files

TOUR = "start options picture credits characters reset rename chapters loading cut_scene results"
SIZES = [(640, 480), (844, 390), (1280, 720), (1260, 540)]


@pytest.fixture
def visit():
    return Visit(whole_game())


class Watched(dict):
    def __init__(self, files):
        super().__init__(files)
        self.read = set()

    def __getitem__(self, name):
        self.read.add(name)
        return super().__getitem__(name)


def tour(visit):
    """Stops at every screen, by taps alone."""
    for taps in ([], ["Options"], ["Picture..."], ["Back", "Back", "Credits"]):
        yield visit.tap(*taps)
    visit.app.point(0.5, 0.5)
    for taps in (["Play"], ["Reset"], ["Cancel", "Rename"], ["OK", "Play"]):
        yield visit.tap(*taps)
    yield visit.tap(visit.items[0])
    yield visit.finish(Result.COMPLETED, 5000)
    if visit.screen == "cut_scene":
        visit.app.point(0.5, 0.5)
        yield visit
    assert visit.tap("Continue").screen == "chapters"


def test_the_first_screen_reads_only_what_it_shows():
    visit = Visit(Watched(whole_game()))
    visit.picture()
    assert visit.files.read == {
        "ENGLISH.FXT",
        "MISSION.INI",
        "F_UPPER.RAW",
        "F_LOWER0.RAW",
        "F_LOGO0.RAW",
        "F_MHEAD.FON",
        "F_MTEXT.FON",
    }


def test_continue_comes_first_while_the_host_offers_it(visit):
    assert (visit.items[0], visit.items[-2:]) == ("Play", ["Options", "Credits"])
    calls = []
    visit.app.offer_continue(lambda: calls.append("resumed"))
    assert visit.press(Button.ENTER).chosen == "Continue"
    assert calls == ["resumed"]
    visit.app.offer_continue(None)
    assert visit.chosen == "Play"


def test_back_is_left_to_the_page_only_on_the_first_screen(visit):
    visit.choose("Options")
    assert [visit.app.command("back"), visit.app.command("back"), visit.screen] == [True, False, "start"]


@pytest.mark.parametrize("size", SIZES)
def test_every_screen_fills_the_display_and_is_reached_by_taps(visit, size):
    visit.app.resize(*size)
    seen = []
    for stop in tour(visit):
        visit.app.display.pixels[:] = bytes(len(visit.app.display.pixels))
        picture = stop.picture()
        seen.append(stop.screen)
        assert picture[:, [0, -1]].any(axis=2).all(), stop.screen
    assert " ".join(seen) == TOUR


@pytest.mark.parametrize("damage", [None, b"", b"\xff" * 100])
def test_no_picture_font_text_or_sound_is_needed(damage):
    """The text is damaged only in a language that the game itself then does not read."""
    extras = [*(whole_game().keys() - town_files().keys()), "MOVIE.SMK", "0.WAV", "PLAYER_A.DAT", "F_KEY.FON"]
    damaged = {name: damage for name in extras if name != "ENGLISH.FXT" and damage is not None}
    stops = [(stop.screen, stop.picture().any()) for stop in tour(Visit(town_files() | damaged))]
    assert stops[-2:] == [("loading", True), ("results", True)]


def test_a_missing_font_is_replaced_by_another():
    files = whole_game()
    del files["F_MHEAD.FON"]
    assert (Visit(files).picture()[:, 200:] == INK).all(axis=2).any()


def test_a_city_that_cannot_be_read_is_refused_with_the_reason():
    files = {name: data for name, data in whole_game().items() if not name.endswith(".G24")}
    visit = Visit(files).choose("Play", "Play", "1").until("refusal")
    assert ".G24: the file is missing" in visit.title
    assert visit.choose("Back").screen == "chapters"


def test_the_logo_turns_and_nothing_is_drawn_in_between(visit):
    frames = []
    for _ in range(48):
        if visit.app.draw():
            frames.append(tuple(visit.picture()[80, 320]))
        visit.wait(1)
    assert frames == [COLOURS[f"F_LOGO{frame}"] for frame in range(8)]


def test_a_menu_that_is_left_alone_stands_still_until_a_button_is_pressed(visit):
    def pictures_in(ticks):
        return sum(visit.app.tick(0) or visit.app.draw() for _ in range(ticks))

    assert pictures_in(STILL_AFTER + 70) > 50
    assert pictures_in(700) == 0
    visit.app.tick(Button.DOWN)
    assert pictures_in(70) > 10


def test_a_held_enter_acts_once_and_a_held_arrow_repeats(visit):
    visit.go_to("Options").wait(100, Button.ENTER)
    assert (visit.screen, visit.chosen) == ("options", "Sound: 4")
    visit.wait(100, Button.RIGHT)
    assert visit.chosen == "Sound: 7"


def test_each_move_has_its_sound(visit):
    for button, blip in ((Button.DOWN, Blip.DOWN), (Button.UP, Blip.UP), (Button.ENTER, Blip.CONFIRM)):
        assert strongest(visit.wait(20, button)) == pytest.approx(blip_pitch(blip), abs=3)
    visit.app.command("back")
    assert strongest(visit.wait(20)) == pytest.approx(blip_pitch(Blip.BACK), abs=3)


def test_the_theme_plays_in_the_menus_at_the_chosen_volume():
    visit = Visit(whole_game(), shelf=Shelf({1: wav(tone(330))}))
    heard = visit.wait(100)
    assert strongest(heard) == 330
    visit.app.change_settings('{"music_volume": 3}')
    assert loudness(visit.wait(100)) == pytest.approx(loudness(heard) / 2, rel=0.05)


def test_options_apply_at_once_and_last(visit):
    visit.app.resize(1280, 720)
    visit.choose("Options").tap("Sound <", "Text >", "Music Mode").choose("Picture", "Look")
    assert (visit.app.display.width, visit.chosen) == (640, "Look: Classic")
    settings = visit.again().app.settings
    assert (settings.sound_volume, settings.text_speed, settings.constant_music) == (3, 3, True)
    assert (settings.look, visit.choose("Look").app.display.width) == ("classic", 1280)


def test_settings_that_are_changed_in_two_tabs_merge():
    first = Visit(whole_game(), play=True)
    first.again().app.change_settings('{"language": "german"}')
    first.app.command("minimap")
    settings = first.again().app.settings
    assert (settings.language, settings.minimap) == ("german", False)


@pytest.mark.parametrize("record", ["[", "[]", '{"sound_volume": 99, "look": [], "language": 3}', b"\xff"])
def test_senseless_settings_change_nothing(visit, record):
    before = visit.app.settings.to_json()
    visit.app.change_settings(record)
    assert visit.app.settings.to_json() == before


@pytest.mark.parametrize(
    ("languages", "items"),
    [
        (["fr-CA", "en"], ["Jouer", "Générique"]),
        (["nl", "DE", "fr"], ["Spielen", "Mitwirkende"]),
        (["it"], ["Play", "Credits"]),
        ([], ["Play", "Credits"]),
    ],
)
def test_the_language_is_at_first_the_browsers_if_the_copy_has_it(languages, items):
    shown = Visit(whole_game(), languages=languages).items
    assert [shown[0], shown[-1]] == items


def test_the_chosen_language_outranks_the_browsers(visit):
    visit.choose("Options").go_to("Language")
    shown = [visit.press(Button.RIGHT).chosen for _ in range(4)]
    assert shown == ["Language: English, uncut", "Langue: Français", "Sprache: Deutsch", "Language: English"]
    assert json.loads(visit.records.get("settings"))["language"] == "english"
    assert Visit(visit.files, visit.records, ["fr"]).items[0] == "Play"


def test_the_credits_are_the_copys_and_then_ours_and_end_by_themselves():
    visit = Visit(whole_game() | {"TABLES.JSON": write_tables(Tables(["Catering", "@Mum"]))}).choose("Credits")
    assert visit.title.startswith("Catering Mum Grand Theft Auto")
    visit.wait(600)
    rows = np.flatnonzero((visit.picture() == INK).all(axis=2).any(axis=1))
    assert 192 <= rows.min() < 230
    visit.until("start", 2000)


def test_left_alone_the_game_plays_itself_until_a_button_is_pressed(visit):
    visit.wait(PATIENCE - 1)
    start = visit.until("attract").player
    visit.wait(300)
    assert visit.player["x"] != start["x"]
    assert visit.press(Button.ENTER).screen == "start"
    assert visit.records.get("progress/town") is None


@pytest.mark.parametrize("language", ["en", "fr", "de", "it"])
def test_the_real_fonts_have_every_letter_of_our_words(demo, language):
    stage = Visit(demo, languages=[language]).app.stage
    ours = [stage.words.t(message) for message in catalogue("german").messages]
    letters = {letter for text in ours for letter in text if letter.isalpha()}
    for font in (stage.scenery.large, stage.scenery.medium):
        assert len({bytes(font.write(letter).rgba) for letter in letters}) == len(letters) > 35


@pytest.mark.parametrize("label", ["Resolution", "Upscaler"])
def test_classic_disables_what_it_ignores_and_says_why(label):
    visit = Visit(whole_game())
    visit.app.flow.start_menu()
    visit.choose("Options", "Picture", "Look").go_to(label)
    before = visit.app.settings.to_json()
    assert visit.press(Button.RIGHT, Button.ENTER).tap(label).chosen == f"{label}: Only in the Smooth look"
    assert visit.app.settings.to_json() == before
    visit.choose("Look", "Look", "Look", label)
    assert "Only" not in visit.chosen
    assert (visit.app.settings.resolution, visit.app.settings.upscaler) != (0, "none")
