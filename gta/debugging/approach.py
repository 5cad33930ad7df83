"""Finds how a script comes to a command: from which phone or trigger, and through which commands."""

from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Final

from gta.autopilot.jobs.outline import DEAD_ENDS, NO_COMMAND, PHONES, STARTERS, Outline
from gta.formats.keywords import COMMANDS
from gta.sim.city.program import Line
from gta.sim.script.commands.phones import MOST_PHONES

# In commands: a way that takes a `fail` counts as so much longer.
DETOUR: Final = 20


@dataclass
class Approach:
    """`way` has the indexes of the commands, and ends with the one asked for.

    The player takes the job at `opener`, which is a phone or a trigger.
    """

    way: list[int]
    opener: Line | None = None


def job_labels(outline: Outline) -> list[int]:
    """Those that a phone or a trigger offers."""
    program = outline.program
    starts = [at for at, command in enumerate(outline.commands) if command.name == "ANSWER"]
    for at, command in enumerate(outline.commands):
        starts += _branches(outline, at) if command.name == "MPHONE" else []
    labels = {outline.commands[at].label for at in starts}
    return sorted(labels | {line.value("label") for line in outline.triggers if program.starts_job(line)})


def approach_to(outline: Outline, target: int, first: int) -> Approach:
    """The shortest. `first` is where the first process is, from which a script without phones goes on."""
    program, commands = outline.program, outline.commands
    if (call := _call_ahead(outline, target)) != NO_COMMAND:
        return Approach([target], program.numbered.get(commands[call].values[0]))
    enabled = {command.values[0] for command in commands if command.name == "ENABLE"}
    offers = [line for line in outline.triggers if line.number not in enabled or program.starts_job(line)]
    triggers = {outline.labelled(line.value("label")): line for line in offers}
    sources: list[list[tuple[int, int]]] = [[] for _ in commands]
    for at in range(len(commands)):
        for following, cost in _edges(outline, at):
            sources[following].append((at, cost))
    frontier, seen = [(0, [target])], set()
    while frontier:
        distance, way = heappop(frontier)
        if (at := way[0]) in seen:
            continue
        seen.add(at)
        if commands[at].name in PHONES:
            place = way[1] - outline.branch(at, 1) if commands[at].name == "MPHONE" else 0
            return Approach(way, program.numbered.get(commands[at].values[0] + place))
        if at in triggers or at == first:
            return Approach(way, triggers.get(at))
        for source, cost in sources[at]:
            heappush(frontier, (distance + cost, [source, *way]))
    return Approach([target])


def leads_to(outline: Outline, start: int, target: int) -> bool:
    """Whether a process at `start` may itself come to `target`."""
    seen, frontier = {start}, [start]
    while frontier:
        following = set(_branches(outline, frontier.pop())) - seen
        seen |= following
        frontier += following
    return target in seen


def _call_ahead(outline: Outline, at: int) -> int:
    """The phone's command, if that is the first thing that a process waits for from here."""
    seen = set()
    while at != NO_COMMAND and at not in seen and outline.commands[at].name not in (*DEAD_ENDS, "MISSION_END"):
        if outline.is_wait(at):
            return at if outline.commands[at].name in PHONES else NO_COMMAND
        seen.add(at)
        at = outline.branch(at, 1)
    return NO_COMMAND


def _branches(outline: Outline, at: int) -> list[int]:
    """Where its own process may go, `next` first."""
    command, passed = outline.commands[at], outline.branch(at, 1)
    if command.name in DEAD_ENDS and command.name != "KF_PROCESS":
        return []
    if command.name == "MPHONE" and passed != NO_COMMAND:
        return list(range(passed, min(passed + min(command.values[2], MOST_PHONES), len(outline.commands))))
    failed = outline.branch(at, 2) if ">fail" in COMMANDS.get(command.name, []) else NO_COMMAND
    return [each for each in (passed, failed) if each != NO_COMMAND]


def _edges(outline: Outline, at: int) -> list[tuple[int, int]]:
    """Each command that may come of this one, in any process, with its cost."""
    command, passed = outline.commands[at], outline.branch(at, 1)
    edges = [(each, 1 if each == passed or command.name == "MPHONE" else DETOUR) for each in _branches(outline, at)]
    if command.name in STARTERS:
        edges.append((outline.branch(at, 0), 1))
    if command.name == "ENABLE" and (trigger := outline.program.numbered.get(command.values[0])):
        edges.append((outline.labelled(trigger.value("label", NO_COMMAND)), 1))
    return [edge for edge in edges if edge[0] != NO_COMMAND]
