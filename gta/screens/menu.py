"""The screens of the front end: a `Scene` is watched, and a `Menu` has entries to choose from."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Final

from gta.screens.stage import Screen, Stage
from gta.sim.input import BUTTON_BITS, Button
from gta.sound.desk import TICKS_PER_SECOND
from gta.sound.menus import Blip
from gta.view.flat.sheet import HEIGHT, WIDTH
from gta.view.overlay import Rectangle

type Action = Callable[[], object]

TICKS_PER_BEAT: Final = 6
ARROWS: Final = Button.UP | Button.DOWN | Button.LEFT | Button.RIGHT
CONFIRM: Final = Button.ENTER | Button.FIRE
# In ticks. A held arrow repeats.
REPEAT_DELAY: Final = 28
REPEAT_EVERY: Final = 7
# Left alone for this many ticks, a menu stops its animations, each frame of which is a whole picture.
STILL_AFTER: Final = 5 * TICKS_PER_SECOND

ROW: Final = 40
LEFT: Final = 196
FOOT: Final = 438
POINTER_REACH: Final = 80
VALUE_CENTRE: Final = 480
VALUE_ROOM: Final = 150
ARROW_ROOM: Final = 56


class Scene(Screen):
    """Enter, Space or a tap leaves it. `ticks` counts from its start, and `idle` from the player's last move."""

    music = True

    def __init__(self, stage: Stage, leave: Action) -> None:
        self.stage, self.leave = stage, leave
        self.scenery, self.words = stage.scenery, stage.words
        self.ticks = self.idle = 0
        self.held = 0
        self.commands: dict[str, Action] = {"back": self.back}
        self.undrawn = True

    @property
    def beat(self) -> int:
        """The frame of the menus' animations."""
        return self.ticks // TICKS_PER_BEAT

    def appear(self) -> None:
        self.held = self.idle = 0
        self.refresh()

    def tick(self, held: int) -> array[int]:
        held &= BUTTON_BITS
        pressed, self.idle = held & ~self.held, self.idle + 1 if held == self.held else 0
        if self.idle >= REPEAT_DELAY and self.idle % REPEAT_EVERY == 0:
            pressed |= held & ARROWS
        self.held = held
        self.ticks += 1
        if pressed:
            self.refresh()
            self.press(pressed)
        if self.stage.screen is self:
            self.advance()
        self.stage.speakers.mix(self.music)
        return self.stage.speakers.samples

    def advance(self) -> None:
        """Once for each tick."""
        if self.ticks % TICKS_PER_BEAT == 0:
            self.refresh()

    def press(self, buttons: int) -> None:
        if buttons & (Button.ENTER | Button.JUMP):
            self.back()

    def point(self, x: float, y: float) -> None:
        self.back()

    def command(self, name: str) -> bool:
        if name in self.commands:
            self.idle = 0
            self.refresh()
            self.commands[name]()
        return name in self.commands

    def back(self) -> None:
        self.leave()

    def refresh(self) -> None:
        self.undrawn = True

    def draw(self, between: float) -> bool:
        undrawn, self.undrawn = self.undrawn, False
        if undrawn:
            self.paint()
        return undrawn

    def paint(self) -> None:
        raise NotImplementedError

    def title(self) -> str:
        """What the screen says besides its entries, for those who cannot see it."""
        return ""

    def status(self) -> dict[str, Any]:
        return {"title": self.title()}


@dataclass
class MenuEntry:
    """`x` and `y` are the top left of its row. One with a `value` has `adjust`, which takes -1 or 1.

    One that is `disabled` has the reason as its value.
    """

    label: str
    choose: Action
    x: float = LEFT
    y: float = FOOT
    room: float = 260.0
    large: bool = False
    value: str = ""
    adjust: Callable[[int], object] | None = None
    disabled: bool = False
    height: float = ROW


