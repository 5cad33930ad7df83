"""The player boards, rides, drives and leaves a train."""

from gta.sim.controls import Controls
from gta.sim.game import Game


def control_on_train(game: Game, controls: Controls) -> bool:
    """True if the controls were meant for a train."""
    return False
