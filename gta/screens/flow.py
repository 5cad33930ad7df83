"""Which screen leads to which."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Final

from gta.formats.errors import DataError
from gta.formats.movie import MOVIE_NAME, Movie
from gta.formats.progress import CHARACTERS, HighScore
from gta.i18n import msg
from gta.play.daily import day_named
from gta.play.play import UNOWNED, Play
from gta.saves.endings import Ending, Sequel, outcome_of
from gta.screens.best_tracker import BestTracker
from gta.screens.bests import Bests
from gta.screens.chapters import ChapterMenu
from gta.screens.characters import CharacterMenu
from gta.screens.cheat_names import obey
from gta.screens.coin_run import CoinRun
from gta.screens.credits import Credits
from gta.screens.cut_scene import CutSceneScreen
from gta.screens.intro import Intro
from gta.screens.loading import Loading, Refusal
from gta.screens.menu import Action
from gta.screens.naming import NameMenu
from gta.screens.options import OptionsMenu
from gta.screens.playing import Attract, Playing
from gta.screens.progress import ProgressScreen
from gta.screens.results import Results
from gta.screens.stage import Stage
from gta.screens.start import StartMenu
from gta.screens.story import Chapter
from gta.screens.viewer import show_viewer
from gta.sim.city.city import City
from gta.sim.modes.chapter import new_game
from gta.sim.modes.setup import choose_traffic
from gta.sim.players.cheats import start_cheating
from gta.sim.state.cheats import Cheats
from gta.sim.state.score import Result
from gta.sound.menus import Blip


@dataclass
class Launch:
    """Where a visit begins. With nothing set, it is at the intro. `chapter` is a section of the script.

    With a `day`, Coin Run offers that day's run. An empty one is today. `start_at` is a label of the chapter.
    """

    chapter: int | None = None
    play: bool = False
    viewer: bool = False
    coin_run: bool = False
    free_roam: bool = False
    seed: int = 0
    day: str | None = None
    start_at: int | None = None


def _show_coin_run(stage: Stage, leave: Action, launch: Launch) -> None:
    day = None if launch.day is None else day_named(launch.day)
    CoinRun(stage, leave, stage.files, launch.chapter, launch.seed, day).show()


COIN_RUN: Final = msg("Coin Run")
VIEWER: Final = msg("City Viewer")
# The start menu's other ways to play, by their label. Each is given the way back, and shows its screen.
PASTIMES: Final[dict[str, Callable[[Stage, Action, Launch], object]]] = {
    COIN_RUN: _show_coin_run,
    VIEWER: lambda stage, leave, launch: show_viewer(stage, leave, launch.chapter),
}


class Flow:
    """Cheats last for the visit. `resume`, where the host has set it, goes on with the last saved game."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.cheats = Cheats()
        self.resume: Action | None = None
        self._start_menu = StartMenu(stage, self._offers, self.attract)
        self._attractions = 0

    def launch(self, launch: Launch) -> None:
        pastime = COIN_RUN if launch.coin_run else VIEWER if launch.viewer else ""
        if pastime in PASTIMES:
            PASTIMES[pastime](self.stage, self.start_menu, launch)
        elif launch.free_roam and self._free_roam:
            self._roam()
        elif launch.play or launch.chapter is not None:
            self.show_play(self._new_play(launch.chapter, launch.seed, self.cheats, launch.start_at))
        else:
            self.intro()

    def intro(self) -> None:
        self.start_menu()
        if MOVIE_NAME in self.stage.files:
            with suppress(DataError):
                self.stage.show(Intro(self.stage, self.start_menu, Movie(MOVIE_NAME, self.stage.files[MOVIE_NAME])))

    def start_menu(self) -> None:
        self.stage.show(self._start_menu)

    def _offers(self) -> dict[str, Action]:
        stage, back = self.stage, self.start_menu
        return {
            **({msg("Continue"): self.resume} if self.resume else {}),
            msg("Play"): self.characters,
            **({msg("Free Roam"): partial(self.load, self._roam)} if self._free_roam else {}),
            **{label: partial(self.load, partial(show, stage, back, Launch())) for label, show in PASTIMES.items()},
            msg("Progress"): partial(self.load, self.progress),
            msg("Options"): lambda: stage.show(OptionsMenu(stage, back)),
            msg("Credits"): lambda: stage.show(Credits(stage, back)),
        }

    @cached_property
    def _free_roam(self) -> list[int]:
        """Play says what is wrong with a damaged script."""
        with suppress(DataError):
            return self.stage.story.free_roam
        return []

    def _roam(self) -> None:
        self.show_play(self.new_chapter(self._free_roam[0]))

    def progress(self) -> None:
        self.stage.show(ProgressScreen(self.stage, self.start_menu))

    def characters(self) -> None:
        stage = self.stage
        try:
            if not stage.careers.open_chapters():
                raise DataError(stage.words.t("No chapter has its map among the files."))
        except DataError as error:
            stage.show(Refusal(stage, self.start_menu, str(error)))
        else:
            stage.show(CharacterMenu(stage, self.start_menu, self.chapters, self._rename))

    def _rename(self) -> None:
        self.stage.show(NameMenu(self.stage, self.characters, self._take_name))

    def _take_name(self, name: str) -> None:
        self.stage.careers.rename(name)
        self.stage.speakers.blip(Blip.UP if obey(self.stage, self.cheats, name) else Blip.CONFIRM)

    def chapters(self) -> None:
        self.stage.show(ChapterMenu(self.stage, self.characters, self._choose, self._watch_again))

    def _watch_again(self, chapter: Chapter) -> None:
        self._cut_scene(chapter, partial(self.stage.show, self.stage.screen))

    def _cut_scene(self, chapter: Chapter, leave: Action) -> None:
        scene = CutSceneScreen(self.stage, leave, chapter.level)
        if scene.steps:
            self.stage.show(scene)
        else:
            leave()

    def _choose(self, chapter: Chapter) -> None:
        self.stage.careers.choose_chapter(chapter)
        self.stage.show(Loading(self.stage, self.chapters, partial(self._begin, chapter), chapter))

    def _begin(self, chapter: Chapter) -> None:
        self.show_play(self.new_chapter(chapter.section))

    def new_chapter(self, section: int, character: int = UNOWNED) -> Play:
        play = self._new_play(section, 0, self.cheats)
        play.character = character
        return play

    def load(self, show: Action) -> None:
        self.stage.show(Loading(self.stage, self.start_menu, show))

    def _new_play(self, section: int | None, seed: int, cheats: Cheats, label: int | None = None) -> Play:
        stage = self.stage
        game = new_game(City(stage.files, section), seed)
        choose_traffic(game, stage.settings.traffic)
        start_cheating(game, cheats)
        if label is not None:
            # The page fetches it only for such a link.
            from gta.debugging.starting import start_at

            start_at(game, label)
        return Play(stage.files, stage.streams, stage.settings, stage.display, game, seed)

    def show_play(self, play: Play) -> None:
        """A game that has no owner yet becomes the chosen character's, for good."""
        progress = self.stage.careers.progress
        if play.character not in range(CHARACTERS):
            play.character = progress.current
        play.diary.story, play.diary.character_name = (
            self.stage.story.name,
            progress.characters[play.character].name,
        )
        play.on_frame = BestTracker(play, Bests(self.stage.records, play.diary.story, play.character)).watch
        self.stage.show(Playing(self.stage, play, partial(self._finish, play)))

    def _finish(self, play: Play) -> None:
        """A replay earns nothing, and nor does a Coin Run that the player has taken over from one."""
        stage, world = self.stage, play.game.world
        chapter, completed = stage.story.chapter(play.game.city.section.number), world.result is Result.COMPLETED
        if play.is_own_chapter:
            stage.on_ending(self._ending_of(play, stage.story.sequel(chapter) if chapter and completed else None))
        if chapter is None and play.is_own_chapter:
            stage.careers.choose_character(play.character)
            self.progress()
            return
        if chapter is None:
            self.start_menu()
            return
        entry = HighScore(play.player.score)
        if play.is_own_chapter:
            stage.careers.choose_character(play.character)
            entry = stage.careers.finish(chapter, play.player.score, completed, play.diary.playthrough)
        watch = partial(self._watch_again, chapter) if completed else None
        ends_story = completed and len(stage.story.chapters) > 1 and stage.story.sequel(chapter) is None
        stage.show(Results(stage, self._roll_credits if ends_story else self.chapters, play, chapter, entry, watch))
        if watch:
            watch()

    def _roll_credits(self) -> None:
        self.stage.show(Credits(self.stage, self.chapters))

    def _ending_of(self, play: Play, following: Chapter | None) -> Ending:
        diary, outcome = play.diary, outcome_of(play.game.world.result)
        sequel = Sequel(following.section, self.stage.words.title(following)) if following else None
        return Ending(outcome, diary.story, play.character, diary.character_name, diary.playthrough, sequel)

    def attract(self) -> None:
        self.load(self._begin_attracting)

    def _begin_attracting(self) -> None:
        self._attractions += 1
        try:
            self.stage.show(Attract(self.stage, self._new_play(None, self._attractions, Cheats()), self.start_menu))
        except DataError:
            self.start_menu()
