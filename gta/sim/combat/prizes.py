"""The player picks up a power-up. The score learns of it from the deed, and gives the lives and multipliers."""

from typing import Final

from gta.formats.objectinfo import Behaviour
from gta.sim.combat.crates import remove_power_up
from gta.sim.combat.kit import give_weapon, start_frenzy
from gta.sim.combat.state import PowerUp, Prize
from gta.sim.deeds import Act, Cause
from gta.sim.events import Happening
from gta.sim.game import Game
from gta.sim.law.wanted import clear_wanted
from gta.sim.objects.thing import Thing
from gta.sim.peds.ped import WEAPONS
from gta.sim.peds.walking import SAME_LEVEL
from gta.sim.shapes import Box

REACH: Final = 12.0
GIRTH: Final = 4.0
# By a weapon's value.
USUAL_AMMO: Final = [0, 20, 20, 6, 10]
# A weapon's value beyond this is the length of a Kill Frenzy, in frames.
FRENZY: Final = 100
FULL_ARMOUR: Final = 3
SPEED_FRAMES: Final = 375


def collect_power_ups(game: Game) -> None:
    ped, car = game.player_ped(), game.driven_car()
    if not game.world.combat.power_ups or (car is None and not game.is_in_the_open(ped)):
        return
    body = Box(ped.x, ped.y, GIRTH, GIRTH) if car is None else car.box(game.info(car))
    for number in game.thing_grid.near(body.x, body.y, body.half_length + REACH):
        thing = game.world.things[number]
        is_token = game.city.kinds[thing.kind].info.behaviour is Behaviour.POWER_UP
        if is_token and body.depth(thing.x, thing.y) > -REACH and abs(thing.z - ped.z) < SAME_LEVEL:
            _collect(game, thing)


def _collect(game: Game, token: Thing) -> None:
    for power_up in game.world.combat.power_ups:
        if power_up.token == token.id and _accept(game, power_up):
            number: int = power_up.prize.value
            x, y, z = token.x, token.y, token.z
            game.blame(game.world.player.ped, Act.COLLECTED, Cause.NONE, number, x, y, z, float(power_up.value))
            odd = Happening.TOOK_ITEM if number & 1 else Happening.TOOK_EQUIPMENT
            game.tell(Happening.TOOK_WEAPON if number < len(WEAPONS) else odd, x, y, z)
            remove_power_up(game, power_up)
            return


def _accept(game: Game, power_up: PowerUp) -> bool:
    """False if the player has no use for it now."""
    kit, prize, value = game.world.combat.kit, power_up.prize, power_up.value
    number: int = prize.value
    if number < len(WEAPONS):
        if value >= FRENZY:
            return start_frenzy(game, WEAPONS[number], value - FRENZY)
        return give_weapon(game, WEAPONS[number], value if value > 0 else USUAL_AMMO[number])
    if (prize is Prize.ARMOUR and kit.armour == FULL_ARMOUR) or (prize is Prize.JAIL_CARD and kit.jail_card):
        return False
    if prize is Prize.ARMOUR:
        kit.armour = FULL_ARMOUR
    elif prize is Prize.JAIL_CARD:
        kit.jail_card = True
    elif prize is Prize.BRIBE:
        clear_wanted(game)
    elif prize is Prize.SPEED:
        kit.speed_frames = SPEED_FRAMES
    return True
