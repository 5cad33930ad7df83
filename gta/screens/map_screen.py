"""The map of the whole city. The game stands still behind it."""

from typing import Any, Final

from gta.i18n import msg
from gta.screens.coordinates import PAPER, RULE, coordinates_of, paint_cross
from gta.screens.menu import Action, Scene
from gta.screens.stage import Stage
from gta.screens.vantage import ZOOM_COMMANDS, Vantage
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, block_of
from gta.sim.state.player import Player
from gta.view.atlas.atlas import LARGER, Atlas, Window, pixels_in, stamp
from gta.view.atlas.badges import badge
from gta.view.atlas.marks import Mark, MarkKind
from gta.view.atlas.names import district_names, draw_names
from gta.view.atlas.route import Route
from gta.view.display import Look
from gta.view.flat.sheet import HEIGHT
from gta.view.hud.areas import area_name
from gta.view.overlay import Rectangle

NEAREST_SPAN: Final = 40.0
STREETS_SPAN: Final = 80.0
MARK: Final = 15.0
# The legend.
PANEL: Final = 160.0
INSET: Final = 10.0
FIRST_ROW: Final = 96.0
ROW: Final = 23.0
# Smooth has pixels enough to write the districts' names smaller.
SMALL_PRINT: Final = 0.8
SMALL_PRINT_LINES: Final = 700
LEGEND: Final = {
    MarkKind.PLAYER: msg("You"),
    MarkKind.TARGET: msg("Target"),
    MarkKind.GOAL: msg("Red arrow"),
    MarkKind.WAYPOINT: msg("Waypoint"),
    MarkKind.COIN: msg("Coins"),
    MarkKind.PHONE: msg("Phone"),
    MarkKind.SPRAY: msg("Respray"),
    MarkKind.BOMB: msg("Bomb shop"),
    MarkKind.CRANE: msg("Crane"),
    MarkKind.TAXI: msg("Taxi rank"),
    MarkKind.RACE: msg("Street race"),
    MarkKind.JUMP: msg("Stunt jump"),
    MarkKind.HOSPITAL: msg("Hospital"),
    MarkKind.POLICE: msg("Police"),
    MarkKind.STATION: msg("Station"),
}


