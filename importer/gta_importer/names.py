"""What a file's name alone says about it."""

import re
from collections.abc import Iterable

from gta.formats.picture import picture_size
from gta.formats.script import SCRIPT_NAME
from gta_importer.entries import Member, flat_name, is_litter, path_parts, suffix_of

STYLE = re.compile(r"STYLE\d{3}\.G24")
BANK = re.compile(r"LEVEL\d{3}\.SDT")
GAME_DATA = re.compile(
    r"MISSION\.INI | .+\.(CMP|FXT|FON) | STYLE\d{3}\.G24 | (LEVEL\d{3}|VOCALCOM|MISBRIEF)\.(SDT|RAW)"
    r"| \d\.WAV | MOVIE\.SMK | PLAYER_A\.DAT",
    re.VERBOSE | re.DOTALL,
)
# Files that often come with a mod or a ripped CD, and do not suggest another game.
PAPERWORK = re.compile(
    r".*\.(TXT|MD|NFO|DIZ|HTML?|RTF|DOCX?|PDF|URL|JPE?G|PNG|GIF|BMP|LOG|TSX|TSJ|TILED-\w+|M3U8?|CUE|SFV|MD5|ACCURIP)"
    r"| READ\.?ME | LICEN[CS]E | COPYING | DESKTOP\.INI | THUMBS\.DB | \.DS_STORE | \.GIT\w+",
    re.VERBOSE | re.DOTALL,
)
SKIN_FILE = re.compile(
    r"(?i)(^|/)(skin\.ini|(style\d+/(side|lid|aux|sprite)|font/\w+)/\d\w*\.png|pictures/(f_|cut)\w+\.png)\Z"
)
ORDINARY_SUFFIXES = ("JSON", "PNG", "WAV", "TMX", "TMJ", "MISSION")
# These are JSON too, but the game reads them as they are.
NOT_ORDINARY = ("TABLES.JSON", "WORLD.JSON")
# Ordinary files whose names say that they are meant for this game.
MOD_SOURCE = re.compile(
    r".+\.(TMX|TMJ|MISSION|LAYOUT\.JSON) | (LEVEL\d{3}|VOCALCOM|MISBRIEF)-\d+\.WAV"
    r"| (ENGLISH|FRENCH|GERMAN|ITALIAN|SPECIAL|MISSION|NYC|SANB|MIAMI|FREEPORT|STYLE\d{3})\.JSON"
    r"| (STYLE\d{3}-.+|\w+-GLYPH-\d+|F_\w+|CUT\d\d?|(BIG|SUB|SCORE|EXPSCOR|PAGER|STREET|MISSMUL)\d)\.PNG",
    re.VERBOSE,
)
# Among a mod's files, an ordinary one goes by its path after this mark. No game file's name has it.
ORDINARY_MARK = "/"


def is_game_data(path: str) -> bool:
    name = flat_name(path)
    return bool(GAME_DATA.fullmatch(name) or picture_size(name))


def is_ordinary(path: str) -> bool:
    """Whether a packer may want it. Hidden files and folders, the music and a movie's frames are left alone."""
    name = flat_name(path)
    stem = name.rpartition(".")[0]
    if is_litter(path) or name.startswith(".") or any(part.startswith(".") for part in path_parts(path)[1:-1]):
        return False
    is_music = suffix_of(name) == "WAV" and stem.startswith("TRACK")
    is_frame = suffix_of(name) == "PNG" and stem.isdigit()
    return suffix_of(name) in ORDINARY_SUFFIXES and name not in NOT_ORDINARY and not is_music and not is_frame


def holds_mod_sources(members: Iterable[Member]) -> bool:
    paths = (member.path for member in members)
    return any(
        MOD_SOURCE.fullmatch(flat_name(path)) and is_ordinary(path) and not is_skin_file(path) for path in paths
    )


def is_paperwork(path: str) -> bool:
    return bool(PAPERWORK.fullmatch(flat_name(path)))


def is_skin_file(path: str) -> bool:
    return bool(SKIN_FILE.search(path.replace("\\", "/")))


def holds_copy(members: Iterable[Member]) -> bool:
    """Whether there is a script, a style and a sound bank. Few mods have all three."""
    names = {flat_name(member.path) for member in members}
    return SCRIPT_NAME in names and any(map(STYLE.fullmatch, names)) and any(map(BANK.fullmatch, names))
