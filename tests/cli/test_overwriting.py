"""A command replaces only what it wrote, and refuses before a long run."""

import ctypes
import wave
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from gta.cli.output_folder import RECORD_NAME
from gta.formats.bank import write_bank
from gta.formats.text import write_text
from gta.host.headless import Session
from tests.cli.running import gta
from tests.formats.samples import SOUNDS, game
from tests.importer.drops import zipped
from tests.support.installer import write_folder
from tests.support.movies import movie
from tests.support.saving import job_files
from tests.support.skinning import RED, plain, png

CAPABILITY_VERSION_3 = 0x20080522
CAP_DAC_OVERRIDE = 1
OUTPUTS = ["--record", "--save", "--screenshot", "--wav"]


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def names(folder):
    return sorted(contents(folder).keys() - {RECORD_NAME})


def test_an_export_into_a_skin_leaves_its_artwork_and_writes_nothing(tmp_path):
    write_folder(tmp_path, game() | {"skin/style001-lids.png": b"my own"})
    error = gta("export", tmp_path / "STYLE001.G24", tmp_path / "skin").error
    assert "style001-lids.png: another file is there, so nothing was written" in error
    assert contents(tmp_path / "skin") == {"style001-lids.png": b"my own"}


def test_an_export_replaces_an_earlier_one_unless_that_has_been_edited(tmp_path):
    text, exported = tmp_path / "english.fxt", tmp_path / "out/english.json"
    for words in ("first", "second"):
        text.write_bytes(write_text({"a": words}))
        assert gta("export", text, tmp_path / "out").error is None
        assert words in exported.read_text()
    exported.write_text("edited")
    assert "it has been changed since it was written" in gta("export", text, tmp_path / "out").error
    assert exported.read_text() == "edited"


def test_an_export_removes_its_own_leftovers_and_no_others(tmp_path):
    write_folder(tmp_path, {"out/notes.txt": b"mine"})
    for count in (4, 1):
        index, samples = write_bank([SOUNDS[0]] * count)
        write_folder(tmp_path, {"level001.sdt": index, "level001.raw": samples})
        assert gta("export", tmp_path / "level001.sdt", tmp_path / "out").error is None
        (tmp_path / "out/level001-003.wav").write_bytes(b"edited")
    assert names(tmp_path / "out") == [
        "level001-000.wav",
        "level001-003.wav",
        "level001.sdt.layout.json",
        "notes.txt",
    ]


@pytest.mark.parametrize("record", [b"", b"[]", b'{"english.json": 5}', b'{"english.json": ["a", null]}'])
def test_a_damaged_record_gives_up_no_file(tmp_path, record):
    write_folder(tmp_path, game() | {"out/english.json": b"mine", f"out/{RECORD_NAME}": record})
    assert "nothing was written" in gta("export", tmp_path / "ENGLISH.FXT", tmp_path / "out").error


def test_the_frames_of_two_movies_are_kept_apart(tmp_path):
    write_folder(tmp_path, {"a/movie.smk": movie(3, 32, 32, 2), "b/movie.smk": movie(2, 64, 32, 2)})
    out = tmp_path / "out"
    gta("export", tmp_path / "a/movie.smk", out)
    first = contents(out)
    for _ in range(2):
        assert f"to {out}/movie, since" in gta("export", tmp_path / "b/movie.smk", out).output
    assert first.items() <= contents(out).items()
    assert names(out / "movie") == ["0001.png", "0002.png", "movie.wav"]


def test_site_keeps_a_page_that_has_been_edited_and_replaces_a_site_that_has_no_record(tmp_path):
    gta("site", tmp_path)
    (tmp_path / "index.html").write_text("my own")
    assert "index.html: it has been changed" in gta("site", tmp_path).error
    assert (tmp_path / "index.html").read_text() == "my own"
    (tmp_path / RECORD_NAME).unlink()
    assert gta("site", tmp_path).error is None
    assert "<canvas" in (tmp_path / "index.html").read_text()


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return "--data", write_folder(tmp_path_factory.mktemp("copy") / "town", job_files())


