"""Plays a match with no screen and no clock, as a split screen of all its players."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Final
from zlib import crc32

from gta.autopilot.bots.bot import Bot
from gta.autopilot.jobs.pilot import JobsPilot
from gta.autopilot.roam import Roamer
from gta.formats.errors import DataError
from gta.host.headless import AN_HOUR, DEFAULT_FRAMES, Autopilot, FailureCount, RunOptions, hashes_of, set_up
from gta.matches.match import Goal, Kind, Match, Seat, kinds_of, new_match, sections_of
from gta.multiplayer.colours import COLOURS
from gta.multiplayer.status import match_status
from gta.multiplayer.views import MatchViews
from gta.platform import GameFiles, Streams
from gta.play.play import TICKS_PER_FRAME
from gta.play.status import TrafficCount
from gta.settings import CITY_TRAFFIC
from gta.sim.city.city import City
from gta.sim.game import Game
from gta.sim.geometry import block_of
from gta.sim.state.score import Result
from gta.sim.step import step
from gta.view.picture import Picture

# Drawing every frame would take longer than playing it, so about one a second goes into the `video` hash.
FRAMES_PER_PICTURE: Final = 24
TARGETS: Final = {Goal.KILLS: Match.target, Goal.SCORE: 100_000}


@dataclass
class MatchOptions:
    """`goal` and `target` are a deathmatch's."""

    players: int
    goal: Goal | None = None
    target: int | None = None


def match_of(files: GameFiles, run: RunOptions, options: MatchOptions, city: City | None = None) -> Match:
    """A chapter is played in co-op, unless it is a Coin Run."""
    section = city.section if city else sections_of(files).get(run.chapter or 0) or City(files, run.chapter).section
    kind = Kind.COIN_RUN if run.coin_run else (kinds_of(section) or [Kind.COOP])[-1]
    if kind is not Kind.DEATHMATCH and (options.goal or options.target is not None):
        raise DataError(f"section {section.number} is no deathmatch, so it takes no goal and no target")
    goal = options.goal or Goal.KILLS
    target = TARGETS[goal] if options.target is None else options.target
    return Match(kind, section.number, options.players, run.seed, goal, target, run.traffic or CITY_TRAFFIC)


class MatchSession:
    """It is played as a `Session` is."""

    def __init__(
        self, files: GameFiles, streams: Streams, run: RunOptions, options: MatchOptions, city: City | None = None
    ) -> None:
        self.run, self.match = run, match_of(files, run, options, city)
        self.game = new_match(files, self.match, city)
        self.samples = bytearray()
        self._files, self._streams, self._options = files, streams, options
        self._pictures: dict[int, Picture] = {}
        settings, self.display = set_up(run)
        everyone = list(range(options.players))
        self._seats = [Seat(COLOURS[player][0], player, run.autopilot is not None) for player in everyone]
        self.views = MatchViews(files, streams, settings, self.display, self.game, everyone, self._seats)
        self._pilots = [self._pilot_for(player) for player in everyone]
        self._rehearsed: dict[int, list[int]] = {}
        self._leader: JobsPilot | None = None
        if run.autopilot == "jobs" and self.match.kind is Kind.COOP:
            self._leader = JobsPilot(self.game, run.seed, run.planner, self._rehearse)
        self._video = self._audio = 0
        self._traffic = TrafficCount()
        self._failures = FailureCount()
        self._visited: set[tuple[int, int]] = set()

    def _pilot_for(self, player: int) -> Autopilot | None:
        city, name, seed = self.game.city, self.run.autopilot, self.run.seed
        return None if name is None else Bot(city, player, seed) if name == "jobs" else Roamer(city, seed, player)

    def _words(self, game: Game, given: list[int]) -> list[int]:
        """The first players' keys may be `given`."""
        keys = [int(pilot.keys(game)) if pilot else 0 for pilot in self._pilots[len(given) :]]
        return self.views.words(given + keys)

    def _rehearse(self, game: Game, keys: int) -> list[int]:
        """The bots play along in the jobs autopilot's rehearsals, and the last of each frame is what counts."""
        words = self._rehearsed[game.world.frame] = self._words(game, [keys])
        return words

    def _is_finished(self) -> bool:
        return self.game.world.result is not Result.PLAYING or bool(self._leader and self._leader.is_finished())

    def restarted(self, seed: int) -> MatchSession:
        return MatchSession(self._files, self._streams, replace(self.run, seed=seed), self._options, self.game.city)

    def length(self, frames: int | None) -> int | None:
        """Of a run of `frames`, or of the default. None if the autopilot decides."""
        return frames if frames is not None or self.run.autopilot == "jobs" else DEFAULT_FRAMES

    def play(self, watch: Callable[[], object] | None = None) -> dict[str, Any]:
        """`watch` is called after each frame. It stops if the match ends, or if bots find no winner in an hour."""
        frames = self.length(self.run.frames)
        if frames is None and not self._leader:
            frames = AN_HOUR
        last = None if frames is None else self.game.world.frame + frames
        while self.game.world.frame != last and not self._is_finished():
            self._measured_frame()
            if watch:
                watch()
        self.redraw()
        self._draw()
        status, hashes = match_status(self.game, self._seats, 0), hashes_of(self.game, self._video, self._audio)
        self._traffic.add_to(status)
        status["jobs_failed"] = self._failures.jobs
        return {**status, "kind": self.match.kind.value, "hashes": hashes, "blocks_visited": len(self._visited)}

    def step(self, held: list[int]) -> None:
        """One frame. `held` has the buttons of the first players, and the autopilot plays the rest."""
        self._advance(held)
        if self.run.presented:
            self._present()
            self.views.over = self.game.world.result is not Result.PLAYING

    def draw(self) -> None:
        self.views.draw()

    def draw_city(self, player: int) -> None:
        """One player's view, over the whole display and with no HUD."""
        if player not in self._pictures:
            self._pictures[player] = Picture(
                self.game.city, self.display, player, self.views.views[0].picture.scenery
            )
            self._pictures[player].cropped = True
        self._pictures[player].draw(self.game)

    def redraw(self) -> None:
        self.views.over = self.game.world.result is not Result.PLAYING
        self.views.refresh()

    def _advance(self, held: list[int]) -> None:
        game = self.game
        if self._leader:
            if held:
                raise ValueError("the autopilot has the controls: give no buttons")
            self._leader.keys(game)
        step(game, self._rehearsed.pop(game.world.frame) if self._leader else self._words(game, held))

    def _present(self) -> None:
        self.views.stepped(self.game)
        for _ in range(TICKS_PER_FRAME):
            self.samples += self.views.mix()

    def _measured_frame(self) -> None:
        game = self.game
        self.samples.clear()
        self._advance([])
        self._present()
        if game.world.frame % FRAMES_PER_PICTURE == 0:
            self._draw()
        self._audio = crc32(self.samples, self._audio)
        self._failures.watch(self.game)
        self._traffic.watch(game, game.world.players[0])
        peds = [game.player_ped(player) for player in game.world.players]
        self._visited.update((block_of(ped.x), block_of(ped.y)) for ped in peds)

    def _draw(self) -> None:
        self.views.draw()
        self._video = crc32(self.display.pixels, self._video)
