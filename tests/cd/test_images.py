"""An image of the CD imports, with the music where the image has it."""

import json
import subprocess
import sys

import pytest

from gta.formats.errors import DataError
from gta_importer import plan_copy
from tests.cd.making import (
    BLOCK,
    PAUSE,
    SECTOR,
    THE_RADIO,
    bin_and_cue,
    cue_for,
    disc_files,
    heard,
    iso,
    raw_sectors,
    ripped,
)
from tests.cli.running import gta
from tests.formats.samples import game
from tests.importer.drops import entries, everything, import_files, import_path, installed, stored, zipped
from tests.support import installer


@pytest.fixture(scope="module")
def image():
    return iso(disc_files(game()), "-J")


def has_game_and_radio(files):
    return game().items() <= files.items() and heard(files) == THE_RADIO


@pytest.mark.parametrize(
    "options", [["--norock"], ["-J", "--norock"], ["-R"], ["--norock", "-omit-version-number"]]
)
def test_an_iso_imports_whatever_its_kind_of_names(options):
    plan = plan_copy(entries({"GTA.iso": iso(disc_files(game()), *options)}))
    assert stored(plan) == game()
    assert (plan.report.edition, plan.report.absent[0], plan.report.left_out) == ("1997 CD", "music", [])


@pytest.mark.parametrize("name", ["gta.img", "GTA", "disc.dat", "gta.zip"])
def test_an_image_is_known_by_its_content(image, name):
    assert import_files({name: image}) == game()


def test_an_image_that_holds_an_installer_imports(tmp_path):
    setup = installer.write_cabinets(tmp_path, installed())
    assert import_files({"a.iso": iso({path.name: path.read_bytes() for path in setup.iterdir()})}) == everything()


@pytest.mark.parametrize("mode", [1, 2])
def test_a_bin_with_its_cue_has_the_radio(image, mode):
    assert has_game_and_radio(import_files(bin_and_cue(image, mode)))


def test_a_bin_and_cue_may_be_zipped(image):
    assert has_game_and_radio(import_files({"gta.zip": zipped(bin_and_cue(image))}))


