"""How trains look."""

from gta.sim.game import Game
from gta.view.drawlist import DrawList


def draw_trains(sprites: DrawList, game: Game) -> None:
    pass
