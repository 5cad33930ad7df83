"""A song is a row of sections, and a section is some chords with the parts that play over them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gta.freeport.sound.music.instruments import Instrument
from gta.freeport.sound.music.notation import Chord, Note, read_chords


class Voice(NamedTuple):
    """An instrument on the mixing desk.

    `pan` runs from -1 on the left to 1. `room` is the share that reverberates, `echo` the level of each repeat
    against the last, and `double` that of a slightly late copy on the other side.
    """

    instrument: Instrument
    loudness: float
    pan: float = 0.0
    room: float = 1.0
    echo: float = 0.0
    double: float = 0.0


class Bar(NamedTuple):
    """`number` counts from 0 in a section `of` so many bars. `following` is the next bar's chord."""

    number: int
    of: int
    steps: int
    key: int
    chord: Chord
    following: Chord


type Line = tuple[Voice, list[Note]]
type Part = Callable[[Bar], Iterable[Line]]


class Section:
    """`key` raises it by so many semitones. `pace` is its tempo against the song's, and moves towards `to`."""

    def __init__(self, chords: str, *parts: Part, key: int = 0, pace: float = 1.0, to: float = 0.0) -> None:
        self.chords, self.parts, self.key = read_chords(chords, key), parts, key
        self.pace, self.to = pace, to or pace


@dataclass
class Song:
    """`metre` is the beats in a bar and the steps in a beat. Every second step is late by the share `swing`.

    The room rings for `room` seconds, and `wet` is how loudly.
    """

    tempo: float
    sections: list[Section]
    metre: tuple[int, int] = (4, 4)
    swing: float = 0.0
    room: float = 1.2
    wet: float = 0.3

    def bars(self) -> Iterator[tuple[Bar, float, list[Line]]]:
        """Each with the seconds of its step, and what is played in it."""
        beats, steps = self.metre
        for section in self.sections:
            chords = section.chords
            for number, chord in enumerate(chords):
                bar = Bar(
                    number, len(chords), beats * steps, section.key, chord, chords[(number + 1) % len(chords)]
                )
                pace = section.pace + (section.to - section.pace) * number / len(chords)
                lines = [(voice, notes) for part in section.parts for voice, notes in part(bar) if notes]
                yield bar, 60.0 / (self.tempo * pace * steps), lines
