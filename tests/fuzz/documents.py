"""JSON with one thing wrong in it."""

import json

from hypothesis import strategies as st

from tests.fuzz.damage import damaged, renumbered
from tests.modding.exporting import typed

NUMBERS = [-1, 0, 1, 2, 5, 6, 31, 128, 255, 256, 32_768, 65_536, 2**31, 2**32, 0.5, float("inf")]
VALUES = st.integers(0, 3) | st.sampled_from(
    [*NUMBERS, None, True, "", "bus", "a, {b\n", "\ud800", "00ff", [], [0], [[1, 2]], {}]
)
# Too deep for the parser, and too long for an int or a float.
MONSTERS = [b"[" * 200_000, b"9" * 5000, b"9" * 400, b"NaN"]


def paths(value, path=()):
    """Of every value, but only of the first few in a list."""
    members = value.items() if isinstance(value, dict) else enumerate(value[:5]) if isinstance(value, list) else []
    for key, member in members:
        yield (*path, key)
        yield from paths(member, (*path, key))


def edited(data, values=VALUES):
    """With a value replaced or removed."""

    def apply(edit):
        (*path, last), value, removed = edit
        holder = document = json.loads(data)
        for key in path:
            holder = holder[key]
        holder[last] = value
        if removed:
            del holder[last]
        return typed(document)

    places = st.sampled_from(list(paths(json.loads(data))))
    return st.tuples(places, values, st.sampled_from([False, False, False, True])).map(apply)


def spoilt(data):
    """With another number, another value, damaged bytes, or a value that no program would write."""
    monstrous = st.tuples(edited(data, st.just("@")), st.sampled_from(MONSTERS))
    others = damaged(data) | monstrous.map(lambda each: each[0].replace(b'"@"', each[1]))
    return st.sampled_from([renumbered(data), edited(data), others]).flatmap(lambda each: each)
