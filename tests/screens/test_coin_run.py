"""Coin Run's screens and high scores."""

import json
from datetime import UTC, datetime

import pytest

from gta.builder.custom import LevelFiles
from gta.screens.coin_run import CoinRun
from gta.sim.input import Button
from gta.sim.snapshot import state_hash
from gta.sim.state.coins import TIME_ALLOWED
from tests.screens.visit import Visit
from tests.support.levels import level, written
from tests.support.players import player_ped


def start(visit):
    return visit.choose("Start").until("play")


def take(visit, count, frames=0):
    """Moves so many coins to the player, once so much time has gone."""
    game = visit.app.play.game
    game.world.coins.frames = frames
    for coin in game.world.coins.left[:count]:
        coin.x, coin.y, coin.z = player_ped(game).x, player_ped(game).y, player_ped(game).z
    return visit


def collect(visit, count, frames=0):
    return take(visit, count, frames).until("coin_verdict", 100)


def with_level(visit, data):
    stage = visit.app.stage
    CoinRun(stage, visit.app.flow.start_menu, LevelFiles(stage.files, "world.json", data), None, 0).show()
    return visit


def test_the_best_score_and_the_best_time_last(freeport):
    visit = Visit(freeport).choose("Coin Run").until("coin_start")
    assert visit.title.endswith("Best: $0")
    assert collect(start(visit), 3, TIME_ALLOWED - 2).title == "Wasted. Coins: 3/10   $3   2:00. A new record!"
    assert collect(visit.choose("Again"), 10, 699).title == "Completed. Coins: 10/10   $10   0:30. A new record!"
    assert collect(visit.tap("Again"), 10, 1399).title.endswith("1:00. Best: $10  0:30")
    visit.picture()
    assert visit.choose("Next Run").until("play").coin_run["seed"] == 1
    assert visit.again().choose("Coin Run").until("coin_start").title.endswith("Best: $10  0:30")


@pytest.mark.parametrize(("coins", "best"), [(10, "Best: $10  0:30"), (3, "Best: $3")])
def test_a_record_is_kept_when_the_run_is_restarted_before_its_verdict(freeport, coins, best):
    visit = take(start(Visit(freeport, coin_run=True)), coins, 699)
    visit.wait(3)
    assert (visit.screen, visit.app.command("retry"), visit.coins) == ("play", True, 0)
    assert visit.again().choose("Coin Run").until("coin_start").title.endswith(best)


def test_a_link_gives_the_run_that_the_menu_did_and_so_does_a_restart(freeport):
    chosen = (
        Visit(freeport, coin_run=True).go_to("Run").press(Button.LEFT, Button.RIGHT, Button.RIGHT, Button.RIGHT)
    )
    assert chosen.coin_run == {"seed": 2, "chapter": 1}
    linked = start(Visit(freeport, coin_run=True, **chosen.coin_run))
    start(chosen).wait(90, Button.UP)
    assert chosen.app.command("retry")
    assert (chosen.screen, chosen.frames) == ("play", 0)
    assert state_hash(chosen.app.play.game.world) == state_hash(linked.app.play.game.world)


def test_the_clock_stops_for_the_pause_and_the_map_and_a_run_can_be_given_up(freeport):
    visit = start(Visit(freeport, coin_run=True))
    coins = visit.app.play.game.world.coins
    for command in ("pause", "map"):
        visit.app.command(command)
        visit.wait(30)
        assert coins.frames == 0
    assert [kind for kind, _, _ in visit.marks] == ["coins"] * 10 + ["target"]
    assert "log" not in visit.tools
    visit.app.command("back")
    visit.app.command("quit")
    assert visit.press(Button.ENTER).screen == "coin_start"
    assert visit.choose("Back").screen == "start"


def test_each_level_has_its_own_high_score_however_its_file_is_saved(freeport):
    visit = with_level(Visit(freeport), written(level()))
    assert (visit.items, "coin_run" in visit.app.status()) == (["Start", "Back"], False)
    assert collect(start(visit), 3).title.endswith("A new record!")
    resaved = json.dumps(level(), sort_keys=True).encode("utf-8-sig")
    assert with_level(visit, resaved).title.endswith("Best: $3  0:01")
    with_level(visit, written(level("$.$..") | {"highscoreJSON": 7}))
    assert collect(start(visit), 1, TIME_ALLOWED - 2).title.endswith("Best: $7")
    assert Visit(freeport, visit.records, coin_run=True).title.endswith("Best: $0")


@pytest.mark.long
def test_the_same_keys_give_the_same_run_of_the_day_whatever_the_window_and_the_settings(freeport):
    def state(size, settings, day="2027-01-31"):
        visit = Visit(freeport, coin_run=True, day=day)
        visit.app.change_settings(json.dumps({"look": "smooth", **settings}))
        visit.app.resize(*size)
        start(visit).press(Button.ENTER).wait(240, Button.UP)
        return state_hash(visit.app.play.game.world)

    usual = state((320, 180), {})
    assert state((160, 120), {"traffic": "busy", "language": "german"}) == usual
    assert state((120, 260), {"traffic": "original", "calm_camera": True}) == usual
    assert state((640, 180), {}) == usual
    assert state((320, 180), {}, "2027-02-01") != usual


@pytest.mark.long
def test_the_menu_offers_todays_run_by_utc_and_each_day_has_its_own_best(freeport):
    before = datetime.now(UTC).date()
    visit = Visit(freeport, coin_run=True).choose("Run of the Day")
    day = visit.coin_run["day"]
    assert str(before) <= day <= str(datetime.now(UTC).date())
    assert collect(start(visit), 10, 699).items == ["Again", "Back"]
    assert visit.choose("Back").title.endswith("Best: $10  0:30")
    assert visit.choose("Back").title.endswith("Best: $0")
    assert Visit(freeport, visit.records, coin_run=True, day=day).title.endswith("Best: $10  0:30")
    assert Visit(freeport, visit.records, coin_run=True, day="2020-02-29").title.endswith("Best: $0")
