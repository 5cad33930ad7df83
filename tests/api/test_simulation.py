"""The Python interface, in Freeport."""

import json
import re
from pathlib import Path

import numpy as np
import pytest

from gta.api import Button, DataError, OptionError, open_city
from gta.sim.input import BUTTON_BITS
from gta.sim.snapshot import state_hash
from tests.cli.running import gta

RACE = 1002
long = pytest.mark.long


def state(game):
    return state_hash(game.session.game.world)


def drive_off(game):
    game.step(Button.ENTER)
    game.step(frames=60)
    game.step(Button.UP, 20)


@pytest.fixture(scope="module")
def opened():
    game = open_city(coin_run=True, seed=7, size=(128, 96))
    return game, game.copy()


@pytest.fixture
def game(opened):
    game, start = opened
    game.restore(start)
    return game


def test_numpy_s_integers_are_buttons(game):
    start, ends = game.copy(), set()
    for buttons in (Button.UP, 1, np.int64(1), np.uint8(1), np.array(1), np.array([1]), [np.int32(1)]):
        game.restore(start)
        game.step(buttons, np.int16(2))
        assert game.player(np.int8(0)).speed > 0
        assert type(game.session.game.world.players[0].held) is int
        ends.add(game.player())
    assert len(ends) == 1


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda game: game.step(1.0), TypeError, "`buttons` must be an integer, not 1.0"),
        (lambda game: game.step("UP"), TypeError, "not 'UP'"),
        (lambda game: game.step(-1), OptionError, "from 0 to 16,383, not -1"),
        (lambda game: game.step(1 << 14), OptionError, "from 0 to 16,383"),
        (lambda game: game.step([Button.UP, Button.LEFT]), OptionError, "join one player's with"),
        (lambda game: game.step(0, -1), OptionError, "`frames` must be from 0"),
        (lambda game: game.player(1), OptionError, "`player` must be from 0 to 0"),
        (lambda game: game.near(float("nan")), OptionError, "0 or more"),
        (lambda game: game.near("far"), TypeError, "a number"),
        (lambda game: game.sound(), OptionError, "opened with `sound`"),
        (lambda game: game.recording(), OptionError, "opened with `record`"),
        (lambda game: game.restore(b""), TypeError, "what copy"),
        (lambda _: open_city(size=128), TypeError, "a width and a height"),
        (lambda _: open_city(seed=0.5), TypeError, "`seed` must be an integer"),
        (lambda _: open_city(7), TypeError, "`data` must be a path"),
        (lambda _: open_city(traffic="heavy"), OptionError, "one of 'original', 'busy'"),
        (lambda _: open_city(players=2, record=True), OptionError, "has one player"),
        (lambda _: open_city(level="world.json"), OptionError, "needs `coin_run`"),
        (lambda _: open_city(replay=b"{}"), DataError, "not a replay"),
    ],
)
def test_a_bad_argument_is_named_and_changes_nothing(game, call, error, words):
    with pytest.raises(error, match=words):
        call(game)
    assert game.frame == 0


def test_what_is_near_is_within_the_radius_and_in_order(game):
    me, everything = game.player(), game.near(float("inf"))
    assert [each.distance for each in everything] == sorted(each.distance for each in everything)
    assert game.near(3) == [each for each in everything if each.distance <= 3] != []
    coins = [each for each in everything if each.kind == "coin"]
    assert len(coins) == 10
    assert (coins[0].x, coins[0].y) == me.target
    assert coins[0].distance == pytest.approx(np.hypot(coins[0].x - me.x, coins[0].y - me.y))


def test_a_picture_is_the_caller_s_to_keep(game):
    first = game.picture()
    kept = first.copy()
    game.step(Button.UP, 5)
    assert (first.shape, first.dtype) == ((96, 128, 3), np.uint8)
    assert not np.array_equal(game.picture(), first)
    assert np.array_equal(first, kept)


@long
@pytest.mark.parametrize("options", [{"coin_run": True}, {"traffic": "original"}, {"chapter": RACE}])
def test_the_hud_and_the_sound_change_nothing_and_a_restart_is_a_new_opening(options):
    bare, full = open_city(seed=1, **options), open_city(seed=7, hud=True, sound=True, **options)
    bare.step(Button.FIRE, 10)
    bare.restart(np.int64(7))
    for game in bare, full:
        drive_off(game)
    assert state(bare) == state(full)
    assert full.sound().shape == (20 * 945, 2)
    assert full.sound().any()
    assert (bare.picture() != full.picture()).mean() > 0


@long
def test_a_recording_follows_restores_and_gta_run_plays_it(tmp_path):
    game = open_city(coin_run=True, seed=7, record=True)
    start = game.copy()
    drive_off(game)
    driving = game.copy()
    game.restore(start)
    game.step(Button.DOWN, 9)
    game.restore(driving)
    game.step(Button.LEFT | Button.UP, 5)
    (tmp_path / "run").write_bytes(game.recording())
    result = json.loads(gta("run", "--replay", tmp_path / "run", "--json").output)
    assert (result["frames"], result["hashes"]["state"]) == (86, state(game))
    again = open_city(replay=game.recording())
    with pytest.raises(ValueError, match="the replay has the controls"):
        again.step(Button.UP)
    again.step(frames=86)
    assert state(again) == state(game)
    with pytest.raises(OptionError, match="another simulation"):
        again.restore(start)


@long
def test_bots_play_the_seats_that_get_no_buttons():
    game = open_city(chapter=RACE, players=3, autopilot="jobs", size=(128, 96))
    game.step(frames=30)
    game.step([0, Button.RADIO])
    first, second, third = (each.held & BUTTON_BITS for each in game.session.game.world.players)
    assert (first, second) == (0, Button.RADIO)
    assert third not in (first, second)
    assert not np.array_equal(game.picture(0), game.picture(2))
    with pytest.raises(OptionError, match="one player"):
        game.save()


@long
def test_the_examples_of_the_manual_run(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs/python.md").read_text()
    examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert len(examples) == 4
    monkeypatch.chdir(tmp_path)
    exec("\n".join(examples), {})
    assert sorted(path.name for path in tmp_path.iterdir()) == ["street.png", "walk.gtasave", "walk.replay"]
