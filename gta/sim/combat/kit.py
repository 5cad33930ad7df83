"""The player's weapons and ammunition."""

from typing import Final

from gta.sim.combat.state import Kit
from gta.sim.game import Game
from gta.sim.peds.ped import WEAPONS, Weapon

MOST_AMMO: Final = 99
# The machine gun and the flamethrower get this many shots from a unit of ammunition.
BURST: Final = 5


def give_weapon(game: Game, weapon: Weapon, ammo: int) -> bool:
    """The player takes it in hand. False with a full load of it, or in a frenzy."""
    kit = game.world.combat.kit
    if kit.frenzy_frames or kit.ammo[weapon.value] >= MOST_AMMO:
        return False
    kit.ammo[weapon.value] = min(kit.ammo[weapon.value] + ammo, MOST_AMMO)
    game.player_ped().weapon = weapon
    return True


def start_frenzy(game: Game, weapon: Weapon, frames: int) -> bool:
    """False if the player is in one already."""
    kit, ped = game.world.combat.kit, game.player_ped()
    if kit.frenzy_frames:
        return False
    kit.frenzy_frames, kit.put_aside, ped.weapon = max(frames, 1), ped.weapon, weapon
    return True


def stop_frenzy(game: Game) -> None:
    kit = game.world.combat.kit
    if kit.frenzy_frames:
        kit.frenzy_frames, game.player_ped().weapon = 0, kit.put_aside


def change_weapon(game: Game, way: int) -> None:
    """To the next that is loaded, or to the previous if `way` is -1. Fists are always loaded."""
    kit, ped = game.world.combat.kit, game.player_ped()
    if kit.frenzy_frames:
        return
    number: int = (ped.weapon.value + way) % len(WEAPONS)
    while number and not kit.ammo[number]:
        number = (number + way) % len(WEAPONS)
    ped.weapon = WEAPONS[number]


def spend_ammo(game: Game) -> None:
    """An empty weapon gives way to a lesser one, so that a held trigger never lets off a rocket by surprise."""
    kit, weapon = game.world.combat.kit, game.player_ped().weapon
    if kit.frenzy_frames or weapon is Weapon.FISTS:
        return
    if weapon is Weapon.MACHINE_GUN or weapon is Weapon.FLAMETHROWER:
        kit.burst = (kit.burst + 1) % BURST
        if kit.burst:
            return
    kit.ammo[weapon.value] = max(kit.ammo[weapon.value] - 1, 0)
    if kit.ammo[weapon.value] == 0:
        change_weapon(game, -1)
        if game.player_ped().weapon is Weapon.ROCKET_LAUNCHER:
            change_weapon(game, -1)


def lose_kit(game: Game) -> None:
    """All but the jail card."""
    combat = game.world.combat
    combat.kit = Kit(jail_card=combat.kit.jail_card)
    game.player_ped().weapon = Weapon.FISTS


def wear_off(game: Game) -> None:
    kit = game.world.combat.kit
    kit.speed_frames = max(kit.speed_frames - 1, 0)
    if kit.frenzy_frames == 1:
        stop_frenzy(game)
    elif kit.frenzy_frames:
        kit.frenzy_frames -= 1
