"""Power-ups are put in crates, and come out when those are smashed."""

from typing import Final

from gta.sim.combat.state import PowerUp, Prize
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, NOBODY, SOUTH
from gta.sim.objects.kinds import CRATE
from gta.sim.objects.pool import add_thing, remove_thing
from gta.sim.objects.thing import Thing

# The type of object that shows each prize.
TOKENS: Final = {
    Prize.PISTOL: 78,
    Prize.MACHINE_GUN: 79,
    Prize.ROCKET_LAUNCHER: 80,
    Prize.FLAMETHROWER: 81,
    Prize.HELP: 95,
    Prize.ARMOUR: 96,
    Prize.SPEED: 97,
    Prize.JAIL_CARD: 98,
    Prize.LIFE: 99,
    Prize.LIFE_WITH_VOICE: 99,
    Prize.MULTIPLIER: 100,
    Prize.BRIBE: 101,
}


def prize_numbered(number: int) -> Prize:
    """A number that a script may use but that means no prize gives an empty crate."""
    for prize in TOKENS:
        if prize.value == number:
            return prize
    return Prize.NOTHING


def add_power_up(game: Game, prize: Prize, value: int, x: float, y: float, z: float) -> None:
    """It takes the place of any that is there. A help sign has no crate."""
    old = power_up_at(game, x, y, z)
    if old is not None:
        remove_power_up(game, old)
    power_up = PowerUp(prize, value, x, y, z)
    game.world.combat.power_ups.append(power_up)
    kinds = game.city.kinds
    if prize is not Prize.HELP and len(kinds) > CRATE and kinds[CRATE].remains != NOBODY:
        power_up.crate = add_thing(game, CRATE, x, y, z, SOUTH).id
    else:
        _reveal(game, power_up)


def power_up_at(game: Game, x: float, y: float, z: float) -> PowerUp | None:
    """One that has been put here, and has not been taken."""
    for each in game.world.combat.power_ups:
        if abs(each.x - x) < BLOCK / 2.0 and abs(each.y - y) < BLOCK / 2.0 and abs(each.z - z) < BLOCK / 2.0:
            return each
    return None


def remove_power_up(game: Game, power_up: PowerUp) -> None:
    combat = game.world.combat
    combat.power_ups = [each for each in combat.power_ups if each is not power_up]
    for number in (power_up.crate, power_up.token):
        if number != NOBODY:
            remove_thing(game, game.world.things[number])


def spill(game: Game, crate: Thing) -> bool:
    """Lets out what a crate holds. False if it holds no power-up."""
    for power_up in game.world.combat.power_ups:
        if power_up.crate == crate.id:
            _reveal(game, power_up)
            return True
    return False


def _reveal(game: Game, power_up: PowerUp) -> None:
    kind = TOKENS.get(power_up.prize, NOBODY)
    if 0 <= kind < len(game.city.kinds):
        power_up.token = add_thing(game, kind, power_up.x, power_up.y, power_up.z, SOUTH).id
    else:
        power_up.crate = NOBODY
        remove_power_up(game, power_up)
