import pytest

from gta.debugging.failures import FailureFinder
from gta.debugging.following import following
from gta.debugging.trace import Trace
from gta.sim.script.tracing import TRACERS
from gta.sim.snapshot import state_hash
from tests.support.missions import mission

DECLARED = "2 (110,150,4) DUMMY 0 0; 3 1 (0,0,0) COUNTER 0 0"
FAILING = """80 COMPARE 3 0 82 0 0; 81 ARROW_OFF 0 0 0 0 0; 82 SURVIVE 0 0 0 3 0
    83 MESSAGE_BRIEF 0 900 0 0 2501"""


@pytest.mark.parametrize(
    ("declared", "commands", "text", "outcome"),
    [
        ("", "10 GOTO 2 900 80 5 0", "10 GOTO 2 900 80 5 0", "fail"),
        ("", "10 COMPARE 3 80 900 0 0", "10 COMPARE 3 80 900 0 0", "next"),
        ("", "10 KICKSTART 20 900 0 0 0; 20 SURVIVE 0 80 0 9 0", "20 SURVIVE 0 80 0 9 0", "next"),
        ("", "10 GOTO 2 900 20 5 0; 20 KICKSTART 80 900 0 0 0", "10 GOTO 2 900 20 5 0", "fail"),
        ("", "10 GOTO 2 900 20 5 0; 20 DEAD_ARRESTED 1 20 80 0 0", "10 GOTO 2 900 20 5 0", "fail"),
        ("4 (100,150,4) TRIGGER 80 1", "10 DONOWT", "4 (100,150,4) TRIGGER", "fired"),
    ],
)
def test_the_line_that_led_to_the_failing_path_is_blamed(declared, commands, text, outcome):
    m, found = mission(f"{DECLARED}; {declared}", f"{commands}; {FAILING}", frames=0), []
    with following(FailureFinder(m.game, found.append).tracer):
        m.play(30)
    assert [(each.text, each.outcome) for each in found] == [(text, outcome)]


def test_a_trace_has_each_wait_once_and_changes_nothing():
    commands = "10 GOTO 2 900 20 5 0; 20 COMPARE 3 0 20 1 0; 30 ARROW_OFF 0 31 0 0 0"
    script = f"{DECLARED}; 4 (100,150,4) TRIGGER 30 1", commands
    untraced, lines = state_hash(mission(*script, frames=20).world), []
    m = mission(*script, frames=0)
    with following(Trace(m.game, lines.append).tracer):
        m.play(20)
    assert [" ".join(line.split()) for line in lines] == [
        "frame process line command outcome",
        "1 - 7 4 (100,150,4) TRIGGER fires, and starts process 2",
        "1 1 9 10 GOTO 2 900 20 5 0 waits",
        "1 2 11 30 ARROW_OFF 0 31 0 0 0 mistake, and the process ends",
        "5 1 9 10 GOTO 2 900 20 5 0 fail, to line 10",
        "6 1 10 20 COMPARE 3 0 20 1 0 waits",
    ]
    assert (state_hash(m.world), TRACERS) == (untraced, [])
