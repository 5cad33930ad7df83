"""What a drop is. The page and the command line both ask here, and nothing else decides it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from gta.formats import level
from gta.formats.errors import DataError, bad_file
from gta.formats.files import kind_of, read_file
from gta.formats.progress import LAYOUTS, PROGRESS_NAME, is_progress
from gta.formats.script import MAX_MEGABYTES, SCRIPT_NAME
from gta.i18n import msg, t
from gta_importer.archives import Listing, list_members
from gta_importer.choice import EXECUTABLE, choose, ranked
from gta_importer.cues import IMAGE_SUFFIXES
from gta_importer.entries import Entry, Member, flat_name, selection_name, suffix_of
from gta_importer.leftovers import EIGHT_BIT_STYLE, left_beside
from gta_importer.limits import MAX_DATA, MAX_DATA_FILE, MAX_SNIFFED, MB
from gta_importer.names import STYLE, holds_copy, holds_mod_sources, is_paperwork, is_skin_file
from gta_importer.scripts import HEAD, find_scripts, is_script
from gta_importer.tracks import SUFFIXES, TRACK

NOT_THE_GAME = msg(
    "this is not GTA (1997), nor a mod, skin, level, save or replay for it. "
    "Choose the game's installer, an image of its CD, or the folder that holds GTADATA"
)
PROGRAM = msg(
    "it is a program, and none is run here. If it installs GTA, unpack it with 7-Zip and choose the folder"
)
# Other games have files of these names too.
COMMON_NAME = re.compile(rf"{TRACK.pattern}|\d\.WAV|MOVIE\.SMK")
# The suffix of a part of a split archive, of which only the first has a signature.
LATER_PART = re.compile(r"[A-Z]?\d+")
LEVEL_NAME = re.compile(r"WORLD.*\.JSON")
LEVEL_FIELD = re.compile(rb'(?i)"(blocks|cars|people|highscore)JSON"')
JSON_START = re.compile(rb"\W{0,99}\{")
MOST_SCRIPTS = 24


class Kind(StrEnum):
    """`GAME` is a copy, the rest of one or a mod: `purposes.py` tells those apart by what is stored."""

    GAME = "game"
    SKIN = "skin"
    SAVE = "save"
    REPLAY = "replay"
    LEVEL = "level"
    PROGRESS = "progress"


NO_PART = {
    Kind.SKIN: msg("it is no part of the skin"),
    Kind.SAVE: msg("it is no part of the save"),
    Kind.REPLAY: msg("it is no part of the replay"),
    Kind.LEVEL: msg("it is no part of the level"),
    Kind.PROGRESS: msg("it is no part of the progress"),
}


@dataclass
class Drop:
    """A `GAME` has `scripts`, the likeliest first. Any other kind has `files`, and says what is `left_out`."""

    kind: Kind
    name: str
    listing: Listing
    scripts: list[Member] = field(default_factory=list)
    files: list[Member] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    @cached_property
    def choices(self) -> list[str]:
        """The scripts to ask the player about. Duplicates, and a copy's backups and add-ons, are not offered."""
        if len(self.scripts) < 2 or holds_copy(self.listing.members):
            return []
        distinct: dict[int, str] = {}
        for script in self.scripts[:MOST_SCRIPTS]:
            distinct.setdefault(hash(script.head(MAX_MEGABYTES * MB)), script.path)
        return list(distinct.values()) if len(distinct) > 1 else []


