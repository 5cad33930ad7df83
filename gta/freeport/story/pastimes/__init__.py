"""Things to do between jobs. Every chapter has them, and so has free roam."""

from typing import Final

from gta.builder.script import BELOW, STOP
from gta.freeport.story.board import JobBoard
from gta.freeport.story.pastimes import exports, fares, jumps, races, teapots
from gta.freeport.story.pastimes.programme import Programme
from gta.freeport.story.town import Town
from gta.i18n import msg

# By the number of jobs after which each is told.
TIPS: Final = {
    3: msg("Fancy a change? The map shows a taxi rank and five races."),
    4: msg("The crane's driver has a shopping list. Ask at the quay."),
    5: msg("Ramps pay if you land them. So do Aunt Dot's lost teapots."),
}


def offer_pastimes(board: JobBoard, town: Town) -> None:
    """The section must have its crane already."""
    programme = Programme(board, town)
    for pastime in (races, fares, exports, jumps, teapots):
        pastime.write(programme)
    programme.close()
    script = board.script
    script.mark("tips")
    board.between_jobs("pastimes/tips")
    for jobs, tip in TIPS.items():
        script.do("COMPARE", board.passed, number=jobs, fail=f"tip {jobs} told")
        script.do("INCCOUNT", script.put("COUNTER", town.at("start"), True), number=2, next=STOP, fail=BELOW)
        script.do("P_BRIEF", text=programme.text(tip))
        script.mark(f"tip {jobs} told")
    script.do("SURVIVE", next=STOP)
