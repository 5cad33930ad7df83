"""Damaged translations: a mod's text over a copy's, and a translator's PO file."""

import pytest
from hypothesis import strategies as st

from gta.formats.errors import DataError
from gta.formats.text import read_text, write_text
from gta.formats.translations import TEXT_NAMES, amended_texts
from gta.i18n import LOCALES
from gta.i18n.po_files import compile_folders
from tests.fuzz.damage import damaged

pytestmark = pytest.mark.long
PO_WORDS = ['"', "\n", "\\", "msgid ", 'msgstr ""', "msgstr[7] ", "msgctxt ", "#, fuzzy\n", "#~ ", "{", "é", " "]


def test_a_mod_s_text_over_translations(survives):
    copy = {name: write_text({"1": name, "2": "Même"}) for name in TEXT_NAMES}

    def use(mod):
        amended = amended_texts([copy, mod | {"MISSION.INI": b""}])
        if not amended:
            raise DataError("it changes nothing")
        for name, data in amended.items():
            try:
                assert {"1", "2"} <= set(read_text(name, data))
            except DataError as error:
                pytest.fail(f"it was amended, but does not read: {error}")

    texts = damaged(write_text({"1": "Fetch the van", "3": "Déjà vu"}))
    survives(st.dictionaries(st.sampled_from(TEXT_NAMES), texts, min_size=1, max_size=2), use)


def test_a_po_file(survives, tmp_path):
    """Only the build reads one, so any error will do that names the file."""
    header, *entries = (LOCALES / "fr/game.po").read_text().split("\n\n")
    text = "\n\n".join([*entries[:6], *[each for each in entries if "msgid_plural" in each][:2]])
    (tmp_path / "fr").mkdir()

    def use(edit):
        at, dropped, words = edit
        (tmp_path / "fr/game.po").write_text(f"{header}\n\n{text[:at]}{words}{text[at + dropped :]}")
        try:
            catalogue = compile_folders("french", tmp_path)
        except ValueError as error:
            if "game.po is damaged" not in str(error):
                raise
            raise DataError("it is damaged") from error
        assert all(forms and all(forms) for forms in catalogue.messages.values())

    words = st.lists(st.sampled_from(PO_WORDS), max_size=3).map("".join)
    survives(st.tuples(st.sampled_from(range(len(text))), st.integers(0, 9), words), use, 0.5)
