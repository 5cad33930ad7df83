"""What the page reads itself: an invitation, network.json and its address. They run in Node, and send nothing."""

import json
import re
from pathlib import Path
from subprocess import PIPE, Popen

import pytest
from hypothesis import strategies as st

from gta.app import App
from gta.formats.errors import DataError
from gta.platform import PassingRecords, Silence
from gta.screens.flow import Launch
from tests.fuzz.documents import edited, spoilt
from tests.modding.exporting import typed

pytestmark = pytest.mark.long
ODD_TEXT = st.text(max_size=3) | st.sampled_from([*"-_ #%&=:/?@[].\\\n0OIlßﬁ①", "#join=", "%00", "99999", ""])
SERVICES = {
    "relays": ["wss://relay.invalid:8884/mqtt", "ws://127.0.0.1:9001"],
    "stun": ["stun:stun.invalid:3478"],
    "turn": [{"url": "turns:[::1]:5349?transport=tcp", "username": "a", "password": "b"}],
    "turnOnly": True,
}
PARAMETERS = ["city", "chapter", "viewer", "coin-run", "daily", "free-roam", "play", "start-at"]
VALUES = ["", "0", "1", "2", "900", "1001", "999999999", "freeport", "2027-01-31", "0001-01-01", "+010000-01"]


@pytest.fixture(scope="module")
def read():
    with Popen(["node", Path(__file__).with_name("page_readers.mjs")], stdin=PIPE, stdout=PIPE, text=True) as node:

        def ask(reader, text):
            print(json.dumps([reader, text]), file=node.stdin, flush=True)
            answer = json.loads(node.stdout.readline())
            assert "thrown" not in answer, answer["thrown"]
            if "refused" in answer:
                raise DataError(answer["refused"])
            return answer["taken"]

        yield ask


def mistyped(*texts):
    def apply(edit):
        text, at, dropped, new = edit
        return text[: at % len(text)] + new + text[at % len(text) + dropped :]

    return st.tuples(st.sampled_from(texts), st.sampled_from(range(60)), st.integers(0, 2), ODD_TEXT).map(apply)


def test_an_invitation(survives, read):
    def use(text):
        code, from_its_link = read("invitation", text)
        assert re.fullmatch(r"[0-9A-HJKMNP-TV-Z]{4}(-[0-9A-HJKMNP-TV-Z]{4}){2}", code)
        assert from_its_link == code

    survives(mistyped("7KQ2-M9XD-4TBW", "7kq2 m9xd 4tbw", "http://127.0.0.1/?a#join=7KQ2-M9XD-4TBW."), use)


def test_a_site_s_network_settings(survives, read):
    def use(data):
        hosts, configuration = read("services", data.decode(errors="replace"))
        assert hosts["relays"]
        assert all(host for each in hosts.values() for host in each)
        assert configuration["iceServers"] or configuration["iceTransportPolicy"] == "all"

    addresses = mistyped(*SERVICES["relays"], *SERVICES["stun"], SERVICES["turn"][0]["url"])
    survives(spoilt(typed(SERVICES)) | edited(typed(SERVICES), addresses), use)


def test_an_address(survives, read, freeport):
    """What the page takes, the game must start or refuse."""
    app = App(freeport, Silence(), PassingRecords(), Launch())

    def use(parameters):
        city, start = read("address", "?" + "&".join(map("=".join, parameters)))
        assert city in (None, "", "freeport", "own")
        app.flow.launch(Launch(**start))
        app.tick(0)
        app.draw()

    values = st.sampled_from(VALUES) | st.integers(0, 3000).map(str) | mistyped(*VALUES[1:])
    survives(st.lists(st.tuples(st.sampled_from(PARAMETERS), values), min_size=1, max_size=3), use, 0.05)
