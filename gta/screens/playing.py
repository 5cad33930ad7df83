"""A chapter as a screen: played, or played by the autopilot to attract a player."""

from array import array
from typing import Any, Final

from gta.autopilot.roam import Roamer
from gta.play.play import Play
from gta.play.status import situation
from gta.screens.briefings import Briefings
from gta.screens.menu import Action
from gta.screens.progress import ProgressScreen
from gta.screens.route_map import RouteMap
from gta.screens.stage import Screen, Stage
from gta.sim.input import BUTTON_BITS
from gta.sim.players.control import can_aim
from gta.sound.desk import TICKS_PER_SECOND

ATTRACT_TICKS: Final = 90 * TICKS_PER_SECOND


class Playing(Screen):
    """It calls `leave` when the chapter is over."""

    name = "play"
    play: Play

    def __init__(self, stage: Stage, play: Play, leave: Action) -> None:
        self.stage, self.play, self.leave = stage, play, leave
        self.commands: dict[str, Action] = {
            "map": self._open_map,
            "log": self._open_log,
            "progress": self._open_progress,
            "minimap": self._switch_minimap,
        }
        stage.speakers.stop()
        stage.scenery.forget()

    def tick(self, held: int) -> array[int]:
        self.play.tick(held)
        if self.play.over:
            self.leave()
        return self.play.samples

    def draw(self, between: float) -> bool:
        return self.play.draw(between)

    def refresh(self) -> None:
        self.play.apply_settings()

    def command(self, name: str) -> bool:
        if name not in self.commands:
            return self.play.command(name)
        self.commands[name]()
        return True

    def _switch_minimap(self) -> None:
        self.stage.change_setting("minimap", not self.stage.settings.minimap)

    def _open_map(self) -> None:
        play = self.play
        screen = RouteMap(self.stage, self._return, play)
        screen.commands = self.commands | screen.commands
        self.stage.show(screen)

    def _open_log(self) -> None:
        screen = Briefings(self.stage, self._return, self.play)
        screen.commands = self.commands | screen.commands
        self.stage.show(screen)

    def _open_progress(self) -> None:
        self.stage.careers.choose_character(self.play.character)
        self.stage.show(ProgressScreen(self.stage, self._return, self.play))

    def _return(self) -> None:
        self.stage.scenery.forget()
        self.stage.show(self)

    def status(self) -> dict[str, Any]:
        play = self.play
        about = {"title": play.prompt(), "chapter": play.game.city.section.number, "replay": play.pilot is not None}
        about["situation"] = [] if play.pilot else situation(play.game, play.player)
        return {**play.status(), **about, "can_aim": [can_aim(play.game, play.player)]}


class Attract(Playing):
    """Any button or tap ends it."""

    name = "attract"

    def __init__(self, stage: Stage, play: Play, leave: Action) -> None:
        super().__init__(stage, play, leave)
        play.pilot = Roamer(play.game.city, play.seed).keys
        self._ticks = 0

    def tick(self, held: int) -> array[int]:
        self._ticks += 1
        if held & BUTTON_BITS or self._ticks > ATTRACT_TICKS:
            self.leave()
        return super().tick(0)

    def draw(self, between: float) -> bool:
        drawn, scenery = super().draw(between), self.stage.scenery
        if drawn:
            scenery.write_centred(scenery.large, self.stage.words.t("Demo"), 110)
        return drawn

    def command(self, name: str) -> bool:
        if name == "back":
            self.leave()
        return name == "back"

    def point(self, x: float, y: float) -> None:
        self.leave()

    def status(self) -> dict[str, Any]:
        return {**super().status(), "title": self.stage.words.t("Demo"), "replay": False}
