"""The story's ending: tea with Aunt Dot, who knew all along."""

from gta.builder.numbers import Item
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter4.allegiance import Allegiance
from gta.freeport.story.job import seconds
from gta.freeport.story.town import Town
from gta.i18n import msg


def write(board: JobBoard, town: Town, allegiance: Allegiance) -> None:
    script = board.script
    script.scope = "last words"
    spot = town.at("jetty4").moved(-9, -2)
    table = script.put("DUMMY", spot)
    script.do(
        "MOBILE_BRIEF",
        text=msg("I am on the quay, with the teapot. Come and sit with me. I have something to say."),
    )
    script.do("PED_ON", script.put("FUTUREPED", spot.moved(0, 0.5), True), clothes=cast.PURPLE_GANG)
    script.do("MAKEOBJ", script.put("FUTURE", spot.moved(-0.6), True, type=Item.TEAPOT))
    script.do("ARROW", table)
    script.do("KICKSTART", "reminder")
    script.do("LOCATE", table, pixels=64)
    script.do("RESET_WITH_BRIEFS")
    script.do("DROP_WANTED_LEVEL")
    script.do("FREEZE_TIMED", seconds(13))
    for loyal, sold_out in (
        (
            msg("A fortune, he offered you, and you came back for cake. It was not even a very good cake."),
            msg("Those ledgers were my knitting patterns, dear. Mr Crake has had three experts on them."),
        ),
        (
            msg("Nobody has ever done that before. Don't look at me, dear. It is only the wind."),
            msg("I sold my own aunt, you know. For rather more. It is how I knew that you were ready."),
        ),
    ):
        allegiance.tell("SPEECH_BRIEF", loyal, sold_out)
        script.do("SURVIVE", frames=seconds(6))
    script.do("END", 1)
    script.mark("reminder")
    script.do("REMIND", seconds=25, text=msg("Walk up to Aunt Dot, on the quay."))
