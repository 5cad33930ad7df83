"""One frame of the police and the emergency services."""

from gta.sim.game import Game
from gta.sim.law.crimes import judge_deeds
from gta.sim.law.police import run_police
from gta.sim.law.roadblocks import run_roadblocks
from gta.sim.law.wanted import drop_old_report
from gta.sim.orders.frame import carry_out_orders
from gta.sim.services.ambulances import run_ambulances
from gta.sim.services.engines import run_engines
from gta.sim.services.gangs import run_gang
from gta.sim.services.helicopter import fly_helicopter
from gta.sim.services.state import Flight


def run_law(game: Game) -> None:
    law = game.world.law
    drop_old_report(game)
    judge_deeds(game)
    run_roadblocks(game)
    run_police(game)
    run_ambulances(game)
    run_engines(game)
    if law.gang.bikes:
        run_gang(game)
    if law.helicopter.flight is not Flight.NONE:
        fly_helicopter(game)
    carry_out_orders(game)
