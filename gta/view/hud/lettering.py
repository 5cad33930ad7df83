"""Turns text into an image, in one of the game's fonts."""

import unicodedata
from typing import Final

import numpy as np
from numpy.typing import NDArray

from gta.formats.font import read_font
from gta.platform import GameFiles
from gta.view.hud.screen import Image, image_of

# A text font's glyphs, in order. The smaller ones stop after the capitals with accents.
LETTERS: Final = bytes(range(0x21, 0x80)).decode() + "ÀÁÂÄÆÇÈÉÊËÌÍÎÏÒÓÔÖÙÚÛÜßàáâäæçèéêëìíîïòóôöùúûü"
DIGITS: Final = "0123456789x"
# In pixels: far more than a screen, and within what the rasteriser takes.
WIDEST_LINE: Final = 16384
SPELT_OUT: Final = {"œ": "oe", "Œ": "OE", "\u2019": "'"}
MOST_REMEMBERED: Final = 64


class Lettering:
    """A font that the copy lacks writes nothing. Some fonts have only `capitals`."""

    def __init__(self, files: GameFiles, name: str, letters: str = LETTERS, capitals: bool = False) -> None:
        self.height = 0
        self._capitals = capitals
        self._glyphs: dict[str, NDArray[np.uint8]] = {}
        self._written: dict[str, Image | None] = {}
        if name in files:
            font = read_font(name, files[name])
            self.height = font.height
            for letter, glyph in zip(letters, font.glyphs, strict=False):
                if glyph.any():
                    self._glyphs[letter] = glyph
                if letter == "n":
                    self._glyphs[" "] = np.zeros_like(glyph)

    def write(self, text: str) -> Image | None:
        """None if it would show nothing."""
        if text not in self._written:
            if len(self._written) >= MOST_REMEMBERED:
                self._written.clear()
            letters = self._spelt(text.strip())
            glyphs = [self._glyphs[letter] for letter in letters]
            self._written[text] = image_of(np.hstack(glyphs)[:, :WIDEST_LINE]) if letters.strip() else None
        return self._written[text]

    def width(self, text: str) -> int:
        return sum([self._glyphs[letter].shape[1] for letter in self._spelt(text)])

    def wrap(self, text: str, width: int) -> list[str]:
        """Breaks between words, and at each `@`."""
        lines: list[str] = []
        for paragraph in text.split("@"):
            line, room = "", width
            for word in paragraph.split():
                if line and self.width(word) > room:
                    lines.append(line.rstrip())
                    line, room = "", width
                line, room = f"{line}{word} ", room - self.width(f"{word} ")
            lines.append(line.rstrip())
        return lines

    def _spelt(self, text: str) -> str:
        return "".join([self._spelling(letter) for letter in text])

    def _spelling(self, letter: str) -> str:
        """A letter that the font lacks loses its accent, or else leaves a gap."""
        if self._capitals and letter != "ß":
            letter = letter.upper()
        for spelling in (letter, SPELT_OUT.get(letter, letter), unicodedata.normalize("NFKD", letter)[0], " "):
            if all(each in self._glyphs for each in spelling):
                return spelling
        return ""
