import json

import pytest

from gta.formats.errors import DataError
from gta.formats.text import read_text, write_text
from gta.formats.translations import amended_texts
from gta.modding.packing import pack

COPY = {
    "ENGLISH.FXT": write_text({"1001": "Hello", "1002": "Bye", "quit": "Quit"}),
    "FRENCH.FXT": write_text({"1001": "Salut", "1002": "Adieu", "quit": "Quitter"}),
    "GERMAN.FXT": write_text({"1001": "Hallo", "1002": "Tschüss", "quit": "Ende"}),
}


def shown(**languages):
    packed = pack({f"mod/{name}.json": json.dumps(texts).encode() for name, texts in languages.items()}, COPY)
    return {name: read_text(name, data) for name, data in (COPY | packed | amended_texts([COPY, packed])).items()}


def test_a_changed_line_shows_in_every_language_that_does_not_translate_it():
    assert shown(english={"1001": "Oi", "2000": "New"}, french={"2000": "Neuf"}) == {
        "ENGLISH.FXT": {"1001": "Oi", "1002": "Bye", "quit": "Quit", "2000": "New"},
        "FRENCH.FXT": {"1001": "Oi", "1002": "Adieu", "quit": "Quitter", "2000": "Neuf"},
        "GERMAN.FXT": {"1001": "Oi", "1002": "Tschüss", "quit": "Ende", "2000": "New"},
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_is_taken_as_editors_save_it(encoding):
    packed = pack({"Text\\English.JSON": '{\r\n"1001": "Café"\r\n}\r\n'.encode(encoding)}, COPY)
    assert read_text("", packed["ENGLISH.FXT"])["1001"] == "Café"


def test_a_separate_accent_joins_its_letter():
    assert shown(english={"1001": "Cafe\u0301"})["GERMAN.FXT"]["1001"] == "Caf\xe9"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'{\n"1": "a"\n"2": "b"}', "line 3, column 1: not JSON"),
        (b'{\n"1": "caf\xe9"}', "line 2: it has a character that is not UTF-8"),
        (b'{"1": 5}', "1: expected text, in quotes, not 5"),
        (b'{"1": "a", "1": "b"}', '"1" is there twice'),
        (b'{"[1]": "a"}', "a key cannot be empty"),
        (b"[]", "expected an object"),
    ],
)
def test_a_mistake_is_named_with_its_place(data, message):
    with pytest.raises(DataError, match=f"^english.json: .*{message}"):
        pack({"english.json": data}, COPY)
