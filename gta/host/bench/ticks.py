"""Benchmarks of whole ticks, with rules, picture and sound together."""

import gc
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any, Final

from gta.app import App
from gta.autopilot.avatar import Avatar
from gta.host.bench.timing import Result, Rig, Work, timed
from gta.host.headless import PILOTS
from gta.platform import PassingRecords
from gta.play.autosaver import Autosaver
from gta.play.play import TICKS_PER_FRAME
from gta.play.resuming import resume
from gta.play.saving import save
from gta.screens.flow import Launch
from gta.settings import RECORD, Settings
from gta.sound.desk import TICKS_PER_SECOND
from gta.view.display import Display, Look

MINUTE: Final = 60 * TICKS_PER_SECOND
TICK: Final = 1000 / TICKS_PER_SECOND
DRIVE_SECONDS: Final = 200
# Milliseconds that a player may wait with no progress shown.
PATIENCE: Final = 500.0
WAITS: Final = 5
WINDOW: Final = 1280, 720


class _Forgetful:
    """A `gta.play.autosaver.SaveListener` that stores nothing."""

    def _forget(self, *_: Any) -> None:
        pass

    saved = recording = stepping = stepped = job_failed = _forget


class Sitting:
    """The first chapter, with autosaves. A pilot holds the keys. With a `size`, the look is Smooth."""

    def __init__(
        self, rig: Rig, pilot: str, size: tuple[int, int] | None = None, traffic: str = "original"
    ) -> None:
        records = PassingRecords()
        records.put(RECORD, Settings(look="smooth" if size else "classic", traffic=traffic).to_json().encode())
        self.app = App(rig.files, rig.streams, records, Launch(play=True))
        assert self.app.play is not None
        self.play = self.app.play
        self.app.display.skin_set.patient = False
        if size:
            self.app.resize(*size)
        self.app.draw()
        self._pilot = PILOTS[pilot](self.play.game.city, 0)
        self._autosaver = Autosaver(_Forgetful())
        self._autosaver.follow(self.play)
        self._held = 0

    def steer(self) -> None:
        """Before each tick."""
        if self.play.phase == TICKS_PER_FRAME - 1:
            self._held = self._pilot.keys(self.play.game)

    def tick(self, drawn: bool = True) -> None:
        self.app.tick(self._held)
        if drawn:
            self.app.draw((self.play.phase + 1) / TICKS_PER_FRAME)
        self._autosaver.tick(self.play)

    def run(self, ticks: int, ticks_a_picture: int = 1) -> None:
        for tick in range(ticks):
            self.steer()
            self.tick(tick % ticks_a_picture == 0)
        self.check()

    def check(self) -> None:
        if self.play.over:
            raise RuntimeError("the chapter ended before the benchmark did")


def realtime(rig: Rig) -> Result:
    """A second of a drive through traffic, with one Classic picture a frame, against the second itself."""
    sitting = Sitting(rig, "roam")
    times = []
    for _ in range(DRIVE_SECONDS):
        time = timed(lambda: sitting.run(TICKS_PER_SECOND))
        if Avatar(sitting.play.game).car is not None:
            times.append(time)
    return {"value": median(times), "baseline": 1000.0, "unit": "ms"}


def spikes(rig: Rig) -> Result:
    """The worst tick in a chapter's first ten minutes, of rampage in Busy traffic at 1280x720, against a tick."""
    sitting = Sitting(rig, "rampage", WINDOW, "busy")
    worst = 0.0
    for _ in range(10 * MINUTE):
        sitting.steer()
        worst = max(worst, timed(sitting.tick))
    sitting.check()
    return {"value": worst, "baseline": TICK, "unit": "ms"}


def memory(rig: Rig) -> Result:
    """The wasm memory after an hour of rampage with a picture each second, against that after five minutes."""
    sitting = Sitting(rig, "rampage", WINDOW)
    sitting.run(5 * MINUTE, TICKS_PER_SECOND)
    early = rig.heap()
    sitting.run(55 * MINUTE, TICKS_PER_SECOND)
    return {"value": rig.heap() / 1e6, "baseline": early / 1e6, "unit": "MB"}


def _wait(prepare: Callable[[], Work]) -> Result:
    """Against the longest wait that needs no progress bar. Preparing is not timed."""
    times = []
    for _ in range(WAITS):
        gc.collect()
        times.append(timed(prepare()))
    return {"value": median(times), "baseline": PATIENCE, "unit": "ms"}


def chapter(rig: Rig) -> Result:
    """From a chapter's files to its first picture."""
    return _wait(lambda: partial(Sitting, rig, "roam", WINDOW))


def loading(rig: Rig) -> Result:
    """From a save of a rampage, with its city still to be read, to the first picture."""
    sitting = Sitting(rig, "rampage")
    sitting.run(MINUTE)
    file, settings, display = save(sitting.play), Settings(), Display(Look.SMOOTH, *WINDOW)
    return _wait(lambda: lambda: resume("the save", file, rig.files, rig.streams, settings, display).draw())


def city_map(rig: Rig) -> Result:
    """From the key to the picture, the first time that the map is opened in a chapter."""

    def prepare() -> Work:
        app = Sitting(rig, "roam", WINDOW).app

        def show() -> None:
            app.command("map")
            app.tick(0)
            app.draw()

        return show

    return _wait(prepare)
