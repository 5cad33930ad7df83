"""One frame of the trains."""

from gta.sim.game import Game


def run_trains(game: Game) -> None:
    pass
