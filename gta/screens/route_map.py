"""The map during play: it shows the route, and sets a waypoint."""

from functools import partial
from typing import Final

from gta.play.play import Play
from gta.screens.map_screen import MARK, MapScreen
from gta.screens.menu import Action
from gta.screens.stage import Stage
from gta.sim.input import Button

ROUTE_CELLS_PER_TICK: Final = 400
COMMAND_OF: Final = {Button.ENTER: "centre", Button.JUMP: "log", Button.FIRE: "waypoint"}


class RouteMap(MapScreen):
    tools = ("waypoint", "centre", "log", "minimap", "back")
    play: Play

    def __init__(self, stage: Stage, leave: Action, play: Play) -> None:
        super().__init__(stage, leave, play.game, play.player, play.atlas, play.hud.texts)
        self.play, self.route = play, play.route
        self._whole_span = self.vantage.span
        # In menus, a gamepad's X is `erase`.
        self.commands |= dict.fromkeys(("waypoint", "erase"), partial(self.choose, 0.0, 0.0))

    def advance(self) -> None:
        super().advance()
        if self.route.update(self.game, self.play.player, ROUTE_CELLS_PER_TICK):
            self.refresh()

    def press(self, buttons: int) -> None:
        if name := next((name for button, name in COMMAND_OF.items() if buttons & button), None):
            self.command(name)

    def choose(self, across: float, down: float) -> None:
        x, y, span = self.vantage.x, self.vantage.y, self.vantage.span
        self.route.toggle_waypoint(x + across * span, y + down * span, MARK / self.span_length() * span)
        self.route.update(self.game, self.play.player, 0)
        self.pick(across, down)

    def paint(self) -> None:
        super().paint()
        if self.vantage.span < self._whole_span:
            self.paint_sights()
