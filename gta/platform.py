"""What a host supplies to the game."""

from typing import Protocol


class GameFiles(Protocol):
    """A copy of the game. Names are upper case and have no folder, such as `NYC.CMP`. A dict will do."""

    def __contains__(self, name: str, /) -> bool: ...

    def __getitem__(self, name: str, /) -> bytes: ...


class Streams(Protocol):
    """Files that are too long to hold whole: the music, such as `TRACK1.WAV`."""

    def size(self, name: str, /) -> int:
        """In bytes. 0 if the copy lacks the file, or it is not stored yet."""

    def read(self, name: str, offset: int, size: int, /) -> bytes | None:
        """None if those bytes have not arrived. Either way, the host fetches them and what follows them."""