def test_a_template_keeps_a_checklist_that_is_not_its_own(tmp_path, data):
    (tmp_path / "CHECKLIST.md").write_text("# Things to do")
    assert "CHECKLIST.md: another file is there" in gta("skin", "template", tmp_path, *data).error
    assert [path.read_text() for path in tmp_path.iterdir()] == ["# Things to do"]


@pytest.fixture
def refusal(data, monkeypatch):
    """The error of a run that must not play a frame."""

    def run(*options):
        with monkeypatch.context() as patch:
            patch.setattr(Session, "play", lambda *_: pytest.fail("the run began"))
            return gta("run", *data, *options).error

    return run


@pytest.mark.parametrize("option", OUTPUTS)
def test_a_run_replaces_its_own_output(tmp_path, data, option):
    (tmp_path / "out").touch()
    written = []
    for frames in (1, 9):
        assert gta("run", *data, "--autopilot", "roam", "--frames", frames, option, tmp_path / "out").error is None
        written.append(contents(tmp_path))
    assert written[0] != written[1]
    assert names(tmp_path) == ["out"]


@pytest.mark.parametrize("option", OUTPUTS)
def test_a_run_replaces_no_other_file(tmp_path, refusal, option):
    with wave.open(str(tmp_path / "track.wav"), "wb") as track:
        track.setparams((2, 2, 22050, 0, "NONE", ""))
        track.writeframes(bytes(4000))
    write_folder(tmp_path, {"art.png": png(plain(RED)), "notes.txt": b"mine"})
    before = contents(tmp_path)
    for name in before:
        assert f"{option} will not replace it" in refusal(option, tmp_path / name)
    assert contents(tmp_path) == before


def test_two_outputs_cannot_share_a_file(tmp_path, refusal):
    assert "both --record and --save" in refusal("--save", tmp_path / "a", "--record", tmp_path / "a")


@contextmanager
def unprivileged():
    """Root can write anywhere, so it gives up that capability. As another user it might not read the checkout."""
    libc = ctypes.CDLL(None)
    header, sets = (ctypes.c_uint32 * 2)(CAPABILITY_VERSION_3), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, sets) == 0
    effective = sets[0]
    sets[0] &= ~(1 << CAP_DAC_OVERRIDE)
    assert libc.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        libc.capset(header, sets)


@pytest.mark.parametrize("option", OUTPUTS)
def test_a_read_only_folder_is_refused_before_the_run(refusal, option):
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o555)
        with unprivileged():
            error = refusal(option, Path(folder, "game"))
    assert error == f"gta: {folder}/game: it cannot be written: Permission denied"


def test_unpacking_into_a_read_only_folder_names_the_folder():
    with TemporaryDirectory() as folder:
        Path(folder, "a.zip").write_bytes(zipped({"a.txt": b"a"}))
        Path(folder).chmod(0o555)
        with unprivileged():
            error = gta("unpack", Path(folder, "a.zip"), folder).error
    assert error == f"gta: {folder}: it cannot be written to: Permission denied"


def test_a_sound_too_long_for_a_wav_is_refused_before_the_run(tmp_path, refusal):
    assert "a WAV file holds at most" in refusal("--wav", tmp_path / "a.wav", "--frames", 1_500_000)


def test_options_that_a_save_or_a_replay_would_overrule_are_refused(tmp_path, data, refusal):
    save, replay = tmp_path / "a.gtasave", tmp_path / "a.replay"
    gta("run", *data, "--frames", 1, "--seed", 5, "--save", save, "--record", replay)
    assert "a.gtasave: it is of a chapter" in refusal("--coin-run", "--load", save)
    assert "a.replay: it is of a chapter" in refusal("--coin-run", "--replay", replay)
    assert "it was made with seed 5" in refusal("--seed", 6, "--replay", replay)
