"""Arrows that lie in the world, but are drawn over all of it."""

from gta.formats.sprites import Group
from gta.sim.game import Game
from gta.sim.geometry import HALF_TURN
from gta.view.drawlist import OWN_COLOURS
from gta.view.hud.screen import ARROW, PLAYER_INK, Screen


def mark_hidden_player(screen: Screen, game: Game) -> None:
    """Under a roof, an arrow shows where the player is and which way they face."""
    ped, car = game.player_ped(), game.driven_car()
    x, y, z, heading = (ped.x, ped.y, ped.z, ped.heading) if car is None else (car.x, car.y, car.z, car.heading)
    if game.terrain.is_covered(x, y, z):
        sprites, ink = screen.picture.sprites, screen.ink(PLAYER_INK)
        sprites.add(
            sprites.sprite(Group.HUD, ARROW), x, y, z, 0, heading + HALF_TURN, OWN_COLOURS if ink is None else ink
        )
        screen.picture.draw_over(game)
