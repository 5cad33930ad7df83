"""Joins an author's script to the city. Every line stays where it was, so that warnings name the right one."""

import re
from difflib import get_close_matches
from typing import Final

from gta.builder.blocks import STREET
from gta.builder.script import Location, ScriptWriter, level_of
from gta.formats.script import (
    FIRST_NETWORK_SECTION,
    HEADING,
    SECTION_START,
    SETTINGS,
    Section,
    read_script,
    script_text,
)
from gta.modding.sources import Source
from gta.modding.tiled.city import City
from gta.modding.tiled.games import CORNERS, furnish

# The city's objects and labels are numbered from here.
FIRST_NUMBER: Final = 900_000
NAME: Final = re.compile(
    r"\( *@(?P<place>\w+) *\)(?=\s*+(?P<type>\w*))|@(?P<name>\w*)(?:\.(?P<part>\w*))?",
)
END_OF_OBJECTS: Final = re.compile(r"^ *-\d+(?= *$| +\d* *[A-Za-z_])", re.MULTILINE)


def joined(source: Source, city: City) -> tuple[str, dict[int, Section]]:
    """The script with the names replaced and the objects declared, and the sections as they were written."""
    in_heading = rf"(?i)(,\s*){re.escape(city.written_name)}(?=\s*,)"
    text = re.sub(in_heading, rf"\g<1>{city.map_name}", _resolved(source, city))
    sections = read_script(source.path, text.encode())
    if not any(section.map_name == city.map_name for section in sections.values()):
        raise source.error(f"no section's heading names the map, which is {city.written_name.lower()}")
    parts, pending = SECTION_START.split(text), dict(sections)
    for at in range(1, len(parts), 2):
        section = pending.pop(int(parts[at]), None) if parts[at + 1].strip() else None
        if section and section.map_name == city.map_name:
            parts[at + 1] = _furnished(source, city, section, parts[at + 1])
        parts[at] = f"[{parts[at]}]"
    return "".join(parts), sections


def _writer() -> ScriptWriter:
    return ScriptWriter(0, "", "", first=FIRST_NUMBER)


def _resolved(source: Source, city: City) -> str:
    text, numbers = script_text(source.data), furnish(_writer(), city, 0)
    places = {thing.key: spot for thing, spot in city.things if thing.name}

    def meaning(found: re.Match[str]) -> str:
        name, part = (found["place"] or found["name"]).lower(), found["part"]
        if name not in places:
            hint = "".join(f". Did you mean @{each}?" for each in get_close_matches(name, list(places), 1))
            cause = f'the map has no object called "{name}"{hint}'
        elif found["place"]:
            return places[name].written(level_of(found["type"].upper(), places[name]))
        elif part in (None, "heading", "face"):
            return str(getattr(places[name], part) if part else numbers[name])
        else:
            cause = f"@{name} has a .heading and a .face, but no .{part}"
        raise source.error(f"line {text.count('\n', 0, found.start()) + 1}: {cause}")

    return NAME.sub(meaning, text)


def _furnished(source: Source, city: City, section: Section, body: str) -> str:
    """The objects go on the line of the six numbers, and the commands on that of the -1 which ends the objects."""
    numbered = [(each.number, each.line) for each in section.objects]
    for number, line in numbered + [(each.label, each.line) for each in section.commands]:
        if number >= FIRST_NUMBER:
            raise source.error(f"line {line}: the numbers from {FIRST_NUMBER:,} up belong to the map's objects")
    script, players = _writer(), len(CORNERS) if section.number >= FIRST_NETWORK_SECTION else 1
    furnish(script, city, 0 if any(each.kind in ("PLAYER", "DRIVER") for each in section.objects) else players)
    if all(each.kind != "MISSION_TOTAL" for each in section.objects):
        jobs = sum(each.name == "MISSION_END" for each in section.commands)
        script.put("MISSION_TOTAL", Location(0, 0, STREET), True, count=jobs)
    heading = HEADING.match(body)
    settings = SETTINGS.match(body, heading.end()) if heading else None
    end = END_OF_OBJECTS.search(body, settings.end()) if settings else None
    if settings is None or end is None:
        raise source.error(f"section {section.number}: the -1 that ends its objects needs a line of its own")
    objects, commands = script.entries()
    return " ".join(
        [body[: settings.end()], *objects, body[settings.end() : end.end()], *commands, body[end.end() :]]
    )