def test_a_data_track_of_plain_blocks_may_come_before_the_audio(image):
    audio = bin_and_cue(image)["GTA.bin"][len(image) // BLOCK * SECTOR :]
    cue = cue_for("GTA.bin", len(image) // BLOCK, dict.fromkeys(range(2, 12), 75 * SECTOR), "MODE1/2048")
    assert has_game_and_radio(import_files({"GTA.cue": cue, "GTA.bin": image + audio}))


def test_each_track_may_have_a_bin_of_its_own(image):
    files = {"GTA (Track 01).bin": raw_sectors(image)}
    cue = 'FILE "GTA (Track 01).bin" BINARY\nTRACK 01 MODE1/2352\nINDEX 01 00:00:00\n'
    for number, track in ripped("raw").items():
        files[f"GTA (Track {number:02}).bin"] = bytes(PAUSE * SECTOR) + track
        cue += f'FILE "GTA (Track {number:02}).bin" BINARY\nTRACK {number:02} AUDIO\n'
        cue += "INDEX 00 00:00:00\nINDEX 01 00:02:00\n"
    files["GTA.cue"] = cue.encode()
    assert has_game_and_radio(import_files(files))

    del files["GTA (Track 05).bin"]
    plan = plan_copy(entries(files))
    assert len(plan.music) == 9
    assert plan.report.left_out == ["GTA (Track 05).bin: the file is missing. Choose it together with GTA.cue"]


def test_a_cue_may_name_an_iso_and_files_of_music_in_a_folder(image, tmp_path):
    """The sheet still says WAV, though the tracks have been converted since."""
    files = {"GTA.iso": image}
    cue = 'FILE "GTA.iso" BINARY\nTRACK 01 MODE1/2048\nINDEX 01 00:00:00\n'
    for number, track in ripped("ogg").items():
        files[f"music/{'abcdefghijkl'[number]}.ogg"] = track
        cue += f'FILE "Music\\{"abcdefghijkl"[number]}.wav" WAVE\nTRACK {number:02} AUDIO\n'
        cue += "PREGAP 00:02:00\nINDEX 01 00:00:00\n"
    installer.write_folder(tmp_path, files | {"GTA.cue": cue.encode()})
    assert has_game_and_radio(import_path(tmp_path / "GTA.cue"))


CUE_SPELLINGS = {
    "lower case": bytes.lower,
    "a BOM and remarks": lambda cue: b'\xef\xbb\xbfREM COMMENT "x"\nTITLE "GTA"\n' + cue,
    "tabs and Unix line ends": lambda cue: cue.replace(b"\r", b"").replace(b" ", b"\t"),
    "no quotes": lambda cue: cue.replace(b'"', b""),
    "the ripper's own path": lambda cue: cue.replace(b"GTA.bin", b"C:\\Rips\\GTA.BIN"),
    "an earlier name, in Windows-1252": lambda cue: cue.replace(b"GTA.bin", b"Gr\xe4nd.bin"),
}


@pytest.mark.parametrize("spell", CUE_SPELLINGS.values(), ids=CUE_SPELLINGS)
def test_a_cue_reads_however_it_was_written(image, spell):
    files = bin_and_cue(image)
    assert has_game_and_radio(import_files(files | {"GTA.cue": spell(files["GTA.cue"])}))


def test_an_installed_game_takes_its_music_from_the_image_beside_it(image):
    assert has_game_and_radio(import_files(disc_files(game()) | bin_and_cue(image)))


def test_a_bin_alone_plays_and_asks_for_its_cue(image):
    plan = plan_copy(entries({"GTA.bin": bin_and_cue(image)["GTA.bin"]}))
    assert stored(plan) == game()
    assert plan.report.left_out == ["the music of GTA.bin: choose the image together with its .cue"]


def test_a_cue_alone_asks_for_its_bin(image):
    with pytest.raises(DataError, match=r"^GTA\.bin: the file is missing\. Choose it together with GTA\.cue"):
        import_files({"GTA.cue": bin_and_cue(image)["GTA.cue"]})


def test_one_file_of_music_for_the_whole_disc_is_to_be_split():
    cue = cue_for("CD.flac", 0, {2: SECTOR, 3: SECTOR}).replace(b"BINARY", b"WAVE")
    with pytest.raises(DataError, match=r"^CD\.flac: .* Rip each to a file of its own"):
        import_files({"CD.cue": cue, "CD.flac": ripped("flac")[2]})


def test_an_iso_that_is_cut_short_is_named(image):
    with pytest.raises(DataError, match=r"^GTA\.iso: the file is cut short"):
        import_files({"GTA.iso": image[: image.index(game()["STYLE001.G24"]) + BLOCK]})


def test_a_bin_that_is_cut_short_names_each_track_that_it_lacks(image, tmp_path):
    files = bin_and_cue(image)
    installer.write_folder(tmp_path, files | {"GTA.bin": files["GTA.bin"][: -(PAUSE + 100) * SECTOR]})
    report = json.loads(gta("check", tmp_path / "GTA.cue", "--json").output)
    assert report["playable"]
    assert sorted(report["damaged"]) == ["TRACK10.WAV", "TRACK9.WAV"]
    assert report["damaged"]["TRACK9.WAV"].startswith(
        "Track10.wav: it cannot be read from GTA.bin: the file is cut"
    )


def test_another_game_s_disc_is_refused_in_spite_of_its_audio_tracks():
    with pytest.raises(DataError, match=r"^GTA\.cue: this is not GTA"):
        import_files(bin_and_cue(iso({"QUAKE/PAK0.PAK": b"PACK", "SOUND/1.WAV": b"RIFF"})))


@pytest.mark.parametrize("name", ["GTA.cue", "GTA.bin"])
def test_either_file_brings_the_other_on_the_command_line_and_unpacks(image, tmp_path, name):
    source = installer.write_folder(tmp_path, bin_and_cue(image)) / name
    assert has_game_and_radio(import_path(source))
    assert gta("unpack", source, tmp_path / "out").error is None
    assert (tmp_path / "out/Track02.wav").read_bytes()[44:] == ripped("raw")[2]
    assert import_path(tmp_path / "out") == import_path(source)


def test_a_folder_opens_without_the_libraries_for_discs_and_music(tmp_path):
    program = (
        "import sys, pathlib, gta.cli.main, gta_importer; gta_importer.open_sources([pathlib.Path(sys.argv[1])]);"
        "gta.cli.main._cli([]); assert not {'pycdlib', 'gta_ext.audio'} & set(sys.modules)"
    )
    folder = installer.write_folder(tmp_path, installed())
    subprocess.run([sys.executable, "-c", program, folder], check=True, env={"PYTHONPATH": ".:importer"})
