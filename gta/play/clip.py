"""Plays the end of a recording again, off screen, for a film of it."""

from array import array
from collections.abc import Sequence
from copy import copy
from typing import Final

from gta.platform import GameFiles, Streams
from gta.play.play import TICKS_PER_FRAME, Play
from gta.play.playback import Playback, opening_of
from gta.play.resuming import resume
from gta.replays.file import Replay
from gta.saves.file import read_save
from gta.settings import Settings
from gta.sim.step import step
from gta.view.display import Display, Look

# Half a minute.
CLIP_FRAMES: Final = 700
# So many frames before it are played unseen, so that its subtitles and its sounds have begun.
LEAD_IN: Final = 120
# Drawing and encoding take time in proportion to the pixels.
MOST_SIZE: Final = 960, 540


def _display_like(screen: Display) -> Display:
    """Its sides are even, as video codecs need."""
    sides = (max(screen.width, screen.height), min(screen.width, screen.height))
    scale = min(most / side for most, side in zip(MOST_SIZE, sides, strict=True))
    display = Display(screen.look, *(max(round(side * scale / 2), 1) * 2 for side in (screen.width, screen.height)))
    display.skin_set, display.button_names = screen.skin_set, screen.button_names
    return display


class Clip:
    """It begins from the latest of `saves` that is early enough. Those are of the game that `replay` recorded.

    Call `prepare` until it is ready, and then `advance` for each of its `pictures`. `at_hand` is only read.
    """

    def __init__(
        self,
        replay: Replay,
        saves: Sequence[bytes],
        files: GameFiles,
        streams: Streams,
        settings: Settings,
        screen: Display,
        at_hand: Play | None = None,
    ) -> None:
        self.display, settings = _display_like(screen), copy(settings)
        first = _frame_of(replay.start) if replay.start else 0
        self._last = first + len(replay.held)
        self._begins = max(self._last - CLIP_FRAMES, first)
        early = [save for save in saves if first <= _frame_of(save) <= self._begins - LEAD_IN]
        if start := max(early, key=_frame_of, default=replay.start):
            self._play = resume("the clip", start, files, streams, settings, self.display, at_hand, replay.seed)
        else:
            self._play = opening_of(replay, files, streams, settings, self.display)
        if at_hand and at_hand.picture.cropped:
            self._play.fix_view()
        self._playback = Playback(replay, first)
        self._play.pilot = self._playback.word
        self.ticks_per_picture = 2 if self.display.look is Look.SMOOTH else TICKS_PER_FRAME
        self.pictures = (self._last - self._begins) * TICKS_PER_FRAME // self.ticks_per_picture
        self.samples = array("h")

    def prepare(self, frames: int) -> int:
        """Plays up to so many of the frames before the clip. Returns how many are left."""
        game = self._play.game
        for _ in range(min(frames, self._begins - game.world.frame)):
            if game.world.frame < self._begins - LEAD_IN:
                step(game, [self._playback.word(game)])
            else:
                for _ in range(TICKS_PER_FRAME):
                    self._play.tick(0)
            self._playback.check(game)
        return self._begins - game.world.frame

    def advance(self) -> None:
        """Afterwards `display` has the next picture, and `samples` the sound that lasts as long."""
        play, self.samples = self._play, array("h")
        for _ in range(self.ticks_per_picture):
            play.tick(0)
            self.samples += play.samples
        self._playback.check(play.game)
        play.draw((play.phase + 1) / TICKS_PER_FRAME)


def _frame_of(save: bytes) -> int:
    return read_save("the clip", save).saved.world.frame
