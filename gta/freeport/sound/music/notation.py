"""How music is written down. A bar is so many steps, and notes are numbered with middle C as 60."""

import re
from functools import cache
from typing import Final, NamedTuple

LETTERS: Final = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
CHORDS: Final = {
    "": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
    "m9": (0, 3, 7, 10, 14), "9": (0, 4, 7, 10, 14),
}  # fmt: skip


class Chord(NamedTuple):
    """`root` is in semitones above C, and `intervals` above the root."""

    root: int
    intervals: tuple[int, ...]

    def has(self, note: int) -> bool:
        return any((note - self.root - each) % 12 == 0 for each in self.intervals)


class Note(NamedTuple):
    step: int
    steps: int
    pitch: int
    stress: float = 1.0


def named(name: str) -> tuple[int, str]:
    """The semitones above C, and the rest of the name."""
    sharpness = {"#": 1, "b": -1}.get(name[1:2], 0)
    return LETTERS[name[0]] + sharpness, name[1 + abs(sharpness) :]


def read_chords(names: str, key: int) -> list[Chord]:
    """One for each bar, raised by `key` semitones."""
    return [Chord(root + key, CHORDS[kind]) for root, kind in map(named, names.split())]


@cache
def read_pattern(pattern: str, bar: int, steps: int) -> list[tuple[int, int, str]]:
    """The step, the length and the sign of each stroke in that bar. `-` holds a note, and `.` is a rest.

    The pattern repeats. It may be shorter than a bar, or several bars long.
    """
    if steps % len(pattern) and len(pattern) % steps:
        raise ValueError(f"the pattern {pattern!r} does not fit bars of {steps} steps")
    signs = (pattern * steps)[bar * steps % len(pattern) :][:steps]
    return [(found.start(), len(found[0]), found[0][0]) for found in re.finditer(r"[^.-]-*", signs)]


def read_tune(tune: str, bar: int, steps: int) -> list[Note]:
    """`E4:3` is a note of three steps, and `.:4` a rest. Two steps need not be written. `|` ends a bar."""
    bars, step, notes = tune.split("|"), 0, []
    written = bars[bar % len(bars)]
    for name, _, held in (each.partition(":") for each in written.split()):
        if name != ".":
            semitones, octave = named(name)
            notes.append(Note(step, int(held or 2), 12 * int(octave) + 12 + semitones))
        step += int(held or 2)
    if step != steps:
        raise ValueError(f"the bar {written!r} has {step} steps")
    return notes
