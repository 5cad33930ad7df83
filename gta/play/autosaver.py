"""Autosaves and records whatever game is on the screen, a little in each tick."""

from collections import deque
from collections.abc import Sequence
from time import perf_counter
from typing import Any, Final, Protocol

from gta.play.play import Play, Recorder
from gta.play.playback import recording_of
from gta.play.saving import rehearse_saving, saved_now, take_picture
from gta.replays.file import Replay, heading_of
from gta.saves.carried import to_carry
from gta.saves.checks import LONGEST_TEXT
from gta.saves.diary import new_id
from gta.saves.file import Saved, write_save
from gta.saves.fingerprints import exact_fingerprint, layout_fingerprint
from gta.saves.slices import Sliced
from gta.saves.thumbnail import THUMBNAIL_BYTES
from gta.sim.state.player import Fate
from gta.sim.state.score import Result
from gta.sim.state.world import Traffic

# 20 seconds. With the wait for a death to be over, and the encoding, at most 30 are ever unsaved.
AUTOSAVE_FRAMES: Final = 467
SECONDS_A_TICK: Final = 0.0005
# The tick after a game frame, which has the least else to do.
QUIET_PHASE: Final = 1


class SaveListener(Recorder, Protocol):
    """`Listener` in web/common/saves.ts."""

    def saved(self, slot: dict[str, Any], file: bytes, thumbnail: bytes, /) -> None: ...

    def recording(self, heading: dict[str, Any] | None, afresh: bool, /) -> None:
        """A replay, less its input. Unless it is `afresh`, the input so far belongs to it."""

    def job_failed(self, job: str, /) -> None: ...


class Autosaver:
    """Every save gets a new id. The page decides which to keep. `mods` are the names that its saves give."""

    def __init__(self, listener: SaveListener, mods: Sequence[str] = ()) -> None:
        self._listener, self._mods = listener, mods
        self._play: Play | None = None
        self._work: deque[Sliced[None]] = deque()
        self._recording: Replay | None = None
        self._traffic_told: dict[int, Traffic] = {}
        self._layout = ""
        self._carried: dict[str, bytes] = {}
        self._saved_at = self._jobs_begun = 0
        self._failed = self._crashed = False

    def follow(self, play: Play | None) -> None:
        """Whenever another game, or none, may have come onto the screen."""
        if play is self._play:
            return
        self.finish()
        self._play, self._recording = play, None
        if play is None:
            self._listener.recording(None, True)
            return
        play.diary.playthrough = play.diary.playthrough or new_id()
        play.diary.mods = [name[:LONGEST_TEXT] for name in self._mods]
        self._crashed = False
        self._catch_up(play)
        play.recorder = self._listener
        self._listener.recording(heading_of(recording_of(play)), True)
        self._work.append(self._begin(play, saved_now(play)))
        rehearse_saving(play)

    def _catch_up(self, play: Play) -> None:
        """Nothing up to now needs a save."""
        self._saved_at = play.game.world.frame
        self._jobs_begun, self._failed = play.diarist.jobs_begun, play.diary.failed

    def _begin(self, play: Play, saved: Saved) -> Sliced[None]:
        """A recording starts from a save, so it holds whatever a cheat or an earlier visit has done."""
        city = play.game.city
        self._layout = yield from layout_fingerprint(city)
        self._carried = to_carry(play.files, city)
        data = yield from exact_fingerprint(play.files, city)
        start = yield from write_save(self._layout, self._carried, saved, bytes(THUMBNAIL_BYTES))
        self._tell(recording_of(play, data, start))

    def _tell(self, recording: Replay) -> None:
        """Again whenever the traffic has been changed."""
        self._recording, self._traffic_told = recording, dict(recording.traffic)
        self._listener.recording(heading_of(recording), False)

    def crashed(self) -> None:
        """Its last frame may be half done, so this game is never saved again."""
        self._crashed = True

    def tick(self, play: Play | None) -> None:
        """After each tick."""
        self.follow(play)
        if self._recording is not None and self._recording.traffic != self._traffic_told:
            self._tell(self._recording)
        under_way = bool(self._work)
        if play is not None and (self._crashed or not play.saveable):
            self._catch_up(play)
        elif play is not None and play.phase == QUIET_PHASE and play.running:
            self._look_after(play)
        # A tick that has copied the world, or played a game frame, has done enough.
        if under_way and not (play is not None and play.running and play.phase == 0):
            end = perf_counter() + SECONDS_A_TICK
            while self._work and perf_counter() < end:
                self._advance()

    def _look_after(self, play: Play) -> None:
        frame, diary = play.game.world.frame, play.diary
        if diary.failed and not self._failed and diary.job:
            self._listener.job_failed(diary.job)
        self._failed = diary.failed
        if self._jobs_begun != play.diarist.jobs_begun:
            self._jobs_begun, diary.job = play.diarist.jobs_begun, new_id()
            self._start_saving(play, "job", diary.job)
        elif frame - self._saved_at >= AUTOSAVE_FRAMES and self._is_at_ease(play):
            self._saved_at = frame
            self._start_saving(play, "auto", new_id())

    def _is_at_ease(self, play: Play) -> bool:
        """The regular autosave waits while the player is dying or the chapter is ending."""
        return play.player.fate is Fate.FREE and play.game.world.ending is Result.PLAYING

    def autosave(self) -> bool:
        """For when the player leaves the game, at whatever moment. False if nothing has happened since the last."""
        if self._play is None or self._play.game.world.frame == self._saved_at:
            return False
        self._saved_at = self._play.game.world.frame
        return self.save("auto")

    def save(self, kind: str, name: str = "") -> bool:
        """False if there is no game that can be saved."""
        if self._play is None or not self._play.saveable or self._crashed:
            return False
        self._start_saving(self._play, kind, new_id(), name)
        return True

    def _start_saving(self, play: Play, kind: str, slot_id: str, name: str = "") -> None:
        self._work.append(self._write(play, saved_now(play, name), {"id": slot_id, "kind": kind}))

    def _write(self, play: Play, saved: Saved, slot: dict[str, Any]) -> Sliced[None]:
        thumbnail = yield from take_picture(play)
        file = yield from write_save(self._layout, self._carried, saved, thumbnail)
        self._listener.saved({**saved.summary(), **slot, "layout": self._layout}, file, thumbnail)

    def _advance(self) -> None:
        try:
            next(self._work[0])
        except StopIteration:
            self._work.popleft()

    def finish(self) -> None:
        """For when the ticks have stopped."""
        while self._work:
            self._advance()
