"""The choice in Flight Risk, on which the later jobs branch."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from gta.builder.script import Location, ScriptWriter

LOYAL: Final = 0
SOLD_OUT: Final = 1


class Allegiance:
    """Whether the ledgers went to Aunt Dot or to Crake. It is a counter, so a save keeps it."""

    def __init__(self, script: ScriptWriter, start: Location) -> None:
        self._script = script
        self._counter = script.put("COUNTER", start, flag=True)
        self._branches = 0

    def choose(self, side: int) -> None:
        self._script.do("SET_COUNTER", self._counter, number=side)

    @contextmanager
    def only(self, side: int) -> Iterator[None]:
        """The commands within are skipped for a player who chose the other side."""
        self._branches += 1
        after = f"after branch {self._branches}"
        self._script.do("COMPARE", self._counter, number=side, fail=after)
        yield
        self._script.mark(after)

    def tell(self, command: str, loyal: str, sold_out: str) -> None:
        """One of two briefings."""
        for side, words in ((LOYAL, loyal), (SOLD_OUT, sold_out)):
            with self.only(side):
                self._script.do(command, text=words)
