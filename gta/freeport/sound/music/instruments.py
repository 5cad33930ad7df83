"""Each instrument plays a note, numbered with middle C as 60, for so many seconds."""

from collections.abc import Callable

import numpy as np

from gta.freeport.sound.speech import Speaker, say
from gta.freeport.sound.synth import (
    Wave,
    around,
    below,
    cycles,
    dying,
    faded,
    hertz,
    noise,
    partials,
    saw,
    sine,
    square,
    times,
)

type Instrument = Callable[[int, float], Wave]


def _harmonics(note: int, highest: float) -> int:
    return max(int(highest / hertz(note)), 1)


def _sung(note: int, t: Wave, depth: float) -> Wave:
    """The phase of a note whose vibrato comes in as it is held."""
    return cycles(hertz(note) * (1.0 + depth * np.minimum(t * 3.0, 1.0) * sine(5.6 * t)))


def _plucked(phase: Wave, note: int, highest: float, seconds: float) -> Wave:
    """It starts bright, and dulls in about `seconds`."""
    dull = saw(phase, max(_harmonics(note, highest / 6.0), 2))
    return dull + dying(saw(phase, _harmonics(note, highest)) - dull, seconds)


def bass(note: int, seconds: float) -> Wave:
    phase = hertz(note) * times(seconds)
    return faded(dying(0.5 * sine(phase) + _plucked(phase, note, 2200.0, 0.07), 0.7), 0.003, 0.03)


def electric_piano(note: int, seconds: float) -> Wave:
    phase = hertz(note) * times(seconds + 0.08)
    tone = sine(phase + 0.3 * dying(sine(phase), 0.35)) + 0.12 * dying(sine(7.0 * phase), 0.04)
    return faded(dying(tone, 0.9), 0.003, 0.09)


def clavinet(note: int, seconds: float) -> Wave:
    phase = hertz(note) * times(seconds)
    return faded(dying(_plucked(phase, note, 6000.0, 0.08) - _plucked(phase + 0.15, note, 6000.0, 0.08), 0.15))


def brass(note: int, seconds: float) -> Wave:
    t = times(seconds + 0.03)
    phase, swell = _sung(note, t, 0.007), np.minimum(t * 18.0, 1.0) * (0.6 + 0.4 * np.exp(-t * 5.0))
    bright = saw(phase, _harmonics(note, 6000.0)) + 0.6 * saw(phase * 1.004, _harmonics(note, 5000.0))
    return faded(swell * bright + (1.0 - swell) * saw(phase, 2), 0.012, 0.05)


def twang(note: int, seconds: float) -> Wave:
    t = times(seconds + 0.1)
    phase = cycles(hertz(note) * (1.0 + 0.012 * np.exp(-t * 25.0)))
    string = _plucked(phase, note, 6000.0, 0.25) - 0.7 * _plucked(phase + 0.12, note, 6000.0, 0.25)
    return faded(np.tanh(2.2 * dying(string, 0.45)) * (0.88 + 0.12 * sine(7.0 * t)), 0.002, 0.1)


def organ(note: int, seconds: float) -> Wave:
    t = times(seconds)
    drawbars = [0.7, 0.55, 0.4, 0.25, 0.0, 0.15, 0.0, 0.12][: _harmonics(note, 8000.0)]
    return faded(partials(hertz(note) * t + 0.04 * sine(6.5 * t), drawbars), 0.006, 0.03)


def pad(note: int, seconds: float) -> Wave:
    phase = hertz(note) * times(seconds + 0.3)
    voices = [saw(phase * tune + 37.0 * tune, _harmonics(note, 3000.0)) for tune in (0.994, 1.0, 1.007)]
    return faded(np.sum(voices, axis=0) / 2.0, 0.25, 0.4)


def blip(note: int, seconds: float) -> Wave:
    return faded(dying(_plucked(hertz(note) * times(seconds + 0.1), note, 7000.0, 0.04), 0.09))


