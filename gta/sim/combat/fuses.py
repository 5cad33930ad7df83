"""Anything may start an explosion. It goes off in combat's part of the frame."""

from gta.sim.combat.state import Blast
from gta.sim.game import Game


def explode(game: Game, x: float, y: float, z: float, by: int, delay: int = 0) -> None:
    """`by` is the person to blame, or `NOBODY`. `delay` is in frames."""
    game.world.combat.blasts.append(Blast(x, y, z, by, -1 - delay))
