"""Game files are a copy, the rest of the stored copy or a mod. The player is asked only where that is in doubt."""

import pytest

from gta.formats.errors import DataError
from gta.formats.text import Cipher, write_text
from gta_importer.plan import make_plan
from gta_importer.purposes import Layer, Proposal, Purpose, earlier_version, plan_rest, propose
from tests.formats.samples import SCRIPT, TEXTS, game, script
from tests.importer.drops import found, installed, stored, tracks
from tests.support import installer
from tests.support.town import town_files

MOD = {"mission.ini": script(7)}


def plan_of(files):
    return make_plan(found(files), {})


def layer(files, name="copy", awaited=()):
    plan = plan_of(files)
    sizes = {track.name: track.size for track in plan.music if track.name not in awaited}
    report, chapters = plan.report, [each.number for each in plan.report.chapters]
    return Layer(name, plan.files, list(plan.files), sizes, list(awaited), report.edition, report.absent, chapters)


def proposal(files, copy, *mods):
    return propose("drop", plan_of(files), copy, list(mods))


def test_with_nothing_stored_a_copy_is_a_copy_and_a_mod_waits_for_one():
    assert proposal(game(), None) == Proposal([Purpose.COPY])
    with pytest.raises(
        DataError, match=r"^drop: this is a mod, or only part of the game\. Bring the game itself first"
    ):
        proposal(MOD, None)


@pytest.mark.parametrize(
    "mod", [MOD, {"island.cmp": game()["NYC.CMP"]}, MOD | {"Track2.wav": tracks()["TRACK5.WAV"]}]
)
def test_what_cannot_play_alone_is_a_mod_without_a_question(mod):
    assert proposal(mod, layer(installed())) == Proposal([Purpose.MOD])


@pytest.mark.parametrize("copy", [None, game()])
@pytest.mark.parametrize("name", ["city.tmx", "style009.json", "level009-003.wav"])
def test_what_is_made_with_freeport_s_art_lies_over_freeport(name, copy):
    assert proposal({name: b"{}"}, copy and layer(copy)) == Proposal([Purpose.FREEPORT_MOD])


def test_a_whole_game_in_freeport_s_art_is_a_copy():
    assert proposal(town_files(), None) == Proposal([Purpose.COPY])


def test_text_lies_over_freeport_unless_there_is_a_copy_to_ask_about():
    text = {"english.json": b"{}"}
    assert proposal(text, None) == Proposal([Purpose.FREEPORT_MOD])
    assert proposal(text, layer(game())) == Proposal([Purpose.MOD, Purpose.FREEPORT_MOD], sure=False)


def test_the_copy_s_own_file_is_a_mod_only_where_it_would_undo_another():
    copy, original = layer(game()), {"MISSION.INI": SCRIPT}
    assert proposal(original, copy) == Proposal([Purpose.REST])
    assert proposal(original, copy, layer(MOD)) == Proposal([Purpose.MOD])


def test_the_installer_again_brings_only_the_tracks_that_are_awaited():
    copy = layer(installed(), awaited=["TRACK4.WAV", "TRACK9.WAV"])
    assert proposal(installed(), copy, layer(MOD)) == Proposal([Purpose.REST])
    assert stored(plan_rest(plan_of(installed()), copy)) == {name: tracks()[name] for name in copy.awaited}


@pytest.mark.parametrize(("rest", "edition"), [(tracks(), "unrecognised"), (installed(), "2002 re-release")])
def test_the_music_finishes_a_copy_that_had_none(rest, edition):
    assert proposal(rest, layer(game())) == Proposal([Purpose.REST])
    plan = plan_rest(plan_of(rest), layer(game()))
    assert (len(plan.music), len(plan.report.chapters), plan.report.edition) == (10, 1, edition)
    assert "music" not in plan.report.absent


def test_a_part_of_the_stored_copy_takes_nothing_from_it():
    copy = layer(installed())
    assert proposal(game(), copy) == Proposal([Purpose.REST])
    plan = plan_rest(plan_of(game()), copy)
    assert (stored(plan), plan.report.edition, plan.report.absent) == ({}, copy.edition, copy.absent)


@pytest.mark.parametrize("name", ["Track2.wav", "1.wav"])
def test_sound_alone_is_asked_about(name):
    assert proposal({name: installer.Track(1, 7000)}, layer(installed())) == Proposal([Purpose.MOD], sure=False)


def test_a_whole_city_may_be_a_mod_or_a_copy():
    answer = proposal(game() | {"MISSION.INI": script(1) + script(2)}, layer(game()))
    assert answer == Proposal([Purpose.MOD, Purpose.COPY], sure=False)


def test_the_demo_over_a_full_copy_lists_what_would_go():
    full = layer(installed() | {"GTADATA/MISSION.INI": SCRIPT + script(2) + script(3)})
    answer = proposal(game() | {"ENGLISH.FXT": write_text(TEXTS, Cipher.DEMO)}, full)
    assert answer == Proposal([Purpose.COPY], False, ["2 chapters", "10 tracks of music", "the credits"])


@pytest.mark.parametrize(
    ("stored_name", "name", "mod", "replaces"),
    [
        ("heist", "heist (1)", MOD, True),
        ("heist", "heist", {"mission.ini": script(8)}, True),
        ("heist", "other", {"mission.ini": script(8)}, False),
        ("heist", "heist", {"nyc.cmp": game()["NYC.CMP"]}, False),
        ("mission.ini", "mission.ini", {"mission.ini": script(8)}, False),
        ("GTADATA", "GTADATA", {"mission.ini": script(8)}, False),
    ],
)
def test_a_mod_takes_the_place_only_of_itself(stored_name, name, mod, replaces):
    assert bool(earlier_version(name, plan_of(mod), [layer(MOD, stored_name)])) == replaces
