"""`gta run --players`."""

import json
import wave

import numpy as np
import pytest
from PIL import Image

from gta.host import headless_match
from tests.cli.running import gta
from tests.multiplayer.sofa import where_coloured

ARENA, RACE = 1001, 1002


def played(*arguments):
    outcome = gta("run", "--json", *arguments)
    assert outcome.error is None
    return json.loads(outcome.output)


def test_the_outputs_have_the_whole_split(tmp_path):
    shot, sound = tmp_path / "split.png", tmp_path / "mix.wav"
    options = "--players", 4, "--chapter", RACE, "--autopilot", "roam", "--frames", 20, "--size", "640x360"
    result = played(*options, "--screenshot", shot, "--wav", sound)
    assert (result["kind"], result["frames"], result["winner"]) == ("race", 20, None)
    assert result["players"][0] == result["player"]
    assert len({(player["x"], player["y"]) for player in result["players"]}) == 4
    picture = np.array(Image.open(shot).convert("RGBA"))
    for player, corner in enumerate([(0, 0), (0, 639), (359, 0), (359, 639)]):
        assert corner in zip(*where_coloured(picture, player), strict=True)
    with wave.open(str(sound)) as mix:
        assert mix.getnframes() == 20 * 945
        assert any(mix.readframes(20 * 945))


@pytest.mark.parametrize(
    ("arguments", "kind", "players"),
    [
        (["--chapter", ARENA], "deathmatch", 2),
        (["--players", 3], "coop", 3),
        (["--players", 2, "--coin-run"], "coin_run", 2),
    ],
)
def test_the_section_decides_the_game(arguments, kind, players):
    result = played("--frames", 1, *arguments)
    assert (result["kind"], len(result["players"])) == (kind, players)


def test_bots_that_find_no_winner_are_stopped(monkeypatch):
    monkeypatch.setattr(headless_match, "AN_HOUR", 5)
    assert gta("run", "--chapter", ARENA, "--autopilot", "jobs").output.startswith("5 frames; no winner yet\n")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--players", 5], "a game is for 1 to 4"),
        (["--players", 0], "a game is for 1 to 4"),
        (["--players", 2, "--save", "out"], "--save cannot be used with --players 2"),
        (["--players", 2, "--record", "out"], "--record cannot be used with --players 2"),
        (["--players", 2, "--load", "in"], "--load cannot be used with --players 2"),
        (["--players", 2, "--replay", "in"], "--replay cannot be used with --players 2"),
        (["--target", 3], "are for a deathmatch"),
        (["--chapter", RACE, "--goal", "score"], "section 1002 is no deathmatch"),
        (["--chapter", ARENA, "--target", 0], "target for kills is from 1"),
        (["--players", 2, "--chapter", 1099], "1099"),
    ],
)
def test_what_cannot_work_is_refused_before_the_run(arguments, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert reason in gta("run", "--screenshot", "end.png", *arguments).error
    assert not list(tmp_path.iterdir())


@pytest.mark.long
@pytest.mark.parametrize(
    "arguments", [["--chapter", ARENA, "--target", 2], ["--chapter", RACE], ["--coin-run"]], ids=str
)
def test_bots_play_to_a_winner(arguments):
    result = played("--players", 4, "--autopilot", "jobs", *arguments)
    assert result["winner"] == result["standings"][0]["player"]
    assert result["result"] is not None


@pytest.mark.long
def test_the_jobs_autopilot_leads_a_coop_game():
    result = played("--players", 2, "--autopilot", "jobs", "--frames", 3000)
    assert result["jobs_passed"] > 0
