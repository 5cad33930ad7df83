"""The first menu."""

from collections.abc import Callable
from typing import Final

from gta.screens.menu import POINTER_REACH, ROW, Action, Menu, MenuEntry, stacked
from gta.screens.stage import Stage
from gta.sound.desk import TICKS_PER_SECOND

LEFT: Final = 256
TOP: Final = 176
MIDDLE: Final = 310
BOTTOM: Final = 466
ROOM: Final = 260.0
PATIENCE: Final = 45 * TICKS_PER_SECOND


class StartMenu(Menu):
    """`offers` gives what leads where, by its label in English. Left alone, the menu calls `attract`."""

    name = "start"

    def __init__(self, stage: Stage, offers: Callable[[], dict[str, Action]], attract: Action) -> None:
        super().__init__(stage, attract)
        self._offers = offers

    def entries(self) -> list[MenuEntry]:
        offers = self._offers()
        entries = [
            MenuEntry(self.words.t(label), self.confirming(action), LEFT, room=ROOM, large=True)
            for label, action in offers.items()
        ]
        return stacked(entries, max(MIDDLE - len(offers) * ROW // 2, TOP), BOTTOM - TOP)

    def advance(self) -> None:
        super().advance()
        if self.idle >= PATIENCE:
            self.leave()

    def command(self, name: str) -> bool:
        """There is nothing to go back to, so the page may open its own menu."""
        return False

    def paint_behind(self) -> None:
        super().paint_behind()
        entries = self.entries()
        width = min(max(self.scenery.large.width(entry.label) for entry in entries), ROOM) + POINTER_REACH + 32
        self.scenery.panel(
            (LEFT - POINTER_REACH - 4, entries[0].y - 8, width, len(entries) * entries[0].height + 16)
        )
        self.scenery.sheet.draw(self.scenery.picture("F_RSTAR"), 20.0, 390.0)
        self.scenery.sheet.draw(self.scenery.picture("F_RSTARN"), 556.0, 390.0)
