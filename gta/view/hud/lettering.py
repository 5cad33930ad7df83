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
# In pixels: far more than a screen, and within what the rasteriser takes.
WIDEST_LINE: Final = 16384
SPELT_OUT: Final = {"œ": "oe", "Œ": "OE", "\u2019": "'"}


class Lettering:
    """A font that the copy lacks writes nothing."""

    def __init__(self, files: GameFiles, name: str) -> None:
        self._glyphs: dict[str, NDArray[np.uint8]] = {}
        if name in files:
            for letter, glyph in zip(LETTERS, read_font(name, files[name]).glyphs, strict=False):
                if glyph.any():
                    self._glyphs[letter] = glyph
        if "n" in self._glyphs:
            self._glyphs[" "] = np.zeros_like(self._glyphs["n"])

    def write(self, text: str) -> Image | None:
        """None if it would show nothing."""
        letters = "".join([self._spelling(letter) for letter in text.strip()])
        glyphs = [self._glyphs[letter] for letter in letters]
        return image_of(np.hstack(glyphs)[:, :WIDEST_LINE]) if letters.strip() else None

    def _spelling(self, letter: str) -> str:
        """A letter that the font lacks loses its accent, or else leaves a gap."""
        for spelling in (letter, SPELT_OUT.get(letter, letter), unicodedata.normalize("NFKD", letter)[0], " "):
            if all(each in self._glyphs for each in spelling):
                return spelling
        return ""
