"""Listens to a scene. Each sound of the test bank is a tone of its own, so a spectrum tells what is playing."""

import io
import wave
from functools import cache

import numpy as np

from gta.formats.bank import Sound, write_bank
from gta.sim.city.city import City
from gta.sim.map.terrain import PAVEMENT
from gta.sim.modes.chapter import new_game
from gta.sim.step import step
from gta.sound.speakers import Speakers
from tests.support.players import the_player
from tests.support.scenes import deserted, stand
from tests.support.town import OPEN_FIELD, PAVING, STREET, STYLE, files_of, town_plan

RATE = 22050
TICK = 315
BANK_RATE = 11025
FIRST_LINE = 140
BANK_NAMES = (f"LEVEL{STYLE:03}.SDT", f"LEVEL{STYLE:03}.RAW")
ROOFED = (OPEN_FIELD[0] + 2, OPEN_FIELD[1])


def pitch(sound, rate=BANK_RATE):
    """In hertz, when it plays at `rate`. The lines of speech are numbered from `FIRST_LINE`."""
    return (200 + 10 * sound) * rate / BANK_RATE


@cache
def banks():
    """Each sound is one second long."""
    time = np.arange(BANK_RATE) / BANK_RATE
    tones = [128.5 + 100 * np.sin(2 * np.pi * pitch(sound) * time) for sound in range(FIRST_LINE + 71)]
    sounds = [Sound(tone.astype(np.uint8).tobytes(), BANK_RATE) for tone in tones]
    names = (*BANK_NAMES, "VOCALCOM.SDT", "VOCALCOM.RAW")
    return dict(zip(names, write_bank(sounds[:FIRST_LINE]) + write_bank(sounds[FIRST_LINE:]), strict=True))


def only(sound):
    """A bank that has one sound, shorter than a frame."""
    sounds = [Sound(b"", BANK_RATE)] * sound + [Sound(bytes(100), BANK_RATE)]
    return dict(zip(BANK_NAMES, write_bank(sounds), strict=True))


def wav(samples, rate=RATE, width=2):
    """`samples` are 16-bit, with a column for each channel."""
    wide = (samples.astype("<i4") << 16).reshape(-1, 1).view(np.uint8)
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((samples.shape[1], width, rate, 0, "NONE", ""))
        writer.writeframes((wide[:, 3] ^ 128 if width == 1 else wide[:, 4 - width :]).tobytes())
    return file.getvalue()


def tone(hertz, seconds=1, rate=RATE, channels=2):
    samples = 10000 * np.sin(2 * np.pi * hertz * np.arange(int(seconds * rate)) / rate)
    return np.repeat(samples.astype(np.int16)[:, None], channels, axis=1)


class Shelf:
    """Tracks by number, as `Streams`. While it is `late`, nothing arrives."""

    def __init__(self, tracks=None, suffix="WAV"):
        self.tracks, self.suffix = tracks or {}, suffix
        self.late = False
        self.reads = 0

    def _file(self, name):
        number, _, suffix = name.removeprefix("TRACK").partition(".")
        return self.tracks.get(int(number), b"") if suffix == self.suffix else b""

    def size(self, name):
        return len(self._file(name))

    def read(self, name, offset, size):
        self.reads += 1
        return None if self.late else self._file(name)[offset : offset + size]


class Listener:
    def __init__(self, game, shelf=None, files=None, **options):
        self.game = game
        self.speakers = Speakers(game.city, banks() if files is None else files, shelf or Shelf(), **options)

    def listen(self, frames, held=0):
        """With the world held still, as the test has set it. Its events happen once."""
        return self._record(frames, held, moving=False)

    def play(self, frames, held=0):
        return self._record(frames, held, moving=True)

    def _record(self, frames, held, moving):
        ticks = []
        for _ in range(frames):
            if moving:
                step(self.game, [int(held)])
            the_player(self.game).held = int(held)
            self.speakers.hear(self.game)
            self.game.events.clear()
            for _ in range(3):
                self.speakers.mix()
                ticks.append(bytes(self.speakers.samples))
        return np.frombuffer(b"".join(ticks), np.int16).reshape(-1, 2)


def _spectrum(heard):
    """The amplitude at each whole hertz."""
    window = np.hanning(len(heard))
    return np.abs(np.fft.rfft(heard.mean(axis=1) * window, RATE)) * 2 / window.sum()


def strongest(heard):
    """In hertz."""
    assert heard.any()
    return int(_spectrum(heard)[20:].argmax()) + 20


def strength(heard, hertz):
    return _spectrum(heard)[round(hertz) - 2 : round(hertz) + 3].max()


def loudness(heard):
    return float(np.sqrt((heard.astype(np.float64) ** 2).mean()))


@cache
def roofed_files():
    plan = town_plan()
    plan.floor(*ROOFED, PAVEMENT, PAVING, STREET - 2)
    return files_of(plan)


def field_with_a_roof():
    """A game of its own, whose city may be changed, with the player in the field, two blocks west of `ROOFED`."""
    game = deserted(new_game(City(roofed_files()), 0))
    stand(game, *OPEN_FIELD)
    return game
