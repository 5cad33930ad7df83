"""Finds mission scripts by their content. Modders name them after their city, and Notepad adds `.txt`."""

import re

from gta.formats.script import MAX_MEGABYTES, SCRIPT_NAME
from gta_importer.entries import Member, flat_name, suffix_of
from gta_importer.limits import MAX_SNIFFED, MB
from gta_importer.names import ORDINARY_SUFFIXES, holds_copy, is_game_data
from gta_importer.tracks import SUFFIXES

HEAD = 1 << 16
COMMENT = re.compile(rb"\{[^{}]*\}")
# A section's number, its map, and then the place of an object.
SCRIPT_START = re.compile(rb"(?i)\[ *\d+ *\][^\[]{0,400}?\.cmp\s*,[^\[(]{0,400}\( *-?\d")
READ_ME = re.compile(r"READ.?ME.*|.*\.(HTML?|RTF|MD)")


def is_script(head: bytes) -> bool:
    """UTF-16 reads as the same letters with zeros in between."""
    return bool(SCRIPT_START.search(b" ".join(COMMENT.sub(b" ", head.replace(b"\0", b"")).split())))


def find_scripts(members: list[Member]) -> list[Member]:
    """Those with the game's own name for it come first, and count whatever they hold."""
    named = [member for member in members if flat_name(member.path) == SCRIPT_NAME]
    has_copy = holds_copy(members)
    suspects = [member for member in members if _may_be_script(member, has_copy)]
    likeliest = sorted(suspects, key=lambda member: suffix_of(member.path) not in ("INI", "TXT"))[:MAX_SNIFFED]
    return named + [each for each in sorted(likeliest, key=lambda each: each.order) if is_script(each.head(HEAD))]


def _may_be_script(member: Member, beside_copy: bool) -> bool:
    suffix = suffix_of(member.path)
    if (
        is_game_data(member.path)
        or suffix in (*SUFFIXES, *ORDINARY_SUFFIXES)
        or READ_ME.fullmatch(flat_name(member.path))
    ):
        return False
    return suffix == "INI" or (not beside_copy and member.size <= MAX_MEGABYTES * MB)