def lead(note: int, seconds: float) -> Wave:
    phase = _sung(note, times(seconds + 0.05), 0.009)
    tone = 0.6 * square(phase, _harmonics(note, 5000.0)) + 0.6 * saw(phase * 1.005, _harmonics(note, 6000.0))
    return faded(dying(tone, 1.6), 0.008, 0.07)


def flute(note: int, seconds: float) -> Wave:
    phase = _sung(note, times(seconds + 0.04), 0.008)
    breath = np.convolve(noise(seconds + 0.04, note), np.hanning(24) / 12.0, "same")
    return faded(partials(phase, [1.0, 0.25, 0.1][: _harmonics(note, 9000.0)]) * (0.9 + 0.3 * breath), 0.035, 0.07)


def strings(note: int, seconds: float) -> Wave:
    phase = _sung(note, times(seconds + 0.12), 0.005)
    desks = [saw(phase * tune + 91.0 * tune, _harmonics(note, 6500.0)) for tune in (0.996, 1.0, 1.005)]
    return faded(np.sum(desks, axis=0) / 1.8, 0.045, 0.16)


def vibes(note: int, seconds: float) -> Wave:
    t = times(seconds + 0.35)
    overtone = dying(partials(hertz(note) * t, [0.0, 0.0, 0.0, 0.4][: _harmonics(note, 9000.0)]), 0.12)
    return faded(dying(sine(hertz(note) * t) + overtone, 0.8) * (0.85 + 0.15 * sine(5.0 * t)), 0.002, 0.3)


def piano(note: int, seconds: float) -> Wave:
    phase = hertz(note) * times(seconds + 0.06)
    unison = _plucked(phase, note, 5000.0, 0.18) + _plucked(phase * 1.002, note, 3500.0, 0.3)
    return faded(dying(0.65 * unison, 0.6), 0.002, 0.07)


def fuzz(note: int, seconds: float) -> Wave:
    """An overdriven guitar. Its two strings are a little out of tune with each other."""
    phase = _sung(note, times(seconds + 0.04), 0.012)
    tone = dying(saw(phase, _harmonics(note, 1800.0)) + 0.4 * sine(phase * 2.006), 0.9)
    return faded(0.7 * np.tanh(4.0 * tone), 0.004, 0.05)


def power_chord(note: int, seconds: float) -> Wave:
    """The note, its fifth and its octave through one amplifier. A short one is muted with the palm."""
    phase = hertz(note) * times(seconds + 0.03)
    chord = np.sum([_plucked(phase * ratio, note, 1500.0, 0.3) for ratio in (1.0, 1.498, 2.003)], axis=0)
    amplified = np.tanh(7.0 * dying(chord, 0.045 if seconds < 0.2 else 0.8))
    return faded(np.convolve(amplified - amplified.mean(), np.hanning(6) / 3.5, "same"), 0.002, 0.04)


def acid(note: int, seconds: float) -> Wave:
    """A saw through a ringing filter that closes."""
    t = times(seconds)
    corner = 250.0 + 1700.0 * np.exp(-t * 14.0)
    numbers = np.arange(1.0, _harmonics(note, 2600.0) + 1.0)[:, None]
    pitches = hertz(note) * numbers
    levels = (below(pitches, corner) + 3.0 * around(pitches, corner, 260.0)) / numbers
    return faded(np.tanh((levels * sine(pitches * t)).sum(axis=0)), 0.002, 0.02)


def sub_bass(note: int, seconds: float) -> Wave:
    """Two saws beat against each other over a sine, so that small loudspeakers have something to play."""
    phase = hertz(note) * times(seconds)
    return faded(0.7 * sine(phase) + 0.3 * (saw(phase * 0.992, 9) + saw(phase * 1.008, 9)), 0.01, 0.05)


def singer(syllable: str) -> Instrument:
    return lambda note, seconds: say(syllable, Speaker(hertz(note), 1.12), (1.0, 1.0), seconds)
