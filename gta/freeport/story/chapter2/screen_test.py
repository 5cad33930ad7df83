"""Screen Test. Stunts for the camera, and sirens that are not effects."""

from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import AGAIN, STOP, Location
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.employers import MARLIN
from gta.freeport.story.job import Job
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Screen Test")
# The props that stand round each mark, and what the director says as they fly.
SET_PIECES: Final = (
    (Item.CONE, msg("Lovely! Now the bins!")),
    (Item.BIN, msg("More rubbish, darling! It is what the public wants!")),
    (Item.TROLLEY, msg("Cut! I wept. Those were hired.")),
)
AROUND: Final = ((0.0, 0.0), (0.5, 0.0), (-0.5, 0.0), (0.0, 0.5), (0.0, -0.5))


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    job = Job(board, TITLE, MARLIN, town.pavement("start2", 2))
    car = job.car(Model.COUPE, town.kerb("start2", -3), Paint.YELLOW)
    job.brief(msg("Vivienne Marlin, darling. Your aunt says that you bounce. Bring the yellow car to my studio."))
    job.needs(car, msg("That car was my leading man. He was the only one who could act."))
    job.goal(msg("Drive the yellow car to the studio."))
    job.take(car)
    _wreck_the_set(job, car, town.at("backlot"))
    _jump(job, car, town.at("jump4").moved(-2), town.at("landing4"))

    job.say(msg("Print it! And such convincing sirens. Oh. I did not order sirens. What is a permit? Lose them!"))
    job.pause(5)
    script.do("INC_HEADS", 1)
    job.lose_the_police()
    job.finish(25_000, msg("You have the part, darling. It is mostly falling off things."))


def _wreck_the_set(job: Job, car: int, lot: Location) -> None:
    script, marks = job.script, (lot.moved(-1, 2), lot.moved(3, -1), lot.moved(-5, 2))
    for mark, (item, _) in zip(marks, SET_PIECES, strict=True):
        for ahead, left in AROUND:
            script.do("MAKEOBJ", script.put("FUTURE", mark.moved(ahead, left), type=item))
    job.person(cast.STANDS, lot.moved(-2, -3).turned(1), cast.WHITE_SUIT)
    job.drive_to(car, lot, radius=7)
    job.say(msg("Scene one: a man in a hurry meets some scenery. Drive through the cones. And, action!"))
    job.goal(msg("Drive through the props."))
    for mark, (_, remark) in zip(marks, SET_PIECES, strict=True):
        job.drive_to(car, mark, radius=0)
        script.do("SURVIVE", score=1000)
        job.say(remark)


def _jump(job: Job, car: int, start: Location, landing: Location) -> None:
    """Whoever goes round the water is sent back for another take."""
    script = job.script
    for side in (-0.75, 0.75):
        script.do("MAKEOBJ", script.put("FUTURE", start.moved(0, side), type=Item.CONE))
    job.say(msg("Scene two: the beach. Stop between the cones, and wait for my cue."))
    script.mark("take")
    job.goal(msg("Stop on your mark, on the beach."))
    job.stop_at(car, start)
    job.say(msg("East, up the ramp and over the water. Flat out, darling: the car cannot swim. Action!"))
    job.goal(msg("Jump the water, flat out."))
    script.do("ARROW", script.put("DUMMY", landing))
    landed = job.trigger("LANDING_TRIG", landing.moved(2), label="landed", radius=5)
    with job.meanwhile() as director:
        script.do("IS_NEAR", car, other=script.put("DUMMY", landing.moved(1)), blocks=3, fail=AGAIN)
        job.pause(2)
        script.do("DISABLE", landed)
        script.do("MOBILE_BRIEF", text=msg("Cut! Through the air, darling. From the top."), next="take")
    script.do("SURVIVE", next=STOP)
    script.mark("landed")
    script.do("KILL_SIDE_PROC", director)
    script.do("DISABLE", landed, score=5000)
    script.do("ARROW_OFF")
