"""Turns text into an image, in one of the game's fonts."""

import re
import unicodedata
from typing import Final

import numpy as np
from numpy.typing import NDArray

from gta.formats.font import read_font
from gta.platform import GameFiles
from gta.view.flat.image import Image, Ink
from gta.view.skins.names import first_code, glyph_name

# A text font's glyphs, in order. The smaller ones stop after the capitals with accents.
LETTERS: Final = bytes(range(0x21, 0x80)).decode() + "ÀÁÂÄÆÇÈÉÊËÌÍÎÏÒÓÔÖÙÚÛÜßàáâäæçèéêëìíîïòóôöùúûü"
DIGITS: Final = "0123456789x"
# In pixels: far more than a screen, and within what `gta_ext.flat` takes.
WIDEST_LINE: Final = 16384
SPELT_OUT: Final = {"œ": "oe", "Œ": "OE", "\u2019": "'"}
MOST_REMEMBERED: Final = 128
# French keeps its punctuation and its thousands with no-break spaces.
WORD: Final = re.compile(r"[\S\xa0\u202f]+")


class Lettering:
    """A font that the copy lacks writes nothing. Some fonts have only `capitals`."""

    def __init__(self, files: GameFiles, name: str, letters: str = LETTERS, capitals: bool = False) -> None:
        self.height = 0
        self._name = name
        self._letters = letters
        self._capitals = capitals
        self._ink = Ink(np.zeros((256, 3), np.uint8))
        self._glyphs: dict[str, NDArray[np.uint8]] = {}
        self._painted: dict[tuple[str, Ink], Image] = {}
        self._written: dict[tuple[str, Ink], Image | None] = {}
        self._widths: dict[str, int] = {}
        if name in files:
            font = read_font(name, files[name])
            self.height, self._ink = font.height, Ink(font.palette)
            for letter, glyph in zip(letters, font.glyphs, strict=False):
                if glyph.any():
                    self._glyphs[letter] = glyph
                if letter == "n":
                    self._glyphs[" "] = np.zeros_like(glyph)

    def whiten(self) -> None:
        """Its own colours become greys, of which the brightest is white. Call it before writing."""
        light = self._ink.table[:, :3].max(axis=1).astype(np.int32)
        brightest = max([int(light[glyph[glyph > 0]].max(initial=1)) for glyph in self._glyphs.values()], default=1)
        self._ink = Ink(np.minimum(light * 255 // brightest, 255).astype(np.uint8)[:, None])

    def write(self, text: str, ink: Ink | None = None) -> Image | None:
        """None if it would show nothing. With no `ink`, it is in the font's own colours."""
        key = (text, self._ink if ink is None else ink)
        if key not in self._written:
            if len(self._written) >= MOST_REMEMBERED:
                self._written.clear()
            letters = self._spelt(text.strip())
            self._written[key] = self._line(letters, key[1]) if letters.strip() else None
        return self._written[key]

    def _line(self, letters: str, ink: Ink) -> Image:
        parts: list[Image] = []
        room = WIDEST_LINE
        for letter in letters:
            glyph = self._glyph(letter, ink)
            room -= glyph.width
            if room < 0:
                break
            parts.append(glyph)
        line = ink.paint(np.hstack([self._glyphs[letter] for letter in letters[: len(parts)]]))
        line.parts = parts
        return line

    def _glyph(self, letter: str, ink: Ink) -> Image:
        if (letter, ink) not in self._painted:
            name = glyph_name(self._name, first_code(self._name) + self._letters.find(letter))
            self._painted[letter, ink] = ink.paint(self._glyphs[letter], "" if letter == " " else name)
        return self._painted[letter, ink]

    def width(self, text: str) -> int:
        if text not in self._widths:
            if len(self._widths) >= MOST_REMEMBERED:
                self._widths.clear()
            self._widths[text] = sum([self._glyphs[letter].shape[1] for letter in self._spelt(text)])
        return self._widths[text]

    def is_legible(self, text: str) -> bool:
        """Whether any of it would show as more than a gap or a question mark."""
        return bool(self._spelt(text).strip(" ?"))

    def wrap(self, text: str, width: int) -> list[str]:
        """Breaks between words, and at each `@`."""
        lines: list[str] = []
        for paragraph in text.split("@"):
            line, room = "", width
            for word in WORD.findall(paragraph):
                if line and self.width(word) > room:
                    lines.append(line.rstrip())
                    line, room = "", width
                line, room = f"{line}{word} ", room - self.width(f"{word} ")
            lines.append(line.rstrip())
        return lines

    def _spelt(self, text: str) -> str:
        return "".join([self._spelling(letter) for letter in text])

    def _spelling(self, letter: str) -> str:
        """A letter that the font lacks loses its accent, or else is a question mark. Other signs leave a gap."""
        if self._capitals and letter != "ß":
            letter = letter.upper()
        bare, unknown = unicodedata.normalize("NFKD", letter)[0], "?" if letter.isalpha() else " "
        for spelling in (letter, SPELT_OUT.get(letter, letter), bare, unknown, " "):
            if all(each in self._glyphs for each in spelling):
                return spelling
        return ""
