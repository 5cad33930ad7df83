"""The helicopter, whose flight wins the chapter."""

from gta.builder.script import STOP
from gta.freeport.story.board import JobBoard
from gta.freeport.story.job import seconds
from gta.freeport.story.town import Town


def write(board: JobBoard, town: Town) -> None:
    script, pad = board.script, town.at("helipad")
    script.put("CHOPPER_ENDPOINT", town.at("start"))
    script.do("START_CHOPPER", script.put("DUMMY", town.lane("helipad", -12)))
    script.do("FREEZE_TIMED", seconds(60))
    script.do("WAIT_FOR_PLAYER", script.put("DUMMY", pad), blocks=3)
    script.do("EXPL_LAST", next=STOP)
