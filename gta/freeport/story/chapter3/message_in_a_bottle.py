"""The chapter's ending. The Commodore writes, and then finds the range."""

from typing import Final

from gta.builder.numbers import Item
from gta.freeport.story.board import JobBoard
from gta.freeport.story.job import seconds
from gta.freeport.story.town import Town
from gta.i18n import msg

COMPLETED: Final = 1


def write(board: JobBoard, town: Town) -> None:
    script, jetty = board.script, town.at("jetty2")
    script.scope = "bottle"
    bottle = script.put("FUTURE", jetty.moved(-1), type=Item.PARCEL)
    script.do("MAKEOBJ", bottle)
    script.do(
        "MOBILE_BRIEF", text=msg("Something has washed up at the jetty with my name on it. Do go and see, dear.")
    )
    place = script.put("DUMMY", jetty.moved(-1))
    script.do("ARROW", place)
    script.do("LOCATE", place, pixels=36)
    script.do("ARROW_OFF")
    script.do("KILL_OBJ", bottle)
    script.do("DROP_WANTED_LEVEL")
    script.do("FREEZE_TIMED", seconds(15))
    script.do(
        "SPEECH_BRIEF", text=msg("'Madam. Am not dead. Home Friday, with five hundred friends. Enclose a sample.'")
    )
    script.do("SURVIVE", frames=seconds(5))
    for left in (-2, 2, 0):
        script.do("EXPL_NO_FIRE", script.put("DUMMY", jetty.moved(3, left)), face=jetty.face)
        script.do("SURVIVE", frames=seconds(0.6))
    script.do("MOBILE_BRIEF", text=msg("And no stamp. Come home, dear. We shall need the big teapot."))
    script.do("SURVIVE", frames=seconds(4))
    script.do("END", COMPLETED)
