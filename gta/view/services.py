"""How the helicopter and the fire engines' hoses look."""

from gta.sim.game import Game
from gta.view.drawlist import DrawList


def draw_services(sprites: DrawList, game: Game) -> None:
    pass
