"""Oscillators, envelopes and filters. A wave is mono, at `RATE`, and about 1 at its loudest."""

from collections.abc import Callable
from typing import Final

import numpy as np
from numpy.typing import NDArray

type Wave = NDArray[np.float64]

RATE: Final = 22050
WINDOW: Final = 256
TABLE: Final = 2048


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def noise(seconds: float, seed: int = 0) -> Wave:
    return np.random.default_rng(seed).random(round(seconds * RATE)) * 2.0 - 1.0


def hertz(note: float) -> float:
    """60 is middle C."""
    return float(440.0 * 2.0 ** ((note - 69.0) / 12.0))


def cycles(pitch: Wave) -> Wave:
    """The phase of a tone whose pitch changes."""
    return np.cumsum(pitch) / RATE


def closed(phase: Wave) -> Wave:
    """Stretched to a whole number of cycles, so that it loops."""
    return phase * (round(float(phase[-1])) / float(phase[-1]))


def sine(phase: Wave) -> Wave:
    return np.sin(2.0 * np.pi * phase)


def partials(phase: Wave, levels: list[float]) -> Wave:
    """A tone from the level of each of its harmonics."""
    table = np.fft.irfft(np.array([0.0, *levels]) * -0.5j * TABLE, TABLE)
    return table[(phase * TABLE).astype(np.int64) % TABLE]


def saw(phase: Wave, harmonics: int) -> Wave:
    return partials(phase, [0.6 / number for number in range(1, harmonics + 1)])


def square(phase: Wave, harmonics: int) -> Wave:
    return partials(phase, [number % 2 / number for number in range(1, harmonics + 1)])


def contour(t: Wave, *values: float) -> Wave:
    """An envelope through the values, evenly spaced."""
    return np.interp(t, np.linspace(0.0, float(t[-1]), len(values)), values)


def dying(wave: Wave, seconds: float) -> Wave:
    """An exponential decay, which falls to about a third in `seconds`."""
    return wave * np.exp(np.arange(len(wave)) / (-seconds * RATE))


def faded(wave: Wave, attack: float = 0.002, release: float = 0.02) -> Wave:
    t = np.arange(len(wave), dtype=np.float64) / RATE
    return wave * np.minimum(1.0, np.minimum(t / attack, t[::-1] / release))


def level(wave: Wave, peak: float = 1.0) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))


def driven(wave: Wave, drive: float) -> Wave:
    return level(np.tanh(level(wave) * drive))


def layered(*parts: tuple[float, Wave]) -> Wave:
    """Each part starts at its own second."""
    mix = np.zeros(max(round(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        mix[round(start * RATE) :][: len(wave)] += wave
    return mix


def below(pitch: Wave, corner: float | Wave) -> Wave:
    """The response of a low-pass filter."""
    return 1.0 / np.sqrt(1.0 + np.square(np.square(pitch / corner)))


def above(pitch: Wave, corner: float | Wave) -> Wave:
    return np.square(pitch / corner) * below(pitch, corner)


def around(pitch: Wave, centre: float | Wave, width: float | Wave) -> Wave:
    return 1.0 / (1.0 + np.square(2.0 * (pitch - centre) / width))


def filtered(wave: Wave, response: Callable[[Wave], Wave]) -> Wave:
    """The end wraps round to the start, so a loop stays a loop."""
    pitches = np.arange(len(wave) // 2 + 1, dtype=np.float64) * RATE / len(wave)
    return np.fft.irfft(np.fft.rfft(wave) * response(pitches), len(wave))


def band(wave: Wave, low: float, high: float) -> Wave:
    return level(filtered(wave, lambda pitch: above(pitch, low) * below(pitch, high)))


def swept(wave: Wave, response: Callable[[Wave, Wave], Wave]) -> Wave:
    """A filter that changes. `response` is given a column of times and a row of pitches."""
    hop = WINDOW // 4
    padded = np.pad(wave, (WINDOW, WINDOW + -len(wave) % hop))
    taper = np.hanning(WINDOW + 1)[:-1]
    frames = np.lib.stride_tricks.sliding_window_view(padded, WINDOW)[::hop] * taper
    when = np.maximum(np.arange(len(frames), dtype=np.float64) * hop - WINDOW / 2, 0.0) / RATE
    pitches = np.arange(WINDOW // 2 + 1, dtype=np.float64) * RATE / WINDOW
    frames = np.fft.irfft(np.fft.rfft(frames) * response(when[:, None], pitches[None, :])) * taper
    mix = np.zeros(len(padded))
    for quarter in range(4):
        mix[quarter * hop :][: len(frames) * hop] += frames[:, quarter * hop :][:, :hop].ravel()
    return mix[WINDOW:][: len(wave)] / 1.5


def room_echoes(seconds: float, wet: float, seed: int) -> Wave:
    """What a room makes of a click."""
    room = dying(band(noise(seconds, seed), 250.0, 4000.0), seconds / 6.0)
    room[: RATE // 50] = 0.0
    return room * (wet / float(np.sqrt(np.square(room).sum())))


def reverberant(wave: Wave, seconds: float, wet: float) -> Wave:
    """As with `filtered`, the echoes of the end are heard at the start."""
    room = room_echoes(seconds, wet, 99)
    return wave + np.fft.irfft(np.fft.rfft(wave) * np.fft.rfft(room, len(wave)), len(wave))


def resampled(wave: Wave, rate: int) -> Wave:
    count = round(len(wave) * rate / RATE)
    return np.fft.irfft(np.fft.rfft(wave)[: count // 2 + 1], count) * (count / len(wave))
