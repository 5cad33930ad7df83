"""Freeport's chapters, its network games, and its text."""

from pathlib import Path
from typing import Final

from gta.formats.script import SCRIPT_NAME
from gta.formats.text import write_text
from gta.freeport.map import city_map
from gta.freeport.story import chapter1, chapter2, chapter3, chapter4, free_roam, matches
from gta.freeport.story.board import JobBoard
from gta.freeport.story.text import texts
from gta.freeport.story.town import Town
from gta.i18n import TRANSLATED, Catalogue
from gta.i18n.po_files import compile_folders

LOCALES: Final = Path(__file__).parents[1] / "locales"


def chapters(town: Town) -> list[JobBoard]:
    return [chapter.write(town) for chapter in (chapter1, chapter2, chapter3, chapter4)]


def files() -> dict[str, bytes]:
    town = Town(city_map())
    scripts = [*[board.script for board in chapters(town)], free_roam.write(town), *matches.write()]
    made = {SCRIPT_NAME: "\n".join(script.written() for script in scripts).encode()}
    for words in (Catalogue(), *(compile_folders(language, LOCALES) for language in TRANSLATED)):
        briefings = {key: text for script in scripts for key, text in script.texts(words).items()}
        made[f"{words.language.upper()}.FXT"] = write_text(texts(words) | briefings)
    return made
