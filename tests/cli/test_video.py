"""`gta run --video`."""

import json
import subprocess
import wave

import numpy as np
import pytest
from PIL import Image

from tests.cli.running import gta

FRAMES = 72


def decoded(film, *options):
    return subprocess.check_output(["ffmpeg", "-v", "error", "-i", film, *options, "-"])


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "game"), [("a.mp4", ["--coin-run"]), ("a.mkv", ["--chapter", 1002]), ("a.webm", ["--coin-run"])]
)
def test_a_film_has_every_picture_in_step_with_the_sound(tmp_path, name, game):
    film, shot, wav = tmp_path / name, tmp_path / "last.png", tmp_path / "sound.wav"
    run = "run", *game, "--autopilot", "jobs", "--frames", FRAMES, "--size", "321x240", "--json"
    assert gta(*run, "--video", film, "--screenshot", shot, "--wav", wav).output == gta(*run).output != ""
    probe = subprocess.check_output(["ffprobe", "-v", "error", "-show_streams", "-of", "json", film])
    video, _ = json.loads(probe)["streams"]
    assert (video["width"], video["height"], video["r_frame_rate"]) == (322, 240, "70/3")
    pixels = decoded(film, "-fps_mode", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgb24")
    pictures = np.frombuffer(pixels, np.uint8).reshape(FRAMES, 240, 322, 3)[:, :, :321]
    errors = pictures - np.array(Image.open(shot), float)
    assert abs(errors).mean((1, 2, 3)).argmin() == FRAMES - 1
    assert abs(errors[-1].mean((0, 1))).max() < 2.5
    with wave.open(str(wav)) as sound:
        mixed = np.frombuffer(sound.readframes(-1), "<i2")[::2].astype(float)
    heard = np.frombuffer(decoded(film, "-f", "s16le", "-ar", "22050"), "<i2")[::2]
    lag = np.correlate(heard[:50000].astype(float), mixed[2000:48000]).argmax() - 2000
    assert abs(lag) <= 1024 * (name == "a.mkv")
    assert gta("run", "--frames", 1, "--video", film).error is None
    assert sorted(path.name for path in tmp_path.iterdir()) == [name, "last.png", "sound.wav"]


def test_what_cannot_be_filmed_is_refused_before_the_run(tmp_path, monkeypatch):
    holiday = tmp_path / "holiday.mp4"
    holiday.write_bytes(b"mine")
    assert "it is not a film of a run" in gta("run", "--video", holiday).error
    assert "must end in one of .mp4" in gta("run", "--video", tmp_path / "a.gif").error
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs ffmpeg" in gta("run", "--video", tmp_path / "a.mp4").error
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]


@pytest.mark.long
def test_a_film_that_fails_leaves_nothing(tmp_path, monkeypatch):
    film, broken = tmp_path / "a.mp4", tmp_path / "ffmpeg"
    assert "no frames to film" in gta("run", "--frames", 0, "--video", film).error
    broken.write_text("#!/bin/sh\necho Unknown encoder >&2\nexit 8\n")
    broken.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "ffmpeg failed: Unknown encoder" in gta("run", "--frames", 5, "--video", film).error
    assert list(tmp_path.iterdir()) == [broken]
