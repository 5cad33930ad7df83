"""Coin Run's start screen, its play and its verdict."""

from array import array
from datetime import date
from typing import Any, Final

from gta.i18n import msg
from gta.platform import GameFiles
from gta.play.daily import seed_of, today
from gta.play.play import Play
from gta.screens.coin_scores import Best, best_in, note_result, record_name, result_of
from gta.screens.loading import Loading
from gta.screens.menu import FOOT, ROW, Action, Menu, MenuEntry, stacked
from gta.screens.playing import Playing
from gta.screens.stage import Stage
from gta.sim.city.city import City
from gta.sim.input import Button
from gta.sim.modes.coin_setup import level_of, new_coin_run
from gta.sim.state.coins import clock_text
from gta.sim.state.score import Result

SEEDS: Final = 1_000_000
DAILY: Final = msg("Run of the Day")
RULES: Final = msg("Find every coin in two minutes. Don't get run over.")


class CoinRun:
    """One visit to the mode. `files` may be a custom level's.

    The seed is the number of the run. While there is a `day`, that day's run is played instead.
    """

    def __init__(
        self, stage: Stage, leave: Action, files: GameFiles, chapter: int | None, seed: int, day: date | None = None
    ) -> None:
        self.stage, self.leave, self.files, self.seed, self.day = stage, leave, files, seed, day
        self.level = level_of(files)
        self.city = City(files, chapter)

    def show(self) -> None:
        self.stage.show(CoinStart(self))

    def cities(self) -> dict[int, int]:
        return {} if self.level else self.stage.story.cities()

    def city_number(self) -> int:
        chapter = self.stage.story.chapter(self.city.section.number)
        return chapter.city if chapter else 0

    def change_city(self, way: int) -> None:
        cities = self.cities()
        numbers = sorted(cities)
        section = cities[numbers[(numbers.index(self.city_number()) + way) % len(numbers)]]

        def load() -> None:
            self.city = City(self.files, section)
            self.show()

        self.stage.show(Loading(self.stage, self.show, load))

    def change_run(self, way: int) -> None:
        self.seed = (self.seed + way) % SEEDS

    def choose_day(self, day: date | None) -> None:
        self.day = day
        self.show()

    def back(self) -> None:
        if self.day:
            self.choose_day(None)
        else:
            self.leave()

    def begin(self) -> None:
        self.stage.show(Loading(self.stage, self.show, self.restart))

    def restart(self) -> None:
        stage, seed = self.stage, seed_of(self.day) if self.day else self.seed
        game = new_coin_run(self.city, seed, self.level)
        play = Play(self.files, stage.streams, stage.settings, stage.display, game, seed)
        if self.day:
            play.fix_view()
        stage.show(CoinPlaying(self, play))

    def record(self) -> str:
        return record_name(self.city.section.map_name, self.level) + (f"/{self.day}" if self.day else "")

    def heading(self) -> str:
        words = self.stage.words
        return f"{words.t(DAILY)}: {self.day}" if self.day else words.t("Coin Run")

    def best_so_far(self) -> Best:
        """A level's file may bring a high score of its own."""
        best = best_in(self.stage.records, self.record())
        return Best(max(best.score, self.level.high_score if self.level else 0), best.frames)

    def best(self) -> str:
        best = self.best_so_far()
        return f"{self.stage.words.t('Best')}: ${best.score}" + (
            f"  {clock_text(best.frames)}" if best.frames else ""
        )

    def status(self) -> dict[str, Any]:
        """What a link to this run needs. A custom level has none."""
        run = {"day": str(self.day)} if self.day else {"seed": self.seed}
        return {} if self.level else {"coin_run": {**run, "chapter": self.city.section.number}}


