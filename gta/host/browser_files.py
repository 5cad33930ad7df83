"""The page's JavaScript objects, as the protocols of `gta.platform`. Pyodide hands `undefined` over as None."""

from typing import Protocol


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


class JsMap(Protocol):
    def has(self, name: str, /) -> bool: ...

    def __getitem__(self, name: str, /) -> JsBytes: ...


class JsMusic(Protocol):
    """`Music` in web/game/music.ts."""

    def size(self, name: str, /) -> int: ...

    def read(self, name: str, offset: int, size: int, /) -> JsBytes | None: ...


class PageFiles:
    """A file enters wasm memory only when it is asked for."""

    def __init__(self, files: JsMap) -> None:
        self._files = files

    def __contains__(self, name: str, /) -> bool:
        return self._files.has(name)

    def __getitem__(self, name: str, /) -> bytes:
        return self._files[name].to_bytes()


class PageStreams:
    def __init__(self, music: JsMusic) -> None:
        self._music = music

    def size(self, name: str, /) -> int:
        return self._music.size(name)

    def read(self, name: str, offset: int, size: int, /) -> bytes | None:
        data = self._music.read(name, offset, size)
        return None if data is None else data.to_bytes()
