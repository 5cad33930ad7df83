"""A run as a film with its sound, which ffmpeg encodes."""

import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, cast

from gta.api import FRAME_RATE, SAMPLE_RATE, Simulation
from gta.formats.errors import DataError, bad_file

H264 = "-c:v libx264 -preset veryfast -crf 18", "-c:a aac"
VP9 = "-c:v libvpx-vp9 -deadline realtime -cpu-used 6 -crf 24 -b:v 0", "-c:a libopus"
# By suffix: how the pictures are encoded, and the sound.
CODECS = {".mp4": H264, ".mkv": H264, ".webm": VP9}
# What every player shows, and in the right colours. It needs sides of an even length.
COLOURS = (
    "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,format=yuv420p "
    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv"
)
MARK = "comment=gta run"
FFMPEG = ["ffmpeg", "-v", "error", "-nostdin"]


def check_film(path: Path) -> None:
    if path.suffix.lower() not in CODECS:
        raise bad_file(str(path), f"a film's name must end in one of {', '.join(CODECS)}")
    if not shutil.which(FFMPEG[0]):
        raise DataError("--video needs ffmpeg on the PATH: install it, as with `sudo apt install ffmpeg`")


def is_film_of_a_run(path: Path) -> bool:
    command = [*FFMPEG, "-protocol_whitelist", "file", "-i", str(path.resolve()), "-f", "ffmetadata", "-"]
    return MARK.encode() in subprocess.run(command, capture_output=True).stdout.lower().splitlines()


@contextmanager
def _ffmpeg(film: Path, *arguments: str | Path) -> Iterator[IO[bytes]]:
    """Yields its input, and then waits for it."""
    with TemporaryFile() as log:
        process = subprocess.Popen([*FFMPEG, *arguments], stdin=subprocess.PIPE, stderr=log)
        with suppress(BrokenPipeError), process:
            yield cast("IO[bytes]", process.stdin)
        if status := process.wait():
            log.seek(0)
            cause = log.readline().decode(errors="replace").strip() or f"its status was {status}"
            raise bad_file(str(film), f"ffmpeg failed: {cause}")


@contextmanager
def filming(path: Path, file: IO[bytes], game: Simulation) -> Iterator[Callable[[], object]]:
    """Yields a callback that adds the last frame to the film `path`, whose bytes go to `file` at the end.

    The sound joins the pictures afterwards, since ffmpeg could wait on one pipe while we wait on another.
    """
    suffix, (width, height) = path.suffix.lower(), game.size
    video, audio = CODECS[suffix]
    with TemporaryDirectory(prefix=".gta-draft-", dir=path.parent.resolve()) as folder:
        silent, samples, whole = (Path(folder, name) for name in (f"silent{suffix}", "samples", f"whole{suffix}"))
        source = f"-f rawvideo -pix_fmt rgb24 -s {width}x{height} -framerate {FRAME_RATE} -i pipe:"
        with _ffmpeg(path, *f"{source} {COLOURS} {video}".split(), silent) as pictures, samples.open("wb") as sound:
            yield lambda: (pictures.write(game.picture().data), sound.write(game.sound().astype("<i2").tobytes()))
        if not samples.stat().st_size:
            raise bad_file(str(path), "the run has no frames to film")
        inputs: list[str | Path] = ["-i", silent, *f"-f s16le -ar {SAMPLE_RATE} -ac 2 -i".split(), samples]
        with _ffmpeg(path, *inputs, *f"-c:v copy {audio} -movflags +faststart -metadata".split(), MARK, whole):
            pass
        with whole.open("rb") as finished:
            shutil.copyfileobj(finished, file)
