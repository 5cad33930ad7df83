"""What web/game/saves.ts calls."""

import json
from collections.abc import Callable
from dataclasses import asdict
from typing import Any, Protocol

from pyodide.ffi import to_js

from gta.app import App
from gta.formats.errors import DataError, bad_file
from gta.host.browser.collector import collector
from gta.host.browser.files import JsBytes, JsMap, PageFiles
from gta.play.autosaver import Autosaver
from gta.play.play import UNOWNED, Play
from gta.play.playback import Playback, opening_of
from gta.play.resuming import resume
from gta.replays.file import read_replay
from gta.saves.endings import Ending
from gta.saves.file import SaveFile, job_start_in, read_save
from gta.saves.fitting import layouts_that_fit


class Tell(Protocol):
    def __call__(self, event: str, about: str, /, *data: object) -> None:
        """Calls the page's `Listener` with the JSON of its first argument, and any bytes."""


class PageListener:
    def __init__(self, tell: Tell) -> None:
        self._tell = tell

    def tell(self, event: str, about: object = None, *data: bytes) -> None:
        self._tell(event, json.dumps(about), *map(to_js, data))

    def saved(self, slot: dict[str, Any], file: bytes, thumbnail: bytes) -> None:
        self.tell("saved", slot, file, thumbnail)

    def recording(self, heading: dict[str, Any] | None, afresh: bool) -> None:
        self.tell("recording", {"heading": heading, "afresh": afresh})

    def stepping(self, word: int) -> None:
        self.tell("stepping", word)

    def stepped(self, checksum: int) -> None:
        self.tell("stepped", checksum)

    def job_failed(self, job: str) -> None:
        self.tell("jobFailed", job)


class Saves:
    """`mods` is JSON: the names of those that change a map or the script. A room sets `on_leave`."""

    def __init__(self, app: App, tell: Tell, mods: str) -> None:
        self._app = app
        self._listener = PageListener(tell)
        self.tell, self.mods = tell, json.loads(mods)
        self.on_leave: Callable[[], object] = lambda: None
        self._autosaver = Autosaver(self._listener, self.mods)
        self._watched: tuple[Play, Playback] | None = None
        self._set_up: dict[str, Any] = {}
        self._autosaver.follow(app.play)
        app.stage.on_ending = self._ended

    def _ended(self, ending: Ending) -> None:
        """A save that is still being written belongs to what has ended, so it goes first."""
        self._autosaver.finish()
        self._listener.tell("ended", asdict(ending))

    def tick(self) -> None:
        app = self._app
        self._autosaver.tick(app.play)
        collector.follow(app.stage.screen)
        set_up = {"settings": dict(vars(app.settings)), "size": (app.display.width, app.display.height)}
        if set_up != self._set_up:
            self._set_up = set_up
            self._listener.tell("setUp", set_up)
        if self._watched:
            self._follow_replay(*self._watched)

    def save(self, kind: str, name: str, at_once: bool) -> bool:
        self._autosaver.follow(self._app.play)
        taken = self._autosaver.save(kind, name)
        if at_once:
            self._autosaver.finish()
        return taken

    def leave(self) -> None:
        """Saves whatever is unsaved, at once."""
        self.on_leave()
        self._autosaver.follow(self._app.play)
        self._autosaver.autosave()
        self._autosaver.finish()

    def crashed(self) -> None:
        self._autosaver.crashed()

    def can_save(self) -> bool:
        return self._app.play is not None and self._app.play.saveable

    def character(self) -> int:
        """The owner of the chapter under way, or else the chosen one."""
        play = self._app.play
        return play.character if play and play.is_own_chapter else self._app.stage.careers.progress.current

    def failed_job(self) -> str:
        play = self._app.play
        return play.diary.job if play and play.saveable and play.diary.failed else ""

    def offer_continue(self, offered: bool) -> None:
        self._app.offer_continue((lambda: self._listener.tell("resume")) if offered else None)

    def load(self, name: str, data: JsBytes) -> None:
        stage, held = self._app.stage, self._app.play
        self.take_up(resume(name, data.to_bytes(), stage.files, stage.streams, stage.settings, stage.display, held))

    def take_up(self, play: Play) -> None:
        """It is saved again at once, so that it is the latest game and not the one that gave way."""
        self._start(play)
        play.draw()
        self.save("auto", "", True)
        play.redraw()

    def begin(self, chapter: int, character: int) -> None:
        self._start(self._app.flow.new_chapter(chapter, character))

    def watch(self, name: str, data: JsBytes) -> None:
        stage, replay = self._app.stage, read_replay(name, data.to_bytes())
        try:
            play = opening_of(replay, stage.files, stage.streams, stage.settings, stage.display)
        except DataError as refusal:
            raise bad_file(name, str(refusal)) from refusal
        playback = Playback(replay, play.game.world.frame)
        play.pilot = playback.word
        play.diary.playthrough = play.diary.job = ""
        play.character = UNOWNED
        self._start(play)
        self._watched = play, playback
        self._follow_replay(play, playback)

    def _start(self, play: Play) -> None:
        """The game that gives way is saved first, in case the player did not mean it."""
        self.leave()
        self._app.start(lambda: play)
        self._autosaver.follow(play)

    def _follow_replay(self, play: Play, playback: Playback) -> None:
        try:
            playback.check(play.game)
        except DataError as parted:
            self._end_replay(play, str(parted))
        else:
            if play is not self._app.play or not playback.frames_left(play.game):
                self._end_replay(play)

    def _end_replay(self, play: Play, fault: str = "") -> None:
        """The player may go on from there, in a playthrough of their own."""
        self._watched = None
        if play is self._app.play:
            play.pilot = None
            play.pause()
        if play is self._app.play or fault:
            self._listener.tell("replayEnded", fault)


def inspect(name: str, data: JsBytes, tell: Tell) -> None:
    """Tells what a save's file holds: the save, and then the start of its job if it has that."""

    def describe(part: SaveFile, whole: bytes) -> None:
        summary, own = {**part.saved.summary(), "layout": part.layout}, whole.removesuffix(part.job_start)
        PageListener(tell).tell("inspected", summary, own, part.thumbnail)

    whole = data.to_bytes()
    describe(file := read_save(name, whole), whole)
    if start := job_start_in(file):
        describe(start, file.job_start)


def layouts(files: JsMap, chapters: str) -> str:
    """JSON, in and out: the fingerprints of the saves of these chapters that the files can play."""
    return json.dumps(layouts_that_fit(PageFiles(files), json.loads(chapters)))
