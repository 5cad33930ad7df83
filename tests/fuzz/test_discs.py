"""However an image, a cue sheet or a track is damaged, it is either read or refused with `DataError`."""

import pytest
from hypothesis import strategies as st

from gta.formats.ogg import CHECKSUM_AT, checksum
from gta_importer import oggs
from gta_importer.audio import track_item
from gta_importer.entries import as_member
from gta_importer.kinds import recognise
from tests.cd.making import BLOCK, bin_and_cue, iso, raw_sectors, ripped
from tests.formats.samples import SCRIPT, game, patched
from tests.fuzz.damage import damaged
from tests.importer.drops import entries, import_files

CUE_WORDS = ["FILE ", "TRACK ", "INDEX ", "AUDIO", "MODE1/2048", "WAVE", '"', ":", "\n", " ", "0", "1", "99", "٣"]


@pytest.fixture(scope="module")
def image():
    return iso({f"GTADATA/{name}": data for name, data in game().items()}, "-J", "-no-pad")


def test_an_image(survives, image):
    """The descriptors, the path tables and the folders each start a block."""
    starts = [block * BLOCK for block in range(16, 40) if any(image[block * BLOCK :][:BLOCK])]
    inputs = damaged(image, *[(start, start + 400) for start in starts])
    survives(inputs, lambda data: import_files({"a.iso": data}))


def test_a_raw_image_that_is_cut_anywhere(survives, image):
    raw = raw_sectors(image + bytes(len(image)))
    survives(st.sampled_from(range(0, len(raw), 997)), lambda size: import_files({"a.bin": raw[:size]}), 0.3)


def test_a_cue_sheet(survives, image):
    files = bin_and_cue(image)
    cue = files["GTA.cue"]
    edits = st.tuples(st.integers(0, len(cue)), st.lists(st.sampled_from(CUE_WORDS), max_size=4).map("".join))
    digits = st.tuples(
        st.sampled_from([at for at, byte in enumerate(cue) if chr(byte).isdigit()]), st.sampled_from("0139")
    )
    inputs = (edits | digits).map(lambda edit: patched(cue, edit[0], edit[1].encode()))
    survives(inputs, lambda data: import_files(files | {"GTA.cue": data}), 0.5)


def decode(data):
    item = track_item("TRACK1.WAV", as_member(*entries({"Track02": data}), ()))
    assert sum(map(len, item.pieces())) == item.size
    assert sum(map(len, item.pieces(item.size // 2))) == item.size - item.size // 2


@pytest.mark.parametrize("suffix", ["wav", "mp3", "flac"])
def test_a_track(survives, suffix):
    track = ripped(suffix)[2]
    survives(damaged(track, (80, 9000), (0, len(track))), decode)


def with_good_checksums(ogg):
    pages = [oggs.SIGNATURE + page for page in ogg.split(oggs.SIGNATURE)[1:]]
    return b"".join(patched(page, CHECKSUM_AT, checksum(page).to_bytes(4, "little")) for page in pages)


def test_an_ogg_track_whose_checksums_hide_its_damage(survives):
    track = ripped("ogg")[2]
    survives(damaged(track, (58, 300), (0, len(track))).map(with_good_checksums), decode)


@pytest.mark.parametrize(
    "data", [SCRIPT, b'{"name": "x", "blocksJSON": []}'.ljust(200), b"GTA-SAVE 1\n".ljust(200)]
)
def test_a_file_of_no_name(survives, data):
    survives(damaged(data), lambda data: recognise(entries({"file": data})))
