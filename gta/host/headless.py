"""Plays with no screen and no clock, and says what happened."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final, Protocol
from zlib import crc32

from gta.autopilot.jobs.outline import JOB_FAILED
from gta.autopilot.jobs.pilot import JobsPilot, Planner, own_plans
from gta.autopilot.novice.novice import Novice
from gta.autopilot.rampage import Rampager, fuel_rampage
from gta.autopilot.roam import Roamer
from gta.formats.errors import DataError
from gta.platform import GameFiles, Streams
from gta.play.play import TICKS_PER_FRAME, Play
from gta.play.playback import Playback, check_replay, opening_of, recording_of
from gta.play.resuming import resume
from gta.play.saving import save
from gta.play.status import TrafficCount
from gta.replays.file import Replay
from gta.saves.diary import new_id
from gta.saves.file import read_save
from gta.saves.fingerprints import exact_fingerprint
from gta.saves.slices import at_once
from gta.settings import Settings
from gta.sim.city.city import City
from gta.sim.game import Game
from gta.sim.geometry import block_of
from gta.sim.input import with_shape
from gta.sim.modes.coin_setup import level_of, new_coin_run
from gta.sim.modes.setup import choose_traffic
from gta.sim.snapshot import state_hash
from gta.sim.state.coins import FRAMES_PER_MINUTE
from gta.sim.state.messages import Inbox
from gta.sim.state.score import Result
from gta.sim.state.world import Mode
from gta.view.display import CLASSIC_HEIGHT, CLASSIC_WIDTH, Display, Look
from gta.view.hud.texts import ENGLISH, texts_of
from gta.view.skins.skin import Skin
from gta.view.skins.upscalers import NONE

DEFAULT_FRAMES: Final = 700
AN_HOUR: Final = 60 * FRAMES_PER_MINUTE
CLASSIC_SIZE: Final = CLASSIC_WIDTH, CLASSIC_HEIGHT


class Autopilot(Protocol):
    def keys(self, game: Game, /) -> int: ...


class FuelledRampager:
    """For tests and benchmarks. It changes the world directly, so a recording of it cannot be replayed."""

    def __init__(self, city: City, seed: int) -> None:
        self._rampager = Rampager(city, seed)

    def keys(self, game: Game) -> int:
        fuel_rampage(game)
        return self._rampager.keys(game)


PILOTS: Final[dict[str, Callable[[City, int], Autopilot]]] = {"roam": Roamer, "rampage": FuelledRampager}


@dataclass
class RunOptions:
    """Without `frames`, a replay or the jobs autopilot plays to its end. With no input, the player stands still.

    `load` is a save's name and content. A replay then goes on from the frame of that save. Without `traffic`, it
    is the save's, the replay's or the city's. `daily` makes a Coin Run the same at every `size`.
    """

    frames: int | None = None
    autopilot: str | None = None
    seed: int = 0
    chapter: int | None = None
    replay: Replay | None = None
    eight_bit: bool = False
    load: tuple[str, bytes] | None = None
    look: str | None = None
    size: tuple[int, int] | None = None
    coin_run: bool = False
    upscaler: str | None = None
    skins: Sequence[Skin] = ()
    planner: Planner = own_plans
    traffic: str | None = None
    daily: bool = False


def set_up(run: RunOptions) -> tuple[Settings, Display]:
    """The settings and display of a crash report, unless the run overrides them.

    A size, an upscaler or a skin means the Smooth look.
    """
    settings, report = Settings(look="classic"), run.replay or Replay()
    settings.update(report.settings or "{}")
    dressed = bool(run.skins) or run.upscaler not in (None, NONE)
    settings.look = run.look or ("smooth" if run.size or dressed else settings.look)
    settings.upscaler = run.upscaler or settings.upscaler
    settings.eight_bit |= run.eight_bit
    if settings.look == "classic" and run.size not in (None, CLASSIC_SIZE):
        raise DataError("the Classic look is always 640x480")
    if settings.look == "classic" and dressed:
        raise DataError("the Classic look takes no skin and no upscaler")
    try:
        display = Display(Look(settings.look), *(run.size or report.size or CLASSIC_SIZE))
    except ValueError as error:
        raise DataError(str(error)) from error
    display.skin_set.upscaler = settings.upscaler
    display.skin_set.wear(list(run.skins))
    return settings, display


def _open(files: GameFiles, streams: Streams, run: RunOptions) -> Play:
    settings, display = set_up(run)
    replay = run.replay if run.replay is not None and run.replay.game is not None else None
    if run.load is not None:
        play = resume(*run.load, files, streams, settings, display, seed=replay.seed if replay else run.seed)
        check_replay(run.replay or Replay(), play.files, play.game.city)
    elif run.coin_run and replay is None:
        game = new_coin_run(City(files, run.chapter), run.seed, level_of(files))
        play = Play(files, streams, settings, display, game, run.seed)
        if run.daily:
            play.fix_view()
    else:
        play = opening_of(replay or Replay([], run.chapter, run.seed), files, streams, settings, display)
    if run.chapter not in (None, chapter := play.game.city.section.number):
        raise DataError(f"the {'save' if run.load else 'replay'} is of chapter {chapter}, not {run.chapter}")
    if run.traffic is not None:
        if replay is not None and any(each.value != run.traffic for each in replay.traffic.values()):
            raise DataError(f"the replay was made with other traffic, so it cannot be played with {run.traffic}")
        choose_traffic(play.game, run.traffic)
    return play


def hashes_of(game: Game, video: int, audio: int) -> dict[str, str]:
    return {"state": state_hash(game.world), "video": f"{video:08x}", "audio": f"{audio:08x}"}


class FailureCount:
    """The `jobs` that were failed in the frames that it has watched."""

    def __init__(self) -> None:
        self.jobs = 0
        self._inbox = Inbox()

    def watch(self, game: Game) -> None:
        self.jobs += sum(each.key == str(JOB_FAILED) for each in self._inbox.take(game.world.players[0].messages))


class Session:
    """`recording` has every frame so far. A replay that parts from its checksums raises DataError at that frame."""

    def __init__(self, files: GameFiles, streams: Streams, run: RunOptions) -> None:
        self.run = run
        self.app = _open(files, streams, run)
        self.app.pilot = self._word
        city, replay = self.app.game.city, run.replay or Replay()
        start = run.load[1] if run.load else replay.start
        if start is None and run.coin_run:
            start = save(self.app)
        data = at_once(exact_fingerprint(self.app.files, city))
        self.recording = recording_of(self.app, data, start)
        self._playback = Playback(replay, self._first_frame(run))
        self.autopilot = self._choose_pilot()
        self._video = self._audio = self._held = 0
        self._jobs_begun = 0
        self._job_start = read_save(*run.load).job_start if run.load else b""
        self._traffic = TrafficCount()
        self._failures = FailureCount()
        self._visited: set[tuple[int, int]] = set()

    def _first_frame(self, run: RunOptions) -> int:
        """Where the replay begins. With a save, the game is already part of the way through it."""
        replay, frame = run.replay, self.app.game.world.frame
        if replay is None or run.load is None:
            return frame
        first = read_save("the replay", replay.start).saved.world.frame if replay.start else 0
        last = first + len(replay.held)
        if not first <= frame <= last:
            raise DataError(f"the save is of frame {frame}, and the replay runs from {first} to {last}")
        return first

    def _choose_pilot(self) -> Autopilot | None:
        name, game = self.run.autopilot, self.app.game
        if name == "novice":
            if game.world.mode is not Mode.CHAPTER or not game.world.progress.jobs:
                raise DataError("the novice plays only a chapter that has jobs")
            return Novice(game, self.app.seed, texts_of(self.app.files, ENGLISH))
        if name != "jobs":
            return PILOTS[name](game.city, self.app.seed) if name else None
        if self.run.replay is not None or self.run.load is not None:
            raise DataError("the jobs autopilot starts with the chapter, so it cannot follow a replay or a save")
        shape = self.app.shape
        return JobsPilot(game, self.app.seed, self.run.planner, lambda _, held: [with_shape(held, shape)])

    def play(self, listen: Callable[[bytes], object] | None = None) -> dict[str, Any]:
        """`listen` gets the samples of each tick."""
        frames = self.run.frames
        if frames is None and isinstance(self.autopilot, JobsPilot):
            while not self.autopilot.is_finished():
                self._frame(listen)
            return self._result()
        if frames is None and isinstance(self.autopilot, Novice):
            last = self.app.game.world.frame + AN_HOUR
            while self.app.game.world.result is Result.PLAYING and self.app.game.world.frame < last:
                self._frame(listen)
            return self._result()
        if frames is None:
            frames = self._playback.frames_left(self.app.game) if self.run.replay else DEFAULT_FRAMES
        for _ in range(frames):
            self._frame(listen)
        return self._result()

    def save(self) -> bytes:
        """As the page exports one, with the start of its job."""
        self.app.draw()
        return save(self.app) + self._job_start

    def _word(self, game: Game) -> int:
        """A replay keeps the shape of the view that it was made with."""
        if self._playback.frames_left(game):
            self._held = self._playback.word(game)
        else:
            self._held = with_shape(int(self.autopilot.keys(game)) if self.autopilot else 0, self.app.shape)
        return self._held

    def _frame(self, listen: Callable[[bytes], object] | None) -> None:
        app = self.app
        for _ in range(TICKS_PER_FRAME):
            if app.tick(0) and app.draw():
                self._video = crc32(app.display.pixels, self._video)
            self._audio = crc32(app.samples, self._audio)
            if listen:
                listen(app.samples.tobytes())
        self._playback.check(app.game)
        self.recording.add(self._held, app.game.world)
        if self._jobs_begun != app.diarist.jobs_begun and app.running:
            self._jobs_begun, app.diary.job = app.diarist.jobs_begun, new_id()
            self._job_start = save(app)
        self._traffic.watch(app.game, app.player)
        self._failures.watch(app.game)
        ped = app.game.player_ped(app.player)
        self._visited.add((block_of(ped.x), block_of(ped.y)))

    def _result(self) -> dict[str, Any]:
        hashes = hashes_of(self.app.game, self._video, self._audio)
        status = self.app.status()
        self._traffic.add_to(status)
        field = {"players": [status["player"]], "winner": None, "jobs_failed": self._failures.jobs}
        return {**status, **field, "hashes": hashes, "blocks_visited": len(self._visited)}


def play(files: GameFiles, streams: Streams, run: RunOptions) -> dict[str, Any]:
    return Session(files, streams, run).play()
