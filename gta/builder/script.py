"""Writes a section of MISSION.INI. It numbers the objects, the labels and the texts."""

from dataclasses import dataclass, replace
from typing import Final

from gta.formats.keywords import COMMANDS, OBJECT_TYPES
from gta.i18n import Catalogue
from gta.sim.geometry import BLOCK, QUARTER_TURN, TURN
from gta.sim.script.lookup import PLACES

# Where a command may lead, besides a label.
BELOW: Final = 0
STOP: Final = -1
AGAIN: Final = "again"
# By a heading's quarter turns: a step ahead, and the face of a block that looks that way.
STEPS: Final = ((0, 1), (1, 0), (0, -1), (-1, 0))
FACES: Final = (3, 1, 2, 0)
TEXTS_A_SECTION: Final = 10_000
MOST_TRAFFIC: Final = 100


@dataclass(frozen=True)
class Location:
    """In blocks. One stands in `layer`."""

    x: float
    y: float
    layer: int
    heading: int = 0

    def moved(self, ahead: float, left: float = 0.0) -> Location:
        dx, dy = STEPS[self.heading // int(QUARTER_TURN)]
        return replace(self, x=self.x + dx * ahead + dy * left, y=self.y + dy * ahead - dx * left)

    def turned(self, quarters: int) -> Location:
        """To the left."""
        return replace(self, heading=int((self.heading + quarters * QUARTER_TURN) % TURN))

    @property
    def face(self) -> int:
        return FACES[self.heading // int(QUARTER_TURN)]

    def written(self, level: int) -> str:
        if self.x % 1 == 0 and self.y % 1 == 0:
            return f"({self.x:.0f},{self.y:.0f},{level})"
        return f"({(self.x + 0.5) * BLOCK:.0f},{(self.y + 0.5) * BLOCK:.0f},{level * BLOCK:.0f})"


def level_of(kind: str, spot: Location) -> int:
    """The z of an object of this type. Places and doors are in their layer, and things stand on the one below."""
    inside = kind in (*PLACES, "BLOCK_INFO", "CRANE") or "face" in OBJECT_TYPES.get(kind, [])
    return spot.layer + (not inside)


class ScriptWriter:
    """Values go by the names that docs/script.md gives them. Labels are words, and belong to the `scope`."""

    def __init__(self, number: int, title: str, map_name: str, police: bool = True, first: int = 1) -> None:
        """Objects and labels are numbered from `first`."""
        self._first = first
        self.heading = f"[{number}]\n{title}, {number}, {map_name}, 0,\n{MOST_TRAFFIC} {police:d} 1 1 1 0\n"
        self._texts: dict[str, tuple[str, dict[str, int | str]]] = {f"mission{number}": (title, {})}
        self.scope = ""
        self.player = 0
        self._first_text = number * TEXTS_A_SECTION
        self._objects: list[tuple[str, list[int | str]]] = []
        self._commands: list[tuple[str, list[int | str]]] = []
        self._labels: dict[str, int] = {}
        self._firsts: dict[str, int] = {}

    def put(self, kind: str, spot: Location, flag: bool = False, **values: int | str) -> int:
        """Declares an object, and gives its number. With a `flag` it outlives a job."""
        meanings = [meaning.lstrip("@?>") for meaning in OBJECT_TYPES[kind]]
        implied: dict[str, int | str] = {"heading": spot.heading, "face": spot.face}
        number = self._first + len(self._objects)
        start = f"{number} {'1' if flag else ' '} {spot.written(level_of(kind, spot))} {kind}"
        self._objects.append((start, self._filled(kind, meanings, values, implied)))
        self._firsts.setdefault(kind, number)
        if kind in ("PLAYER", "DRIVER"):
            self.player = number
        return number

    def first_of(self, kind: str) -> int:
        """The number of the first object of a type."""
        return self._firsts[kind]

    def do(self, name: str, first: int | str = 0, **values: int | str) -> int:
        """Adds a command, and gives its label. A `text` may be the words themselves."""
        meanings, label = [meaning.lstrip("@?>") for meaning in COMMANDS[name]], self._first + len(self._commands)
        words = values.get("text")
        if isinstance(words, str):
            values["text"] = self.add_text(words)
        values = {meaning: label if value == AGAIN else value for meaning, value in values.items()}
        rest = self._filled(name, meanings[1:], values, {})
        self._commands.append((f"{label} {name}", [self._scoped(first), *rest]))
        return label

    def add_text(self, message: str, **values: int | str) -> int:
        """Gives its number. A string among the `values` for its placeholders is a message too."""
        known = (int(key) for key, text in self._texts.items() if text == (message, values) and key.isdigit())
        number = next(known, self._first_text + len(self._texts))
        self._texts[str(number)] = message, values
        return number

    def fix_text(self, number: int, message: str) -> int:
        """One that has this `number` in every section. Gives the number."""
        self._texts[str(number)] = message, {}
        return number

    def texts(self, words: Catalogue) -> dict[str, str]:
        def translated(values: dict[str, int | str]) -> dict[str, int | str]:
            return {name: words.t(value) if isinstance(value, str) else value for name, value in values.items()}

        return {key: words.t(message, **translated(values)) for key, (message, values) in self._texts.items()}

    def mark(self, label: str) -> None:
        """Names the next command."""
        if self._labels.setdefault(
            str(self._scoped(label)), self._first + len(self._commands)
        ) != self._first + len(self._commands):
            raise ValueError(f"{self.scope} has two labels called {label}")

    def _scoped(self, value: int | str) -> int | str:
        return f"{self.scope}/{value}" if isinstance(value, str) and "/" not in value else value

    def _filled(
        self, word: str, meanings: list[str], values: dict[str, int | str], implied: dict[str, int | str]
    ) -> list[int | str]:
        if strays := values.keys() - set(meanings):
            raise ValueError(f"{word} takes no {', '.join(sorted(strays))}")
        return [self._scoped(values.get(meaning, implied.get(meaning, 0))) for meaning in meanings]

    def entries(self) -> tuple[list[str], list[str]]:
        """The objects and the commands."""

        def line(start: str, values: list[int | str]) -> str:
            return " ".join(
                [start, *[str(self._labels[each] if isinstance(each, str) else each) for each in values]]
            )

        return [line(*each) for each in self._objects], [line(*each) for each in self._commands]

    def written(self) -> str:
        return "\n".join([self.heading, *["\n".join([*lines, "-1\n"]) for lines in self.entries()]])
