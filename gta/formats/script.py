"""MISSION.INI: a section for each chapter, with a heading, numbered objects and labelled commands."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Final

from gta.formats.encoding import NOT_UTF8, UNREADABLE, decode_text
from gta.formats.errors import DataError, bad_file
from gta.formats.keywords import COMMANDS, OBJECT_TYPES

SCRIPT_NAME: Final = "MISSION.INI"
FIRST_NETWORK_SECTION: Final = 1000
MAX_SECTIONS: Final = 1000
MAX_LINES: Final = 200_000
MAX_MEGABYTES: Final = 8
CUT_SHORT: Final = "the file may be cut short"
LONGEST_QUOTE: Final = 30

BLANK: Final = r"[^\S\n]"
NUMBER: Final = r"[-+]?\d{1,10}(?!\d)"
VALUE: Final = rf"(?:(?:{BLANK}|,)++{NUMBER})"
KEYWORD: Final = r"(?P<word>[A-Za-z_]\w*+)"
# One retail coordinate has a full stop for its comma, and one flag touches its bracket.
POSITION: Final = rf"\(\s*({NUMBER})\s*[,.]\s*({NUMBER})\s*[,.]\s*({NUMBER})\s*\)"

LINE_END: Final = re.compile(r"\r\n?")
COMMENT: Final = re.compile(r"\{[^{}]*\}")
STRAY_BYTES: Final = re.compile(r"[\x00-\t\x0b-\x1f\x7f-\xa0\ufeff]")
SECTION_START: Final = re.compile(r"\[ *(\d{1,9}) *\]")
HEADING: Final = re.compile(rf"([^,]*+),\s*{NUMBER}\s*,\s*+([^,\n]*+),\s*({NUMBER})[\s,]*")
SETTINGS: Final = re.compile(rf"{NUMBER}(?:{BLANK}+{NUMBER}){{5}}")
OBJECT: Final = re.compile(rf"(?:(\d{{1,9}})(?:{BLANK}+(\d))?{BLANK}*)?{POSITION}\s*{KEYWORD}")
COMMAND: Final = re.compile(rf"(?:(\d{{1,9}})\s*)?{KEYWORD}")
FREE_ROAM: Final = re.compile(r"\)\s*+FREE_ROAM\b", re.IGNORECASE)
END_OF_LIST: Final = re.compile(r"-\d+")
BLANKS: Final = re.compile(r"\s*")
END_OF_LINE: Final = re.compile(rf"(?:{BLANK}|,)*+(?:\n|\Z)")
REST_OF_LINE: Final = re.compile(r".*")
VALUES: Final = re.compile(rf"{VALUE}*+")
# A line of nothing but numbers, unless it ends the list.
WRAPPED_VALUES: Final = re.compile(rf"\s*+(?!-\d+{BLANK}*$){NUMBER}{VALUE}*+{BLANK}*$", re.MULTILINE)
# What tells an entry from a note that lacks its braces: a number before its word, or else nothing but values after.
NUMBERED: Final = re.compile(rf"\d+(?:{BLANK}|\()")
AFTER_KEYWORD: Final = re.compile(rf"{VALUE}|{BLANK}*$", re.MULTILINE)
JOINED_BY_COMMAS: Final = re.compile(r"\b\d++(?:,\d++)++")
MIN_OBJECT_VALUES: Final = 2
COMMAND_VALUES: Final = 5


@dataclass
class ScriptObject:
    """Its kind decides whether the position is in blocks or in pixels. `flag` above 0 outlives a RESET."""

    number: int
    flag: int
    x: int
    y: int
    z: int
    kind: str
    values: list[int]
    line: int


@dataclass
class Command:
    """The values are usually an object, the labels to go to on success and on failure, a parameter and a score.

    One that is written without a label has label 0.
    """

    label: int
    name: str
    values: list[int]
    line: int


@dataclass
class Section:
    """`style` is 0 where the map chooses. `problems` has a message for each line that was not read as written.

    It is `free_roam` if it declares that object, which even `read_headings` tells.
    """

    number: int
    title: str
    map_name: str
    style: int
    settings: list[int]
    objects: list[ScriptObject] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    line: int = field(default=0, compare=False)
    free_roam: bool = False


@dataclass
class _Syntax:
    """The syntax of the object list or the command list. An entry has at least `values` numbers."""

    opening: re.Pattern[str]
    words: dict[str, list[str]]
    values: int
    form: str


OBJECT_SYNTAX: Final = _Syntax(OBJECT, OBJECT_TYPES, MIN_OBJECT_VALUES, "number (x,y,z) TYPE values")
COMMAND_SYNTAX: Final = _Syntax(COMMAND, COMMANDS, COMMAND_VALUES, "label COMMAND values")


@cache
def _values_up_to(count: int) -> re.Pattern[str]:
    return re.compile(rf"{VALUE}{{0,{count}}}")


class _Scanner:
    """Reads a section as the original does, word by word, so entries may share a line or run over several.

    Unlike the original, an entry that is short of values does not take them from the next entry.
    """

    def __init__(self, body: str, line: int) -> None:
        self.text = body.replace(UNREADABLE, " ").rstrip()
        self.at = 0
        self.line = line
        self.entry_count = 0
        self.problems = [
            f"line {at}: {NOT_UTF8}" for at, words in enumerate(body.split("\n"), line) if UNREADABLE in words
        ]

    def take(self, pattern: re.Pattern[str]) -> str:
        """Returns an empty string if the next text does not match."""
        found = pattern.match(self.text, self.at)
        return "" if found is None else self.advance(found)

    def advance(self, found: re.Match[str]) -> str:
        words = found[0]
        self.at += len(words)
        self.line += words.count("\n")
        return words

    def has_more(self) -> bool:
        self.take(BLANKS)
        return self.at < len(self.text)

    def warn(self, problem: str) -> None:
        self.problems.append(f"line {self.line}: {problem}")

    def entries(self, syntax: _Syntax) -> Iterator[tuple[re.Match[str], list[int], int]]:
        """The opening, the values and the line of each, up to the end of the list or the first past the limit."""
        while self.entry_count <= MAX_LINES and self.has_more() and not END_OF_LIST.match(self.text, self.at):
            opening = syntax.opening.match(self.text, self.at)
            if opening and (NUMBERED.match(opening[0]) or self._has_keyword(syntax, opening)):
                self.advance(opening)
                self.entry_count += 1
                line = self.line
                yield opening, self._values(syntax, opening["word"].upper()), line
            else:
                self.warn(f"expected `{syntax.form}`")
                self.take(REST_OF_LINE)

    def is_at_keyword(self, syntax: _Syntax) -> bool:
        """Whether the next entry has a word of the language, so that it cannot be a note."""
        opening = syntax.opening.match(self.text, self.at)
        return opening is not None and self._has_keyword(syntax, opening)

    def _has_keyword(self, syntax: _Syntax, opening: re.Match[str]) -> bool:
        return opening["word"].upper() in syntax.words and bool(AFTER_KEYWORD.match(self.text, opening.end()))

    def _values(self, syntax: _Syntax, word: str) -> list[int]:
        wanted = max(len(syntax.words.get(word, [])), syntax.values)
        written = self.take(_values_up_to(wanted))
        if not END_OF_LINE.match(self.text, self.at):
            written += self._surplus(syntax)
        values = written.replace(",", " ").split()
        while len(values) < wanted and (wrapped := self.take(WRAPPED_VALUES)):
            values += wrapped.replace(",", " ").split()
        joined = JOINED_BY_COMMAS.search(written) if "," in written else None
        if joined:
            self.warn(f"{_quoted(joined[0])} is read as {joined[0].count(',') + 1} numbers. Leave out the commas")
        self.take(END_OF_LINE)
        return [int(value) for value in values] + [0] * (syntax.values - len(values))

    def _surplus(self, syntax: _Syntax) -> str:
        """Any further numbers on a line, unless another entry starts there."""
        start = self.at
        self.take(BLANKS)
        if self.is_at_keyword(syntax):
            return ""
        self.at = start
        numbers = self.take(VALUES)
        if leftover := self.take(REST_OF_LINE).strip():
            self.warn(f"{_quoted(leftover)} is ignored: values are whole numbers, and notes go in braces")
        return numbers


def _quoted(words: str) -> str:
    return f"`{words[:LONGEST_QUOTE]}{'...' if len(words) > LONGEST_QUOTE else ''}`"


def script_text(data: bytes) -> str:
    """Without its comments and stray bytes, and with each line where it was."""
    text = STRAY_BYTES.sub(" ", LINE_END.sub("\n", decode_text(data)))
    return COMMENT.sub(lambda comment: " " + "\n" * comment[0].count("\n"), text)


def read_script(name: str, data: bytes) -> dict[int, Section]:
    """Where a section is repeated, the first counts. An unreadable network game is left out."""
    return _read_sections(name, data, _read_section)


def read_headings(name: str, data: bytes) -> dict[int, Section]:
    """The sections with no objects or commands, which is much quicker."""
    return _read_sections(name, data, _read_heading)


def read_section(name: str, data: bytes, wanted: int) -> Section | None:
    """Of the others, only the headings are read."""

    def read(name: str, number: int, scanner: _Scanner) -> Section:
        return _read_section(name, number, scanner) if number == wanted else _read_heading(name, number, scanner)

    return _read_sections(name, data, read).get(wanted)


def _read_sections(name: str, data: bytes, read: Callable[[str, int, _Scanner], Section]) -> dict[int, Section]:
    if len(data) > MAX_MEGABYTES << 20 or max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES:
        raise bad_file(name, f"it is longer than the limit of {MAX_LINES:,} lines or {MAX_MEGABYTES} MB")
    parts = SECTION_START.split(script_text(data))
    if len(parts) // 2 > MAX_SECTIONS:
        raise bad_file(name, f"it has more than {MAX_SECTIONS:,} sections")
    sections: dict[int, Section] = {}
    left_out = []
    line = 1 + parts[0].count("\n")
    for index in range(1, len(parts), 2):
        number, body = int(parts[index]), parts[index + 1]
        if number in sections:
            sections[number].problems.append(f"line {line}: [{number}] is repeated, and only the first is read")
        elif body.strip():
            try:
                sections[number] = read(name, number, _Scanner(body, line))
            except DataError as error:
                if number < FIRST_NETWORK_SECTION:
                    raise
                left_out.append(f"line {line}: a network game is left out: {str(error).removeprefix(name + ': ')}")
        line += body.count("\n")
    if not sections:
        raise bad_file(name, "it has no section, such as [1]")
    sections[next(iter(sections))].problems += left_out
    return sections


def _read_heading(name: str, number: int, scanner: _Scanner) -> Section:
    start = scanner.line
    scanner.take(BLANKS)
    heading = HEADING.match(scanner.text, scanner.at)
    if heading is None:
        raise bad_file(name, f"section {number}, line {scanner.line}: expected `title, number, map.cmp, style,`")
    scanner.advance(heading)
    settings = [int(word) for word in scanner.take(SETTINGS).split()]
    if not settings:
        raise bad_file(name, f"section {number}, line {start}: six numbers must follow the heading")
    title = heading[1].strip().rpartition("\n")[2].strip()
    map_name = heading[2].strip().replace("\\", "/").rpartition("/")[2].upper()
    section = Section(number, title, map_name, int(heading[3]), settings, problems=scanner.problems, line=start)
    section.free_roam = FREE_ROAM.search(scanner.text) is not None
    return section


def _read_section(name: str, number: int, scanner: _Scanner) -> Section:
    section = _read_heading(name, number, scanner)
    for found, values, line in scanner.entries(OBJECT_SYNTAX):
        own_number, flag, x, y, z = [int(group or 0) for group in found.groups()[:5]]
        section.objects.append(ScriptObject(own_number, flag, x, y, z, found["word"].upper(), values, line))
    if not scanner.take(END_OF_LIST) and scanner.entry_count <= MAX_LINES:
        raise bad_file(name, f"section {number} is cut short: no -1 ends its objects")
    for found, values, line in scanner.entries(COMMAND_SYNTAX):
        section.commands.append(Command(int(found[1] or 0), found["word"].upper(), values, line))
    if scanner.entry_count > MAX_LINES:
        raise bad_file(name, f"section {number} has more than {MAX_LINES:,} objects and commands")
    if not scanner.take(END_OF_LIST):
        scanner.warn(f"no -1 ends the commands, so {CUT_SHORT}")
    elif scanner.has_more() and scanner.is_at_keyword(COMMAND_SYNTAX):
        scanner.warn("the -1 above ends the commands, so those from here on are not read")
    return section
