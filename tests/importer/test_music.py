from pathlib import Path

import pytest

from gta.formats.errors import DataError
from gta_importer import PIECE, DroppedItem, Music, entries_at, plan_copy
from tests.formats.samples import game
from tests.importer.drops import tracks
from tests.support import installer

SIZES = [1000] * 7 + [PIECE + 400_000]
WRITERS = [installer.write_folder, installer.write_cabinets, installer.write_zip, installer.write_installer_zip]


@pytest.fixture(scope="module", params=WRITERS)
def music(request, tmp_path_factory):
    source = request.param(tmp_path_factory.mktemp("copy") / "gta.zip", installer.installed_files(game(), SIZES))
    return plan_copy(entries_at(source)).music


def test_a_track_comes_in_whole_pieces_from_any_start(music):
    track, data = music[7], tracks(SIZES)["TRACK8.WAV"]
    assert list(track.pieces()) == [data[:PIECE], data[PIECE:]]
    assert list(track.pieces(12_345)) == [data[12_345 : PIECE + 12_345], data[PIECE + 12_345 :]]
    assert list(track.pieces(len(data))) == []


def test_tracks_are_read_in_place_in_any_order(music):
    streams, expected = Music(music), tracks(SIZES)
    reads = [(8, 0), (1, 44), (8, PIECE - 100), (2, 900), (3, 0), (8, SIZES[7] - 10), (8, 44), (1, 5000)]
    for number, offset in reads:
        name = f"TRACK{number}.WAV"
        assert streams.read(name, offset, 1260) == expected[name][offset : offset + 1260]
    assert (streams.size("TRACK8.WAV"), streams.size("TRACK9.WAV")) == (SIZES[7], 0)
    assert streams.read("TRACK9.WAV", 0, 10) == b""


@pytest.mark.parametrize("write", WRITERS)
def test_no_file_stays_open_between_reads(write, tmp_path, monkeypatch):
    source, opened = write(tmp_path / "gta.zip", installer.installed_files(game(), SIZES)), []
    plain_open = Path.open
    monkeypatch.setattr(Path, "open", lambda *given: opened.append(plain_open(*given)) or opened[-1])
    streams = Music(plan_copy(entries_at(source)).music)
    assert len(streams.read("TRACK8.WAV", 44, 1260)) == 1260
    assert {file.closed for file in opened} == {True}


def test_a_damaged_track_fails_each_time_and_never_comes_back_short():
    def pieces(start):
        yield from [bytes(PIECE)] * (start == 0)
        raise DataError("damaged")

    streams = Music([DroppedItem("TRACK1.WAV", 2 * PIECE, pieces)])
    assert streams.read("TRACK1.WAV", 0, 2) == bytes(2)
    for _ in range(2):
        with pytest.raises(DataError):
            streams.read("TRACK1.WAV", PIECE, 2)
