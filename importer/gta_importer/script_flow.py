"""Which of a script's lines play can come to."""

from collections.abc import Iterator

from gta.formats.keywords import COMMANDS, OBJECT_TYPES
from gta.formats.script import Command, Section

MOST_PHONES = 64
MEDALS = 3


def _labels(meanings: list[str], values: list[int], among: tuple[str, ...]) -> Iterator[int]:
    return (value for meaning, value in zip(meanings, values, strict=False) if meaning in among and value >= 0)


def _successors(index: int, command: Command, labelled: dict[int, int]) -> Iterator[int]:
    """Each of an `MPHONE`'s phones leads one command further on, and so does each medal of a `FINISH_TRIAL`."""
    ways = {"MPHONE": min(command.values[2], MOST_PHONES), "FINISH_TRIAL": MEDALS}.get(command.name, 1)
    for label in _labels(COMMANDS.get(command.name, []), command.values, (">next", ">fail", ">label")):
        if (at := labelled.get(label) if label else index + 1) is not None:
            yield from range(at, at + ways)


def dead_lines(section: Section) -> set[int]:
    """The line numbers of unreachable commands, and of the triggers that are switched off and never on."""
    commands = section.commands
    labelled = {each.label: index for index, each in enumerate(commands)}
    off, on = ({each.values[0] for each in commands if each.name == name} for name in ("DISABLE", "ENABLE"))
    waiting = [0]
    for each in section.objects:
        labels = _labels(OBJECT_TYPES.get(each.kind, []), each.values, (">label",))
        waiting += [labelled[label] for label in labels if label in labelled]
    reached = set()
    while waiting:
        if (at := waiting.pop()) not in reached and at < len(commands):
            reached.add(at)
            waiting += _successors(at, commands[at], labelled)
    unreached = {each.line for each in commands} - {commands[at].line for at in reached}
    return unreached | {each.line for each in section.objects if each.number in off and each.number not in on}
