"""Last Orders. The Commodore is back, with an army and a lawyer, and Aunt Dot means to bury him properly."""

from typing import Final

from gta.builder.numbers import Model
from gta.builder.script import ScriptWriter
from gta.freeport.map import MAP_NAME
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter4 import (
    close_up,
    flight_risk,
    flotation,
    hard_of_hearing,
    heavy_weather,
    last_words,
    no_flowers,
    paper_trail,
    quick_and_dead,
)
from gta.freeport.story.chapter4.allegiance import Allegiance
from gta.freeport.story.chapter4.hidden import hide_secrets
from gta.freeport.story.secrets import tip_off
from gta.freeport.story.street import furnish, open_chapter
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Last Orders")


def write(town: Town) -> JobBoard:
    script = ScriptWriter(4, TITLE, MAP_NAME)
    start = town.kerb("clocktower", -6)
    script.put("DRIVER", start, flag=True, car=script.put("CAR", start, flag=True, model=Model.CLASSIC))
    allegiance = Allegiance(script, start)
    furnish(script, town)
    tip = hide_secrets(script, town)
    board = open_chapter(
        script,
        town,
        start,
        4_000_000,
        msg("The Commodore is back from the dead, dear, and has not so much as sent a card. Find a phone."),
    )
    hard_of_hearing.write(board, town)
    quick_and_dead.write(board, town)
    close_up.write(board, town)
    no_flowers.write(board, town)
    flight_risk.write(board, town, allegiance)
    paper_trail.write(board, town, allegiance)
    heavy_weather.write(board, town, allegiance)
    flotation.write(board, town, allegiance)
    tip_off(board, tip, jobs=3)
    board.close()
    last_words.write(board, town, allegiance)
    return board
