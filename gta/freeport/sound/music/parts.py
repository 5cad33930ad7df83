"""What the players do with a bar."""

from random import Random
from typing import Final

from gta.freeport.sound.music.drums import KIT
from gta.freeport.sound.music.notation import Chord, Note, named, read_pattern, read_tune
from gta.freeport.sound.music.song import Bar, Line, Part, Voice

# Chords are voiced in the octave above the first, and the bass's roots lie in that above the second.
CHORD_FLOOR: Final = 55
BASS_FLOOR: Final = 33
SOLO_RANGE: Final = range(62, 85)
STRESSES: Final = {"x": 1.0, "o": 0.45}


def _above(floor: int, note: int) -> int:
    return floor + (note - floor) % 12


def drums(loudness: float = 1.0, **patterns: str) -> Part:
    """By their names in `KIT`. `x` is a hard stroke, and `o` a soft one."""

    def play(bar: Bar) -> list[Line]:
        strokes = {name: read_pattern(pattern, bar.number, bar.steps) for name, pattern in patterns.items()}
        return [
            (KIT[name], [Note(step, steps, 0, loudness * STRESSES[sign]) for step, steps, sign in each])
            for name, each in strokes.items()
        ]

    return play


def bass_line(voice: Voice, pattern: str, shift: int = 0) -> Part:
    """The pattern has degrees of the chord, from 1 to 8. `<` leads up to the next bar's root."""

    def play(bar: Bar) -> list[Line]:
        root = _above(BASS_FLOOR, bar.chord.root)
        degrees = {"4": 5, "6": 9, "8": 12, **dict(zip("1357", (*bar.chord.intervals, 10), strict=False))}
        degrees["<"] = _above(BASS_FLOOR, bar.following.root) - 1 - root
        strokes = read_pattern(pattern, bar.number, bar.steps)
        return [(voice, [Note(step, steps, root + degrees[sign] + shift) for step, steps, sign in strokes])]

    return play


def comp(voice: Voice, pattern: str) -> Part:
    """`x` and `o` strike the whole chord. A digit is one of its notes, counting upwards through the octaves."""

    def play(bar: Bar) -> list[Line]:
        voiced = sorted(_above(CHORD_FLOOR, bar.chord.root + each) for each in bar.chord.intervals[-4:])
        ladder = [note + octave for octave in (0, 12, 24) for note in voiced]
        notes = [
            Note(step, steps, pitch, STRESSES.get(sign, 1.0))
            for step, steps, sign in read_pattern(pattern, bar.number, bar.steps)
            for pitch in (voiced if sign in STRESSES else [ladder[int(sign)]])
        ]
        return [(voice, notes)]

    return play


def melody(voice: Voice, tune: str, shift: int = 0) -> Part:
    def play(bar: Bar) -> list[Line]:
        notes = read_tune(tune, bar.number, bar.steps)
        return [(voice, [note._replace(pitch=note.pitch + bar.key + shift) for note in notes])]

    return play


def harmony(voice: Voice, tune: str, shift: int = 0) -> Part:
    """A second part: under each note of the tune, the nearest of the chord that is at least a third lower."""

    def play(bar: Bar) -> list[Line]:
        [(_, notes)] = melody(voice, tune, shift)(bar)
        lower = [next(filter(bar.chord.has, range(note.pitch - 3, 0, -1))) for note in notes]
        return [(voice, [note._replace(pitch=pitch, stress=0.7) for note, pitch in zip(notes, lower, strict=True)])]

    return play


def _fitting(chord: Chord, scale: set[int]) -> list[int]:
    """The chord's notes, and those of the scale that are not a semitone from one."""
    return [
        note
        for note in SOLO_RANGE
        if chord.has(note) or (note % 12 in scale and not chord.has(note - 1) and not chord.has(note + 1))
    ]


def solo(voice: Voice, scale: str, rhythms: str) -> Part:
    """Each figure is played twice, to fit each bar's chord, then one runs up and one comes to rest.

    `rhythms` is a pattern of `x`. A note of more than two steps is always one of the chord.
    """

    def play(bar: Bar) -> list[Line]:
        phrase, place = divmod(bar.number, 4)
        chance = Random(f"{rhythms} {phrase} {max(place, 1)}")
        ladder = _fitting(bar.chord, {(named(name)[0] + bar.key) % 12 for name in scale.split()})
        at = len(ladder) * (3, 4, 2, 7)[place] // 10 + phrase % 3
        moves = ((-2, -1, 1, 1, 2), (-2, -1, 1, 1, 2), (-1, 1, 1, 1, 2), (-2, -1, -1, 1))[place]
        notes = []
        for step, steps, _ in read_pattern(rhythms, bar.number, bar.steps):
            move = chance.choice(moves)
            at += move if 0 <= at + move < len(ladder) else -move
            allowed = [note for note in ladder if steps <= 2 or bar.chord.has(note)]
            notes.append(Note(step, steps, min((abs(note - ladder[at]), note) for note in allowed)[1]))
        return [(voice, notes)]

    return play


def together(*parts: Part) -> Part:
    return lambda bar: [line for part in parts for line in part(bar)]


def during(start: int, stop: int | None, *parts: Part) -> Part:
    """Only in that slice of a section's bars."""
    return lambda bar: together(*parts)(bar) if bar.number in range(bar.of)[start:stop] else []


def fill(**patterns: str) -> Part:
    """Drums for a section's last bar."""
    return during(-1, None, drums(1.0, **patterns))


def crash(bar: Bar) -> list[Line]:
    """A cymbal on a section's first beat."""
    return [] if bar.number else [(KIT["cymbal"], [Note(0, 1, 0)])]


def last_chord(low: Voice, *voices: Voice) -> Part:
    """Everyone strikes once, and holds it for the bar."""

    def play(bar: Bar) -> list[Line]:
        held = "-" * (bar.steps - 1)
        chords = [comp(voice, f"x{held}") for voice in voices]
        return list(together(crash, drums(kick=f"x{held}"), bass_line(low, f"1{held}"), *chords)(bar))

    return play
