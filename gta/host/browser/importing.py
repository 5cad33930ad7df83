"""What the importer's worker calls: see web/import/selection.ts."""

import io
import json
from collections.abc import Awaitable, Iterable
from dataclasses import asdict, replace
from functools import partial
from typing import IO, Protocol

from pyodide.ffi import can_run_sync, run_sync

from gta.formats.errors import bad_file
from gta.formats.text import read_text
from gta.formats.translations import ENGLISH_NAME
from gta.host.browser.files import JsMap, PageFiles
from gta.host.browser.mods import stacked
from gta.host.mods import packed
from gta.i18n import current_language, msg, t
from gta.platform import GameFiles
from gta_importer import Entry, ImportPlan, Music, plan_mod
from gta_importer.entries import in_memory
from gta_importer.finding import Found, find
from gta_importer.kinds import recognise
from gta_importer.limits import MAX_DATA, check_size
from gta_importer.plan import Progress, make_plan
from gta_importer.purposes import Layer, Purpose, Stack, earlier_version, plan_rest, propose

# Each read crosses into JavaScript, so small ones are gathered.
READ_AHEAD = 1 << 16


class JsBuffer(Protocol):
    length: int

    def assign_to(self, target: memoryview, /) -> None: ...


class JsFile(Protocol):
    """`ReadableFile` in web/import/chosen-files.ts."""

    path: str
    size: int

    def read(self, offset: int, size: int, /) -> JsBuffer | None: ...

    def stream(self, offset: int, size: int, /) -> Awaitable[JsBuffer | None]: ...


class _ChosenFile(io.RawIOBase):
    def __init__(self, file: JsFile) -> None:
        self._file = file
        self._position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        position = offset + (0, self._position, self._file.size)[whence]
        if position < 0:
            raise OSError("seek before the start of the file")
        self._position = position
        return position

    def readinto(self, buffer: memoryview, /) -> int:  # type: ignore[override]
        span = self._position, len(buffer)
        data: JsBuffer | None = run_sync(self._file.stream(*span)) if can_run_sync() else self._file.read(*span)
        if data is None:
            raise bad_file(self._file.path, t("the browser can no longer read it. Choose it again"))
        size = data.length
        data.assign_to(buffer[:size])
        self._position += size
        return size


def _open(file: JsFile) -> IO[bytes]:
    return io.BufferedReader(_ChosenFile(file), READ_AHEAD)


def entries_of(files: Iterable[JsFile]) -> list[Entry]:
    return [Entry(file.path, file.size, partial(_open, file)) for file in files]


class JsLayer(Protocol):
    """`StoredLayer` in web/import/library.ts. `about` is JSON."""

    about: str
    files: JsMap


def _layers(stored: Iterable[JsLayer]) -> list[Layer]:
    return [Layer(files=PageFiles(each.files), **json.loads(each.about)) for each in stored]


def _texts(files: GameFiles) -> dict[str, str]:
    """For the chapters' titles, since the script has only working ones."""
    names = [name for name in (ENGLISH_NAME, f"{current_language().upper()}.FXT") if name in files]
    return {key: text for name in dict.fromkeys(names) for key, text in read_text(name, files[name]).items()}


class Selection:
    """What the player chose. Call `recognised`, and for game files `propose`, `prepare` and `read` in turn."""

    def __init__(self, files: Iterable[JsFile]) -> None:
        self._drop = recognise(entries_of(files))
        self._reader = Music([])

    def recognised(self) -> str:
        drop = self._drop
        about = {"kind": drop.kind, "name": drop.name, "scripts": drop.choices, "left_out": drop.left_out}
        return json.dumps(about | {"paths": [member.path for member in drop.files]})

    def extract(self, number: int) -> bytes:
        """One of the `paths`, for where it lies in an archive."""
        check_size(
            self._drop.name,
            sum(each.size for each in self._drop.files),
            MAX_DATA,
            msg("its files take {size} MB, and the limit is {limit} MB"),
        )
        return b"".join(self._drop.files[number].read(0))

    def propose(self, script: str | None, stored: Iterable[JsLayer], progress: Progress) -> str:
        """`stored` has the copy and then the mods, or nothing."""
        layers = _layers(stored)
        self._found = find(self._drop, script)
        self._alone = make_plan(self._found, {}, progress)
        return json.dumps(asdict(propose(self._drop.name, self._alone, next(iter(layers), None), layers[1:])))

    def prepare(self, purpose: str, stored: Iterable[JsLayer]) -> str:
        """Gives the `contents` to store, and the place in `stored` of the mod that they replace.

        For a mod of Freeport, `stored` has Freeport and its mods.
        """
        layers, plan, earlier = _layers(stored), self._alone, None
        played = plan.files
        if purpose == Purpose.REST:
            plan = plan_rest(plan, layers[0])
        elif purpose != Purpose.COPY:
            earlier, ordinary = earlier_version(self._drop.name, plan, layers[1:]), self._found.ordinary
            beneath = stacked([layer for layer in layers if layer is not earlier and not layer.off])
            # The browser takes milliseconds to open each file, and these have been read once.
            read = in_memory({name: data for name, data in plan.files.items() if name in ordinary})
            built = plan_mod(packed(self._found.under(Found(read)), beneath), beneath)
            # The mod is stored as it came, since what it packs to depends on what lies beneath.
            plan, played = replace(plan, report=built.report), built.files
        plan.report.require_playable()
        self._reader = Music(plan.data + plan.music)
        replaces = next((place for place, layer in enumerate(layers) if layer is earlier), None)
        return json.dumps(
            {"contents": self._contents(plan, _texts(played) or _texts(Stack(layers))), "replaces": replaces}
        )

    def _contents(self, plan: ImportPlan, texts: dict[str, str]) -> dict[str, object]:
        report = plan.report
        chapters = [
            {"number": each.number, "title": texts.get(f"mission{each.number}", each.title), "map": each.map}
            for each in report.chapters
        ]
        return {
            "name": self._drop.name,
            "files": {item.name: item.size for item in plan.data},
            "tracks": {item.name: item.size for item in plan.music},
            "report": {
                "edition": report.edition,
                "chapters": chapters,
                "absent": report.absent,
                "problems": report.problems,
                "remarks": report.remarks,
                "left_out": report.left_out,
            },
        }

    def read(self, name: str, offset: int, size: int) -> bytes:
        return self._reader.read(name, offset, size)
