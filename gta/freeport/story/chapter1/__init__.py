"""Nothing to Declare. Aunt Dot tries out a new driver, at the expense of the Commodore, who runs the port."""

from typing import Final

from gta.builder.script import ScriptWriter
from gta.freeport.map import MAP_NAME
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter1 import (
    a_new_coat,
    export_drive,
    fare_game,
    home_for_tea,
    parking_fine,
    persons_unknown,
    petty_cash,
    removals,
    vespers,
)
from gta.freeport.story.chapter1.hidden import hide_secrets
from gta.freeport.story.secrets import tip_off
from gta.freeport.story.street import furnish, open_chapter
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Nothing to Declare")


def write(town: Town) -> JobBoard:
    script = ScriptWriter(1, TITLE, MAP_NAME)
    start = town.at("start")
    script.put("PLAYER", start, flag=True)
    quay = furnish(script, town)
    tip = hide_secrets(script, town)
    board = open_chapter(
        script,
        town,
        start,
        1_500_000,
        msg("Welcome to Freeport. That phone is for you: follow the arrow, and walk up to it."),
    )
    for job in (removals, a_new_coat, vespers, persons_unknown, fare_game, petty_cash, parking_fine):
        job.write(board, town)
    tip_off(board, tip, jobs=4)
    export_drive.write(board, town, quay)
    board.close()
    home_for_tea.write(board, town)
    return board
