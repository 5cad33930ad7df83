"""Plays one track at a time. Its place moves with the ticks, whether or not the samples have arrived."""

from typing import Final

from gta.platform import Streams
from gta.sound.desk import CENTRE, MUSIC_VOICE, TICKS_PER_SECOND
from gta.sound.track import LateError, Track, open_track
from gta_ext.mixer import Mixer

NO_TRACK: Final = 0
# Asking the page for a track is slow, so it is not asked again for so many ticks about one that it lacks.
ASKING_EVERY: Final = TICKS_PER_SECOND // 2


def track_name(number: int) -> str:
    return f"TRACK{number}.WAV"


class Deck:
    """`places` has, for each track, how many ticks into it the deck is or was."""

    def __init__(self, mixer: Mixer, streams: Streams, looping: bool) -> None:
        self.mixer = mixer
        self.streams = streams
        self.looping = looping
        self.number = NO_TRACK
        self.places: dict[int, int] = {}
        self._track: Track | None = None
        self._next_frame = 0
        self._opened: dict[int, Track] = {}
        self._unplayable_sizes: dict[int, int] = {}
        self._ticks = 0
        self._absent_until: dict[int, int] = {}

    def has(self, number: int) -> bool:
        """Whether the track is stored by now, and has not proved unplayable."""
        if self._ticks < self._absent_until.get(number, 0):
            return False
        size = self.streams.size(track_name(number))
        if size in (0, self._unplayable_sizes.get(number, 0)):
            self._absent_until[number] = self._ticks + ASKING_EVERY
            return False
        return True

    def _open(self, number: int) -> Track | None:
        if number not in self._opened and self.has(number):
            size = self.streams.size(track_name(number))
            try:
                track = open_track(self.streams, track_name(number), size)
            except LateError:
                return None
            if track is None:
                self._unplayable_sizes[number] = size
            else:
                self._opened[number] = track
        return self._opened.get(number)

    def play(self, number: int, volume: int) -> None:
        """Call it every frame: a track that is absent or late starts once it is there."""
        if number != self.number:
            self.stop()
            self.number = number
        if self._track is None:
            self._start(self._open(number))
        track = self._track
        if track is not None:
            self.mixer.adjust(MUSIC_VOICE, track.rate, volume, int(CENTRE))

    def stop(self) -> None:
        self.mixer.stop(MUSIC_VOICE)
        self.number, self._track = NO_TRACK, None

    def started(self) -> bool:
        return self._track is not None

    def ended(self) -> bool:
        return self._track is not None and not self.mixer.playing(MUSIC_VOICE)

    def tick(self) -> None:
        """Before each tick is mixed."""
        self._ticks += 1
        track = self._track
        if track is not None and self._next_frame < track.frames and self.mixer.has_room(MUSIC_VOICE):
            self.mixer.queue(MUSIC_VOICE, self._next_piece(track))
        self.places[self.number] = self.places.get(self.number, 0) + 1

    def _start(self, track: Track | None) -> None:
        if track is not None:
            self._track = track
            self._next_frame = self.places.get(self.number, 0) * track.rate // TICKS_PER_SECOND % track.frames
            self.mixer.play(MUSIC_VOICE, self._next_piece(track), track.bits, track.channels, False)

    def _next_piece(self, track: Track) -> bytes:
        count = min(track.piece, track.frames - self._next_frame)
        piece = track.read(self._next_frame, count)
        self._next_frame += count
        if self.looping and self._next_frame == track.frames:
            self._next_frame = track.piece // 2
            piece += track.read(0, self._next_frame)
        return piece
