"""How traffic lights look."""

from gta.sim.game import Game
from gta.view.drawlist import DrawList


def draw_lights(sprites: DrawList, game: Game) -> None:
    pass
