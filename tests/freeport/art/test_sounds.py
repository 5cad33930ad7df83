"""Freeport has every sound that the game asks for."""

import numpy as np
import pytest

from gta.formats.bank import MENU_BANK
from gta.formats.tables import tables_of
from gta.freeport.map.places import NAMED_AREAS
from gta.sim.state.messages import Announcement
from gta.sound import announcer, numbers, scanner
from gta.sound.deck import track_name
from gta.sound.desk import Bank
from gta.sound.menus import THEME, Blip, seconds_of, speech_of
from gta.sound.radio import FIRST_FIXED_RADIO

IN_SPEECH_BANK = ("SPEECH_BANK", "COMPLAINTS", "ALARMED_CRIES")


def flattened(values):
    for value in values:
        if isinstance(value, int):
            yield value
        else:
            yield from value.values() if isinstance(value, dict) else value


def samples(sound):
    """From -1 to 1."""
    return (
        np.frombuffer(sound.data, "<i2") / 32768
        if sound.bits == 16
        else np.frombuffer(sound.data, np.uint8) / 128 - 1
    )


CITY = [
    *[value for name, value in vars(numbers).items() if name.isupper() and name not in IN_SPEECH_BANK],
    announcer.PAGER_BEEP, announcer.COUNTDOWN_BEEP,
    scanner.CLICK, scanner.OPENINGS, scanner.TEN, scanner.CODES, scanner.IN, scanner.COMPASS,
    [scanner.FIRST_DISTRICT + each.sample - 1 for each in NAMED_AREAS],
]  # fmt: skip
SPEECH = [
    [line.value for line in Announcement],
    range(Announcement.CHEER.value, Announcement.CHEER.value + announcer.CHEERS),
    numbers.COMPLAINTS, numbers.ALARMED_CRIES,
]  # fmt: skip


@pytest.mark.parametrize(
    ("name", "wanted"), [("LEVEL009.SDT", CITY), (numbers.SPEECH_BANK, SPEECH), (MENU_BANK, [range(max(Blip) + 1)])]
)
def test_each_sound_is_audible_and_none_is_clipped(freeport, name, wanted):
    bank = Bank(freeport, name)
    for number in flattened(wanted):
        assert 0.2 < np.abs(samples(bank.sound(number))).max(initial=0) < 0.99, number


def test_each_vehicle_has_an_engine_and_a_station(freeport, style):
    bank, stations = Bank(freeport, "LEVEL009.SDT"), tables_of(freeport).stations
    for car in style.cars:
        assert bank.sound(numbers.FIRST_ENGINE + car.engine).data
        assert all(track_name(track) in freeport for track in stations[car.radio])


def test_a_dial_has_three_tracks_and_the_menus_a_fourth(freeport):
    dials = tables_of(freeport).stations[:FIRST_FIXED_RADIO]
    assert all(len(set(dial)) == 3 for dial in dials)
    tracks = [speech_of(freeport, track_name(number)) for number in (THEME, *dials[0])]
    assert len({track.data for track in tracks}) == 4
    for track in tracks:
        assert seconds_of(track) > 20
        assert samples(track).std() > 0.04
