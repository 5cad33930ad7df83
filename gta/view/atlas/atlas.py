"""Draws part of a city's chart in a window of the screen, with its marks."""

from typing import Final

from gta.formats.citymap import SIDE
from gta.sim.city.city import City
from gta.sim.game import Game
from gta.sim.map.cells import column_of, row_of
from gta.sim.state.player import Player
from gta.sim.state.world import Mode
from gta.view.atlas.badges import COLOURS, DARK, arrow, badge, bearing_of
from gta.view.atlas.chart import SEA, Chart
from gta.view.atlas.marks import Mark, MarkKind, job_phones, landmarks, objectives
from gta.view.atlas.route import Route
from gta.view.flat.image import Image
from gta.view.flat.sheet import Colour, Sheet
from gta.view.overlay import Rectangle

# These stay at the edge of a window when they are beyond it. They are drawn larger, and so is the player.
SOUGHT: Final = (MarkKind.TARGET, MarkKind.GOAL, MarkKind.WAYPOINT, MarkKind.PHONE)
LARGER: Final = 1.45
# Half the width of a route's line, and of its dark edging, in the sheet's units.
ROUTE_RADIUS: Final = 1.6
EDGING_RADIUS: Final = 2.7


class Window:
    """The block (`x`, `y`) is in the middle of `place`, and `scale` is the sheet's units to a block."""

    def __init__(self, sheet: Sheet, place: Rectangle, x: float, y: float, scale: float) -> None:
        self.sheet = sheet
        self.place = place
        self.scale = scale
        self._middle_x, self._middle_y = place[0] + place[2] / 2.0, place[1] + place[3] / 2.0
        self._x, self._y = x, y

    def across(self, x: float) -> float:
        return self._middle_x + (x - self._x) * self.scale

    def down(self, y: float) -> float:
        return self._middle_y + (y - self._y) * self.scale

    def draw_chart(self, chart: Chart) -> None:
        sheet, side, (left, top, width, height) = self.sheet, SIDE * self.scale, self.place
        x, y = self.across(0.0), self.down(0.0)
        if x > left or y > top or x + side < left + width or y + side < top + height:
            sheet.fill(self.place, SEA)
        sheet.draw_stretched(
            chart.image(self.scale * sheet.display.height / sheet.height), (x, y, side, side), self.place
        )

    def draw_route(self, route: Route) -> None:
        """A box for each straight stretch. The edging sets it off from the pale roads and the railway."""
        corners = route.corners()
        for radius, (red, green, blue) in ((EDGING_RADIUS, DARK), (ROUTE_RADIUS, COLOURS[route.kind])):
            for at in range(1, len(corners)):
                self._fill_between(corners[at - 1], corners[at], radius, (red, green, blue, 255))

    def _fill_between(self, one: int, other: int, radius: float, colour: Colour) -> None:
        left, top, width, height = self.place
        x, to_x = self.across(column_of(one) + 0.5), self.across(column_of(other) + 0.5)
        y, to_y = self.down(row_of(one) + 0.5), self.down(row_of(other) + 0.5)
        west, east = max(min(x, to_x) - radius, left), min(max(x, to_x) + radius, left + width)
        north, south = max(min(y, to_y) - radius, top), min(max(y, to_y) + radius, top + height)
        if west < east and north < south:
            self.sheet.fill((west, north, east - west, south - north), colour)

    def draw_marks(self, marks: list[Mark], size: float) -> None:
        reach_x, reach_y = self.place[2] / 2.0, self.place[3] / 2.0
        for mark in marks:
            dx, dy = (mark.x - self._x) * self.scale, (mark.y - self._y) * self.scale
            if mark.kind in SOUGHT:
                side = size if mark.kind is MarkKind.PHONE else size * LARGER
                inset = size * LARGER / 2.0
                beyond = max(abs(dx) / (reach_x - inset), abs(dy) / (reach_y - inset), 1.0)
                self._stamp(badge(mark.kind, self._pixels(side)), dx / beyond, dy / beyond)
            elif abs(dx) < reach_x + size and abs(dy) < reach_y + size:
                self._stamp(badge(mark.kind, self._pixels(size)), dx, dy)

    def draw_player(self, x: float, y: float, heading: float, size: float) -> None:
        image = arrow(bearing_of(heading), self._pixels(size * LARGER))
        self._stamp(image, (x - self._x) * self.scale, (y - self._y) * self.scale)

    def _pixels(self, size: float) -> int:
        return pixels_in(self.sheet, size)

    def _stamp(self, image: Image, dx: float, dy: float) -> None:
        stamp(self.sheet, image, self._middle_x + dx, self._middle_y + dy, self.place)


def pixels_in(sheet: Sheet, size: float) -> int:
    return max(int(size * sheet.display.height / sheet.height + 0.5), 1)


def stamp(sheet: Sheet, image: Image, x: float, y: float, window: Rectangle | None = None) -> None:
    """Centred there, with a pixel of the display to each of its own."""
    side = image.width * sheet.height / sheet.display.height
    sheet.draw_stretched(image, (x - side / 2.0, y - side / 2.0, side, side), window)


class Atlas:
    """The chart is made when it is first needed."""

    def __init__(self, city: City) -> None:
        self._city = city
        self._chart: Chart | None = None
        self._landmarks = landmarks(city)
        self._phones = job_phones(city.program)

    def chart(self) -> Chart:
        if self._chart is None:
            self._chart = Chart(self._city)
        return self._chart

    def marks(self, game: Game, player: Player) -> list[Mark]:
        """A Coin Run has no use for landmarks."""
        return ([] if game.world.mode is Mode.COIN_RUN else self._landmarks) + objectives(
            game, player, self._phones
        )
