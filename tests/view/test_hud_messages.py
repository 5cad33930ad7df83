"""What the player is told and what the player has, read back from the picture."""

from functools import cache
from itertools import groupby

import numpy as np
import pytest

from gta.formats.font import Font, write_font
from gta.formats.text import write_text
from gta.sim.combat.bombs import fit_bomb
from gta.sim.combat.inventory import give_weapon, start_frenzy
from gta.sim.input import Button
from gta.sim.messages import cancel_countdown, send_message, start_countdown, wipe_briefs
from gta.sim.police.wanted import commit, raise_wanted_level
from gta.sim.scoring.points import add_points_at
from gta.sim.snapshot import state_hash
from gta.sim.state.car import Bomb
from gta.sim.state.criminal_record import Crime
from gta.sim.state.messages import Channel
from gta.sim.state.ped import PedState, Weapon
from gta.sim.state.score import ChapterProgress
from gta.view.flat.lettering import LETTERS
from tests.support.players import player_ped, the_player
from tests.support.scenes import at_the_wheel, stand
from tests.support.signage import (
    ARROW_TIP,
    BOARD,
    INK,
    PLAYER_INK,
    after,
    begin,
    font,
    hud_files,
    painted,
    play_of,
    spelt,
)
from tests.support.town import OPEN_FIELD, SALOON

LANGUAGES = ("english", "french", "german", "italian")
TEXTS = {
    "1": "Go to the docks",
    "2": "Mind the gap",
    "3": "Très bien, Straße à vous",
    "4": "word " * 30,
    "5": "Left",
    "6": "Press {fire} or {horn}",
    "cost": "That is $%s, or %d",
    "4003": "BUSTED!",
    "bomb_set": "Bang in",
    "paused": "Paused",
    "target_score": "Target",
    "missions-comp": "Jobs",
    "secrets_found": "Secrets",
    "quit1": "Leave?",
    "m22incomplete": "Coward",
    "Score": "Score",
    "rtn-key": "Enter",
    "Play": "Play",
    "crimes": "Record",
    "crimeMUR": "Murder",
    "crimeCAR": "Theft",
}


@cache
def files():
    """A digit is a bar of the colour of the same digit in a text font, and `x` likewise."""
    bars = [np.full((8, 6), LETTERS.index(digit) + 1, np.uint8) for digit in "0123456789x"]
    for bar in bars:
        bar[:, -1] = 0
    digits = write_font(Font(8, bars, np.zeros((256, 3), np.uint8)))
    fonts = dict.fromkeys(("SCORE2.FON", "MISSMUL2.FON", "EXPSCOR2.FON"), digits)
    return hud_files() | fonts | {"PAGER2.FON": font(118), "BIG2.FON": font(118), "ENGLISH.FXT": write_text(TEXTS)}


@pytest.fixture
def app():
    app = begin(files())
    stand(app.game, *OPEN_FIELD)
    return app


def lines(picture, ink=INK):
    """From the top down. A text font's glyphs have runs of spaces only between words."""
    rows = np.where(painted(picture, ink), picture[..., 0], 0).tolist()
    return [line for line, _ in groupby(spelt(row) for row in rows) if line]


def icons(picture):
    return {number for number in np.unique(picture[painted(picture, BOARD)][:, 0]).tolist() if number >= 28}


@pytest.mark.parametrize(
    ("channel", "icon"),
    [(Channel.SPEECH, 35), (Channel.PHONE, 36), (Channel.MOBILE, 37), (Channel.HELP, 39), (Channel.FRENZY, 40)],
)
def test_a_subtitle_has_its_icon_and_lasts_by_its_length(app, channel, icon):
    send_message(app.game, the_player(app.game), channel, "3")
    picture = after(app, len(TEXTS["3"]) + 25)[400:]
    assert (lines(picture), icons(picture)) == ([TEXTS["3"]], {icon})
    assert lines(after(app, 1)) == []


def test_the_speed_of_text_changes_the_picture_but_not_the_world():
    slow, fast = begin(files(), text_speed=1), begin(files(), text_speed=3)
    for each in (slow, fast):
        send_message(each.game, the_player(each.game), Channel.PHONE, "1")
    assert (lines(after(slow, 60)), lines(after(fast, 60))) == ([TEXTS["1"]], [])
    assert state_hash(slow.game.world) == state_hash(fast.game.world)


def test_a_long_subtitle_is_wrapped_between_words(app):
    send_message(app.game, the_player(app.game), Channel.PHONE, "4")
    assert [line.split() for line in lines(after(app, 1))] == [["word"] * 20, ["word"] * 10]


def test_talk_goes_before_help_and_waits_for_other_talk_and_can_be_repeated(app):
    for channel, key in ((Channel.HELP, "2"), (Channel.PHONE, "1"), (Channel.MOBILE, "3"), (Channel.HELP, "2")):
        send_message(app.game, the_player(app.game), channel, key)
    assert [lines(after(app, 40)) for _ in range(3)] == [[TEXTS["1"]], [TEXTS["3"]], []]
    assert lines(after(app, 1, Button.LAST_BRIEF)) == [TEXTS["3"]]


