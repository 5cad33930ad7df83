"""One frame of the police and the emergency services."""

from gta.sim.game import Game


def run_law(game: Game) -> None:
    pass
