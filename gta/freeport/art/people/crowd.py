"""The sprites of civilians and officers, and what they wear."""

from typing import Final

from gta.builder.numbers import Outfit
from gta.freeport.art.cel import Cel, dyed, finish, trimmed
from gta.freeport.art.palette import Pixels
from gta.freeport.art.people.figure import Dye, figure
from gta.freeport.art.people.poses import poses
from gta.view.peds import OFFICER, OFFICER_EXTRAS, STANDING

REMAPS: Final = 64
FAIR, TAN, BROWN, DARK = 0xF0B898, 0xD89868, 0xA86C44, 0x744830
BLACK, CHESTNUT, BLOND, GINGER, SILVER = 0x2C2830, 0x6C4024, 0xE4C064, 0xC05C24, 0xC4C4C8
DENIM, KHAKI, CHARCOAL, NAVY, LINEN = 0x40609C, 0xA89468, 0x40424C, 0x283460, 0xE8E6DC

# Shirt, trousers, hair (or cap) and skin. Only the player wears yellow.
PLAYER: Final = (0xFFD21E, DENIM, CHESTNUT, TAN)
UNIFORM: Final = (0x3C78E8, NAVY, 0x24306C, FAIR)
CLOTHES: Final = {
    1: (0xC83C38, DENIM, CHESTNUT, FAIR),
    2: (0x48A058, KHAKI, BLACK, DARK),
    3: (LINEN, DENIM, GINGER, FAIR),
    4: (0x8C5CC0, CHARCOAL, BLOND, FAIR),
    5: (0x38A8B0, LINEN, BLACK, BROWN),
    6: (0xE870A0, DENIM, BLACK, TAN),
    7: (0x8A6240, CHARCOAL, SILVER, FAIR),
    8: (0x68788C, CHARCOAL, CHESTNUT, TAN),
    9: (0x90C0E8, KHAKI, CHESTNUT, BROWN),
    10: (0x882C48, CHARCOAL, BLOND, FAIR),
    11: (0x98B848, DENIM, BLACK, TAN),
    Outfit.PLAYER: PLAYER,
    13: (0xE88868, NAVY, BLACK, DARK),
    14: (0x2C6850, KHAKI, GINGER, FAIR),
    15: (0xD8C098, CHESTNUT, BLACK, BROWN),
    16: (CHARCOAL, DENIM, BLOND, TAN),
    17: (LINEN, CHARCOAL, BLACK, DARK),
    18: (0xB8A0E0, NAVY, SILVER, BROWN),
    Outfit.ROBES: (0xF88018, 0xF88018, TAN, TAN),
    Outfit.LEATHERS: (BLACK, BLACK, 0xC82828, FAIR),
    Outfit.MEDIC: (0xF0F4F0, 0x30A070, 0x30B078, BROWN),
    Outfit.DARK_SUIT: (0x30323E, 0x30323E, CHESTNUT, FAIR),
    Outfit.WHITE_SUIT: (0xF8F6EE, 0xF8F6EE, SILVER, TAN),
    Outfit.OVERALLS: (DENIM, DENIM, 0xF8A020, BROWN),
    Outfit.RED_GANG: (0xE82020, BLACK, 0x981820, TAN),
    Outfit.GREEN_GANG: (0x28C840, BLACK, 0x187830, FAIR),
    Outfit.PURPLE_GANG: (0xA030E0, BLACK, 0x582088, DARK),
    Outfit.PRISONER: (0xF86820, 0xF86820, BLACK, FAIR),
    Outfit.SOLDIER: (0x687A40, 0x586438, 0x48562C, TAN),
}


def people() -> list[Cel]:
    """A number that the game never asks for shows someone standing."""
    posed = poses()

    def cast(numbers: list[int], officer: bool) -> list[Cel]:
        palette = dyed(UNIFORM if officer else PLAYER)
        cels = {
            number: trimmed(Cel(finish(figure(posed[number], officer), len(Dye)), palette))
            for number in numbers
            if number in posed
        }
        return [cels.get(number, cels[STANDING]) for number in numbers]

    return cast([*range(OFFICER)], False) + cast([*range(STANDING + 1), *OFFICER_EXTRAS], True)


def outfits() -> list[Pixels]:
    """From remap 1 on. Those with no clothes of their own borrow a passer-by's."""
    return [dyed(CLOTHES.get(remap, CLOTHES[1 + remap % 11])) for remap in range(1, REMAPS + 1)]
