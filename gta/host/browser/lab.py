"""What the benchmarks' worker calls: see web/lab/worker.ts."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable

from gta.host.bench.registry import BENCHMARKS
from gta.host.bench.timing import Rig
from gta.host.browser import game  # noqa: F401  It sets up the collector as the page has it.
from gta.host.browser.files import JsMap, JsMusic, PageFiles, PageStreams
from gta.host.headless import RunOptions, Session
from gta.host.vorbis import DecodedStreams
from gta.replays.file import read_replay


def run_benchmark(name: str, files: JsMap, music: JsMusic, heap: Callable[[], int]) -> str:
    return json.dumps(BENCHMARKS[name](Rig(PageFiles(files), DecodedStreams(PageStreams(music)), heap)))


def play_headless(files: JsMap, music: JsMusic, run: str) -> str:
    """`run` has the fields of `RunOptions`. Its `replay` is a recording's text, and `load` a save in base 64.

    With `save`, the result has one too.
    """
    fields = json.loads(run)
    if "replay" in fields:
        fields["replay"] = read_replay("the replay", fields["replay"].encode())
    if "load" in fields:
        fields["load"] = "the save", b64decode(fields["load"])
    if "size" in fields:
        fields["size"] = tuple(fields["size"])
    saving = fields.pop("save", False)
    session = Session(PageFiles(files), DecodedStreams(PageStreams(music)), RunOptions(**fields))
    return json.dumps(session.play() | ({"save": b64encode(session.save()).decode()} if saving else {}))


class BarePiece:
    """A piece of a cabinet, from its chunks in base 64, so that only inflating is timed."""

    def __init__(self, chunks: Iterable[str]) -> None:
        self._chunks = [b64decode(chunk) for chunk in chunks]

    def inflate(self) -> bytes:
        return b"".join([zlib.decompress(chunk, -zlib.MAX_WBITS) for chunk in self._chunks])
