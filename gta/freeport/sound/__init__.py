"""Freeport's sound, all of it synthesised: the banks, the cut scenes and the radio."""

import io
import wave
from typing import Final

import numpy as np

from gta.formats.bank import MENU_BANK, Sound, bank_name, samples_name, write_bank
from gta.formats.tables import TABLES_NAME, Tables, write_tables
from gta.freeport.sound import banks
from gta.freeport.sound.cut_scenes import SPEECHES, over_music, speech, timeline
from gta.freeport.sound.music.stations import eel, salmon, sole
from gta.freeport.sound.music.studio import record_loop
from gta.freeport.sound.street import street
from gta.freeport.sound.synth import level
from gta.freeport.sound.tracks import ogg_name, vorbis
from gta.sound.numbers import SPEECH_BANK
from gta.sound.radio import STREET_TRACK

STYLE: Final = 9
THEME_TRACK: Final = 1
FUNK: Final = 2
SURF: Final = 3
NIGHT: Final = 4
THEME_LOUDNESS: Final = 0.14
SPEECH_RATE: Final = 11025
# For each kind of radio: six with a dial, then the pickup's, the emergency services' and none.
STATIONS: Final = [
    *[[FUNK, SURF, NIGHT], [NIGHT, FUNK, SURF], [SURF, NIGHT, FUNK]] * 2,
    [SURF],
    [NIGHT],
    [STREET_TRACK],
]


def _wav(sound: Sound) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, sound.bits // 8, sound.rate, 0, "NONE", ""))
        wav.writeframes(sound.data)
    return file.getvalue()


def files() -> dict[str, bytes]:
    theme = record_loop(sole.theme(), THEME_LOUDNESS)
    voices = {number: speech(number) for number in range(len(SPEECHES))}
    timelines = [timeline(number, voice) for number, voice in voices.items()]
    made = {
        TABLES_NAME: write_tables(Tables(cut_scenes=timelines, stations=STATIONS)),
        ogg_name(THEME_TRACK): vorbis(theme),
        ogg_name(FUNK): vorbis(sole.STATION.broadcast()),
        ogg_name(SURF): vorbis(salmon.STATION.broadcast()),
        ogg_name(NIGHT): vorbis(eel.STATION.broadcast()),
        ogg_name(STREET_TRACK): vorbis(level(street(), 0.1).astype(np.float32)[None]),
    }
    for number, voice in voices.items():
        made[f"{number}.WAV"] = _wav(
            banks.eight_bit(over_music(voice, level(theme.mean(0, np.float64))), SPEECH_RATE, 0.8)
        )
    for name, sounds in (
        (bank_name(STYLE), banks.city_bank()),
        (SPEECH_BANK, banks.speech_bank()),
        (MENU_BANK, banks.menu_bank()),
    ):
        made[name], made[samples_name(name)] = write_bank(sounds)
    return made
