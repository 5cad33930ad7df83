"""`gta run --autopilot novice`."""

import json

import pytest

from tests.cli.running import gta
from tests.support.town import STYLE, town_files

# The job fails twice, and is then passed, which ends the chapter.
SCRIPT = f"""[1]
Test, 1, town.cmp, {STYLE},
0 0 0 0 0 0
1 1 (15,20,4) PLAYER 0 256
2 1 (0,0,0) COUNTER 0 0
3 1 (0,0,0) MISSION_TOTAL 1 0
-1
1 MESSAGE_BRIEF 0 0 0 0 2501
2 SURVIVE 0 0 0 5 0
3 INCCOUNT 2 0 1 2 0
4 MISSION_END 0 0 0 0 0
5 END 1 0 0 0 0
-1
"""


@pytest.fixture
def town(tmp_path):
    for name, data in (town_files() | {"MISSION.INI": SCRIPT.encode()}).items():
        (tmp_path / name).write_bytes(data)
    return tmp_path


@pytest.mark.long
def test_it_plays_until_the_chapter_ends_and_the_failures_are_counted(town):
    result = json.loads(gta("run", "--data", town, "--autopilot", "novice", "--json").output)
    assert (result["result"], result["jobs_passed"], result["jobs_failed"]) == ("completed", 1, 2)


@pytest.mark.parametrize(
    ("arguments", "reason"), [(["--players", 2], "plays alone"), (["--coin-run"], "a chapter that has jobs")]
)
def test_it_plays_no_match_and_no_coin_run(town, arguments, reason):
    assert reason in gta("run", "--data", town, "--autopilot", "novice", *arguments).error
