"""One frame of the objects that are moving."""

from gta.sim.game import Game


def move_things(game: Game) -> None:
    pass
