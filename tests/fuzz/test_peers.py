"""Whatever a peer sends, the room goes on or drops the peer. Nothing is raised, and its status is still JSON."""

import json
import zlib
from dataclasses import fields, replace
from functools import cache

import pytest
from hypothesis import strategies as st

from gta.formats.errors import DataError
from gta.matches.match import Kind, Match
from gta.net.input_packets import InputPacket, read_inputs, write_inputs
from gta.net.messages import Tag
from gta.net.snapshots import HEADER
from gta.sim.input import WORD_BITS
from tests.formats.samples import patched
from tests.net.link import Conditions, Link

SHARE = 0.05
TICKS = 60
WHOLE = st.integers(0, 300) | st.integers(0, 2**55)
WORDS = st.integers(0, WORD_BITS)
NAMES = st.sampled_from(["EMPTY", "CHOSEN", "LOADING", "RUNNING", "READY", "FULL", "RACE", "COIN_RUN", "freeport"])
VALUES = st.integers(-2, 5) | st.integers() | st.floats(-2000, 20_000) | st.booleans() | st.text() | NAMES
INPUT_FIELDS = {each.name: WHOLE for each in fields(InputPacket)} | {
    "running": st.booleans(),
    "unconfirmed": st.dictionaries(st.integers(0, 4), st.lists(WORDS, max_size=40), max_size=4),
    "rows": st.integers(1, 5).flatmap(lambda seats: st.lists(st.tuples(*[WORDS] * seats), max_size=40)),
}


def play(tamper):
    """A host and a guest meet, chat, start and play. Gives the packets, and why anyone was dropped."""
    link, packets = Link(Conditions(round_trip=0)), []

    def carry(sender, packet):
        packets.append(packet.data)
        return tamper(len(packets) - 1, packet.data)

    link.tamper = carry
    host, guest = pages = link.open("a", hosting=True), link.open("b")
    host.room.choose(Match(Kind.COOP, 1, 3))
    link.run(0.25)
    guest.room.say("hello")
    host.room.start()
    for _ in range(TICKS):
        link.tick()
    statuses = json.loads(json.dumps([page.room.status() for page in pages], allow_nan=False))
    return packets, [each["reason"] for status in statuses for each in status["dropped"]]


@cache
def traffic():
    packets, reasons = play(lambda at, data: data)
    assert not reasons
    assert {data[0] for data in packets} >= {Tag.GREETING, Tag.PEER_STATE, Tag.CHAT, Tag.CHUNK, Tag.INPUTS}
    return packets


def packets_of(*tags):
    return st.sampled_from([at for at, data in enumerate(traffic()) if data[0] in tags])


def play_with(change):
    """One packet of that traffic is replaced."""
    place, forged = change
    _, reasons = play(lambda at, data: forged if at == place else data)
    if reasons:
        raise DataError(reasons[0])


def test_damaged_bytes(survives):
    def damaged(at):
        data = traffic()[at]
        places = st.integers(0, len(data) - 1)
        spoilt = st.builds(patched, st.just(data), places, st.binary(max_size=4))
        return st.tuples(st.just(at), spoilt | places.map(lambda end: data[:end]) | st.sampled_from(traffic()))

    survives(packets_of(*Tag).flatmap(damaged), play_with, SHARE)


def changed_columns(text):
    """One column has one value throughout, of its own type or of another."""
    columns = json.loads(text)

    def values(path):
        alike = {int: WHOLE | st.integers(-2, 5), float: st.floats(-2000, 20_000), str: st.text() | NAMES}
        value = alike.get(type(columns[path][0]), VALUES) | VALUES
        return value.map(lambda each: json.dumps(columns | {path: [each] * len(columns[path])}).encode())

    return st.sampled_from(sorted(columns)).flatmap(values) if columns else st.just(text)


def test_nonsense_in_a_message(survives):
    def forged(at):
        data = traffic()[at]
        return changed_columns(data[1:]).map(lambda text: (at, data[:1] + text))

    survives(packets_of(Tag.PEER_STATE, Tag.GREETING, Tag.CHAT).flatmap(forged), play_with, SHARE)


def test_nonsense_in_a_snapshot(survives):
    def forged(at):
        header, packed = traffic()[at][: HEADER.size], traffic()[at][HEADER.size :]
        return changed_columns(zlib.decompress(packed)).map(lambda text: (at, header + zlib.compress(text)))

    survives(packets_of(Tag.CHUNK).flatmap(forged), play_with, SHARE)


def test_nonsense_in_a_packet(survives):
    def forged(at):
        packet = read_inputs(traffic()[at][1:])
        changes = st.fixed_dictionaries({}, optional=INPUT_FIELDS)
        return changes.map(lambda each: (at, write_inputs(replace(packet, **each))))

    survives(packets_of(Tag.INPUTS).flatmap(forged), play_with, SHARE)


@pytest.mark.long
def test_a_digest_of_any_values(survives):
    """None is due so early in a match, so it takes the place of another message."""
    digests = changed_columns(b'{"serial":[1],"frame":[1],"value":[1]}').map(
        lambda text: bytes([Tag.DIGEST]) + text
    )
    survives(st.tuples(packets_of(Tag.CHAT, Tag.PEER_STATE), digests), play_with, SHARE)
