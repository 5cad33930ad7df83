"""`gta run --coin-run`."""

import json

import pytest

from tests.cli.running import gta
from tests.support.levels import level, written


def run(*arguments):
    outcome = gta("run", "--json", *arguments)
    assert outcome.error is None
    return json.loads(outcome.output)


@pytest.fixture
def ring(tmp_path):
    (tmp_path / "ring.json").write_bytes(written(level()))
    return tmp_path / "ring.json"


def test_the_autopilot_completes_a_level_and_its_replay_does_the_same(ring, tmp_path):
    played = run("--coin-run", ring, "--autopilot", "jobs", "--record", tmp_path / "run")
    assert (played["result"], played["coins"], played["player"]["score"]) == ("completed", 3, 3)
    assert run("--coin-run", ring, "--replay", tmp_path / "run")["hashes"] == played["hashes"]


def test_the_seed_chooses_the_run_in_freeport():
    first, again, other = (run("--coin-run", "--frames", 1, "--seed", seed) for seed in (5, 5, 6))
    assert first == again
    assert first["player"]["x"] != other["player"]["x"]
    assert "0 coins found, still running" in gta("run", "--coin-run", "--frames", 1).output


def test_a_bad_level_is_refused_by_its_field(ring):
    assert "put --coin-run before a level" in gta("run", ring).error
    world = level()
    world["carsJSON"][1]["carPosition"]["y"] = "up"
    ring.write_bytes(written(world))
    assert "ring.json: carsJSON[1].carPosition.y must be a number" in gta("run", "--coin-run", ring).error
    assert "absent.json" in gta("run", "--coin-run", ring.with_name("absent.json")).error


@pytest.mark.long
def test_the_autopilot_allows_for_the_traffic_of_a_wide_view():
    assert run("--coin-run", "--autopilot", "jobs", "--size", "320x180")["result"] == "completed"


@pytest.mark.long
def test_the_run_of_a_day_is_the_same_at_every_size_where_a_numbered_one_is_not():
    def states(*which):
        sizes = ("160x120", "320x180", "120x200", "400x100")
        return {run(*which, "--frames", 60, "--size", size)["hashes"]["state"] for size in sizes}

    assert len(states("--date", "2027-01-31")) == 1
    assert len(states("--coin-run", "--seed", 20270131)) > 1


def test_the_run_of_the_day_refuses_a_bad_date_and_whatever_would_change_it():
    assert "'2027-02-30' is not a date" in gta("run", "--date", "2027-02-30").error
    for option, value in (("--seed", 3), ("--traffic", "busy"), ("--players", 2)):
        assert gta("run", "--daily", option, value).error.count(option) == 1
