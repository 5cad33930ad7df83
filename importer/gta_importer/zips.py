"""The files of a zip, as entries."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO, cast

from gta.formats.errors import bad_file
from gta_importer.entries import GET_AGAIN, PIECE, Entry, path_parts
from gta_importer.limits import MAX_INDEX, check_count, too_many_files

ENCRYPTED = 1
UNZIP_IT = "Unzip it yourself, and choose the folder"


@contextmanager
def _faults_named(path: str) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError) as error:
        raise bad_file(path, f"the zip is cut short or damaged. {GET_AGAIN}") from error


class _Stream(io.BufferedIOBase):
    """Stands between `zipfile` and its neighbours, on either side, so that a fault names the zip."""

    def __init__(self, path: str, stream: IO[bytes]) -> None:
        self.path = path
        self.stream = stream

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return self.stream.tell()

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        with _faults_named(self.path):
            if whence == io.SEEK_SET and offset < 0:
                raise EOFError
            return self.stream.seek(offset, whence)

    def read(self, size: int | None = -1) -> bytes:
        # Only the index of a zip is ever asked for in so large a read.
        if size is not None and size > MAX_INDEX:
            raise too_many_files(self.path)
        with _faults_named(self.path):
            return self.stream.read(-1 if size is None else size)

    def close(self) -> None:
        self.stream.close()
        super().close()


def zip_entries(entry: Entry) -> list[Entry]:
    """In the order in which they are stored."""
    with _faults_named(entry.path):
        archive = zipfile.ZipFile(_Stream(entry.path, entry.open()))
    check_count(entry.path, len(archive.infolist()))
    files = [info for info in archive.infolist() if path_parts(info.filename) and info.filename[-1] not in "/\\"]
    return [
        Entry(f"{entry.path}/{info.filename}", info.file_size, partial(_open, entry.path, archive, info))
        for info in sorted(files, key=lambda info: info.header_offset)
    ]


def _open(path: str, archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes]:
    if info.flag_bits & ENCRYPTED:
        raise bad_file(path, f"the zip has a password. {UNZIP_IT}")
    # `zipfile` puts no bound on what one read of the other methods expands to.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise bad_file(path, f"the zip uses a compression method other than Deflate. {UNZIP_IT}")
    with _faults_named(path):
        stream = cast("zipfile.ZipExtFile", archive.open(info))
    stream.MAX_SEEK_READ = PIECE
    return cast("IO[bytes]", _Stream(path, cast("IO[bytes]", stream)))
