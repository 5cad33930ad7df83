"""One frame of the police and the emergency services."""

from gta.sim.game import Game
from gta.sim.law.crimes import judge_deeds
from gta.sim.law.wanted import drop_old_report
from gta.sim.orders.frame import carry_out_orders


def run_law(game: Game) -> None:
    drop_old_report(game)
    judge_deeds(game)
    carry_out_orders(game)
