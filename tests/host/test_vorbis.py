"""The built-in city's tracks reach the deck as WAV, from any place in them."""

import io

import numpy as np
import pytest
import soundfile

from gta.formats.ogg import page_ends
from gta.freeport.sound.tracks import vorbis
from gta.host.vorbis import RATE, RUN_UP, DecodedStreams
from gta.sound.track import open_track
from tests.support.listening import Shelf, tone, wav

NAME = "TRACK2.WAV"
FRAMES = 3 * RATE
NOISE = np.random.default_rng(0).uniform(-0.3, 0.3, (2, FRAMES)).astype(np.float32)


@pytest.fixture(scope="module")
def ogg():
    return vorbis(NOISE)


@pytest.fixture(scope="module")
def reference(ogg):
    """By libvorbis."""
    return soundfile.read(io.BytesIO(ogg), dtype="int16")[0].astype(int)


def track_of(shelf):
    streams = DecodedStreams(shelf)
    return open_track(streams, NAME, streams.size(NAME))


def frames_of(data):
    return np.frombuffer(data, "<i2").reshape(-1, 2)


def test_the_same_sound_is_encoded_to_the_same_bytes(ogg):
    assert vorbis(NOISE) == ogg


def test_played_from_its_start_it_is_whole_and_so_it_is_again(ogg, reference):
    track = track_of(Shelf({2: ogg}, "OGG"))
    assert (track.rate, track.channels, track.frames) == (RATE, 2, FRAMES)
    for _ in range(2):
        heard = frames_of(b"".join(track.read(at, track.piece) for at in range(0, FRAMES, track.piece)))
        assert np.abs(heard - reference).max() <= 1


def test_it_starts_anywhere_without_reading_what_lies_before(ogg, reference):
    shelf = Shelf({2: ogg}, "OGG")
    track = track_of(shelf)
    starts = [frames + late for frames, _ in page_ends(ogg)[2:-2] for late in (0, RUN_UP)]
    assert len(starts) >= 4
    for start in [*starts, FRAMES - 100]:
        shelf.reads = 0
        heard = frames_of(track.read(start, 100))
        assert min(np.abs(heard - reference[start - early :][:100]).max() for early in range(0, RUN_UP, 64)) <= 1
        assert shelf.reads <= 4


def test_a_track_is_absent_until_it_arrives(ogg):
    shelf = Shelf({2: ogg}, "OGG")
    streams, shelf.late = DecodedStreams(shelf), True
    assert streams.size(NAME) == 0
    shelf.late = False
    assert streams.size(NAME) > 4 * FRAMES


def test_a_copys_own_tracks_pass_through():
    track = track_of(Shelf({2: wav(tone(440, seconds=1))}))
    assert track.frames == RATE
    assert any(track.read(0, 100))