def stacked(entries: list[MenuEntry], top: float, room: float) -> list[MenuEntry]:
    """One under another. They close up if they would take more than `room`."""
    height = min(room // len(entries), ROW)
    return [replace(entry, y=top + row * height, height=height) for row, entry in enumerate(entries)]


@dataclass
class Spot:
    """What a tap there does."""

    label: str
    place: Rectangle
    act: Action


class Menu(Scene):
    def __init__(self, stage: Stage, leave: Action) -> None:
        super().__init__(stage, leave)
        self.choice = 0

    @property
    def beat(self) -> int:
        return super().beat if self.idle < STILL_AFTER else 0

    def advance(self) -> None:
        if self.idle < STILL_AFTER + TICKS_PER_BEAT:
            super().advance()

    def entries(self) -> list[MenuEntry]:
        raise NotImplementedError

    def back_entry(self) -> MenuEntry:
        return MenuEntry(self.words.t("Back"), self.back, x=POINTER_REACH + 10, room=100.0)

    def blip(self, number: int) -> None:
        self.stage.speakers.blip(number)

    def confirming(self, action: Action) -> Action:
        def confirm() -> None:
            self.blip(Blip.CONFIRM)
            action()

        return confirm

    def back(self) -> None:
        self.blip(Blip.BACK)
        self.leave()

    def press(self, buttons: int) -> None:
        if buttons & CONFIRM:
            self.chosen().choose()
        elif buttons & (Button.UP | Button.DOWN):
            self.move(-1 if buttons & Button.UP else 1)
        elif buttons & (Button.LEFT | Button.RIGHT):
            self.turn(-1 if buttons & Button.LEFT else 1)

    def chosen(self) -> MenuEntry:
        entries = self.entries()
        return entries[min(self.choice, len(entries) - 1)]

    def move(self, way: int) -> None:
        self.choice = (self.choice + way) % len(self.entries())
        self.blip(Blip.UP if way < 0 else Blip.DOWN)

    def turn(self, way: int) -> None:
        if adjust := self.chosen().adjust:
            adjust(way)

    def spots(self) -> list[Spot]:
        """Where two overlap, the first counts."""
        spots = []
        for number, entry in enumerate(self.entries()):
            if entry.adjust:
                for way, sign in ((-1, "<"), (1, ">")):
                    place = (VALUE_CENTRE + (way - 1) * VALUE_ROOM / 2, entry.y, VALUE_ROOM, entry.height)
                    spots.append(Spot(f"{entry.label} {sign}", place, partial(self.tap, number, way)))
            row = (entry.x - POINTER_REACH, entry.y, entry.room + POINTER_REACH, entry.height)
            spots.append(Spot(entry.label, row, partial(self.tap, number, 0)))
        return spots

    def tap(self, number: int, way: int) -> None:
        self.choice = number
        if way:
            self.turn(way)
        else:
            self.chosen().choose()

    def point(self, x: float, y: float) -> None:
        x, y = self.scenery.sheet.point(x, y)
        self.idle = 0
        self.refresh()
        for spot in self.spots():
            left, top, width, height = spot.place
            if left <= x < left + width and top <= y < top + height:
                spot.act()
                return

    def paint(self) -> None:
        self.paint_behind()
        self.paint_entries()

    def paint_behind(self) -> None:
        self.scenery.backdrop(self.beat)

    def paint_entries(self) -> None:
        scenery = self.scenery
        for entry in self.entries():
            font = scenery.large if entry.large else scenery.medium
            y = entry.y + (entry.height - font.height) // 2
            scenery.write(font, entry.label, entry.x, y, entry.room)
            if entry.disabled:
                scenery.panel(
                    (entry.x - 4, y, VALUE_CENTRE + (VALUE_ROOM + ARROW_ROOM) / 2 + 8 - entry.x, font.height)
                )
                top = entry.y + (ROW - scenery.chalk.height) // 2
                scenery.write(scenery.chalk, entry.value, VALUE_CENTRE, top, VALUE_ROOM + ARROW_ROOM, 0.5)
            elif entry.adjust:
                scenery.write(font, entry.value, VALUE_CENTRE, y, VALUE_ROOM, 0.5)
                scenery.write(font, "<", VALUE_CENTRE - VALUE_ROOM / 2 - 8, y, ARROW_ROOM, 1.0)
                scenery.write(font, ">", VALUE_CENTRE + VALUE_ROOM / 2 + 8, y, ARROW_ROOM)
        chosen = self.chosen()
        if not scenery.animate("F_KEY.FON", self.beat, chosen.x - 44, chosen.y + chosen.height / 2):
            scenery.write(scenery.medium, ">", chosen.x - 24, chosen.y + 5, ARROW_ROOM)

    def status(self) -> dict[str, Any]:
        items = [f"{entry.label}: {entry.value}" if entry.value else entry.label for entry in self.entries()]
        across = self.scenery.whole.width
        spots = {
            spot.label: [(spot.place[0] + (spot.place[2] + across - WIDTH) / 2) / across, _middle(spot) / HEIGHT]
            for spot in self.spots()
        }
        return {**super().status(), "items": items, "choice": min(self.choice, len(items) - 1), "spots": spots}


def _middle(spot: Spot) -> float:
    return spot.place[1] + spot.place[3] / 2
