"""The files that `gta run` writes. Each is checked before the run, and replaces only a file of its own kind."""

import os
import wave
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from gta.api import Simulation
from gta.cli.film import is_film_of_a_run
from gta.debugging.trace import HEADING as TRACE_HEADING
from gta.formats.errors import bad_file
from gta.play.play import SAMPLE_RATE, TICKS_PER_FRAME
from gta.replays.file import FORMAT
from gta.saves.file import HEADING
from gta.sound.desk import TICKS_PER_SECOND

OPENING_BYTES = 256
CHANNELS = SAMPLE_BYTES = 2
WAV_HEADER_BYTES = 44
WAV_BYTES_A_FRAME = SAMPLE_RATE // TICKS_PER_SECOND * TICKS_PER_FRAME * CHANNELS * SAMPLE_BYTES
LONGEST_WAV = (2**32 - WAV_HEADER_BYTES) // WAV_BYTES_A_FRAME
SOFTWARE = "gta run"


def _opening(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(OPENING_BYTES)


def _is_sound_of_a_run(path: Path) -> bool:
    """It holds a whole number of game frames, and nothing else."""
    with suppress(wave.Error, EOFError), wave.open(str(path)) as sound:
        size = sound.getnframes() * CHANNELS * SAMPLE_BYTES
        whole = size % WAV_BYTES_A_FRAME == 0 and path.stat().st_size == WAV_HEADER_BYTES + size
        return bool(whole and sound.getparams()[:3] == (CHANNELS, SAMPLE_BYTES, SAMPLE_RATE))
    return False


# For each option: what it writes, and whether a file is one.
KINDS: dict[str, tuple[str, Callable[[Path], object]]] = {
    "--record": ("a replay", lambda path: f'"{FORMAT}"'.encode() in _opening(path)),
    "--save": ("a save", lambda path: HEADING.match(_opening(path))),
    "--screenshot": ("a screenshot of a run", lambda path: f"tEXtSoftware\0{SOFTWARE}".encode() in _opening(path)),
    "--trace": ("a trace", lambda path: _opening(path).startswith(TRACE_HEADING.encode())),
    "--wav": ("the sound of a run", _is_sound_of_a_run),
    "--video": ("a film of a run", is_film_of_a_run),
}


def _is_stream(path: Path) -> bool:
    """A device or a pipe, which is written to as it is."""
    return path.exists() and not path.is_file() and not path.is_dir()


def _draft_of(path: Path) -> Path:
    """Two outputs may be open at once, and a name may be too long to add to."""
    return path.resolve().with_name(f".{os.getpid()}-{hash(path.resolve()):x}.gta-draft")


def check_outputs(outputs: dict[str, Path | None]) -> None:
    """`outputs` is by option."""
    options: dict[Path, str] = {}
    for option, path in outputs.items():
        if path and not _is_stream(path):
            if (other := options.setdefault(path.resolve(), option)) != option:
                raise bad_file(str(path), f"both {other} and {option} name it")
            _check_writable(path)
            kind, is_one = KINDS[option]
            if path.exists() and path.stat().st_size and not is_one(path):
                raise bad_file(str(path), f"it is not {kind}, so {option} will not replace it. Name another file")


def _check_writable(path: Path) -> None:
    if not path.parent.is_dir():
        raise bad_file(str(path), "its folder does not exist")
    if path.is_dir():
        raise bad_file(str(path), "this is a folder")
    try:
        with suppress(FileNotFoundError):
            path.open("r+b").close()
        _draft_of(path).touch()
        _draft_of(path).unlink()
    except OSError as error:
        raise bad_file(str(path), f"it cannot be written: {error.strerror}") from error


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """An atomic write: the old file stays until the new one is complete."""
    if _is_stream(path):
        with path.open("wb") as stream:
            yield stream
        return
    draft = _draft_of(path)
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path.resolve())
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def recording_sound(path: Path, game: Simulation) -> Iterator[Callable[[], object]]:
    """Yields a callback that appends the last frame's samples to the WAV."""
    with replacing(path) as file, wave.open(file, "wb") as sound:
        sound.setparams((CHANNELS, SAMPLE_BYTES, SAMPLE_RATE, 0, "NONE", ""))
        yield lambda: sound.writeframesraw(game.sound().tobytes())


def write_screenshot(path: Path, picture: NDArray[np.uint8]) -> None:
    notes = PngInfo()
    notes.add_text("Software", SOFTWARE)
    with replacing(path) as file:
        Image.fromarray(picture).save(file, "PNG", pnginfo=notes)
