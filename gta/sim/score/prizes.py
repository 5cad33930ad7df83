"""Names the power-up that the player has picked up, and gives the ones that are the score's."""

from typing import Final

from gta.sim.combat.prizes import FRENZY
from gta.sim.combat.state import Prize
from gta.sim.deeds import Act, Deed
from gta.sim.game import Game
from gta.sim.score.notices import Channel, Voice
from gta.sim.score.points import add_life, raise_multiplier
from gta.sim.score.telling import announce, tell

WEAPON_NAMES: Final = {
    Prize.PISTOL: "pistol",
    Prize.MACHINE_GUN: "machine-gun",
    Prize.ROCKET_LAUNCHER: "rocket",
    Prize.FLAMETHROWER: "flame",
}
NAMES: Final = {
    **WEAPON_NAMES,
    Prize.SPEED: "speed+",
    Prize.BRIBE: "bribe",
    Prize.ARMOUR: "armour",
    Prize.MULTIPLIER: "multiplier+",
    Prize.JAIL_CARD: "jail-free",
    Prize.LIFE: "life+",
    Prize.LIFE_WITH_VOICE: "life+",
}


def acknowledge(game: Game, deed: Deed) -> None:
    if deed.act is Act.COLLECTED:
        _take(game, Prize(deed.victim), int(deed.force))
    elif deed.act is Act.BOMB_PRIMED:
        tell(game, Channel.ZONE, "bomb_on")


def _take(game: Game, prize: Prize, value: int) -> None:
    if prize in NAMES:
        tell(game, Channel.ZONE, NAMES[prize])
    if prize is Prize.HELP:
        tell(game, Channel.HELP, f"help{value}")
    elif prize is Prize.MULTIPLIER:
        raise_multiplier(game)
    elif prize is Prize.LIFE:
        add_life(game)
    elif prize is Prize.LIFE_WITH_VOICE:
        add_life(game)
        announce(game, Voice.EXTRA_LIFE)
    elif prize in WEAPON_NAMES and value >= FRENZY:
        announce(game, Voice.FRENZY)
