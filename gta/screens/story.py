"""The copy's chapters, in order."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from gta.formats.errors import DataError
from gta.formats.script import FIRST_NETWORK_SECTION, SCRIPT_NAME, Section, read_headings, read_script
from gta.platform import GameFiles

SECTIONS_PER_CITY: Final = 100


@dataclass(frozen=True)
class Chapter:
    """`level` is its place in the story, from 0, and `number` its place in its city, from 1."""

    section: int
    level: int
    city: int
    number: int
    title: str


class Story:
    """`chapters` has those whose map is among the files. `name` tells one game's progress from another's.

    `free_roam` has the sections that are a city with no story.
    """

    def __init__(self, files: GameFiles) -> None:
        sections = read_headings(SCRIPT_NAME, files[SCRIPT_NAME]) if SCRIPT_NAME in files else {}
        for_one = sorted(number for number in sections if number < FIRST_NETWORK_SECTION)
        order = [number for number in for_one if not sections[number].free_roam]
        cities = [number // SECTIONS_PER_CITY for number in order]
        self.name = sections[(order or for_one)[0]].map_name.removesuffix(".CMP").lower() if for_one else ""
        self.chapters = [
            Chapter(number, level, city, level - cities.index(city) + 1, sections[number].title)
            for level, (number, city) in enumerate(zip(order, cities, strict=True))
            if sections[number].map_name in files
        ]
        self.free_roam = [each for each in for_one if each not in order and sections[each].map_name in files]
        self._files = files

    def section_numbers(self) -> list[int]:
        """Those that one player can play."""
        return [chapter.section for chapter in self.chapters] + self.free_roam

    @cached_property
    def sections(self) -> list[Section]:
        """With their objects and commands, which take a while to read. None, if the script is damaged."""
        with suppress(DataError):
            script = read_script(SCRIPT_NAME, self._files[SCRIPT_NAME]) if self.section_numbers() else {}
            return [script[number] for number in self.section_numbers()]
        return []

    def chapter(self, section: int) -> Chapter | None:
        return next((each for each in self.chapters if each.section == section), None)

    def cities(self) -> dict[int, int]:
        """The first section of each city, by the city's number."""
        return {chapter.city: chapter.section for chapter in reversed(self.chapters)}

    def sequel(self, chapter: Chapter) -> Chapter | None:
        return next((each for each in self.chapters if each.level > chapter.level), None)
