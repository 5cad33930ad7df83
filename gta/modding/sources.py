"""A mod's ordinary files, and which of them have been used."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from gta.formats.errors import DataError, bad_file
from gta.platform import GameFiles
from gta_importer.entries import flat_name


def file_or_empty(files: GameFiles, name: str) -> bytes:
    return files[name] if name in files else b""  # noqa: SIM401 It has no `get`.


@dataclass(frozen=True)
class Source:
    path: str
    data: bytes

    def error(self, cause: str) -> DataError:
        return bad_file(self.path, cause)


class Sources:
    """Files go by their names in upper case, as game files do, so a mod may sort them into any folders."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        self.unused = set(files)
        self._paths: dict[str, list[str]] = {}
        for path in sorted(files):
            self._paths.setdefault(flat_name(path), []).append(path)

    def matching(self, pattern: str) -> Iterator[re.Match[str]]:
        """The names that the regular expression matches whole."""
        return filter(None, (re.fullmatch(pattern, name, re.ASCII) for name in sorted(self._paths)))

    def peek(self, name: str) -> Source | None:
        paths = self._paths.get(name)
        return Source(paths[0], self.files[paths[0]]) if paths else None

    def take(self, name: str) -> Source | None:
        """Marks the file as used."""
        paths = self._paths.get(name, [])
        for other in paths[1:]:
            if self.files[other] != self.files[paths[0]]:
                raise bad_file(other, f"it has the same name as {paths[0]}. Remove one of them")
        self.unused.difference_update(paths)
        return self.peek(name)

    def __getitem__(self, name: str) -> Source:
        """`take`, for a name that `matching` gave."""
        source = self.take(name)
        if source is None:
            raise KeyError(name)
        return source
