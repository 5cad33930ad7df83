"""The mixer's voices, shared out, and the banks that feed them."""

from typing import Final

from gta.formats.bank import Sound, read_bank, samples_name
from gta.platform import GameFiles
from gta_ext.mixer import Mixer

TICKS_PER_SECOND: Final = 70
FULL: Final = 127.0
CENTRE: Final = 64.0

LOOP_VOICES: Final = 10
FIRST_SHOT_VOICE: Final = 10
SHOT_VOICES: Final = 3
SPEECH_VOICE: Final = 13
TUNING_VOICE: Final = 14
MUSIC_VOICE: Final = 15
ANNOUNCER_VOICE: Final = 16
SCANNER_VOICE: Final = 17
PAGER_VOICE: Final = 18
BABBLE_VOICE: Final = 19

# The original's default settings: 4 of 7 for effects, 6 of 7 for music.
EFFECTS_VOLUME: Final = 72.0
MUSIC_VOLUME: Final = 108.0


class Bank:
    """A sound that the copy lacks is an empty one, which ends as it starts."""

    def __init__(self, files: GameFiles, name: str) -> None:
        present = name in files and samples_name(name) in files
        self._sounds: list[Sound] = read_bank(name, files[name], files[samples_name(name)]) if present else []
        self._missing = Sound(b"", 0)

    def sound(self, number: int) -> Sound:
        return self._sounds[number] if number < len(self._sounds) and self._sounds[number].data else self._missing


def play_once(mixer: Mixer, voice: int, sound: Sound, volume: float, pan: float, pitch: float = 1.0) -> None:
    mixer.play(voice, sound.data, sound.bits, sound.channels, False)
    mixer.adjust(voice, int(sound.rate * pitch), int(volume), int(pan))
