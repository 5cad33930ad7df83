"""Under New Management. The Commodore is given out as drowned, and Aunt Dot finds that his port is broke."""

from typing import Final

from gta.builder.script import ScriptWriter
from gta.freeport.map import MAP_NAME
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter3 import (
    cash_flow,
    day_release,
    dearly_departed,
    making_money,
    message_in_a_bottle,
    poor_visibility,
    running_time,
    strait_and_narrow,
)
from gta.freeport.story.chapter3.hidden import hide_secrets
from gta.freeport.story.secrets import tip_off
from gta.freeport.story.street import furnish, open_chapter
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Under New Management")
GREETING: Final = msg("They have found the Commodore's hat, dear. We are all very upset. I have had to bake.")


def write(town: Town) -> JobBoard:
    script = ScriptWriter(3, TITLE, MAP_NAME)
    start = town.pavement("undertaker", -5)
    script.put("PLAYER", start, flag=True)
    furnish(script, town)
    tip = hide_secrets(script, town)
    board = open_chapter(script, town, start, 2_500_000, GREETING)
    for job in (dearly_departed, cash_flow, running_time, poor_visibility, day_release, strait_and_narrow):
        job.write(board, town)
    tip_off(board, tip, jobs=3)
    making_money.write(board, town)
    board.close()
    message_in_a_bottle.write(board, town)
    return board
