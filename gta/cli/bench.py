"""Times the built site in headless Chromium. Every figure has a baseline from the same run."""

import gzip
import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from struct import pack
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import numpy as np

from gta.cli import picture_bench
from gta.cli.cabinets import CHUNK, deflate, write_cabinets
from gta.cli.chromium import launch_options
from gta.cli.edit_bench import edit
from gta.cli.idle_bench import idle
from gta.cli.lab import STEERING, Lab, Result, open_lab
from gta.cli.phone_bench import phone
from gta.cli.site import built_site, serving
from gta.cli.split_bench import split
from gta.cli.start_bench import start, start_with_mod
from gta.host.sources import open_game
from gta_importer import PIECE

IMPORTS = 3
IMPORT_SIZE = 320_000_000
TRACKS = 10
DOWNLOAD_BUDGET = 9.0
# What every host compresses.
TEXT = (".html", ".css", ".js", ".mjs", ".svg", ".webmanifest")
# Freeport's music, its decoder and the cut scenes, which play does not wait for.
AFTER_THE_START = re.compile(r"/(TRACK\d+\.\w+|audio-\w+\.pack|CUTSCENES\.zip)$")


def download(lab: Lab) -> Result:
    """All that a first visit asks for until it plays Freeport. What should come later is withheld."""
    asked: set[str] = set()
    with serving(built_site(), asked.add) as url, lab.chromium.launch(**launch_options()) as browser:
        page = browser.new_page(service_workers="block")
        page.context.route(AFTER_THE_START, lambda route: route.abort())
        page.goto(f"{url}?city=freeport&play")
        page.evaluate(STEERING)
    files = {built_site() / (urlsplit(path).path.lstrip("/") or "index.html") for path in asked}
    size = sum(_sent_size(file) for file in files if file.is_file())
    return {"value": size / 1e6, "baseline": DOWNLOAD_BUDGET, "unit": "MB"}


def _sent_size(file: Path) -> int:
    return len(gzip.compress(file.read_bytes(), 6)) if file.suffix in TEXT else file.stat().st_size


def importing(lab: Lab) -> Result:
    """Reading, checking and storing the game and music, 320 MB in all, against only inflating and writing."""
    files = open_game(lab.sources).files
    # Random noise compresses about as badly as music does.
    hiss = np.random.default_rng(0).integers(-6000, 6000, PIECE // 2, "<i2").tobytes()
    pieces, rest = divmod(max(IMPORT_SIZE - sum(map(len, files.values())), 0) // TRACKS & ~3, PIECE)
    track = [_wav_header(pieces * PIECE + rest), *[hiss] * pieces, hiss[:rest]]
    music = {f"Music/Track{number + 1}.wav": track for number in range(TRACKS)}
    chunks = [b64encode(deflate(hiss[at : at + CHUNK])).decode() for at in range(0, PIECE, CHUNK)]
    ours, bare = [], []
    with TemporaryDirectory() as folder, lab.beside() as empty:
        contents = music | {f"GTADATA/{name}": [data] for name, data in files.items()}
        write_cabinets(Path(folder), contents, "Music/Track8.wav")
        for _ in range(IMPORTS):
            ours.append(empty.store(Path(folder, "data1.cab"), "copy"))
            bare.append(empty.call("timeBareImport", chunks, IMPORT_SIZE))
    return {"value": median(ours), "baseline": median(bare), "unit": "ms"}


def _wav_header(size: int) -> bytes:
    return pack("<4sI8sIHHIIHH4sI", b"RIFF", size + 36, b"WAVEfmt ", 16, 1, 2, 22050, 88200, 4, 16, b"data", size)


PAGE_BENCHMARKS: dict[str, Callable[[Lab], Result]] = {
    "start": start,
    "mod": start_with_mod,
    "download": download,
    "import": importing,
    "edit": edit,
    "refreshes": picture_bench.refreshes,
    "split": split,
    "phone": phone,
    "idle": idle,
    "upscaler": picture_bench.upscaler,
    "skin": picture_bench.skin,
}


def measure(sources: list[Path], names: list[str]) -> Iterator[Result]:
    """`names` are from `PAGE_BENCHMARKS` and `gta.host.bench.registry`. With no sources, the city is Freeport."""
    with open_lab(sources) as lab:
        for name in names:
            result = PAGE_BENCHMARKS[name](lab) if name in PAGE_BENCHMARKS else lab.call("benchmark", name)
            yield result
