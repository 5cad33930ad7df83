"""Freeport has every sound that the game asks for."""

import numpy as np
import pytest

from gta.formats.bank import MENU_BANK
from gta.formats.tables import tables_of
from gta.freeport.map.places import NAMED_AREAS
from gta.freeport.sound.cut_scenes import SECONDS_A_LINE, SPEECHES
from gta.freeport.sound.tracks import ogg_name
from gta.sim.state.messages import Announcement
from gta.sound import announcer, numbers, scanner
from gta.sound.desk import Bank
from gta.sound.menus import Blip, seconds_of, speech_of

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
        assert all(ogg_name(track) in freeport for track in stations[car.radio])


@pytest.mark.parametrize("number", range(len(SPEECHES)))
def test_each_line_of_a_cut_scene_is_spoken_while_its_subtitle_shows(freeport, number):
    speech, lines = speech_of(freeport, f"{number}.WAV"), len(SPEECHES[number])
    assert f"CUT{number}.RAW" in freeport
    assert seconds_of(speech) == pytest.approx(lines * SECONDS_A_LINE, abs=0.01)
    gapes = np.reshape(tables_of(freeport).cut_scenes[number].layers[0].glyphs, (lines, -1))
    assert gapes.any(axis=1).all()
    assert not gapes[:, :3].any()
