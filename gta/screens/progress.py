"""The progress screen: an overview, and then a page for each subject."""

from functools import partial
from itertools import batched
from typing import Any, Final

from gta.i18n import msg
from gta.play.play import Play
from gta.screens.completion import Row, percent, share_of, subjects_of
from gta.screens.menu import FOOT, ROW, Action, Menu, MenuEntry, Spot
from gta.screens.stage import Stage
from gta.sound.menus import Blip
from gta.view.flat.lettering import Lettering
from gta.view.flat.sheet import WIDTH, Colour
from gta.view.hud.stopwatch import medal_image

MOST_ROWS: Final = 10
LEFT: Final = 36
RIGHT: Final = WIDTH - LEFT
HEADING_Y: Final = 71
TOP: Final = 113
LINE: Final = 32
FIGURE_ROOM: Final = 96
MEDAL: Final = 24
TROUGH: Final[Colour] = (255, 255, 255, 40)
PART_DONE: Final[Colour] = (255, 198, 26, 255)
DONE: Final[Colour] = (84, 214, 110, 255)
MEDAL_NAMES: Final = {"gold": msg("Gold"), "silver": msg("Silver"), "bronze": msg("Bronze")}


class ProgressScreen(Menu):
    """Of the chosen character. Any `play` stands still behind it. A tap on a subject turns to its page."""

    name = "progress"

    def __init__(self, stage: Stage, leave: Action, play: Play | None = None) -> None:
        super().__init__(stage, leave)
        self.play, self.music = play, play is None
        self._page = 0
        stage.careers.follow_other_tabs()
        subjects = subjects_of(stage)
        overview = [each.summary() for each in subjects]
        self._share = share_of(overview)
        lists = [(self.words.t("Overview"), overview), *((each.title, each.rows) for each in subjects)]
        self._pages = [
            (title, page) for title, rows in lists for page in list(batched(rows, MOST_ROWS, strict=False)) or [()]
        ]

    def _heading(self) -> str:
        return f"{self.stage.careers.character.name}: {percent(self._share)}"

    def title(self) -> str:
        title, rows = self._pages[self._page]
        return ". ".join([self._heading(), title, *map(self._spoken, rows)])

    def _spoken(self, row: Row) -> str:
        medal = f", {self.words.t(MEDAL_NAMES[row.medal])}" if row.medal else ""
        return f"{row.label}: {row.figure}{medal}"

    def entries(self) -> list[MenuEntry]:
        return [self.back_entry()]

    def turn(self, way: int) -> None:
        self._page = (self._page + way) % len(self._pages)
        self.blip(Blip.LEFT if way < 0 else Blip.RIGHT)

    def move(self, way: int) -> None:
        self.turn(way)

    def spots(self) -> list[Spot]:
        titles, (title, rows) = [title for title, _ in self._pages], self._pages[self._page]
        spots = [
            Spot(sign, (WIDTH / 4 * (way + 1), 0, WIDTH / 2, TOP), partial(self.turn, way))
            for way, sign in ((-1, "<"), (1, ">"))
        ]
        for at, row in enumerate(rows if title == titles[0] else ()):
            if row.label in titles:
                turn = partial(self.turn, titles.index(row.label) - self._page)
                spots.append(Spot(row.label, (0, TOP + at * LINE, WIDTH, LINE), turn))
        return spots + super().spots()

    def paint_behind(self) -> None:
        scenery, (title, rows) = self.scenery, self._pages[self._page]
        scenery.backdrop()
        scenery.panel((LEFT - 16, 8, RIGHT - LEFT + 32, FOOT - 10))
        scenery.write(scenery.large, self.stage.careers.character.name, LEFT, 14, 400)
        self._write_figure(scenery.large, percent(self._share), 14, 150)
        self._paint_bar(self._share, 58, 8)
        scenery.write(scenery.large, title, WIDTH / 2, HEADING_Y, RIGHT - LEFT - 2 * ROW, 0.5)
        scenery.write(scenery.large, "<", LEFT, HEADING_Y, ROW)
        scenery.write(scenery.large, ">", RIGHT, HEADING_Y, ROW, 1.0)
        scenery.write(scenery.medium, f"{self._page + 1}/{len(self._pages)}", RIGHT, FOOT + 5, FIGURE_ROOM, 1.0)
        for at, row in enumerate(rows):
            self._paint_row(row, TOP + at * LINE)

    def _paint_row(self, row: Row, top: int) -> None:
        scenery, right = self.scenery, RIGHT - FIGURE_ROOM - 8
        self._write_figure(scenery.medium, row.figure, top, FIGURE_ROOM)
        if row.medal is not None:
            right -= MEDAL
            scenery.sheet.draw_stretched(medal_image(row.medal), (right, top + 3, MEDAL, MEDAL))
        if row.next_medal:
            medal, time = row.next_medal
            scenery.write(
                scenery.chalk, f"{self.words.t(MEDAL_NAMES[medal])} {time}", right - 10, top + 9, 120, 1.0
            )
            right -= 130
        scenery.write(scenery.medium, row.label, LEFT, top, right - LEFT - 8)
        self._paint_bar(row.share, top + 28, 3)

    def _write_figure(self, font: Lettering, figure: str, top: int, room: int) -> None:
        """The original's fonts have no per cent sign."""
        self.scenery.write(
            font, figure if font.is_legible("%") else figure.replace("%", "/100"), RIGHT, top, room, 1.0
        )

    def _paint_bar(self, share: float, top: int, height: int) -> None:
        self.scenery.sheet.fill((LEFT, top, RIGHT - LEFT, height), TROUGH)
        self.scenery.sheet.fill((LEFT, top, (RIGHT - LEFT) * share, height), DONE if share == 1.0 else PART_DONE)

    def status(self) -> dict[str, Any]:
        return {**super().status(), **({"frames": self.play.game.world.frame} if self.play else {})}
