import json

import pytest

from tests.cli.running import gta
from tests.support.installer import write_folder
from tests.support.town import STYLE, town_files

SCRIPT = f"""[1]
Test, 1, town.cmp, {STYLE},
0 0 0 0 0 0
1 1 (100,150,4) PLAYER 0 256
2 1 (110,150,4) TRIGGER 20 0
3 1 (120,150,4) DUMMY 0 0
-1
10 DONOWT 0 0 0 0 0
20 RESET 0 0 0 0 0
30 GOTO 3 10 0 5 0
40 MESSAGE_BRIEF 0 10 0 0 2501
-1
"""


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    return write_folder(tmp_path_factory.mktemp("town") / "town", town_files() | {"MISSION.INI": SCRIPT.encode()})


@pytest.mark.long
def test_a_job_is_started_traced_blamed_and_replayed(town, tmp_path):
    trace, replay = tmp_path / "job.log", tmp_path / "job.replay"
    run = ("run", "--data", town, "--start-at", 20, "--frames", 10, "--trace", trace)
    assert "failed by line 10 of MISSION.INI: 30 GOTO 3 10 0 5 0" in gta(*run).output
    result = json.loads(gta(*run, "--record", replay, "--json").output)
    assert [(each["line"], each["outcome"]) for each in result["failures"]] == [(10, "fail")]
    assert int(result["player"]["x"]) == 110
    assert trace.read_text().count("30 GOTO") == 2
    again = json.loads(gta("run", "--data", town, "--replay", replay, "--json").output)
    assert (again["hashes"]["state"], again["failures"]) == (result["hashes"]["state"], result["failures"])


@pytest.mark.long
def test_refusals(town, tmp_path):
    assert gta("run", "--data", town, "--start-at", 21).error.endswith("offer jobs at these: 20")
    assert "--start-at cannot be used with --coin-run" in gta("run", "--start-at", 20, "--coin-run").error
    (notes := tmp_path / "notes.txt").write_text("Mine")
    assert "it is not a trace" in gta("run", "--trace", notes).error


@pytest.mark.long
def test_the_models_of_a_copy(town):
    listed = json.loads(gta("models", "--data", town, "--json").output)
    saloon = listed["cars"][0]
    assert (listed["style"], saloon["kind"], saloon["length"] > saloon["width"] > 0) == (STYLE, "car", True)
    assert gta("models", "--data", town).output.count("\n|") == len(listed["cars"]) + len(listed["objects"]) + 4
