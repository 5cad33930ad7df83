"""The car models and object types of a city's style, as data and as tables."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from enum import IntEnum
from typing import Any, Final

from gta.builder.layout import STYLE
from gta.builder.numbers import Item, Model
from gta.formats.objectinfo import Behaviour
from gta.platform import GameFiles
from gta.sim.city.city import City
from gta.sim.city.prop_types import PropType
from gta.view.hud.texts import ENGLISH, texts_of

type Row = dict[str, Any]

CAR_COLUMNS: Final = ("model", "name", "kind", "width", "length", "speed", "reverse", "mass", "doors", "roles")
OBJECT_COLUMNS: Final = ("type", "name", "behaviour", "width", "length", "height", "body")


def _word(member: Any) -> str:
    return str(member.name).lower().replace("_", " ")


def _own_names(city: City, numbers: type[IntEnum]) -> dict[int, str]:
    """A style names nothing, so only Freeport's names are known."""
    return {each.value: _word(each) for each in numbers} if city.style_number == STYLE else {}


def car_rows(city: City, files: GameFiles) -> list[Row]:
    """Where a model is repeated, the record that a script gets."""
    texts, own = texts_of(files, ENGLISH), _own_names(city, Model)
    roles = {role: each if isinstance(each, list) else [each] for role, each in asdict(city.roles).items()}
    return [
        {
            "model": model,
            "name": texts.get(f"car{model}") or own.get(model, ""),
            "kind": _word((info := city.models[record]).chassis),
            "width": info.width,
            "length": info.length,
            "speed": info.max_speed,
            "reverse": abs(info.min_speed),
            "mass": round(info.mass, 1),
            "doors": len(info.doors),
            "roles": [role for role, models in roles.items() if model in models],
        }
        for model, record in sorted(city.record_of_model.items())
    ]


def object_rows(city: City) -> list[Row]:
    own = _own_names(city, Item)
    return [_object_row(number, own.get(number, ""), kind) for number, kind in enumerate(city.kinds)]


def _object_row(number: int, name: str, kind: PropType) -> Row:
    """An animation's record has its timing in place of its size."""
    info = kind.info
    size = {"width": info.width, "length": info.length, "height": info.height}
    timed = info.behaviour in (Behaviour.ANIMATED, Behaviour.TIMED)
    body = "solid" if kind.solid else "loose" if kind.loose else "none"
    row = {"type": number, "name": name, "behaviour": _word(info.behaviour)}
    return row | (dict.fromkeys(size) if timed else size) | {"body": body}


def table(columns: Sequence[str], rows: Iterable[Row]) -> str:
    """Markdown, padded so that it reads well in a terminal too."""
    lines = [[each.capitalize() for each in columns], *([_cell(row[each]) for each in columns] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths, strict=True))} |" for line in lines)


def _cell(value: object) -> str:
    return ", ".join(value) if isinstance(value, list) else "" if value is None else str(value)
