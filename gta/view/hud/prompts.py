"""Text that names a button, in the words of the device in use."""

from typing import Final

from gta.i18n import catalogue, msg
from gta.view.display import Display
from gta.view.hud.panels import Pause

# For a host that names no buttons, and for players who share a screen.
DEFAULT_NAMES: Final = {"confirm": msg("Enter"), "back": msg("Esc"), "fire": msg("Fire"), "horn": msg("Horn")}


class Prompts:
    def __init__(self, display: Display, language: str) -> None:
        self._display, self._language = display, language

    def name_of(self, button: str) -> str:
        return self._display.button_names.get(button) or catalogue(self._language).t(DEFAULT_NAMES[button])

    def fill(self, text: str) -> str:
        """A mission's text may hold `{fire}` and `{horn}`."""
        return text.replace("{fire}", self.name_of("fire")).replace("{horn}", self.name_of("horn"))

    def under_panel(self, pause: Pause) -> list[str]:
        """The ways out of a pause. The copy's own lines are not used, since they name keys."""
        if pause is Pause.NONE:
            return []
        words, confirm = catalogue(self._language), self.name_of("confirm")
        if pause is Pause.PAUSED:
            return ["", words.t("Press {button} to play on", button=confirm)]
        return [
            words.t("Press {button} to give up", button=confirm),
            words.t("Press {button} to play on", button=self.name_of("back")),
        ]
