"""One frame of the score."""

from gta.sim.game import Game
from gta.sim.score.awards import keep_books, pay_for
from gta.sim.score.downfall import meet_fate
from gta.sim.score.ending import approach_ending
from gta.sim.score.points import age_pop_ups
from gta.sim.score.prizes import acknowledge
from gta.sim.score.telling import age_notices


def keep_score(game: Game) -> None:
    age_notices(game)
    age_pop_ups(game)
    approach_ending(game)
    for deed in game.deeds:
        pay_for(game, deed)
        acknowledge(game, deed)
    keep_books(game)
    meet_fate(game)
