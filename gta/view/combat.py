"""How shots, blasts and fires look."""

from gta.sim.game import Game
from gta.view.drawlist import DrawList


def draw_combat(sprites: DrawList, game: Game) -> None:
    pass
