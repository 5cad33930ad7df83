"""What is wrong with a section of a script that can be read: unknown words, and references that lead nowhere."""

from gta.formats.keywords import COMMANDS, OBJECT_TYPES
from gta.formats.script import Section


def mistakes_in(section: Section) -> list[str]:
    """A message for each, in the order of the file."""
    numbers = {each.number for each in section.objects}
    labels = {each.label for each in section.commands}
    lines = [(each.line, each.kind, each.values, OBJECT_TYPES, "type of object") for each in section.objects]
    lines += [(each.line, each.name, each.values, COMMANDS, "command") for each in section.commands]
    found = []
    for line, word, values, known, sort in lines:
        if word not in known:
            found.append(f"line {line}: {word} is not a {sort}")
        for meaning, value in zip(known.get(word, []), values, strict=False):
            if meaning[0] == ">" and value > 0 and value not in labels:
                found.append(f"line {line}: {word} leads to label {value}, which does not exist")
            elif (meaning[0] == "@" or (meaning[0] == "?" and value > 0)) and value not in numbers:
                found.append(f"line {line}: {word} names object {value}, which does not exist")
    return list(dict.fromkeys(found))
