"""Turns a Tiled map and its script into a map, MISSION.INI and the names that the game shows."""

import re
from pathlib import PurePath
from typing import Final

from gta.builder.layout import STYLE
from gta.formats.citymap import write_map
from gta.formats.script import FIRST_NETWORK_SECTION, SCRIPT_NAME, Section, read_headings
from gta.formats.style import style_name
from gta.formats.text import read_text, write_text
from gta.formats.translations import ENGLISH_NAME, TEXT_NAMES
from gta.i18n import Catalogue
from gta.modding.sources import Source, Sources
from gta.modding.tiled.city import City, build_city
from gta.modding.tiled.drawing import Drawing
from gta.modding.tiled.games import deathmatch, open_city, race
from gta.modding.tiled.names import joined
from gta.modding.tiled.tileset import TILESET_NAME
from gta.platform import GameFiles

FREE_ROAM_SECTION: Final = 900
PRAISE: Final = "m22success"
MARK: Final = "{Packed from a Tiled map. The numbers from 900000 up are its objects.}\n"


def pack_city(sources: Sources, beneath: GameFiles) -> dict[str, bytes]:
    source = _only(sources, r".*\.TM[XJ]", "map")
    if source is None:
        return {}
    if style_name(STYLE) not in beneath:
        raise source.error("a Tiled city is drawn with Freeport's art, so it cannot be laid over another copy")
    sources.take(f"{TILESET_NAME}.png".upper())
    drawing = Drawing(source)
    if not re.fullmatch(r"[\w-]{1,40}", drawing.stem, re.ASCII):
        raise source.error("a script has to name it, so its name may have only 40 letters, digits, - and _")
    city = build_city(drawing)
    own = _only(sources, r".*\.MISSION", "script") or _script_beneath(beneath, city)
    text, sections = joined(own, city) if own else ("", {})
    texts = {f"mission{number}": section.title for number, section in sections.items()}
    added = _added_sections(city, sections, texts)
    texts |= {f"{STYLE:03}area{sample:03}": name for sample, name in city.district_names.items()}
    packed = {city.map_name: write_map(city.map), SCRIPT_NAME: "\n".join([text, *added, MARK]).encode()}
    # A language that the mod does not bring gets these as it does any change to the English.
    for name in TEXT_NAMES:
        if name in beneath and (name == ENGLISH_NAME or sources.peek(f"{PurePath(name).stem}.JSON")):
            packed[name] = write_text(
                _without_story(read_text(name, beneath[name])) | texts | {"city0": city.title}
            )
    return packed


def _without_story(texts: dict[str, str]) -> dict[str, str]:
    """Freeport's cut scenes tell its own plot. Each is left with one line of praise."""
    lines = [key for key in texts if re.fullmatch(r"cut\d+", key)]
    return texts | {key: texts.get(PRAISE, "") if key[4:] == "0" else "" for key in lines}


def _only(sources: Sources, pattern: str, noun: str) -> Source | None:
    found = [sources[name[0]] for name in sources.matching(pattern)]
    if len(found) > 1:
        raise found[1].error(f"a mod has one {noun}, and {found[0].path} is another")
    return found[0] if found else None


def _script_beneath(beneath: GameFiles, city: City) -> Source | None:
    """The mod's own MISSION.INI, if it has that in place of a .mission file."""
    if SCRIPT_NAME not in beneath or MARK.encode() in (data := beneath[SCRIPT_NAME]):
        return None
    names_the_map = any(each.map_name == city.written_name for each in read_headings(SCRIPT_NAME, data).values())
    return Source(SCRIPT_NAME, data) if names_the_map else None


def _added_sections(city: City, own: dict[int, Section], texts: dict[str, str]) -> list[str]:
    """The kinds of game that the author has not written. Their words are added to `texts`."""
    chapters = [each for number, each in own.items() if number < FIRST_NETWORK_SECTION and not each.free_roam]
    scripts = []
    if not chapters:
        scripts.append(open_city(city, 2 if 1 in own else 1, free_roam=False))
    elif FREE_ROAM_SECTION not in own and not any(each.free_roam for each in own.values()):
        scripts.append(open_city(city, FREE_ROAM_SECTION, free_roam=True))
    if all(number < FIRST_NETWORK_SECTION for number in own):
        scripts += filter(
            None, [deathmatch(city, FIRST_NETWORK_SECTION + 1), race(city, FIRST_NETWORK_SECTION + 2)]
        )
    for script in scripts:
        texts |= script.texts(Catalogue())
    return [script.written() for script in scripts]
