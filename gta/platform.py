"""What a host supplies to the game."""

from typing import Protocol


class GameFiles(Protocol):
    """A copy of the game. Names are upper case and have no folder, such as `NYC.CMP`. A dict will do."""

    def __contains__(self, name: str, /) -> bool: ...

    def __getitem__(self, name: str, /) -> bytes: ...
