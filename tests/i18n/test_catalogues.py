"""The PO files hold all that the source says to players, in every language."""

import re
from pathlib import Path

import pytest

from gta.i18n import catalogue
from gta.i18n.domains import faults, source_files, update
from gta.i18n.extraction import strings_in

ROOT = Path(__file__).parents[2]

# Where words for players are written.
WATCHED = re.compile(
    r"web/(page|storage|python|import|game)/|web/net/problems|importer/"
    r"|gta/(screens|multiplayer|view/hud|view/atlas|play|replays|saves/file)"
    r"|gta/(host/browser|host/skins/files|freeport/story)"
)
# The command line, the warnings about a script's lines, and tables of keys.
IN_ENGLISH = re.compile(r".*/(__init__|words|finding|sources|unpacking|script_\w+|editions|lab|cheat_names)\.py")
# Three words in a row, or one with a capital.
WORDS = re.compile(r"(^|[\s\"}])[A-Z][a-z]{2,}\b(?![A-Z_])|(^|\s)[a-z]{2,} [a-z']+ [a-z]{2,}")
NOT_WORDS = re.compile(
    # Keys and buttons.
    r"Backspace|Comma|Control|Delete|Down|Enter|Escape"
    r"|Left|Meta|Period|Right|Shift|Slash|Space|Start|Tab|View|A B X .*"
    # Proper names.
    r"|Freeport|English.*|Deutsch|Italiano|Skin|Grand Theft Auto|@.*|Ace Axle .*"
    r"|Blenny|Dab|Gudgeon|Loach|Minnow|Skate|Tench|Wrasse|Bubba|Divine|Katie|Kivlov|Mikki|Travis|Troy|Ulrika"
    # Names in the code, and errors that the page never shows.
    r"|Content-Type|Packed-From|Files|Suspending|Score|Tea"
    r"|off the road|some of the music|only a co-op .*|wasm-gc may .*",
    re.DOTALL,
)


def test_every_message_is_translated():
    assert list(faults(ROOT)) == [], "run `python -m gta.i18n`: see docs/languages.md"


def bypasses(path):
    return [each for each in strings_in(path) if isinstance(each, str) and WORDS.search(each)]


def test_no_words_bypass_the_catalogues():
    names = [path.relative_to(ROOT).as_posix() for path in source_files(ROOT)]
    watched = [name for name in names if WATCHED.match(name) and not IN_ENGLISH.match(name)]
    found = [(name, text) for name in watched for text in bypasses(ROOT / name) if not NOT_WORDS.fullmatch(text)]
    assert found == [], "mark each with `t` or `msg`, or list it in NOT_WORDS"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.ts", 'notify(t("Fine {x}", { x: t("Too") }), "Slipped"); // Not this\nthrow new Error("Nor this");'),
        ("a.ts", 'notify(`${t("Fine {x}", { x })}Slipped`);'),
        ("a.py", '"""Not this."""\nshow(words.t("Fine {x}", x=f"{y}Slipped"))'),
    ],
)
def test_words_that_bypass_them_are_found(tmp_path, name, source):
    (tmp_path / name).write_text(source)
    assert [text[-7:] for text in bypasses(tmp_path / name)] == ["Slipped"]


@pytest.fixture
def project(tmp_path):
    (tmp_path / "web").mkdir()
    (tmp_path / "web/a.ts").write_text('t("Hello {name}", { name: tn("{count} car", "{count} cars", 2) });')
    blanks = update(tmp_path, {})
    assert blanks.keys() == {"Hello {name}", "{count} car"}
    cars = {tag: ["{count} Auto"] * len(forms) for tag, forms in blanks["{count} car"].items()}
    assert update(tmp_path, {"Hello {name}": dict.fromkeys(cars, "Hallo {name}"), "{count} car": cars}) == {}
    assert update(tmp_path, {}) == {}
    assert list(faults(tmp_path)) == []
    return tmp_path


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("a.ts", "t(", 't("New"); t(', "'New' is missing"),
        ("a.ts", '"Hello {name}"', "greeting", "'Hello {name}' is stale"),
        ("a.ts", "{count} cars", "{count} vans", "'{count} car' has other plural forms"),
        ("locales/de/page.po", "Hallo {name}", "", "'Hello {name}' is empty"),
        ("locales/de/page.po", 'msgid "Hello', '#, fuzzy\nmsgid "Hello', "'Hello {name}' is fuzzy"),
        ("locales/de/page.po", "Hallo {name}", "Hallo {Name}", "'Hello {name}' has other placeholders"),
        ("locales/de/page.po", 'msgstr[1] "{count} Auto"', "", "'{count} car' has other plural forms"),
        ("locales/de/page.po", '[1] "{count} Auto"', '[1] "Autos"', "'{count} car' has other placeholders"),
    ],
)
def test_each_fault_is_found(project, file, old, new, fault):
    path = project / "web" / file
    path.write_text(path.read_text().replace(old, new, 1))
    assert [each for each in faults(project) if "/de/" in each] == [f"web/locales/de/page.po: {fault}"]


@pytest.mark.parametrize(
    ("language", "none", "many"),
    [
        ("english", "It needs the mods A", "a save has at most 1,000 MB"),
        ("german", "Er braucht die Mods A", "Ein Spielstand hat höchstens 1.000 MB"),
        ("french", "Elle nécessite le mod A", "une sauvegarde fait au plus 1\u202f000 Mo"),
    ],
)
def test_plurals_and_numbers_follow_the_language(language, none, many):
    words = catalogue(language)
    forms = (f"It needs the mod{s} {{mods}}, in the version{s} that it was saved with" for s in ("", "s"))
    assert words.tn(*forms, 0, mods="A").startswith(none)
    assert words.t("a save has at most {limit} MB", limit=1000) == many
