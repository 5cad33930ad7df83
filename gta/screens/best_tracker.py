"""Stores a game's results as its character's bests, and has the ghost of the best run drive beside a time trial."""

from gta.play.ghost import Ghost, read_ghost, write_ghost
from gta.play.play import Play
from gta.screens.bests import PREFIXES, TIME_TRIAL, Bests, key_of, section_keys
from gta.sim.script.achievements import running_trial


class BestTracker:
    """A result counts in the frame in which the player changes it, so a replay's or the autopilot's does not."""

    def __init__(self, play: Play, bests: Bests) -> None:
        self._play, self._bests = play, bests
        city = play.game.city
        self._lines = [line for line in city.program.lines if line.kind in PREFIXES]
        self._has_trials = any(line.kind == TIME_TRIAL for line in self._lines)
        self._keys = [*section_keys(city.section), *map(key_of, self._lines)]
        self._results = self._results_now()
        # The trial that was last seen running, and the frame in which its stopwatch stood at 0.
        self._trial, self._began = "", 0
        self._run = Ghost(0)
        self._best_run: Ghost | None = None

    def _results_now(self) -> list[int]:
        world = self._play.game.world
        objects = world.script.objects
        counts = [objects[line.index].value for line in self._lines]
        return [world.progress.jobs_passed, world.progress.secrets_found, *counts]

    def watch(self) -> None:
        """After each game frame."""
        before, self._results = self._results, self._results_now()
        if not self._play.is_own_chapter:
            return
        if self._results != before:
            results = zip(self._keys, self._results, before, strict=True)
            if self._trial in self._bests.note({key: now for key, now, then in results if now != then}):
                self._bests.put_ghost(self._trial, write_ghost(self._run))
        if self._has_trials:
            self._follow_trial()

    def _follow_trial(self) -> None:
        play = self._play
        running, play.picture.ghost = running_trial(play.game), None
        if running is None:
            return
        key, frames = key_of(running[0]), running[1].frames
        if (key, began := play.game.world.frame - frames) != (self._trial, self._began):
            self._trial, self._began, self._run = key, began, Ghost(frames)
            self._best_run = read_ghost(self._bests.ghost(key))
        self._run.record(frames, play.game.driven_car(play.player))
        if self._best_run:
            play.picture.ghost = self._best_run.car_at(frames)
