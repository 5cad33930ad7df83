"""Parking Fine. Teaches the bomb shop."""

from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import STOP
from gta.formats.citymap import GROUND_SHIFT
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter1 import fare_game
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.town import BARRIER, Town
from gta.i18n import msg
from gta.sim.map.terrain import FIELD

TITLE: Final = msg("Parking Fine")


def write(board: JobBoard, town: Town) -> None:
    script = board.script
    job = Job(board, TITLE, DOT, town.pavement("diner", 3), after=[fare_game.TITLE])
    gate = town.at("compound1")
    middle = gate.moved(-3)
    script.do(
        "BRIEF",
        text=msg("The Commodore has had my car towed. Take that van to the bomb shop. We are going to appeal."),
    )
    van = job.car(Model.VAN, town.kerb("diner", 6), Paint.WHITE)
    intact = job.needs(van, msg("A fine bang, in quite the wrong place."))
    job.goal(msg("Take the van to the bomb shop."))
    job.take(van, score=2000)
    with job.driving(van, script.put("DUMMY", town.at("bombshop2"))):
        job.wait_for("CARBOMB_TRIG", middle, car=van)
    script.do("ARMEDMESS")
    script.do("REMAP_CAR", van, colour=Paint.YELLOW)
    job.say(msg("They have painted it pound yellow, so the gate will open. Drive in. Do not press {fire} yet."))
    job.goal(msg("Drive the van into the pound."))
    barrier = script.put("SPECIFIC_BARR", gate, True, **BARRIER, car=van, colour=Paint.YELLOW)
    for left in (-2.5, -1.6, -0.7, 0.7, 1.6, 2.5):
        script.put("OBJECT", gate.moved(0.3, left), flag=True, type=Item.CONE)
    models = (Model.LIMOUSINE, Model.CLASSIC, Model.SUPERCAR, Model.CONVERTIBLE)
    bays = [gate.moved(-deep, side) for deep in (1, 3) for side in (-2, 2)]
    fleet = [job.car(model, bay, Paint.WHITE) for model, bay in zip(models, bays, strict=True)]
    warden = job.person(cast.STANDS, gate.moved(0, 3), 0)
    script.do("PED_POLICE", warden)
    # Left to itself, it would come down again behind the van.
    job.drive_to(van, gate, radius=2)
    script.do("OPEN_DOOR", barrier)
    job.drive_to(van, middle)
    job.say(
        msg("Stop. Press {fire} to light the fuse. Then get out and run to the red arrow. You have five seconds.")
    )
    job.goal(msg("Light the fuse in the middle of the pound, and run."))
    script.do("RED_ARROW", script.put("DUMMY", gate.moved(1)))
    script.do("ARROW", script.put("DUMMY", middle))
    bang = job.trigger("CARDESTROY_TRIG", middle, label="bang", radius=3, car=van)
    script.do("SET_KILLTRIG", bang, kickstart=intact, which=1, next=STOP)
    script.mark("bang")
    script.do("DISABLE", bang)
    script.do("ARROW_OFF")
    script.do("RED_ARROW_OFF")
    script.do("CHANGE_PED_TYPE", warden, behaviour=cast.FLEES)
    for car in reversed(fleet):
        script.do("SURVIVE", frames=12)
        script.do("EXPLODE_CAR", car, score=1000)
    wall = gate.moved(-6).turned(2)
    script.do("EXPL_NO_FIRE", script.put("DUMMY", wall), face=wall.face)
    script.do("CHANGE_BLOCK", script.put("BLOCK_INFO", wall, first=FIELD << GROUND_SHIFT))
    for side in (wall, gate):
        script.do("CHANGE_TYPE", script.put("BLOCK_INFO", wall, first=side.face))
    script.do("SURVIVE", frames=seconds(1))
    job.finish(30_000, msg("Appeal upheld. I did hear that my own car was in there, but it is the principle."))
