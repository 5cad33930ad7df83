"""One frame of combat."""

from gta.sim.game import Game


def run_combat(game: Game) -> None:
    pass
