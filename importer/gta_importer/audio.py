"""A track as the game plays it: a WAV at the mixer's rate, decoded piece by piece from whatever the player has."""

import re
import wave
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from gta.formats.errors import DataError, bad_file
from gta.formats.wavs import FRAME, HEADER, wav_header
from gta.i18n import t
from gta_importer import oggs
from gta_importer.entries import DroppedItem, Entry, Member, file_name, get_again, in_pieces, suffix_of
from gta_importer.spans import SharedFile, computed_entry

if TYPE_CHECKING:
    from gta_ext.audio import Decoder

RATE = 22050
FRAMES_AT_ONCE = 1 << 16
# Resampling may give a frame or two fewer than was worked out.
MOST_FRAMES_SHORT = 8
HEAD = 64
DECODABLE = re.compile(rb"RIFF|RF64|FORM|fLaC|ID3|\xff[\xe2\xe3\xf2-\xf5\xfa-\xfd]|OggS.{24}\x01vorbis", re.DOTALL)


def track_item(name: str, member: Member) -> DroppedItem:
    """Raises `DataError` if the start of the file shows that it will not play."""
    entry = member.entry
    rate, frames = _pcm_format(entry) if entry else (0, 0)
    if entry is None or (frames and rate <= RATE):
        return DroppedItem(name, member.size, lambda start=0: _naming(member.path, member.pieces(start)))
    # The page fetches the decoder when it is first imported, which must be before anything is stored.
    import gta_ext.audio  # noqa: F401

    entry, frames = (entry, frames * RATE // rate) if frames else _measured(entry)
    if frames <= 0:
        raise _damaged(entry)
    wav = partial(_as_wav, entry, frames)
    return DroppedItem(
        name, HEADER.size + frames * FRAME, lambda start=0: _naming(entry.path, in_pieces(wav(start)))
    )


def _damaged(entry: Entry) -> DataError:
    return get_again(entry.path, t("the track is cut short or damaged"))


def _naming(path: str, pieces: Iterator[bytes]) -> Iterator[bytes]:
    """Adds the track's name to an error, which may come from an archive around it."""
    try:
        yield from pieces
    except DataError as error:
        if file_name(path) in str(error):
            raise
        raise bad_file(file_name(path), t("it cannot be read from {archive}", archive=error)) from error


def _pcm_format(entry: Entry) -> tuple[int, int]:
    """The rate and the frames of a plain WAV, mono or stereo. Zeros for anything else.

    Only the header is read, since the samples may lie far into a compressed archive.
    """
    with entry.open() as stream:
        try:
            with wave.open(stream, "rb") as wav:
                rate, channels, width, frames = (
                    wav.getframerate(),
                    wav.getnchannels(),
                    wav.getsampwidth(),
                    wav.getnframes(),
                )
        except wave.Error, EOFError, RuntimeError:
            return 0, 0
        frames = min(frames, (entry.size - stream.tell()) // (channels * width))
    return (rate, frames) if rate and channels <= 2 and width <= 4 else (0, 0)


@contextmanager
def _decoding(entry: Entry) -> Iterator[Decoder]:
    from gta_ext.audio import Decoder

    # A damaged header may make the decoder seek out of range, and each kind of stream raises a different error.
    bounded = computed_entry(entry.path, entry.size, SharedFile(entry).read_at)
    try:
        yield Decoder(bounded.open(), RATE)
    except ValueError as error:
        raise _damaged(entry) from error


def _measured(entry: Entry) -> tuple[Entry, int]:
    """What to give to the decoder, and its frames at `RATE`."""
    head = entry.head(HEAD)
    # An MP3 may start with padding.
    if not (DECODABLE.match(head) or (suffix_of(entry.path) == "MP3" and head.startswith(b"\0"))):
        raise bad_file(entry.path, t("it is not WAV, Ogg Vorbis, MP3 or FLAC. Convert it to one of these"))
    if head.startswith(oggs.SIGNATURE):
        entry, frames = oggs.checked(entry)
        if frames <= 0:
            raise _damaged(entry)
        with _decoding(entry) as decoder:
            return entry, frames * RATE // decoder.source_rate()
    with _decoding(entry) as decoder:
        runs = iter(partial(decoder.read, FRAMES_AT_ONCE), b"")
        return entry, decoder.length() or sum(map(len, runs)) // FRAME


def _as_wav(entry: Entry, frames: int, start: int) -> Iterator[bytes]:
    yield wav_header(frames * FRAME, RATE)[start:]
    done, skipped = divmod(max(start - HEADER.size, 0), FRAME)
    with _decoding(entry) as decoder:
        if 0 < done < frames:
            decoder.seek(done)
        while done < frames:
            samples = decoder.read(min(FRAMES_AT_ONCE, frames - done))
            if not samples and frames - done > MOST_FRAMES_SHORT:
                raise _damaged(entry)
            samples = samples or bytes((frames - done) * FRAME)
            yield samples[skipped:]
            done, skipped = done + len(samples) // FRAME, 0
