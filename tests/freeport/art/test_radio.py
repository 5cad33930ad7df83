"""The stations, as they come out of their files."""

import io
from itertools import combinations

import numpy as np
import pytest
import soundfile

from gta.formats.tables import tables_of
from gta.freeport.sound import FUNK, NIGHT, SURF
from gta.freeport.sound.music.notation import read_pattern, read_tune
from gta.freeport.sound.music.stations import eel, salmon, sole
from gta.freeport.sound.synth import RATE
from gta.freeport.sound.tracks import ogg_name
from gta.sound.menus import THEME
from gta.sound.radio import FIRST_FIXED_RADIO

STATIONS = {FUNK: sole.STATION, SURF: salmon.STATION, NIGHT: eel.STATION}
PASSAGE = 8 * RATE


def test_each_dial_has_three_stations_of_six_minutes_in_stereo_and_the_menus_have_a_theme(freeport):
    assert all(sorted(dial) == sorted(STATIONS) for dial in tables_of(freeport).stations[:FIRST_FIXED_RADIO])
    for number, seconds in {THEME: 40, **dict.fromkeys(STATIONS, 360)}.items():
        data = freeport[ogg_name(number)]
        info = soundfile.info(io.BytesIO(data))
        assert (info.channels, info.samplerate) == (2, RATE)
        assert info.duration >= seconds
        assert len(data) * 8 / info.duration < 56_000


@pytest.mark.long
@pytest.mark.parametrize("number", STATIONS)
def test_a_station_is_level_wide_unclipped_and_never_plays_a_passage_twice(freeport, number):
    sound = soundfile.read(io.BytesIO(freeport[ogg_name(number)]), dtype="float32")[0]
    left, right = sound[: len(sound) // PASSAGE * PASSAGE].T
    middle, side = (left + right).reshape(-1, PASSAGE) / 2, (left - right).reshape(-1, PASSAGE) / 2
    assert np.abs(sound).max() < 0.9
    assert 0.9 < left.std() / right.std() < 1.1
    assert 0.05 < middle.std(axis=1).min() < middle.std(axis=1).max() < 0.2
    assert (side.std(axis=1) / middle.std(axis=1)).min() > 0.1
    # A spectrum is the same wherever in a loop it is taken.
    spectra = np.sqrt(np.abs(np.fft.rfft(middle))[:, :16000].reshape(len(middle), -1, 32).mean(axis=2))
    assert (np.corrcoef(spectra) - np.eye(len(spectra))).max() < 0.99


@pytest.mark.parametrize("station", STATIONS.values())
def test_each_song_has_a_tempo_of_its_own_and_changes_key(station):
    songs = station.programme.values()
    assert len(songs) >= 4
    assert all(one.tempo != other.tempo for one, other in combinations(songs, 2))
    assert all(len({section.key for section in song.sections}) > 1 for song in songs)


def test_a_bar_of_the_wrong_length_is_named():
    with pytest.raises(ValueError, match=r"' D4:3' has 3 steps"):
        read_tune("C4:4 | D4:3", 1, 4)
    with pytest.raises(ValueError, match="does not fit bars of 16"):
        read_pattern("x..", 0, 16)
