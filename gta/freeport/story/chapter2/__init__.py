"""Everything Must Go. Aunt Dot takes the port from the Commodore, a piece at a time."""

from typing import Final

from gta.builder.numbers import Model
from gta.builder.script import ScriptWriter
from gta.freeport.map import MAP_NAME
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter2 import (
    closing_down,
    departure,
    due_process,
    gale_warning,
    pest_control,
    screen_test,
    season_ticket,
    small_arms,
)
from gta.freeport.story.chapter2.hidden import hide_secrets
from gta.freeport.story.secrets import tip_off
from gta.freeport.story.street import furnish, hang_barrier, open_chapter
from gta.freeport.story.town import Town
from gta.i18n import msg
from gta.sim.state.combat import Pickup

TITLE: Final = msg("Everything Must Go")


def write(town: Town) -> JobBoard:
    script = ScriptWriter(2, TITLE, MAP_NAME)
    start = town.kerb("start2")
    script.put("DRIVER", start, flag=True, car=script.put("CAR", start, flag=True, model=Model.CONVERTIBLE))
    furnish(script, town)
    hang_barrier(script, town, "compound1", "BASIC_BARRIER")
    script.do("POWERUP_ON", script.put("POWERUP", town.at("compound1").moved(-3), True, prize=Pickup.BRIBE.value))
    tip = hide_secrets(script, town)
    board = open_chapter(
        script,
        town,
        start,
        1_000_000,
        msg("Do you like the car, dear? It was the councillor's. Now find a phone: mine has ears."),
    )
    for job in (screen_test, small_arms, due_process, gale_warning, season_ticket, pest_control, closing_down):
        job.write(board, town)
    tip_off(board, tip, jobs=2)
    board.close()
    departure.write(board, town)
    return board
