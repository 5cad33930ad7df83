"""Each character's best of all their games: jobs, secrets, achievements, times and ghosts."""

import json
from contextlib import suppress
from typing import Final

from gta.formats.script import Section
from gta.platform import Records
from gta.sim.city.program import Line

VERSION: Final = 1
ACHIEVEMENT: Final = "ACHIEVEMENT"
TIME_TRIAL: Final = "TIME_TRIAL"
PREFIXES: Final = {ACHIEVEMENT: "count/", TIME_TRIAL: "time/"}


def key_of(line: Line) -> str:
    """Of an achievement or a time trial."""
    return f"{PREFIXES[line.kind]}{line.value('text')}"


def section_keys(section: Section) -> tuple[str, str]:
    return f"jobs/{section.number}", f"secrets/{section.number}"


def _beats(key: str, value: int, best: int) -> bool:
    """0 is no result."""
    return value > 0 and (value < best or not best if key.startswith(PREFIXES[TIME_TRIAL]) else value > best)


class Bests:
    """They are read afresh for each change, since another tab may have stored its own.

    They have a record apart from the career's, which an earlier version or an imported file would overwrite.
    """

    def __init__(self, records: Records, story: str, character: int) -> None:
        self._records, self._name = records, f"bests/{story}/{character}"

    def read(self) -> dict[str, int]:
        """A record that cannot be read is set aside."""
        data = self._records.get(self._name)
        if data is None:
            return {}
        with suppress(ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
            stored = json.loads(data)
            if stored["version"] == VERSION:
                return {key: max(int(value), 0) for key, value in stored["bests"].items()}
        self._records.put(f"{self._name}/unread", data)
        return {}

    def note(self, results: dict[str, int]) -> list[str]:
        """Returns the keys of those that are new bests."""
        bests = self.read()
        better = {key: value for key, value in results.items() if _beats(key, value, bests.get(key, 0))}
        if better:
            self._write(bests | better)
        return list(better)

    def reset(self) -> None:
        for key in self.read():
            if self.ghost(key):
                self.put_ghost(key, b"null")
        self._write({})

    def ghost(self, key: str) -> bytes | None:
        return self._records.get(f"{self._name}/{key}")

    def put_ghost(self, key: str, data: bytes) -> None:
        self._records.put(f"{self._name}/{key}", data)

    def _write(self, bests: dict[str, int]) -> None:
        self._records.put(self._name, json.dumps({"version": VERSION, "bests": bests}).encode())
