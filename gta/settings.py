"""What the player has chosen. The options menu and the page's settings screen edit this one record."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Final

RECORD: Final = "settings"
VERSION: Final = 2

ENGLISH: Final = "english"
ALTERNATIVE_ENGLISH: Final = "special"
LANGUAGES: Final = {"en": ENGLISH, "fr": "french", "de": "german", "it": "italian"}
LOUDEST: Final = 7
SWITCH: Final = (False, True)
# The traffic that the city's profile names.
CITY_TRAFFIC: Final = "city"

# The values that each setting takes, in the order in which a menu steps through them.
CHOICES: Final[dict[str, tuple[str | int, ...]]] = {
    "language": (ENGLISH, ALTERNATIVE_ENGLISH, "french", "german", "italian"),
    "text_speed": (1, 2, 3),
    "constant_music": SWITCH,
    "eight_bit": SWITCH,
    "sound_volume": tuple(range(LOUDEST + 1)),
    "music_volume": tuple(range(LOUDEST + 1)),
    "transparency": SWITCH,
    "look": ("smooth", "classic"),
    "resolution": (0, 480, 720, 1080, 1440),
    "upscaler": ("none", "scale2x", "scale4x", "xbr", "xbr4"),
    "calm_camera": SWITCH,
    "minimap": SWITCH,
    "traffic": (CITY_TRAFFIC, "original", "busy"),
}

# What the Classic look ignores. Skins are stored apart from the settings.
SMOOTH_ONLY: Final = ("resolution", "upscaler", "skins")


@dataclass
class Settings:
    """`language` names a text file. `resolution` is in lines, and 0 adapts to the machine's speed.

    `constant_music` plays the tracks in turn, in a car or not. `eight_bit` mixes as the original did: to 8 bits,
    and with no filter.
    """

    language: str = ENGLISH
    text_speed: int = 2
    constant_music: bool = False
    eight_bit: bool = False
    sound_volume: int = 4
    music_volume: int = 6
    transparency: bool = True
    look: str = "smooth"
    resolution: int = 0
    upscaler: str = "none"
    calm_camera: bool = False
    minimap: bool = True
    traffic: str = CITY_TRAFFIC

    def update(self, record: bytes | str) -> None:
        """Takes each setting that the JSON has a usable value for, and keeps the others."""
        try:
            values = json.loads(record)
        except ValueError, RecursionError:
            return
        # Version 1 stored the minimap as off, its default then, along with any other setting that was changed.
        if isinstance(values, dict) and values.get("version") == 1:
            values.pop("minimap", None)
        for name, choices in CHOICES.items():
            if isinstance(values, dict) and values.get(name) in choices:
                setattr(self, name, choices[choices.index(values[name])])

    def disabled(self) -> tuple[str, ...]:
        """What would change nothing in this look."""
        return SMOOTH_ONLY if self.look == "classic" else ()

    def to_json(self) -> str:
        return json.dumps({"version": VERSION, **asdict(self)})


def language_for(tags: Sequence[str]) -> str:
    """The first of the browser's languages, such as `fr-CA`, that the game has."""
    spoken = [LANGUAGES.get(tag.partition("-")[0].lower()) for tag in tags]
    return next((language for language in spoken if language), ENGLISH)