def test_numbers_fill_a_text_and_an_unknown_key_shows_nothing(app):
    for channel in Channel.PHONE, Channel.PAGER, Channel.BIG:
        send_message(app.game, the_player(app.game), channel, "9999")
    send_message(app.game, the_player(app.game), Channel.ZONE, "cost", [500, 7])
    picture = after(app, 1)
    assert (lines(picture), icons(picture)) == (["That is $500, or 7"], set())


def test_the_pager_scrolls_each_message_through_in_capitals(app):
    send_message(app.game, the_player(app.game), Channel.PAGER, "1")
    send_message(app.game, the_player(app.game), Channel.PAGER, "2")
    assert lines(after(app, 3)) == ["GO"]
    assert lines(after(app, 22)) == ["GO TO THE DOCKS"]
    assert lines(after(app, 52)) == ["MIND THE GAP"]
    assert icons(after(app, 30)) == set()
    assert lines(after(app, 25, Button.LAST_PAGE)) == ["MIND THE GAP"]


def test_a_countdown_stays_on_the_pager_until_it_ends_or_is_cancelled(app):
    start_countdown(the_player(app.game), 7, "5", 3)
    assert [lines(after(app, 24)) for _ in range(4)] == [["LEFT 3"], ["LEFT 2"], ["LEFT 1"], []]
    start_countdown(the_player(app.game), 7, "5", 30)
    cancel_countdown(the_player(app.game), 8)
    assert 28 in icons(after(app, 1))
    cancel_countdown(the_player(app.game), 7)
    assert icons(after(app, 1)) == set()


def test_wiping_the_briefs_clears_the_pager_and_the_subtitles(app):
    start_countdown(the_player(app.game), 7, "5", 30)
    for channel in (Channel.PAGER, Channel.PHONE, Channel.MOBILE):
        send_message(app.game, the_player(app.game), channel, "1")
    assert {28, 37} <= icons(after(app, 1))
    wipe_briefs(app.game, the_player(app.game))
    assert icons(after(app, 1)) == set()


def test_a_big_message_has_three_lines_at_most_and_an_urgent_one_is_not_replaced(app):
    send_message(app.game, the_player(app.game), Channel.URGENT, "3")
    send_message(app.game, the_player(app.game), Channel.BIG, "2")
    assert lines(after(app, 5 * len(TEXTS["3"]))) == ["TRÈS", "BIEN,", "STRAßE À VOUS"]
    assert lines(after(app, 1)) == []


def test_the_score_rolls_up_beside_the_lives_and_the_multiplier(app):
    assert lines(after(app, 1), PLAYER_INK) == ["4x0", "1x"]
    player = the_player(app.game)
    player.score, player.lives, player.multiplier = 130, 2, 12
    assert lines(after(app, 4), PLAYER_INK) == ["2x110", "2x000", "12x"]
    assert lines(after(app, 20), PLAYER_INK) == ["2x130", "12x"]


def test_points_pop_up_where_they_were_earned_and_swell(app):
    after(app, 60)
    ped = player_ped(app.game)
    add_points_at(the_player(app.game), 250, ped.x + 50, ped.y, ped.z)
    young, old = (painted(after(app, frames)[100:], PLAYER_INK) for frames in (2, 15))
    scale = 320 / the_player(app.game).camera.half_width(ped.z)
    for pixels in (young, old):
        assert np.argwhere(pixels).mean(axis=0) == pytest.approx((140, 320 + 50 * scale), abs=4)
    assert old.sum() > 9 * young.sum()
    assert lines(after(app, 5)[100:], PLAYER_INK) == []


@pytest.mark.parametrize("level", [1, 4])
def test_there_is_a_head_for_each_wanted_level(app, level):
    raise_wanted_level(app.game, the_player(app.game), level)
    assert np.count_nonzero(painted(after(app, 1), BOARD)[0]) == 16 * level


def test_the_weapon_and_the_items_are_down_the_left(app):
    give_weapon(app.game, the_player(app.game), Weapon.MACHINE_GUN, 7)
    inventory = the_player(app.game).inventory
    inventory.armour, inventory.jail_card, inventory.speed_frames = 2, True, 100
    assert icons(after(app, 1)) == {31, 43, 45, 47}
    picture = after(app, 2)
    assert (icons(picture), lines(picture)) == ({31, 44, 46, 48}, ["07", "2"])


def test_the_job_s_clock_shows_minutes_and_seconds_and_turns_red_at_the_end(app):
    def clock(seconds):
        the_player(app.game).messages.timer = seconds * 25
        picture = after(app, 1)[:30, 270:370]
        return lines(picture), np.count_nonzero(picture[..., 0] > 2 * picture[..., 1].astype(int) + 40) > 1000

    assert [clock(91), clock(9)] == [(["1:31"], False), (["0:09"], True)]


