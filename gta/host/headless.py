"""Plays with no screen and no clock, and says what happened."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final, Protocol
from zlib import crc32

from gta.autopilot.jobs.outline import JOB_FAILED
from gta.autopilot.jobs.pilot import JobsPilot, Planner, own_plans
from gta.autopilot.novice.novice import Novice
from gta.autopilot.rampage import Rampager, fuel_rampage
from gta.autopilot.roam import Roamer
from gta.debugging.starting import start_at
from gta.formats.errors import DataError
from gta.platform import GameFiles, Streams
from gta.play.play import TICKS_PER_FRAME, Play
from gta.play.playback import Playback, check_replay, opening_of, recording_of
from gta.play.resuming import resume
from gta.play.saving import save
from gta.play.status import TrafficCount
from gta.replays.file import Replay
from gta.saves.diary import Diarist, Diary, new_id
from gta.saves.file import read_save
from gta.saves.fingerprints import exact_fingerprint
from gta.saves.slices import at_once
from gta.settings import Settings
from gta.sim.city.city import City
from gta.sim.game import Game
from gta.sim.geometry import block_of
from gta.sim.input import with_shape
from gta.sim.modes.chapter import new_game
from gta.sim.modes.coin_setup import level_of, new_coin_run
from gta.sim.modes.setup import choose_traffic
from gta.sim.snapshot import state_hash
from gta.sim.state.coins import FRAMES_PER_MINUTE
from gta.sim.state.messages import Inbox
from gta.sim.state.world import Mode, Traffic
from gta.sim.step import step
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

    Unless it is `presented`, a session's `step` leaves out the HUD and the sound.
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
    presented: bool = True
    recorded: bool = True
    start_at: int | None = None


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


def _open(files: GameFiles, streams: Streams, run: RunOptions, city: City | None) -> Play:
    settings, display = set_up(run)
    replay = run.replay if run.replay is not None and run.replay.game is not None else None
    if run.load is not None:
        play = resume(*run.load, files, streams, settings, display, seed=replay.seed if replay else run.seed)
        check_replay(run.replay or Replay(), play.files, play.game.city)
    elif run.coin_run and replay is None:
        game = new_coin_run(city or City(files, run.chapter), run.seed, level_of(files))
        play = Play(files, streams, settings, display, game, run.seed)
        if run.daily:
            play.fix_view()
    elif city is not None or run.start_at is not None:
        game = new_game(city or City(files, run.chapter), run.seed)
        if run.start_at is not None:
            start_at(game, run.start_at)
        play = Play(files, streams, settings, display, game, run.seed)
    else:
        play = opening_of(replay or Replay([], run.chapter, run.seed), files, streams, settings, display)
    if run.chapter not in (None, chapter := play.game.city.section.number):
        raise DataError(f"the {'save' if run.load else 'replay'} is of chapter {chapter}, not {run.chapter}")
    if run.traffic is not None:
        if replay is not None and any(each.value != run.traffic for each in replay.traffic.values()):
            raise DataError(f"the replay was made with other traffic, so it cannot be played with {run.traffic}")
        choose_traffic(play.game, run.traffic)
        play.note_traffic()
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


@dataclass
class Bookmark:
    """What a session has beside its world."""

    diary: Diary
    job_start: bytes
    held: list[int]
    checksums: list[int]
    traffic: dict[int, Traffic]


class Session:
    """`recording` has every frame so far. A replay that parts from its checksums raises DataError at that frame.

    `samples` gathers the sound until its reader clears it. A `city` that is at hand is not read again.
    """

    def __init__(self, files: GameFiles, streams: Streams, run: RunOptions, city: City | None = None) -> None:
        self.run, self._streams = run, streams
        self.app = _open(files, streams, run, city)
        self.game, self.display, self.samples = self.app.game, self.app.display, bytearray()
        self.app.pilot = self._word
        city, replay = self.app.game.city, run.replay or Replay()
        self.recording = Replay()
        if run.recorded:
            start = run.load[1] if run.load else replay.start
            if start is None and (run.coin_run or run.start_at is not None):
                start = save(self.app)
            self.recording = recording_of(self.app, at_once(exact_fingerprint(self.app.files, city)), start)
        self._playback = Playback(replay, self._first_frame(run))
        self.autopilot = self._choose_pilot()
        self._video = self._audio = self._held = 0
        self._given: list[int] = []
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

    def restarted(self, seed: int) -> Session:
        return Session(self.app.files, self._streams, replace(self.run, seed=seed), self.game.city)

    def length(self, frames: int | None) -> int | None:
        """Of a run of `frames`, or of the default. None if the autopilot decides."""
        if frames is not None or isinstance(self.autopilot, JobsPilot | Novice):
            return frames
        return self._playback.frames_left(self.game) if self.run.replay else DEFAULT_FRAMES

    def play(self, watch: Callable[[], object] | None = None) -> dict[str, Any]:
        """Every frame is drawn, heard and hashed. `watch` is called after each."""
        length, pilot = self.length(self.run.frames), self.autopilot
        last = self.game.world.frame + (AN_HOUR if length is None else length)
        if length is None and isinstance(pilot, JobsPilot):
            while not pilot.is_finished():
                self._measured_frame(watch)
        else:
            while self.game.world.frame < last and not (length is None and self.app.over):
                self._measured_frame(watch)
        return self._result()

    def step(self, held: list[int]) -> None:
        """One frame. `held` has the player's buttons, or is empty to leave them to the replay or the autopilot."""
        app, game, run = self.app, self.game, self.run
        steered = self.autopilot is not None or (run.replay is not None and self._playback.frames_left(game) > 0)
        if held and steered:
            raise ValueError(f"the {'autopilot' if self.autopilot else 'replay'} has the controls: give no buttons")
        self._given = held
        if run.presented:
            self._present()
        else:
            self._held = self._word(game) if steered else with_shape(held[0] if held else 0, app.shape)
            if steered:
                app.note_traffic()
            step(game, [self._held])
            app.diarist.watch(game, game.world.players[0])
            app.on_frame()
        self._keep_track()

    def draw(self) -> None:
        self.app.draw()

    def draw_city(self, player: int) -> None:
        """With no HUD."""
        self.app.picture.draw(self.game)
        self.app.redraw()

    def redraw(self) -> None:
        self.app.redraw()

    def bookmark(self) -> Bookmark:
        app, recording = self.app, self.recording
        so_far = list(recording.held), list(recording.checksums), dict(app.traffic_changes)
        return Bookmark(replace(app.diary), self._job_start, *so_far)

    def go_back(self, bookmark: Bookmark) -> None:
        """Once the world has been restored."""
        app, recording = self.app, self.recording
        app.diary = replace(bookmark.diary)
        app.diarist = Diarist(self.game, app.player, app.diary)
        self._jobs_begun, self._job_start = 0, bookmark.job_start
        recording.held, recording.checksums = list(bookmark.held), list(bookmark.checksums)
        recording.traffic = app.traffic_changes = dict(bookmark.traffic)

    def save(self) -> bytes:
        """As the page exports one, with the start of its job."""
        self.app.draw()
        return save(self.app) + self._job_start

    def _word(self, game: Game) -> int:
        """A replay keeps the shape of the view that it was made with."""
        if self._playback.frames_left(game):
            self._held = self._playback.word(game)
        else:
            keys = int(self.autopilot.keys(game)) if self.autopilot else self._given[0] if self._given else 0
            self._held = with_shape(keys, self.app.shape)
        return self._held

    def _present(self, hashed: bool = False) -> None:
        """A frame's ticks, with their sound."""
        app = self.app
        for _ in range(TICKS_PER_FRAME):
            if app.tick(0) and hashed and app.draw():
                self._video = crc32(app.display.pixels, self._video)
            self.samples += app.samples

    def _keep_track(self) -> None:
        app = self.app
        if self.run.replay is not None:
            self._playback.check(app.game)
        if self.run.recorded:
            self.recording.add(self._held, app.game.world)
        if self._jobs_begun != app.diarist.jobs_begun and app.running:
            self._jobs_begun, app.diary.job = app.diarist.jobs_begun, new_id()
            self._job_start = save(app)

    def _measured_frame(self, watch: Callable[[], object] | None) -> None:
        app, self._given = self.app, []
        self.samples.clear()
        self._present(hashed=True)
        self._audio = crc32(self.samples, self._audio)
        self._keep_track()
        self._traffic.watch(app.game, app.player)
        self._failures.watch(app.game)
        ped = app.game.player_ped(app.player)
        self._visited.add((block_of(ped.x), block_of(ped.y)))
        if watch:
            watch()

    def _result(self) -> dict[str, Any]:
        hashes = hashes_of(self.app.game, self._video, self._audio)
        status = self.app.status()
        self._traffic.add_to(status)
        field = {"players": [status["player"]], "winner": None, "jobs_failed": self._failures.jobs}
        return {**status, **field, "hashes": hashes, "blocks_visited": len(self._visited)}


def play(files: GameFiles, streams: Streams, run: RunOptions) -> dict[str, Any]:
    return Session(files, streams, run).play()