def recognise(entries: Iterable[Entry]) -> Drop:
    """Raises `DataError` if unrecognised. A damaged file is classified by name, to get a specific error."""
    entries = list(entries)
    name, listing = selection_name(entries), list_members(entries)
    members = listing.members
    scripts = ranked(find_scripts(members), members)
    chosen = choose(members, next(iter(scripts), None))
    game = Drop(Kind.GAME, name, listing, scripts)
    if holds_copy(members):
        return game

    def of_kind(kind: Kind, files: list[Member]) -> Drop:
        return Drop(kind, name, listing, files=files, left_out=left_beside(listing, files, t(NO_PART[kind])))

    skin = [member for member in members if is_skin_file(member.path)]
    if any(is_script(script.head(HEAD)) for script in scripts) or _has_game_file(chosen, only_city=bool(skin)):
        return game
    if skin:
        return of_kind(Kind.SKIN, skin)
    used = {member.path for each, member in chosen.items() if each != PROGRESS_NAME}
    others = [member for member in members if member.path not in used]
    most_read = min(level.MOST_BYTES, MAX_DATA // max(len(others), 1))
    kinds = [(_kind_by_content(member, most_read), member) for member in others[:MAX_SNIFFED]]
    strangers = [member for member in others if not is_paperwork(member.path)]
    if not any(kind for kind, _ in kinds) and all(_kind_by_name(member) for member in strangers):
        kinds = [(_kind_by_name(member), member) for member in strangers[:MAX_SNIFFED]]
    for kind in Kind:
        if files := [member for each, member in kinds if each is kind]:
            return of_kind(kind, files if kind is Kind.SAVE else files[:1])
    if listing.faults and not scripts:
        raise listing.faults[0]
    if holds_mod_sources(members):
        return game
    if len(members) == 1 and suffix_of(members[0].path) == "INI":
        return Drop(Kind.GAME, name, listing, members)
    if chosen.keys() - {EXECUTABLE} and all(suffix_of(member.path) == "GRY" for member in strangers):
        return game
    raise _refusal(name, listing)


def _has_game_file(chosen: dict[str, Member], only_city: bool) -> bool:
    """Whether any file can belong only to this game. A skin's artist may keep fonts and pictures beside it."""
    names = [name for name in chosen if kind_of(name) and name != SCRIPT_NAME and not COMMON_NAME.fullmatch(name)]
    if only_city:
        names = [name for name in names if kind_of(name) == "map"]
    within_limit = sum(chosen[name].size for name in names) <= MAX_DATA
    return any(
        STYLE.fullmatch(name) or (within_limit and _is_readable(name, chosen)) for name in names[:MAX_SNIFFED]
    )


class Contents:
    """The chosen files as `GameFiles`."""

    def __init__(self, chosen: dict[str, Member]) -> None:
        self._chosen = chosen

    def __contains__(self, name: str, /) -> bool:
        return name in self._chosen

    def __getitem__(self, name: str, /) -> bytes:
        member = self._chosen[name]
        return b"".join(member.read(0)) if member.size <= MAX_DATA_FILE else b""


def _is_readable(name: str, chosen: dict[str, Member]) -> bool:
    try:
        read_file(name, Contents(chosen))
    except DataError:
        return False
    return True


def _kind_by_content(member: Member, most_read: int) -> Kind | None:
    """A level's fields may come in any order, after any others."""
    head = member.head(HEAD)
    letters = head.replace(b"\0", b"")
    if head.startswith(b"GTA-SAVE "):
        return Kind.SAVE
    if JSON_START.match(letters) or suffix_of(member.path) == "JSON":
        if b'"gta-replay"' in letters:
            return Kind.REPLAY
        return Kind.LEVEL if LEVEL_FIELD.search(member.head(most_read).replace(b"\0", b"")) else None
    return Kind.PROGRESS if member.size in LAYOUTS and is_progress(head) else None


def _kind_by_name(member: Member) -> Kind | None:
    name = flat_name(member.path)
    by_suffix = {"GTASAVE": Kind.SAVE, "REP": Kind.REPLAY, "REPLAY": Kind.REPLAY}.get(suffix_of(name))
    return Kind.LEVEL if LEVEL_NAME.fullmatch(name) else Kind.PROGRESS if name == PROGRESS_NAME else by_suffix


def _is_of_disc(member: Member) -> bool:
    return suffix_of(member.path) in (*SUFFIXES, *IMAGE_SUFFIXES)


def _refusal(name: str, listing: Listing) -> DataError:
    """A whole folder of something else is not refused for an archive that happens to be in it."""
    files = [member for member in listing.members if not is_paperwork(member.path)]
    if styles := [member for member in files if suffix_of(member.path) == "GRY"]:
        return bad_file(styles[0].path, t(EIGHT_BIT_STYLE))
    if listing.unopened and all(LATER_PART.fullmatch(suffix_of(each.path)) or _is_of_disc(each) for each in files):
        return listing.unopened[0]
    if len(files) == 1 and files[0].path == name and files[0].head(2) == b"MZ":
        return bad_file(name, t(PROGRAM))
    return bad_file(name, t(NOT_THE_GAME))
