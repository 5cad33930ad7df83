"""Serves the page together with a mod that is being edited: see web/page/preview/install.ts."""

import re
from hashlib import sha256
from http import HTTPStatus
from io import BytesIO
from pathlib import Path
from typing import BinaryIO
from zipfile import ZipFile

from gta.cli.site import SiteHandler, SiteServer
from gta.formats.errors import DataError, bad_file
from gta_importer.entries import Entry, path_parts
from gta_importer.finding import find
from gta_importer.kinds import recognise
from gta_importer.plan import read_all
from gta_importer.sources import entries_at
from gta_importer.tracks import TRACK

# Under this folder the page plays the mod, and keeps what it stores apart from the player's own.
FOLDER = "_mod/"
MOD = f"/{FOLDER}mod.zip"
# Another site can point a name of its own at this machine, and would then be allowed to read the answers.
LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")


def _files(folder: Path) -> list[tuple[Entry, Path]]:
    """Hidden files are left out, and so is whatever a link leads to outside the folder."""
    found = [(entry, path_parts(entry.path)[1:]) for entry in entries_at(folder)]
    shown = [(entry, folder.joinpath(*parts)) for entry, parts in found if not any(p[0] == "." for p in parts)]
    return [(entry, path) for entry, path in shown if path.resolve().is_relative_to(folder)]


def _tag(state: object) -> str:
    return f'"{sha256(ascii(state).encode()).hexdigest()[:16]}"'


def _zipped(folder: Path, entries: list[Entry]) -> bytes:
    """The mod's own files, by the names under which the page would store them. The music is left out."""
    if not entries:
        raise bad_file(folder.name, "the folder is empty")
    found = find(recognise(entries))
    if found.faults:
        raise found.faults[0]
    files = read_all({name: member for name, member in found.members.items() if not TRACK.fullmatch(name)})
    stream = BytesIO()
    with ZipFile(stream, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()


class _Handler(SiteHandler):
    server: PreviewServer

    def translate_path(self, path: str) -> str:
        return super().translate_path(path.replace(f"/{FOLDER}", "/", 1))

    def send_head(self) -> BytesIO | BinaryIO | None:
        if self.path != MOD:
            return super().send_head()
        if not LOCAL_HOST.fullmatch(self.headers.get("Host", "")):
            self.send_error(HTTPStatus.FORBIDDEN)
            return None
        status, tag, body = self._mod(self.headers.get("If-None-Match"))
        self.send_response(status)
        self.send_header("ETag", tag)
        self.send_header("Content-Type", "application/octet-stream")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.end_headers()
        return BytesIO(body)

    def _mod(self, known: str | None) -> tuple[HTTPStatus, str, bytes]:
        folder, tag = self.server.mod, ""
        try:
            files = _files(folder)
            tag = _tag([(entry.path, entry.size, path.stat().st_mtime_ns) for entry, path in files])
            if tag != known:
                return HTTPStatus.OK, tag, _zipped(folder, [entry for entry, _ in files])
        except (DataError, OSError, UnicodeError) as error:
            tag = tag or _tag(str(error))
            if tag != known:
                return HTTPStatus.UNPROCESSABLE_CONTENT, tag, str(error).encode(errors="replace")
        return HTTPStatus.NOT_MODIFIED, tag, b""


class PreviewServer(SiteServer):
    handler = _Handler

    def __init__(self, site: Path, port: int, mod: Path) -> None:
        if not mod.is_dir():
            raise bad_file(str(mod), "there is no such folder. Name the mod's, or write one with `gta new`")
        self.mod = mod.resolve()
        super().__init__(site, port)
        self.url += FOLDER
