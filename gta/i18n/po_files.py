"""Reads, writes and compiles the PO files. Each is `FOLDER/TAG/DOMAIN.po`."""

from collections.abc import Iterable
from gettext import c2py
from io import BytesIO
from pathlib import Path
from typing import Final

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po
from babel.numbers import get_group_symbol

from gta.i18n import TRANSLATED, Catalogue

# As in gettext's own compiled files, this joins a context to its message.
CONTEXT_MARK: Final = "\x04"
# It has no dates, which would make every update a conflict.
HEADER: Final = """# These translations are model-made. See docs/languages.md.
msgid ""
msgstr ""
"Language: {tag}\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: {plural_forms}\\n"

"""


def read_file(path: Path) -> Catalog:
    with path.open("rb") as stream:
        try:
            return read_po(stream, abort_invalid=True)
        except (PoFileError, ValueError) as error:
            raise ValueError(f"{path} is damaged: {error}") from error


def file_text(catalog: Catalog) -> str:
    """Sorted and with no line numbers, so that it changes only where a message does."""
    stream = BytesIO()
    write_po(stream, catalog, width=0, no_location=True, omit_header=True, sort_output=True)
    header = HEADER.format(tag=catalog.locale_identifier, plural_forms=catalog.plural_forms)
    return f"{header}{stream.getvalue().decode()}".rstrip() + "\n"


def forms_of(text: str | Iterable[str] | None) -> list[str]:
    """Babel gives a message's English or its translation as one string, or as several for a plural."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def key_of(message: Message) -> str:
    return CONTEXT_MARK.join(filter(None, [message.context, forms_of(message.id)[0]]))


def entries_of(catalog: Catalog) -> dict[str, Message]:
    return {key_of(message): message for message in catalog if message.id}


def is_translated(message: Message) -> bool:
    return all(forms_of(message.string)) and not message.fuzzy


def compile_folders(language: str, *folders: Path) -> Catalogue:
    """Of all their domains. A message that is not translated is left out, and so shows in English."""
    tag = TRANSLATED[language]
    catalogs = [read_file(path) for folder in folders for path in sorted(folder.glob(f"{tag}/*.po"))]
    entries = (entry for catalog in catalogs for entry in entries_of(catalog).items())
    messages = {key: forms_of(message.string) for key, message in entries if is_translated(message)}
    return Catalogue(
        language, get_group_symbol(tag), list(map(c2py(catalogs[0].plural_expr), range(200))), messages
    )
