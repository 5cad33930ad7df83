"""The eight characters' progress through the story, and the high scores. Every change is stored at once."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from typing import Final

from gta.formats.errors import DataError
from gta.formats.progress import (
    CHARACTERS,
    LONGEST_NAME,
    PLACES,
    PROGRESS_NAME,
    Character,
    HighScore,
    Progress,
    read_progress,
    read_record,
    write_record,
)
from gta.platform import GameFiles, Records
from gta.screens.bests import Bests
from gta.screens.story import Chapter, Story
from gta.screens.words import Words

NAMES: Final = ("Ulrika", "Travis", "Katie", "Mikki", "Divine", "Bubba", "Troy", "Kivlov")


def has_completed(character: Character, chapter: Chapter) -> bool:
    return chapter.level in character.seen and character.best.get(chapter.level, 0) > 0


class Careers:
    def __init__(self, files: GameFiles, records: Records, story: Story, words: Words) -> None:
        self._records, self._story, self._words = records, story, words
        self._record = f"progress/{story.name}"
        self.progress = self._stored() or self._first(files)
        self._open_new_chapters()

    def _stored(self) -> Progress | None:
        """A record that cannot be read is set aside, so that the next change does not destroy it."""
        data = self._records.get(self._record)
        try:
            return None if data is None else read_record(self._record, data)
        except DataError:
            self._records.put(f"{self._record}/unread", data or b"")
            return None

    def _first(self, files: GameFiles) -> Progress:
        if PROGRESS_NAME in files:
            with suppress(DataError):
                return read_progress(PROGRESS_NAME, files[PROGRESS_NAME])
        return Progress([Character(self._first_name(slot)) for slot in range(CHARACTERS)])

    def _first_name(self, slot: int) -> str:
        return self._words.text(f"character{slot}", NAMES[slot])[:LONGEST_NAME]

    def _open_new_chapters(self) -> None:
        """The story may have grown since a character finished it. A cheat that earns every cut scene opens none."""
        for character in self.progress.characters:
            for chapter, sequel in pairwise(self._story.chapters):
                is_new = sequel.level not in character.seen and sequel.level not in character.best
                if is_new and has_completed(character, chapter):
                    character.best[sequel.level], character.level = 0, sequel.level

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """A change is made to what is stored now, since another tab may have stored its own."""
        self.follow_other_tabs()
        yield
        self._records.put(self._record, write_record(self.progress))

    @property
    def character(self) -> Character:
        return self.progress.characters[self.progress.current]

    def bests(self) -> Bests:
        """The chosen character's."""
        return Bests(self._records, self._story.name, self.progress.current)

    def follow_other_tabs(self) -> None:
        if stored := self._stored():
            stored.current, self.progress = self.progress.current, stored
            self._open_new_chapters()

    def open_chapters(self) -> list[Chapter]:
        """The first is always open."""
        chapters = self._story.chapters
        return chapters[:1] + [each for each in chapters[1:] if each.level in self.character.best]

    def high_scores(self, chapter: Chapter) -> list[HighScore]:
        return [each for each in self.progress.high_scores.get(chapter.level, []) if each.score]

    def replace(self, progress: Progress) -> None:
        with self._changing():
            self.progress = progress
            self._open_new_chapters()

    def choose_character(self, slot: int) -> None:
        with self._changing():
            self.progress.current = slot % CHARACTERS

    def choose_chapter(self, chapter: Chapter) -> None:
        with self._changing():
            self.character.level = chapter.level

    def rename(self, name: str) -> None:
        with self._changing():
            self.character.name = name.strip() or self._first_name(self.progress.current)

    def reset(self) -> None:
        self.bests().reset()
        with self._changing():
            self.progress.characters[self.progress.current] = Character(self._first_name(self.progress.current))

    def open_every_chapter(self) -> None:
        with self._changing():
            for chapter in self._story.chapters:
                self.character.best.setdefault(chapter.level, 0)

    def earn_every_cut_scene(self) -> None:
        with self._changing():
            self.character.seen |= {chapter.level for chapter in self._story.chapters}

    def finish(self, chapter: Chapter, score: int, completed: bool, playthrough: str) -> HighScore:
        """Returns the entry, which is among the high scores if it was good enough.

        A save can bring a playthrough to its end many times, and only the best of those has a place.
        """
        with self._changing():
            character, entry = self.character, HighScore(score, self.character.name, playthrough)
            character.best[chapter.level] = max(character.best.get(chapter.level, 0), score)
            character.level = chapter.level
            places = sorted([*self.high_scores(chapter), entry], key=lambda each: -each.score)
            repeats = [each for each in places if playthrough and each.playthrough == playthrough][1:]
            kept = [each for each in places if not any(each is repeat for repeat in repeats)]
            self.progress.high_scores[chapter.level] = kept[:PLACES]
            if completed:
                character.seen.add(chapter.level)
                if sequel := self._story.sequel(chapter):
                    character.best.setdefault(sequel.level, 0)
                    character.level = sequel.level
        return entry
