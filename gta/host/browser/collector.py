"""Keeps the garbage collector out of play, where it would hold up a tick and find nothing.

Play makes no cycles of references. A game that has been left is one, so garbage is collected between screens.
"""

import gc
from typing import Final

import numpy as np

from gta.screens.stage import Screen

# So many more objects than at the last collection can only be garbage. A whole game has under a quarter as many.
MOST_NEW_OBJECTS: Final = 250_000
# What a city and its textures take. Each growth of the wasm memory sets off the browser's own collector.
GAME_BYTES: Final = 54 << 20


class Collector:
    def __init__(self) -> None:
        self._screen: Screen | None = None

    def take_over(self) -> None:
        """What the imports have made lasts for ever, so no collection need go through it."""
        np.empty(GAME_BYTES, np.uint8)  # The memory grows once, now, and is not touched.
        gc.freeze()
        gc.set_threshold(MOST_NEW_OBJECTS)

    def follow(self, screen: Screen) -> None:
        """After each tick."""
        if screen is not self._screen:
            is_first, self._screen = self._screen is None, screen
            if not is_first:
                gc.collect()


collector: Final = Collector()
