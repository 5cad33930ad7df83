"""Reads a script as a graph, to tell how far each command is from the end of a job."""

from heapq import heappop, heappush
from typing import Final

from gta.formats.keywords import COMMANDS
from gta.formats.script import Command
from gta.sim.city.program import Line, Program
from gta.sim.game import Game
from gta.sim.script.commands.phones import ANSWERED

JOB_FAILED: Final = 2501
NO_COMMAND: Final = -1
# Distances. A command that takes no time counts 1.
A_WAIT: Final = 10
A_PHONE_CALL: Final = 1000
THE_ENDING: Final = 20_000
UNLIKELY: Final = 40_000
NEVER: Final = 1_000_000
COMPLETED: Final = 1

PHONES: Final = ("ANSWER", "MPHONE")
WAITS: Final = (
    *PHONES,
    *("GOTO", "GOTO_DROPOFF", "LOCATE", "LOCATE_STOPPED", "WAIT_FOR_PLAYER", "STEAL", "DO_REPO", "DESTROY"),
    *("PARK", "CRANE", "DO_GTA", "DO_MODEL", "WAIT_FOR_PED", "CHECK_PEDBACK", "DUMMY_DRIVE_ON", "IS_POWERUP_DONE"),
)
DEAD_ENDS: Final = ("DONOWT", "DRIVEON", "XXXX", "KF_PROCESS", "END", "REMIND", "ARROW_NEAREST")
DOWNFALLS: Final = ("DEAD_ARRESTED", "IS_PED_ARRESTED", "IS_GOAL_DEAD", "DESTROY")
STARTERS: Final = ("KICKSTART", "NEXT_KICK")


class Outline:
    """`to_go` has each command's distance from a `MISSION_END`, and `onward` the next command on that way.

    A command is `doomed` if the job fails after it, whatever the player does.
    """

    def __init__(self, program: Program) -> None:
        self.program = program
        self.commands = program.commands
        self.players = [line.number for line in program.lines if line.kind in ("PLAYER", "DRIVER")]
        self.triggers = [line for line in program.lines if "label" in line.meanings]
        self._remembered = [line for line in program.lines if line.kind in ("COUNTER", "TELEPHONE")]
        self._values = [NEVER]
        self.doomed = self._find_doomed()
        self.to_go: list[int] = []
        self.onward: list[int] = []

    def branch(self, at: int, which: int) -> int:
        """Where the label in one of a command's numbers leads."""
        label = self.commands[at].values[which]
        if label == 0:
            return at + 1 if at + 1 < len(self.commands) else NO_COMMAND
        return self.labelled(label)

    def labelled(self, label: int) -> int:
        return self.program.labelled.get(label, NO_COMMAND)

    def is_wait(self, at: int) -> bool:
        """A test that leads back to itself is a wait too."""
        command = self.commands[at]
        return command.name in WAITS or (_can_fail(command) and at in (self.branch(at, 1), self.branch(at, 2)))

    def is_downfall(self, command: Command) -> bool:
        return command.name in DOWNFALLS and command.values[0] in self.players

    def is_doomed(self, at: int) -> bool:
        return at != NO_COMMAND and self.doomed[at]

    def distance(self, at: int) -> int:
        return NEVER if at == NO_COMMAND else self.to_go[at]

    def ahead(self, at: int) -> list[int]:
        """The commands that will run from here, up to and including the next wait."""
        way: list[int] = []
        while at != NO_COMMAND and at not in way:
            way.append(at)
            if self.is_wait(at):
                break
            at = self.onward[at] if self.to_go[at] < NEVER else self.branch(at, 1)
        return way

    def ringing(self, game: Game, at: int) -> list[Line]:
        """The phones of an `MPHONE` that have not been answered."""
        first, _, count = self.commands[at].values[:3]
        lines = [line for line in self._remembered if first <= line.number < first + count]
        return [line for line in lines if game.world.script.objects[line.index].value != ANSWERED]

    def update(self, game: Game) -> None:
        """The distances depend on the counters, and on which phones have been answered."""
        values = [game.world.script.objects[line.index].value for line in self._remembered]
        if values != self._values:
            self._values = values
            self._measure(game)

    def _find_doomed(self) -> list[bool]:
        doomed = [each.name == "MESSAGE_BRIEF" and each.values[4] == JOB_FAILED for each in self.commands]
        spreading = True
        while spreading:
            spreading = False
            for at in range(len(doomed) - 1, -1, -1):
                command, passed = self.commands[at], self.branch(at, 1)
                if doomed[at] or passed == NO_COMMAND or not doomed[passed] or self.is_wait(at):
                    continue
                failed = self.branch(at, 2) if _can_fail(command) else NO_COMMAND
                if command.name != "MISSION_END" and (failed == NO_COMMAND or doomed[failed]):
                    doomed[at] = spreading = True
        return doomed

    def _measure(self, game: Game) -> None:
        count = len(self.commands)
        sources: list[list[tuple[int, int]]] = [[] for _ in range(count)]
        frontier: list[tuple[int, int, int]] = []
        for at, command in enumerate(self.commands):
            if command.name == "MISSION_END":
                heappush(frontier, (0, at, NO_COMMAND))
            elif command.name == "START_CHOPPER" or (command.name == "END" and command.values[0] == COMPLETED):
                heappush(frontier, (THE_ENDING, at, NO_COMMAND))
            elif not self.doomed[at] and command.name not in DEAD_ENDS:
                for following, cost in self._edges(game, at):
                    if following != NO_COMMAND and following < count:
                        sources[following].append((at, cost))
        self.to_go, self.onward = [NEVER] * count, [NO_COMMAND] * count
        while frontier:
            distance, at, following = heappop(frontier)
            if distance < self.to_go[at]:
                self.to_go[at], self.onward[at] = distance, following
                for source, cost in sources[at]:
                    heappush(frontier, (distance + cost, source, at))

    def _edges(self, game: Game, at: int) -> list[tuple[int, int]]:
        """Each command that may come of this one, with its cost."""
        command, passed = self.commands[at], self.branch(at, 1)
        name, subject = command.name, self.program.numbered.get(command.values[0])
        if name == "MPHONE":
            places = [phone.number - command.values[0] for phone in self.ringing(game, at)]
            return [(passed + place, A_PHONE_CALL) for place in places if passed != NO_COMMAND]
        if name == "COMPARE" and subject is not None:
            equal = game.world.script.objects[subject.index].value == command.values[3]
            return [(passed, 1 if equal else UNLIKELY), (self.branch(at, 2), UNLIKELY if equal else 1)]
        cost = A_PHONE_CALL if name in PHONES else A_WAIT if self.is_wait(at) else 1
        edges = [] if self.is_downfall(command) else [(passed, cost)]
        if _can_fail(command) and (name not in WAITS or command.values[3] > 0):
            edges.append((self.branch(at, 2), 2 * cost))
        if name in STARTERS:
            edges.append((self.branch(at, 0), 1))
        if name == "ENABLE" and subject is not None and "label" in subject.meanings:
            edges.append((self.labelled(subject.value("label")), A_WAIT))
        return edges


def _can_fail(command: Command) -> bool:
    return ">fail" in COMMANDS.get(command.name, [])
