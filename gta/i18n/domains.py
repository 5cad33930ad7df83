"""Which source files feed which PO file, and keeping the two in step. Paths are from the checkout's root."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from babel.messages import Catalog, Message

from gta.i18n import TRANSLATED
from gta.i18n.extraction import strings_in
from gta.i18n.po_files import entries_of, file_text, forms_of, is_translated, key_of, read_file

# A named one, or a blank that the game's own text format fills.
PLACEHOLDER: Final = re.compile(r"\{[^{}]*\}?|\}|%[ds]")

# New translations: by English and then by tag, with a list for a plural.
type Additions = Mapping[str, Mapping[str, str | list[str]]]


@dataclass(frozen=True)
class Domain:
    folder: str
    name: str
    sources: tuple[str, ...]

    def path(self, root: Path, tag: str) -> Path:
        return root / self.folder / tag / f"{self.name}.po"


# Each group is compiled into one catalogue. A message that several of its domains use is in the first of them.
GROUPS: Final = {
    "web": (
        Domain("web/locales", "page", ("site/index.html", "web/**/*.ts")),
        Domain("web/locales", "multiplayer", ("web/page/multiplayer/**/*.ts", "web/net/**/*.ts")),
    ),
    "python": (
        Domain("gta/locales", "game", ("gta/**/*.py",)),
        Domain("importer/locales", "importer", ("importer/**/*.py", "gta/host/skins/*.py")),
    ),
    "freeport": (
        Domain("gta/freeport/locales", "freeport", ("gta/freeport/**/*.py",)),
        Domain("gta/freeport/locales", "chapter1", ("gta/freeport/story/chapter1/*.py",)),
        Domain("gta/freeport/locales", "chapter2", ("gta/freeport/story/chapter2/*.py",)),
        Domain(
            "gta/freeport/locales",
            "pastimes",
            ("gta/freeport/story/pastimes/*.py", "gta/freeport/story/free_roam.py"),
        ),
        Domain("gta/freeport/locales", "chapter3", ("gta/freeport/story/chapter3/*.py",)),
        Domain("gta/freeport/locales", "chapter4", ("gta/freeport/story/chapter4/*.py",)),
    ),
}


def source_files(root: Path) -> dict[Path, Domain]:
    """A file belongs to the last domain that names it."""
    domains = (domain for group in GROUPS.values() for domain in group)
    return {path: domain for domain in domains for pattern in domain.sources for path in sorted(root.glob(pattern))}


def _wanted(root: Path) -> dict[Domain, dict[str, Message]]:
    used: dict[Domain, dict[str, Message]] = {domain: {} for group in GROUPS.values() for domain in group}
    for path, domain in source_files(root).items():
        # Most of the rules have no message, and parsing them all would take seconds.
        if path.suffix != ".py" or re.search(r"\b(t|tn|msg)\(", path.read_text(encoding="utf-8")):
            used[domain] |= {key_of(each): each for each in strings_in(path) if isinstance(each, Message)}
    for group in GROUPS.values():
        for place, domain in enumerate(group):
            earlier = {key for other in group[:place] for key in used[other]}
            used[domain] = {key: message for key, message in used[domain].items() if key not in earlier}
    return used


def update(root: Path, additions: Additions) -> Additions:
    """Rewrites every PO file from the source. Returns blanks, in the form of `additions`, for what is missing."""
    wanted = _wanted(root)
    blanks: dict[str, dict[str, str | list[str]]] = {}
    for group in GROUPS.values():
        for tag in TRANSLATED.values():
            stored = [read_file(path) for domain in group if (path := domain.path(root, tag)).exists()]
            known = {key: message for catalog in stored for key, message in entries_of(catalog).items()}
            for domain in group:
                catalog = Catalog(tag)
                if stored:
                    catalog.mime_headers = [("Plural-Forms", stored[0].plural_forms)]
                for key, source in wanted[domain].items():
                    blank = [""] * catalog.num_plurals if source.pluralizable else ""
                    entry = _entry(source, known.get(key), additions.get(key, {}).get(tag), blank)
                    catalog[entry.id] = entry
                    if not is_translated(entry):
                        blanks.setdefault(key, {})[tag] = blank
                domain.path(root, tag).parent.mkdir(parents=True, exist_ok=True)
                domain.path(root, tag).write_text(file_text(catalog), encoding="utf-8")
    return blanks


def _entry(source: Message, old: Message | None, added: str | list[str] | None, blank: str | list[str]) -> Message:
    entry = Message(source.id, blank, context=source.context, user_comments=old.user_comments if old else ())
    if any(forms_of(added)):
        entry.string = added
    elif old and forms_of(old.id) == forms_of(source.id):
        entry.string, entry.flags = old.string, entry.flags | (old.flags & {"fuzzy"})
    return entry


def faults(root: Path) -> Iterator[str]:
    """Each way in which the PO files differ from what the source needs."""
    for domain, wanted in _wanted(root).items():
        for tag in TRANSLATED.values():
            path = domain.path(root, tag)
            catalog = read_file(path) if path.exists() else Catalog(tag)
            stored = entries_of(catalog)
            for key in sorted(wanted.keys() | stored.keys()):
                if fault := _fault(wanted.get(key), stored.get(key), catalog.num_plurals):
                    yield f"{path.relative_to(root)}: {key!r} {fault}"


def _fault(source: Message | None, entry: Message | None, plurals: int) -> str | None:
    if entry is None:
        return "is missing"
    if source is None:
        return "is stale"
    english, forms = forms_of(source.id), forms_of(entry.string)
    if not any(forms):
        return "is empty"
    if entry.fuzzy:
        return "is fuzzy"
    if forms_of(entry.id) != english or len(forms) != (plurals if source.pluralizable else 1) or not all(forms):
        return "has other plural forms"
    if any(Counter(PLACEHOLDER.findall(form)) != Counter(PLACEHOLDER.findall(english[-1])) for form in forms):
        return "has other placeholders"
    return None
