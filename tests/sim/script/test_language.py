from importlib import import_module
from pathlib import Path

from gta.formats.keywords import ADDED_COMMANDS, ADDED_TYPES, COMMANDS, OBJECT_TYPES
from gta.sim.script.language import ACTIONS, SET_UPS, TRIGGERS
from tests.support.missions import TESTED


def test_every_word_has_a_meaning():
    # The original's list of 150 commands has XXXX twice.
    assert (len(OBJECT_TYPES) - len(ADDED_TYPES), len(COMMANDS) - len(ADDED_COMMANDS)) == (72, 149)
    assert (sorted(ACTIONS), sorted([*SET_UPS, *TRIGGERS])) == (sorted(COMMANDS), sorted(OBJECT_TYPES))


def test_every_word_has_a_test_of_its_own():
    for path in Path(__file__).parent.glob("test_*.py"):
        import_module(f"tests.sim.script.{path.stem}")
    assert {*ACTIONS, *["@" + word for word in [*SET_UPS, *TRIGGERS]]} == TESTED
