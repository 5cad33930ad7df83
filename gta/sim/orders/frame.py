"""One frame of everyone who has been sent somewhere."""

from gta.sim.game import Game
from gta.sim.orders.errands import run_errands
from gta.sim.orders.trips import run_trips
from gta.sim.orders.ways import advance_one_search


def carry_out_orders(game: Game) -> None:
    orders = game.world.law.orders
    if orders.trips or orders.errands:
        advance_one_search(game)
        run_trips(game)
        run_errands(game)