class CoinStart(Menu):
    name = "coin_start"

    def __init__(self, run: CoinRun) -> None:
        super().__init__(run.stage, run.back)
        self._run = run

    def title(self) -> str:
        return f"{self._run.heading()}. {self.words.t(RULES)} {self._run.best()}"

    def entries(self) -> list[MenuEntry]:
        run, words = self._run, self.words
        entries = [MenuEntry(words.t("Start"), self.confirming(run.begin))]
        numbered = run.level is None and run.day is None
        if numbered:
            entries.append(MenuEntry(words.t("Run"), run.begin, value=str(run.seed), adjust=run.change_run))
        if len(run.cities()) > 1:
            name = words.city(run.city_number())
            entries.append(MenuEntry(words.t("City"), run.begin, value=name, adjust=run.change_city))
        for entry in entries:
            entry.room = 170.0
        if numbered:
            entries.append(MenuEntry(words.t(DAILY), self.confirming(lambda: run.choose_day(today()))))
        return [*stacked(entries, 314.0, FOOT - 314.0), self.back_entry()]

    def paint_behind(self) -> None:
        super().paint_behind()
        scenery = self.scenery
        last = self.entries()[-2]
        scenery.panel((40.0, 172.0, 560.0, last.y + last.height - 170.0))
        scenery.write(scenery.large, self._run.heading(), 320, 176, 540, 0.5)
        for row, line in enumerate(self.words.t(RULES).replace(". ", ".@").split("@")):
            scenery.write_centred(scenery.medium, line, 218 + row * 28)
        scenery.write_centred(scenery.medium, self._run.best(), 280)

    def status(self) -> dict[str, Any]:
        return {**super().status(), **self._run.status()}


class CoinPlaying(Playing):
    """A record is stored in the frame in which it is set, so no way of leaving the run loses it."""

    def __init__(self, run: CoinRun, play: Play) -> None:
        super().__init__(run.stage, play, self._finish)
        self._run, self._result, self._is_record = run, Best(), False
        del self.commands["log"], self.commands["progress"]
        self.commands["retry"] = run.restart

    def tick(self, held: int) -> array[int]:
        samples = super().tick(held)
        self._note_result()
        return samples

    def _note_result(self) -> None:
        run, result = self._run, result_of(self.play.game.world, self.play.player)
        if result != self._result:
            self._result = result
            self._is_record |= note_result(self.stage.records, run.record(), result, run.best_so_far())

    def _finish(self) -> None:
        self._note_result()
        if self.play.game.world.result is Result.ABANDONED:
            self._run.show()
        else:
            self.stage.show(CoinVerdict(self._run, self.play, self._is_record))

    def status(self) -> dict[str, Any]:
        return {**super().status(), **self._run.status()}


class CoinVerdict(Menu):
    """Over the run's last picture."""

    name = "coin_verdict"
    music = False

    def __init__(self, run: CoinRun, ended: Play, is_record: bool) -> None:
        super().__init__(run.stage, run.show)
        self._run, self._ended, self._is_record = run, ended, is_record
        self.commands["retry"] = run.restart
        run.stage.scenery.forget()

    def _lines(self) -> list[str]:
        world, words = self._ended.game.world, self.words
        coins, score = world.coins, self._ended.player.score
        return [
            words.t("Completed") if world.result is Result.COMPLETED else words.t("Wasted"),
            f"{words.t('Coins')}: {coins.found()}/{coins.total}   ${score}   {clock_text(coins.frames)}",
            words.t("A new record!") if self._is_record else self._run.best(),
        ]

    def title(self) -> str:
        return ". ".join(self._lines())

    def entries(self) -> list[MenuEntry]:
        entries = [MenuEntry(self.words.t("Again"), self._run.restart, 250.0, 270.0)]
        if self._run.level is None and self._run.day is None:
            entries.append(MenuEntry(self.words.t("Next Run"), self._next, 250.0, 270.0 + ROW))
        return [*entries, MenuEntry(self.words.t("Back"), self.back, 250.0, 270.0 + len(entries) * ROW)]

    def press(self, buttons: int) -> None:
        """Someone who was still punching does not skip it."""
        super().press(buttons & ~Button.FIRE)

    def _next(self) -> None:
        self._run.change_run(1)
        self._run.begin()

    def paint_behind(self) -> None:
        scenery, (verdict, *lines) = self.scenery, self._lines()
        scenery.reuse(self.name, self._paint_city)
        scenery.panel((130.0, 110.0, 380.0, 296.0))
        scenery.write_centred(scenery.large, verdict, 126)
        for row, line in enumerate(lines):
            scenery.write_centred(scenery.medium, line, 184 + row * 32)

    def _paint_city(self) -> None:
        self._ended.picture.draw(self._ended.game)
        self.scenery.whole.dim()

    def status(self) -> dict[str, Any]:
        return {**self._ended.status(), **super().status(), **self._run.status()}
