"""The page's own records, with one thing wrong in each. The game must still start, and its screens open."""

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.browser.devices import OddPad, Pad
from tests.browser.dumping import entries_in, restore
from tests.browser.lobby import names, open_lobby
from tests.browser.stored import in_database
from tests.fixtures.released import DATABASE, FULL_FOLDERS
from tests.fuzz.documents import VALUES, edited
from tests.modding.exporting import typed

pytestmark = pytest.mark.long
RECORDS = ["keys", "aiming", "gamepads", "hints", "players", "next-chapter/own"]
STORE = """
await result(store("saves").clear());
for (const [name, data] of argument) await result(store("records").put(new Uint8Array(data), name));
"""


def test_the_page_works_whatever_its_records_hold(tab):
    stored = dict(entries_in(FULL_FOLDERS[-1] / DATABASE, "records"))
    restore(tab, FULL_FOLDERS[-1] / DATABASE)
    errors = []
    tab.page.on("pageerror", lambda error: errors.append(error.stack))

    @settings(
        max_examples=25,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=[HealthCheck.too_slow],
    )
    @given(st.fixed_dictionaries({name: edited(stored[name]) | VALUES.map(typed) for name in RECORDS}))
    def visit_with(records):
        tab.page.goto(f"{tab.url}licences.txt")
        in_database(tab, STORE, [[name, list(data)] for name, data in records.items()])
        assert len(names(open_lobby(tab))) == 1
        tab.visit().click("Controls").says("Aim with a second thumb")
        tab.visit("?city=freeport&play", "game").plays("play").hold("ArrowUp", "w")
        Pad(tab).tap("LB")
        OddPad(tab).tap("LB")
        assert not errors

    visit_with()
