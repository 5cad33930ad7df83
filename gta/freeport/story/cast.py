"""Names for the numbers that a script gives to clothes, behaviours and bombs."""

from typing import Final

from gta.builder.numbers import Outfit
from gta.sim.script.spawning import FIRST_CLOTHES, LAST_CLOTHES, clothes_numbered

_CLOTHES: Final = {clothes_numbered(number): number for number in range(FIRST_CLOTHES, LAST_CLOTHES + 1)}
DARK_SUIT: Final = _CLOTHES[Outfit.DARK_SUIT]
WHITE_SUIT: Final = _CLOTHES[Outfit.WHITE_SUIT]
OVERALLS: Final = _CLOTHES[Outfit.OVERALLS]
RED_GANG: Final = _CLOTHES[Outfit.RED_GANG]
SOLDIER: Final = _CLOTHES[Outfit.SOLDIER]
PRISONER: Final = _CLOTHES[Outfit.PRISONER]
ROBES: Final = _CLOTHES[Outfit.ROBES]
PURPLE_GANG: Final = _CLOTHES[Outfit.PURPLE_GANG]

STANDS: Final = 0
WARY: Final = 1
DRIVES_OFF: Final = 2
FLEES: Final = 7
FOLLOWS: Final = 5
SHOOTS_AT_A_CAR: Final = 12
SHOOTS_BADLY: Final = 21
SHOOTS_WELL: Final = 22
CHASES_BADLY: Final = 24
CHASES_WELL: Final = 25
FRIEND: Final = 11

TIME_BOMB: Final = 1
FRAGILE_BOMB: Final = 4
