"""Down the left side: the weapon with its ammunition, the items, and the timers."""

from typing import Final

from gta.sim.combat.state import Kit
from gta.sim.game import Game
from gta.sim.peds.ped import Weapon
from gta.sim.score.telling import seconds_in
from gta.view.hud.lettering import Lettering
from gta.view.hud.screen import BRIGHT_INK, PLAIN_INK, Screen

# The icon, and how far in from its lower right corner the number starts.
WEAPON_ICONS: Final = {
    Weapon.PISTOL: (30, 26, 18),
    Weapon.MACHINE_GUN: (31, 24, 20),
    Weapon.ROCKET_LAUNCHER: (32, 26, 14),
    Weapon.FLAMETHROWER: (33, 32, 20),
}
# Each is followed by a duller one, for blinking.
ARMOUR: Final = 43
JAIL_CARD: Final = 45
SPEED: Final = 47
ARMOUR_INSET: Final = 10
BLINK_FRAMES: Final = 5
LIT_FRAMES: Final = 3


def draw_kit(screen: Screen, lettering: Lettering, game: Game, top: int) -> None:
    world = game.world
    lit = world.frame % BLINK_FRAMES < LIT_FRAMES
    top += _draw_weapon(screen, lettering, game.player_ped().weapon, world.combat.kit, top, lit)
    top += _draw_items(screen, lettering, world.combat.kit, top, lit)
    for frames in (world.notices.frenzy_timer, world.notices.timer):
        if frames:
            _write(screen, lettering, str(seconds_in(frames)), 0, top, PLAIN_INK)
            top += lettering.height


def _draw_weapon(screen: Screen, lettering: Lettering, weapon: Weapon, kit: Kit, top: int, lit: bool) -> int:
    """A Kill Frenzy's blinks, and shows the seconds that are left. Returns the height that it takes."""
    if weapon is Weapon.FISTS:
        return 0
    icon, inwards, upwards = WEAPON_ICONS[weapon]
    width, height = screen.icon_size(icon)
    if lit or not kit.frenzy_frames:
        screen.draw_icon(icon, 0, top, screen.whole)
    number = seconds_in(kit.frenzy_frames) if kit.frenzy_frames else kit.ammo[weapon.value]
    _write(screen, lettering, f"{number:02}", width - inwards, top + height - upwards, PLAIN_INK)
    return height + 1


def _draw_items(screen: Screen, lettering: Lettering, kit: Kit, top: int, lit: bool) -> int:
    """Returns the height that they take."""
    left = tallest = 0
    for icon, count in ((JAIL_CARD, int(kit.jail_card)), (ARMOUR, kit.armour), (SPEED, kit.speed_frames)):
        if count:
            width, height = screen.icon_size(icon)
            screen.draw_icon(icon if lit else icon + 1, left, top, screen.whole)
            if icon == ARMOUR:
                _write(
                    screen,
                    lettering,
                    str(count),
                    left + width - ARMOUR_INSET,
                    top + height - ARMOUR_INSET,
                    BRIGHT_INK,
                )
            left, tallest = left + width + 1, max(tallest, height)
    return tallest


def _write(screen: Screen, lettering: Lettering, text: str, x: int, y: int, ink: int) -> None:
    image = lettering.write(text)
    if image is not None:
        screen.draw_text(image, x, y, ink, screen.whole)