class MapScreen(Scene):
    """It opens on the whole city, and zooms in on the player. `texts` are the game's.

    `coordinates` are of the player at first, and then of the crosshair or the place last picked.
    """

    name = "map"
    music = False
    tools: tuple[str, ...] = ()

    def __init__(
        self, stage: Stage, leave: Action, game: Game, player: Player, atlas: Atlas, texts: dict[str, str]
    ) -> None:
        super().__init__(stage, leave)
        self.game, self._player, self._atlas, self._texts = game, player, atlas, texts
        self._names = district_names(game.city, texts)
        self.route = Route()
        self._marks = atlas.marks(game, player)
        west, north, east, south = land = atlas.chart().land
        self.vantage = Vantage(land, NEAREST_SPAN, max(east - west, south - north))
        self.vantage.jump(*self.here()[:2])
        self.commands |= {"map": leave, "centre": self._centre}
        self.coordinates = self._own_coordinates()

    def _centre(self) -> None:
        self.vantage.jump(*self.here()[:2], STREETS_SPAN)
        self.coordinates = self._own_coordinates()

    def _own_coordinates(self) -> str:
        """The player may be under a bridge."""
        return coordinates_of(self.game, *self.here()[:2], self.game.player_ped(self._player).z)

    def pick(self, across: float = 0.0, down: float = 0.0) -> None:
        """Shows the coordinates of the place that is so many spans from the middle."""
        vantage = self.vantage
        x, y = vantage.x + across * vantage.span, vantage.y + down * vantage.span
        self.coordinates = coordinates_of(self.game, x, y)
        self.refresh()

    def here(self) -> tuple[float, float, float]:
        """The place in blocks, and the heading."""
        body = self.game.driven_car(self._player) or self.game.player_ped(self._player)
        return body.x / BLOCK, body.y / BLOCK, body.heading

    def marks(self) -> list[Mark]:
        return self._marks + self.route.marks()

    def advance(self) -> None:
        self.vantage.steer(self.held)
        if self.vantage.settle():
            self.pick()

    def command(self, name: str) -> bool:
        return self.vantage.command(name) or super().command(name)

    def point(self, x: float, y: float) -> None:
        left, _, width, _ = self.chart_place()
        if left < x * self.scenery.whole.width < left + width:
            self.choose(*self.from_middle(x, y))

    def choose(self, across: float, down: float) -> None:
        """The player has picked the place that is so many spans from the middle."""
        raise NotImplementedError

    def drag(self, x: float, y: float, to_x: float, to_y: float, factor: float) -> None:
        self.vantage.drag(self.from_middle(x, y), self.from_middle(to_x, to_y), factor)
        self.vantage.settle(1.0)
        self.pick()

    def chart_place(self) -> Rectangle:
        """Between the legend and the page's toolbar."""
        sheet = self.scenery.whole
        left = sheet.display.overlay.safe[0] * sheet.width + PANEL
        return left, 0.0, max(sheet.display.overlay.sidebar * sheet.width - left, PANEL), HEIGHT

    def span_length(self) -> float:
        """A span is the chart's shorter side, so that the whole city fits."""
        return min(self.chart_place()[2:])

    def from_middle(self, x: float, y: float) -> tuple[float, float]:
        """A point of the display, in spans."""
        (left, _, width, _), span = self.chart_place(), self.span_length()
        across, down = self.scenery.whole.point(x, y)
        return (across - left - width / 2.0) / span, (down - HEIGHT / 2.0) / span

    def paint(self) -> None:
        sheet, vantage, (x, y, heading) = self.scenery.whole, self.vantage, self.here()
        left, _, width, _ = place = self.chart_place()
        window = Window(sheet, place, vantage.x, vantage.y, self.span_length() / vantage.span)
        window.draw_chart(self._atlas.chart())
        window.draw_route(self.route)
        fine = sheet.display.look is Look.SMOOTH and sheet.display.height >= SMALL_PRINT_LINES
        taken = [_place_of(window, mark) for mark in [*self.marks(), Mark(MarkKind.PLAYER, x, y)]]
        draw_names(window, self._names, self.scenery.chalk, SMALL_PRINT if fine else 1.0, taken)
        window.draw_marks(self.marks(), MARK)
        window.draw_player(x, y, heading, MARK * 1.2)
        sheet.fill((0.0, 0.0, left, HEIGHT), PAPER)
        sheet.fill((left + width, 0.0, sheet.width - left - width, HEIGHT), PAPER)
        sheet.move_origin(left - PANEL)
        self._paint_legend()
        sheet.move_origin()

    def paint_sights(self) -> None:
        """A cross in the middle of the chart."""
        left, _, width, _ = self.chart_place()
        paint_cross(self.scenery, left + width / 2.0, HEIGHT / 2.0)

    def _paint_legend(self) -> None:
        scenery, sheet = self.scenery, self.scenery.whole
        sheet.fill((INSET, FIRST_ROW - 12.0, PANEL - 2.0 * INSET, 1.0), RULE)
        scenery.write(scenery.medium, self._city_name(), INSET, 8.0, PANEL - 2.0 * INSET, sheet=sheet)
        scenery.write(scenery.chalk, self._area(), INSET, 41.0, PANEL - 2.0 * INSET, sheet=sheet)
        scenery.write(scenery.chalk, self.coordinates, INSET, 61.0, PANEL - 2.0 * INSET, sheet=sheet)
        for row, kind in enumerate(self._legend()):
            middle = FIRST_ROW + (row + 0.4) * ROW
            stamp(sheet, badge(kind, pixels_in(sheet, 19.0)), INSET + 9.0, middle)
            top = middle - scenery.chalk.height / 2.0
            scenery.write(scenery.chalk, self.words.t(LEGEND[kind]), INSET + 26.0, top, PANEL - 42.0, sheet=sheet)
        if "minimap" in self.commands:
            shown = self.words.t("On") if self.stage.settings.minimap else self.words.t("Off")
            state = f"{self.words.t('Minimap')}: {shown}"
            scenery.write(scenery.chalk, state, INSET, HEIGHT - 44.0, PANEL - 2.0 * INSET, sheet=sheet)

    def _legend(self) -> list[MarkKind]:
        shown = {MarkKind.PLAYER, *(mark.kind for mark in self.marks())}
        return [kind for kind in MarkKind if kind in shown]

    def _city_name(self) -> str:
        chapter = self.stage.story.chapter(self.game.city.section.number)
        return self.words.city(chapter.city) if chapter and self._names else self.words.t("Map")

    def _area(self) -> str:
        x, y, _ = self.here()
        return area_name(self.game.city, self._texts, block_of(x * BLOCK), block_of(y * BLOCK))

    def title(self) -> str:
        return ". ".join(filter(None, [self.words.t("Map"), self._area()]))

    def status(self) -> dict[str, Any]:
        marks = [[mark.kind.value, mark.x, mark.y] for mark in self.marks()]
        tools = [*ZOOM_COMMANDS, "copy_place", *(name for name in self.tools if name in self.commands)]
        own = {"marks": marks, "frames": self.game.world.frame, "tools": tools, "coordinates": self.coordinates}
        return {**super().status(), **self.vantage.status(), **own}


def _place_of(window: Window, mark: Mark) -> Rectangle:
    side = MARK * (
        LARGER if mark.kind in (MarkKind.PLAYER, MarkKind.TARGET) else 0.5 if mark.kind is MarkKind.STATION else 0.9
    )
    return window.across(mark.x) - side / 2.0, window.down(mark.y) - side / 2.0, side, side
