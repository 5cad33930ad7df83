"""One frame of the score."""

from typing import Final

from gta.sim.camera.following import open_on_player
from gta.sim.game import Game
from gta.sim.geometry import SOUTH, centre_of, length
from gta.sim.peds.ped import FULL_HEALTH, Ped, PedState
from gta.sim.score.ending import approach_ending
from gta.sim.score.points import age_pop_ups
from gta.sim.score.telling import age_notices
from gta.sim.script.start import player_start

DEAD_FRAMES: Final = 87


def keep_score(game: Game) -> None:
    age_notices(game)
    age_pop_ups(game)
    approach_ending(game)
    ped = game.player_ped()
    if ped.state is PedState.DEAD and ped.timer >= DEAD_FRAMES:
        _leave_hospital(game, ped)


def _leave_hospital(game: Game, ped: Ped) -> None:
    """The nearest one. A city that has none puts the player back at the start."""
    x, y, z, _ = player_start(game.city)
    least = 1e9
    for column, row, layer in game.city.map.hospitals:
        gap = length(centre_of(column) - ped.x, centre_of(row) - ped.y)
        if gap < least:
            x, y, z, least = centre_of(column), centre_of(row), centre_of(layer), gap
    ped.x, ped.y, ped.z, ped.heading = x, y, game.terrain.settle(x, y, z), SOUTH
    ped.health, ped.speed = FULL_HEALTH, 0.0
    ped.become(PedState.ON_FOOT)
    game.ped_grid.place(ped.id, x, y)
    open_on_player(game)
