"""Export Drive. An ambush on a convoy. Teaches the crane."""

from typing import Final

from gta.builder.numbers import Model, Paint
from gta.builder.script import AGAIN, STOP
from gta.freeport.story.board import JobBoard
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import ANY_COLOUR, Job, seconds
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Export Drive")


def write(board: JobBoard, town: Town, quay: int) -> None:
    script = board.script
    job = Job(board, TITLE, DOT, town.pavement("compound1", -4), after=board.postings)
    script.do(
        "BRIEF",
        text=msg(
            "An armoured van is calling for the casino's takings. Stand at the door, and look like a doorman."
        ),
    )
    job.car(Model.MUSCLE_CAR, town.kerb("compound1", -7), Paint.ORANGE)
    door = town.at("casino")
    job.goal(msg("Stand at the door of the casino."))
    job.walk_to(door, "LOCATE_STOPPED")
    van = job.car(Model.SECURITY_VAN, town.lane("casino", -12), driven=True)
    escort = job.car(Model.OFF_ROADER, town.lane("casino", -15), Paint.BLACK, driven=True)
    job.needs(van, msg("All that money, and you have toasted it."))
    job.goal(msg("Wait until the driver gets out."))
    script.do("LOCK_DOOR", van)
    script.do("ARROWCAR", van)
    script.do("SENDTO", van, place=script.put("DUMMY", town.lane("casino")))
    script.do("ESCORT", escort, leader=van)
    with job.meanwhile():
        script.do("ARE_BOTH_ONSCREEN", van, other=escort, fail=AGAIN)
        script.do(
            "MOBILE_BRIEF", text=msg("Here they come. Let the driver get out, and then help yourself."), next=STOP
        )
    with job.meanwhile() as late:
        script.do("SURVIVE", frames=seconds(20), next="arrived")
    arrival = job.trigger("DUM_MISSION_TRIG", town.lane("casino"), label="arrived", radius=1, car=van)
    script.do("XXXX")
    script.mark("arrived")
    script.do("DISABLE", arrival)
    script.do("KILL_PROCESS", late)
    script.do("DUMMY_OFF", van)
    driver = script.put("INIT", door)
    script.do("GET_DRIVER_INFO", van, dummy=driver)
    script.do("PED_OUT_OF_CAR", van)
    script.do("PED_SENDTO", script.put("DUMMY", door), ped=driver)
    with job.meanwhile():
        job.wait_for("DUM_PED_BLOCK_TRIG", door, radius=1, ped=driver)
        script.do("SPEECH_BRIEF", text=msg("Keep an eye on the van for me, would you, pal?"), next=STOP)
    script.do("UNLOCK_DOOR", van)
    job.goal(msg("Take the armoured van."))
    job.take(van, score=2500)
    script.do("INC_HEADS", 1)
    job.say(msg("We can't open it, so we shall export it. To the docks! Stop under the crane and get out."))
    with job.meanwhile():
        script.do("WAIT_FOR_PLAYER", script.put("DUMMY", door), blocks=35)
        script.do("DUMMYON", escort, next=STOP)
    with job.meanwhile():
        job.wait_for("CORRECT_CAR_TRIG", town.at("quay"), radius=10, car=van)
        script.do("DROP_WANTED_LEVEL")
        script.do("MOBILE_BRIEF", text=msg("The police stop at the docks. It is what we pay them for."), next=STOP)
    job.goal(msg("Leave the van under the crane."))
    with job.driving(van, quay):
        script.do("DO_GTA", script.put("GTA_DEMAND", door, model=Model.SECURITY_VAN, colour=ANY_COLOUR, count=1))
    job.finish(
        40_000, msg("On the manifest it is a garden shed. Now, tea is at five, and I do not hold with lateness.")
    )