def test_a_frenzy_weapon_blinks(app):
    start_frenzy(app.game, the_player(app.game), Weapon.FLAMETHROWER, 500)
    assert [icons(after(app, 1)) for _ in range(5)] == [{33}, {33}, set(), set(), {33}]


def test_a_lit_fuse_is_counted_down(app):
    fit_bomb(at_the_wheel(app.game, SALOON, *OPEN_FIELD), Bomb.TIMED, the_player(app.game).ped)
    assert "Bang in 5" in lines(after(app, 2, Button.FIRE))
    assert "Bang in 3" in lines(after(app, 50))


def test_the_arrow_circles_the_player_and_slides_out_to_a_target_in_view(app):
    def middle_and_tip():
        picture = after(app, 60)[100:]
        arrow = painted(picture, PLAYER_INK)
        tip = arrow & (picture[..., 0] == ARROW_TIP)
        return [np.argwhere(pixels).mean(axis=0) - (140, 320) for pixels in (arrow, tip)]

    ped, arrow = player_ped(app.game), the_player(app.game).messages.arrow
    arrow.to_point(ped.x - 3000, ped.y, ped.z)
    middle, tip = middle_and_tip()
    assert tip[1] < middle[1] < -60 < 3 > abs(middle[0])
    arrow.to_point(ped.x + 160, ped.y, ped.z)
    middle, tip = middle_and_tip()
    assert tip[1] > middle[1] == pytest.approx(128 * 320 / the_player(app.game).camera.half_width(ped.z), abs=3)
    arrow.off()
    assert not painted(after(app, 1)[100:], PLAYER_INK).any()


def test_the_charges_are_read_out_after_an_arrest(app):
    for crime in (Crime.MURDER, Crime.CAR_THEFT, Crime.MURDER):
        commit(app.game, the_player(app.game), crime, 0, 0)
    player_ped(app.game).become(PedState.ARRESTED)
    assert lines(after(app, 2)) == ["BUSTED!"]
    picture = after(app, 50)
    assert (lines(picture), icons(picture)) == (["Record: 1 Theft, 2 Murder."], {38})


def picture_of(app):
    return np.frombuffer(app.display.pixels, np.uint8).reshape(app.display.height, app.display.width, 4)


def test_the_pause_screen_stops_the_game_and_says_how_it_stands(app):
    app.game.world.progress = ChapterProgress(5000, False, 2, 11, 1, 7)
    commit(app.game, the_player(app.game), Crime.MURDER, 0, 0)
    after(app, 1)
    before = state_hash(app.game.world)
    app.pause()
    assert [app.tick(int(Button.UP | Button.FIRE)) and app.draw() for _ in range(6)] == [True] + [False] * 5
    standing = ["Score : 0", "Target 5000", "Jobs 2/11", "Secrets 1/7", "Record: 1 Murder."]
    assert lines(picture_of(app)) == ["Paused", *standing, "Press Enter to play on"]
    assert (state_hash(app.game.world), app.status()["pause"], any(app.samples)) == (before, "paused", False)
    app.resume()
    assert (lines(after(app, 1)), app.status()["frames"]) == ([], 2)


def test_prompts_name_the_buttons_of_the_device_in_use(app):
    send_message(app.game, the_player(app.game), Channel.PHONE, "6")
    assert lines(after(app, 1)[400:]) == ["Press Fire or Horn"]
    after(app, 60)
    app.display.button_names = {"confirm": "A", "back": "B", "fire": "X", "horn": "Y"}
    send_message(app.game, the_player(app.game), Channel.PHONE, "6")
    assert lines(after(app, 1)[400:]) == ["Press X or Y"]
    app.ask_to_quit()
    assert lines(after(app, 1)[:400]) == ["Leave?", "Press A to give up", "Press B to play on"]


def test_enter_at_the_quit_prompt_abandons_the_chapter(app):
    the_player(app.game).score = 40
    app.ask_to_quit()
    prompt = ["Leave?", "Press Enter to give up", "Press Esc to play on"]
    assert (lines(after(app, 1)), app.status()["result"]) == (prompt, None)
    shown = lines(after(app, 5, Button.ENTER))
    assert (shown[:2], app.status()["result"]) == (["Coward", "Score : 40"], "abandoned")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_real_fonts_have_each_accented_letter_and_the_real_texts_fit(demo, language):
    hud = play_of(demo, language=language).hud
    briefs = [text for key, text in hud.texts.items() if key.isdigit()]
    letters = {letter for letter in "".join(briefs) if letter.isalpha()} - {"œ"}
    for lettering, wanted in ((hud.plain, letters), (hud.pager.lettering, {each.lower() for each in letters})):
        assert len({lettering.write(letter).rgba for letter in wanted}) == len(wanted) > 25
    assert max(hud.plain.width(line) for text in briefs for line in hud.plain.wrap(text, 574)) <= 574
