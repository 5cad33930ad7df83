"""Records a song in stereo. Each note and each bar of a part is synthesised once, however often it is played."""

from functools import cache
from math import cos, pi, sin
from typing import Final

import numpy as np
from numpy.typing import NDArray

from gta.freeport.sound.music.instruments import Instrument
from gta.freeport.sound.music.notation import Note
from gta.freeport.sound.music.song import Song, Voice
from gta.freeport.sound.synth import RATE, room_echoes

# One row of samples, or two for the left and the right.
type Tape = NDArray[np.float32]

# The share of its steps for which a note is held.
HELD: Final = 0.91
ECHO_STEPS: Final = 3
DOUBLE_DELAY: Final = round(0.017 * RATE)
# Room for the last bar to die away in.
TAIL: Final = 3 * RATE
BLOCK: Final = 1 << 17
# Every song is brought to this RMS, and its peaks are rounded off under the ceiling.
LOUDNESS: Final = 0.155
CEILING: Final = 0.7
# A quiet passage is turned up by this much at most, so that an engine does not drown it.
MOST_LIFT: Final = 2.5


def _sides(pan: float) -> tuple[float, float]:
    """Of equal power, and both 1 in the middle."""
    angle = (pan + 1.0) * pi / 4.0
    return 2.0**0.5 * cos(angle), 2.0**0.5 * sin(angle)


def _add(tape: Tape, start: int, sound: Tape, loudness: float) -> None:
    tape[start : start + len(sound)] += loudness * sound[: len(tape) - start]


def _copies(voice: Voice, step: float) -> list[tuple[int, float, float]]:
    """The delay, the level and the pan of each. Echoes come from the left and the right in turn."""
    gap = round(ECHO_STEPS * step * RATE)
    echoes = [(gap, voice.echo, -0.9), (2 * gap, voice.echo**2, 0.9)]
    return [each for each in [(0, 1.0, voice.pan), (DOUBLE_DELAY, voice.double, -voice.pan), *echoes] if each[1]]


def _add_room(mix: Tape, sent: Tape, song: Song) -> None:
    """Each side has echoes of its own, which is what makes the room wide."""
    rooms = np.array([room_echoes(song.room, song.wet, seed) for seed in (98, 99)], np.float32)
    response, hop = np.fft.rfft(rooms, BLOCK), BLOCK - rooms.shape[1]
    for start in range(0, len(sent), hop):
        echoes = np.fft.irfft(np.fft.rfft(sent[start : start + hop], BLOCK) * response)
        mix[:, start : start + BLOCK] += echoes[:, : len(sent) - start]


def _mixed(song: Song) -> Tape:
    """It is `TAIL` longer than its bars."""

    @cache
    def sound_of(instrument: Instrument, pitch: int, seconds: float) -> Tape:
        return instrument(pitch, seconds).astype(np.float32)

    @cache
    def phrase_of(instrument: Instrument, notes: tuple[Note, ...], step: float) -> Tape:
        starts = [round((note.step + song.swing * (note.step % 2)) * step * RATE) for note in notes]
        sounds = [sound_of(instrument, note.pitch, round(HELD * note.steps * step, 2)) for note in notes]
        phrase = np.zeros(max(start + len(sound) for start, sound in zip(starts, sounds, strict=True)), np.float32)
        for start, sound, note in zip(starts, sounds, notes, strict=True):
            _add(phrase, start, sound, note.stress)
        return phrase

    bars = [(round(bar.steps * step * RATE), step, lines) for bar, step, lines in song.bars()]
    tapes = np.zeros((3, sum(length for length, _, _ in bars) + TAIL), np.float32)
    mix, sent, start = tapes[:2], tapes[2], 0
    for length, step, lines in bars:
        for voice, notes in lines:
            phrase = phrase_of(voice.instrument, tuple(notes), step)
            if voice.room:
                _add(sent, start, phrase, voice.loudness * voice.room)
            for delay, loudness, pan in _copies(voice, step):
                for side, share in zip(mix, _sides(pan), strict=True):
                    _add(side, start + delay, phrase, voice.loudness * loudness * share)
        start += length
    _add_room(mix, sent, song)
    return mix


def _evened(mix: Tape) -> Tape:
    """It halves each second's distance from the song's level, in decibels."""
    seconds = mix.shape[1] // RATE
    levels = mix[0, : seconds * RATE].reshape(seconds, RATE).std(axis=1)
    lifts = np.sqrt(np.median(levels) / np.maximum(levels, np.median(levels) / MOST_LIFT**2))
    # The lesser of two neighbours, so that the lift is over before the band comes in.
    lifts = np.minimum(lifts, np.roll(lifts, -1))
    gains: Tape = np.interp(np.arange(mix.shape[1]) / RATE - 1.0, np.arange(seconds), lifts).astype(np.float32)
    return mix * gains


def _mastered(mix: Tape, loudness: float) -> Tape:
    mastered: Tape = CEILING * np.tanh(mix * (loudness / CEILING / float(mix[:, :-TAIL].std())))
    return mastered


def record(song: Song, loudness: float = LOUDNESS) -> Tape:
    """It ends when it has died away."""
    tape = _mastered(_evened(_mixed(song)), loudness)
    return tape[:, : -int(np.argmax(np.abs(tape[0, -TAIL:][::-1]) > 1e-3)) - 1]


def record_loop(song: Song, loudness: float = LOUDNESS) -> Tape:
    """What is left ringing at its end is heard at its start."""
    mix = _mixed(song)
    length = mix.shape[1] - TAIL
    mix[:, : min(length, TAIL)] += mix[:, length:][:, :length]
    return _mastered(mix, loudness)[:, :length]
