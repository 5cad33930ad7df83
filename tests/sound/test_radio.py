"""The radio, on generated tracks."""

import struct

import numpy as np
import pytest

from gta.sim.input import Button
from gta.sim.pedestrians.seats import vacate
from gta.sim.state.ped import PedState
from gta.sound import numbers
from tests.support.listening import (
    RATE,
    ROOFED,
    Listener,
    Shelf,
    field_with_a_roof,
    loudness,
    pitch,
    strength,
    strongest,
    tone,
    wav,
)
from tests.support.players import driven_car
from tests.support.scenes import at_the_wheel
from tests.support.town import BUS, OPEN_FIELD, SALOON

STREET_TRACK = 9
FRAME = 945
# On the right, in 128ths, after the music's volume and the master volume.
GAIN = 128 * (108 * 108 // 127) // 127


def hertz(track):
    return 3000 + 100 * track


def tones(seconds=1, tracks=range(1, 11)):
    return Shelf({track: wav(tone(hertz(track), seconds)) for track in tracks})


def noise(frames):
    return np.random.default_rng(0).integers(-30000, 30000, (frames, 2), np.int16)


def played(samples):
    return samples[:, 1].astype(np.int32) * GAIN >> 7


def tuned_to(heard):
    return (strongest(heard) - 3000) / 100


@pytest.fixture
def game():
    return field_with_a_roof()


def board(game, radio, model=SALOON, place=OPEN_FIELD):
    if driven_car(game):
        get_out(game)
    car = at_the_wheel(game, model, *place)
    game.info(car).radio, car.engine_on = radio, False
    return car


def get_out(game):
    vacate(game, driven_car(game), PedState.ON_FOOT)


def test_each_car_has_its_station_and_the_street_its_own_track(game):
    game.city.tables.stations = [[3, 5, 8], [], [6, 2, 2]]
    listener = Listener(game, tones())
    assert tuned_to(listener.listen(10)) == STREET_TRACK
    for radio, track in [(0, 3), (2, 6), (1, 4), (7, 10), (8, 9), (200, 9)]:
        board(game, radio)
        assert tuned_to(listener.listen(10)) == track
    get_out(game)
    assert tuned_to(listener.listen(10)) == STREET_TRACK


def test_without_the_table_every_station_is_on_some_car_s_dial(game):
    listener, found = Listener(game, tones(), files={}), set()
    for radio in range(7):
        board(game, radio)
        for _ in range(3):
            listener.listen(1, Button.RADIO)
            found.add(tuned_to(listener.listen(6)))
    assert found == set(range(2, 9))


def test_a_press_moves_the_dial_once_with_a_noise_and_the_dial_stays(game):
    game.city.tables.stations = [[3, 5, 8]]
    board(game, 0)
    listener = Listener(game, tones())
    for track in (5, 8, 3, 5):
        heard = listener.listen(10, Button.RADIO)
        assert strength(heard, hertz(track)) > 5000
        assert max(strength(heard, pitch(sound)) for sound in numbers.TUNING) > 5000
        listener.listen(15)
    board(game, 7, BUS)
    assert tuned_to(listener.listen(10, Button.RADIO)) == 10
    board(game, 0)
    assert tuned_to(listener.listen(10)) == 5


@pytest.mark.parametrize("frames", [2205, 4411, 10007])
def test_a_track_plays_sample_for_sample_through_its_end(game, frames):
    track = noise(frames)
    heard = Listener(game, Shelf({STREET_TRACK: wav(track)})).listen(60)
    assert (heard[:, 1] == np.resize(played(track), len(heard))).all()


def test_a_track_goes_on_where_it_was_left(game):
    track = noise(RATE)
    listener = Listener(game, Shelf({STREET_TRACK: wav(track)}))
    first = listener.listen(7)
    board(game, 0)
    assert not listener.listen(5).any()
    get_out(game)
    assert (np.concatenate([first, listener.listen(7)])[:, 1] == played(track)[: 14 * FRAME]).all()


def test_where_a_station_starts_depends_on_the_seed(game):
    board(game, 6)
    first, same, other = (
        Listener(game, Shelf({7: wav(noise(RATE * 3 + 1))}), seed=seed).listen(2) for seed in (1, 1, 2)
    )
    assert (first == same).all()
    assert (first != other).any()


def test_late_music_is_silence_and_keeps_its_place(game):
    track = noise(RATE * 3)
    shelf = Shelf({STREET_TRACK: wav(track)})
    listener, stretches = Listener(game, shelf), []
    for late in (True, False, True, False):
        shelf.late = late
        stretches.append(listener.listen(12)[:, 1])
    expected = played(track)[: 48 * FRAME].reshape(4, -1)
    settled = slice(5 * FRAME, None)
    assert not stretches[0].any()
    assert (stretches[1] == expected[1]).all()
    assert not stretches[2][settled].any()
    assert (stretches[3][settled] == expected[3][settled]).all()


@pytest.mark.parametrize(("constant", "track"), [(False, STREET_TRACK), (True, 5)])
def test_a_track_that_is_stored_during_play_starts(game, constant, track):
    shelf = Shelf()
    listener = Listener(game, shelf, constant_music=constant)
    assert not listener.listen(5).any()
    shelf.tracks = tones(tracks=[track]).tracks
    listener.listen(7)
    assert tuned_to(listener.listen(10)) == track


def test_constant_music_plays_what_there_is_in_turn_in_a_car_or_not(game):
    shelf = tones(tracks=[1, 3, 8, 9])
    shelf.tracks[4] = b"not music"
    shelf.tracks[5] = wav(tone(hertz(5), 1, 44100, 1), 44100)
    listener, order = Listener(game, shelf, constant_music=True), []
    for radio in range(5):
        board(game, radio)
        heard = listener.listen(24)
        order.append(tuned_to(heard[3 * FRAME : -3 * FRAME]))
        assert (heard[:, 1] != 0).sum() > 21 * FRAME
    assert order == [3, 5, 8, 3, 5]


def test_the_button_skips_a_track_of_constant_music(game):
    listener, presses = (
        Listener(game, tones(3), constant_music=True),
        (0, Button.RADIO, Button.RADIO, 0, Button.RADIO),
    )
    assert [tuned_to(listener.listen(10, held)) for held in presses] == [2, 3, 3, 3, 4]


def test_a_lone_track_of_constant_music_starts_again(game):
    listener = Listener(game, tones(tracks=[6]), constant_music=True)
    listener.listen(50)
    assert tuned_to(listener.listen(10)) == 6


def static_and_music(game, radio, place, **options):
    board(game, radio, place=place)
    listener = Listener(game, Shelf({track: wav(tone(7000)) for track in range(1, 11)}), **options)
    listener.listen(12)
    heard = listener.listen(10)
    music = strength(heard, 7000)
    return np.sqrt(max(loudness(heard) ** 2 - music**2 / 2, 0)), music


def test_under_cover_the_station_sinks_into_static(game):
    clear, loud = static_and_music(game, 0, OPEN_FIELD)
    static, faint = static_and_music(game, 0, ROOFED)
    assert clear < 200 < 2000 < static
    assert faint == pytest.approx(loud / 2, rel=0.05)
    assert static_and_music(game, 8, ROOFED)[1] == pytest.approx(loud, rel=0.01)
    assert static_and_music(game, 0, ROOFED, constant_music=True)[1] == pytest.approx(loud, rel=0.01)


def test_one_s_own_convertible_plays_its_jingle_only_for_want_of_music(game):
    car = board(game, 0)
    game.info(car).convertible = car.engine_on = True
    jingle = pitch(numbers.JINGLES[0])
    assert strength(Listener(game).listen(10), jingle) > 5000
    assert strength(Listener(game, tones()).listen(10), jingle) < 50


def chunk(name, body):
    return name + struct.pack("<I", len(body)) + body + b"\0" * (len(body) % 2)


def riff(*chunks):
    return chunk(b"RIFF", b"WAVE" + b"".join(chunks))


SAMPLES = noise(5000)
PLAIN = wav(SAMPLES)
FORMAT, DATA = PLAIN[12:36], PLAIN[36:]
EXTENSION = struct.pack("<HHI", 22, 16, 3) + bytes.fromhex("0100000000001000800000aa00389b71")
AS_SAVED = {
    "tags and a cover first": riff(chunk(b"JUNK", bytes(27)), FORMAT, chunk(b"id3 ", b"x" * 300_001), DATA),
    "tags last": riff(FORMAT, DATA, chunk(b"LIST", b"INFO" * 999)),
    "a longer format": riff(chunk(b"fmt ", FORMAT[8:] + bytes(2)), chunk(b"fact", bytes(4)), DATA),
    "extensible": riff(chunk(b"fmt ", b"\xfe\xff" + FORMAT[10:] + EXTENSION), DATA),
    "from a pipe": b"RIFF\xff\xff\xff\xffWAVE" + FORMAT + b"data\xff\xff\xff\xff" + DATA[8:],
    "cut short": wav(np.concatenate([SAMPLES, SAMPLES]))[: len(PLAIN) + 3],
    "24-bit": wav(SAMPLES, width=3),
    "32-bit": wav(SAMPLES, width=4),
}


@pytest.mark.parametrize("how", AS_SAVED)
def test_a_file_as_people_save_it_plays_as_the_plain_one(game, how):
    heard = Listener(game, Shelf({STREET_TRACK: AS_SAVED[how]})).listen(15)
    assert (heard[:, 1] == np.resize(played(SAMPLES), len(heard))).all()


@pytest.mark.parametrize(
    ("rate", "channels", "width"), [(8000, 1, 1), (11025, 2, 1), (44100, 1, 2), (48000, 2, 2), (96000, 2, 3)]
)
def test_other_rates_and_sizes_keep_their_pitch_without_a_gap(game, rate, channels, width):
    listener = Listener(game, Shelf({STREET_TRACK: wav(tone(440, 0.5, rate, channels), rate, width)}))
    for _ in range(3):
        heard = listener.listen(20)
        assert strongest(heard) == 440
        assert strength(heard, 440) == pytest.approx(10000 * GAIN / 128, rel=0.03)


UNPLAYABLE = {
    "another kind of file": b"OggS" + bytes(50000),
    "a header alone": PLAIN[:44],
    "half a header": PLAIN[:30],
    "compressed": PLAIN[:20] + b"\x55" + PLAIN[21:],
    "no rate": PLAIN[:24] + bytes(4) + PLAIN[28:],
    "surround": wav(tone(440, channels=6)),
    "zeros": riff(bytes(1_000_000)),
    "an overlong chunk": riff(FORMAT, b"LIST\xff\xff\xff\x7f", DATA),
}


@pytest.mark.parametrize("how", UNPLAYABLE)
def test_a_file_that_cannot_play_is_silent_and_read_once(game, how):
    shelf = Shelf({STREET_TRACK: UNPLAYABLE[how]})
    listener = Listener(game, shelf)
    assert not listener.listen(1).any()
    reads = shelf.reads
    assert not listener.listen(5).any()
    assert shelf.reads == reads < 300
    shelf.tracks[STREET_TRACK] = wav(tone(440))
    assert strongest(listener.listen(10)) == 440
