"""Choosing a city on the map, and one of its open chapters."""

from collections.abc import Callable
from functools import partial
from typing import Final

from gta.screens.menu import FOOT, ROW, Action, Menu, MenuEntry, Spot, stacked
from gta.screens.scoreboard import draw_high_scores
from gta.screens.stage import Stage
from gta.screens.story import Chapter
from gta.sim.input import Button
from gta.sound.menus import Blip

# Each city's emblem, and its centre on the map.
EMBLEMS: Final = {0: ("F_CITY4.FON", 440, 228), 1: ("F_CITY1.FON", 124, 300), 2: ("F_CITY3.FON", 432, 404)}
EMBLEM_SIZE: Final = 72
CENTRE: Final = 282
NAME_Y: Final = 182
NAME_ROOM: Final = 220
LEFT: Final = 240
TOP: Final = 240
ROOM: Final = 160.0
WIDE_ROOM: Final = 224.0
MOST_ROWS: Final = 4


class ChapterMenu(Menu):
    """A chapter whose cut scene has been earned has a second row, which shows that again.

    Where those rows would not fit, they are a list of their own.
    """

    name = "chapters"

    def __init__(
        self, stage: Stage, leave: Action, play: Callable[[Chapter], object], watch: Callable[[Chapter], object]
    ) -> None:
        super().__init__(stage, leave)
        self._play, self._watch = play, watch
        self._open = stage.careers.open_chapters()
        self._cities = sorted({each.city for each in self._open})
        level = stage.careers.character.level
        offered = next((each for each in self._open if each.level == level), self._open[0])
        self._city, self._scenes_only = offered.city, False
        self.choice = self._rows().index((offered, False))

    def _all_rows(self) -> list[tuple[Chapter, bool]]:
        seen = self.stage.careers.character.seen
        return [
            (chapter, is_scene)
            for chapter in self._open
            for is_scene in ((False, True) if chapter.level in seen else (False,))
            if chapter.city == self._city
        ]

    def _is_crowded(self) -> bool:
        return len(self._all_rows()) > MOST_ROWS

    def _rows(self) -> list[tuple[Chapter, bool]]:
        rows = self._all_rows()
        return [row for row in rows if row[1] == self._scenes_only] if self._is_crowded() else rows

    def _switch_list(self) -> None:
        self._scenes_only, self.choice = not self._scenes_only, 0

    def back(self) -> None:
        if self._scenes_only:
            self.blip(Blip.BACK)
            self._switch_list()
        else:
            super().back()

    def _chapter(self) -> Chapter:
        rows = self._rows()
        return rows[min(self.choice, len(rows) - 1)][0]

    def title(self) -> str:
        return self.words.t("Cut Scenes") if self._scenes_only else self.words.city(self._city)

    def entries(self) -> list[MenuEntry]:
        rows, entries, words = self._rows(), [], self.words
        for row, (chapter, is_scene) in enumerate(rows):
            name = words.t("Cut Scene") if is_scene and not self._scenes_only else words.title(chapter)
            action = self.confirming(partial(self._watch if is_scene else self._play, chapter))
            entries.append(MenuEntry(f"{chapter.number}: {name}", action, LEFT, room=self._room() if row else ROOM))
        if len(rows) < len(self._all_rows()) and not self._scenes_only:
            entries.append(MenuEntry(words.t("Cut Scenes"), self.confirming(self._switch_list), LEFT, room=ROOM))
        return [*stacked(entries, TOP, FOOT - TOP), self.back_entry()]

    def _room(self) -> float:
        """For a row below the first emblem."""
        return WIDE_ROOM if len(self._cities) == 1 and self._is_crowded() else ROOM

    def press(self, buttons: int) -> None:
        if buttons == Button.JUMP and self._chapter().level in self.stage.careers.character.seen:
            self._watch(self._chapter())
        else:
            super().press(buttons)

    def turn(self, way: int) -> None:
        self._visit(self._cities[(self._cities.index(self._city) + way) % len(self._cities)], way)

    def _visit(self, city: int, way: int) -> None:
        if city != self._city:
            self._city, self.choice, self._scenes_only = city, 0, False
            self.blip(Blip.LEFT if way < 0 else Blip.RIGHT)

    def spots(self) -> list[Spot]:
        spots = super().spots()
        if len(self._cities) > 1:
            for way, sign in ((-1, "<"), (1, ">")):
                place = (CENTRE + (way - 1) * 70, NAME_Y - 10, 140, ROW + 20)
                spots.append(Spot(sign, place, partial(self.turn, way)))
        for city in self._cities:
            if city in EMBLEMS:
                x, y = (each - EMBLEM_SIZE // 2 for each in EMBLEMS[city][1:])
                visit = partial(self._visit, city, 1)
                spots.append(Spot(self.words.city(city), (x, y, EMBLEM_SIZE, EMBLEM_SIZE), visit))
        return spots

    def paint_behind(self) -> None:
        scenery = self.scenery
        scenery.backdrop(self.beat, "F_LOWER1")
        last = self.entries()[-2]
        scenery.panel((LEFT - 82, TOP - 4, self._room() + 90, last.y + last.height - TOP + 8))
        for city in self._cities:
            if city in EMBLEMS:
                emblem, x, y = EMBLEMS[city]
                scenery.animate(emblem, self.beat if city == self._city else 0, x, y)
        scenery.write(scenery.large, self.title(), CENTRE, NAME_Y, NAME_ROOM, 0.5)
        if len(self._cities) > 1:
            scenery.write(scenery.large, "<", CENTRE - NAME_ROOM / 2 - 4, NAME_Y, ROW, 1.0)
            scenery.write(scenery.large, ">", CENTRE + NAME_ROOM / 2 + 4, NAME_Y, ROW)
        draw_high_scores(self.stage, self._chapter(), 478, 268, 154)
