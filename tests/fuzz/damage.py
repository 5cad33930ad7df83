"""Files with a few bytes changed."""

from hypothesis import strategies as st

from tests.formats.samples import patched

VALUES = st.sampled_from([b"\0", b"\xff", b"\x7f", b"\x80", b"\0" * 4, b"\xff" * 4]) | st.binary(
    min_size=1, max_size=4
)
SCRIPT_WORDS = ["[1]", "[", "]", "{", "}", "(", ")", ",", "-1", "-", "\n", " ", "9" * 12, "7", "TRIGGER", "²", "٣"]


def damaged(data, *regions):
    """Most of a file is pixels, so the changes go to its ends and to the `regions` that hold its structure."""
    regions = [(0, 80), (max(len(data) - 600, 0), len(data)), *regions]
    offsets = st.one_of([st.sampled_from(range(start, min(end, len(data)))) for start, end in regions])

    def apply(changes):
        result = data
        for offset, new in changes:
            result = patched(result, offset, new)
        return result

    return st.lists(st.tuples(offsets, VALUES), min_size=1, max_size=4).map(apply)


def renumbered(data):
    """Most damage makes JSON no JSON. This changes one digit, and so reaches the checks behind the parser."""
    digits = [at for at, byte in enumerate(data) if chr(byte).isdigit()]
    edits = st.tuples(st.sampled_from(digits), st.sampled_from([b"1", b"9", b"-4", b"777", b"1e9", b"null", b"[]"]))
    return edits.map(lambda edit: data[: edit[0]] + edit[1] + data[edit[0] + 1 :])
