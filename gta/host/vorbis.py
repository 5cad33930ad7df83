"""The built-in city's Ogg Vorbis tracks as the WAV files that the game plays, decoded as they are read."""

import io
from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from typing import IO, TYPE_CHECKING, Final, cast

from gta.formats.ogg import page_ends
from gta.formats.wavs import FRAME, HEADER, wav_header
from gta.platform import Streams

if TYPE_CHECKING:
    from gta_ext.audio import Decoder

RATE: Final = 22050
# A decoder that starts in the middle of a file needs up to this many frames to get going.
RUN_UP: Final = 1024

type ReadAt = Callable[[int, int], bytes | None]


class _Spliced:
    """A file of `headers`, and then what is at `start` and after it."""

    def __init__(self, headers: bytes, read_at: ReadAt, start: int) -> None:
        self._headers, self._read_at, self._position = io.BytesIO(headers), read_at, start
        self.joined = False

    def seek(self, offset: int, whence: int) -> None:
        self._headers.seek(offset, whence)

    def read(self, size: int) -> bytes:
        data = self._headers.read(size)
        if not data and self.joined:
            data = self._read_at(self._position, size) or b""
            self._position += len(data)
        return data


class _Track:
    """It holds a decoder and a list of the pages, and none of the sound."""

    def __init__(self, data: bytes, read_at: ReadAt) -> None:
        ends = page_ends(data)
        sound_start = max(end for frames, end in ends if not frames)
        self._headers, self._read_at = data[:sound_start], read_at
        self._entries = [(0, sound_start), *[(frames + RUN_UP, end) for frames, end in ends[:-1] if frames > 0]]
        self._wav_header = wav_header(ends[-1][0] * FRAME, RATE)
        self.size = HEADER.size + ends[-1][0] * FRAME
        self._decoder: Decoder | None = None
        self._next_frame = 0

    def _decoder_at(self, frame: int) -> Decoder:
        """The decoder's own way to seek is to decode all that lies before."""
        # The page fetches it with the first track.
        from gta_ext.audio import Decoder

        first, start = self._entries[bisect_right(self._entries, frame, key=lambda entry: entry[0]) - 1]
        file = _Spliced(self._headers, self._read_at, start)
        decoder = Decoder(cast("IO[bytes]", file), RATE)
        # Only now, or it would have searched the whole file for MP3.
        file.joined = True
        decoder.read(frame - first)
        return decoder

    def read(self, offset: int, size: int) -> bytes:
        if offset < HEADER.size:
            return self._wav_header[offset : offset + size]
        frame, count = (offset - HEADER.size) // FRAME, min(size, self.size - offset) // FRAME
        if self._decoder is None or frame != self._next_frame:
            self._decoder = self._decoder_at(frame)
        self._next_frame = frame + count
        return self._decoder.read(count)


class DecodedStreams:
    """Gives `TRACK2.OGG` as `TRACK2.WAV`, once it has arrived. Other streams pass through.

    A read must be of the header, or of whole frames. After a jump, the sound may be up to `RUN_UP` frames early.
    """

    def __init__(self, streams: Streams) -> None:
        self._streams = streams
        self._tracks: dict[str, _Track] = {}

    def _track(self, name: str) -> _Track | None:
        ogg = name.removesuffix(".WAV") + ".OGG"
        if name not in self._tracks and (size := self._streams.size(ogg)):
            read_at = partial(self._streams.read, ogg)
            if read_at(0, 1) and (data := read_at(0, size)):
                self._tracks[name] = _Track(data, read_at)
        return self._tracks.get(name)

    def size(self, name: str, /) -> int:
        track = self._track(name)
        return track.size if track else self._streams.size(name)

    def read(self, name: str, offset: int, size: int, /) -> bytes | None:
        track = self._tracks.get(name)
        return track.read(offset, size) if track else self._streams.read(name, offset, size)
