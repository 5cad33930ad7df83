"""Holding a grave against waves of the Commodore's men, with one real mourner among them."""

from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import AGAIN, STOP, Location
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter4.gunfights import (
    AMMUNITION,
    arm_the_player,
    call_off_the_police,
    defeat,
    gunman,
)
from gta.freeport.story.employers import COLEY
from gta.freeport.story.job import Job
from gta.freeport.story.town import Town
from gta.i18n import msg
from gta.sim.state.combat import Pickup

TITLE: Final = msg("No Flowers")
# In blocks. Nobody can stand on the grave itself.
GRAVESIDE: Final = 2
TRUDGING: Final = 2
DIGGING_SECONDS: Final = 12
LORRY_SPEED: Final = 3


def write(board: JobBoard, town: Town) -> None:
    job = Job(board, TITLE, COLEY, town.pavement("church", 2))
    script, grave = job.script, town.at("cemetery")
    job.brief(
        msg(
            "Your aunt keeps her savings in the Commodore's grave. He has found out. Some tributes await you there."
        )
    )
    call_off_the_police(job)
    plot = script.put("FUTURE", grave.moved(0, -3), type=Item.PLANTER)
    script.do("MAKEOBJ", plot)
    arm_the_player(job, grave.moved(2, -4), grave.moved(2, -3))
    north, east = grave.moved(-7, -5), grave.moved(-1, 10)
    south, west = grave.moved(8, 0), grave.moved(3, -14)

    _receive(
        job,
        plot,
        msg("The first mourners are arriving. Those in overalls must not reach the grave. Do lay them out."),
    )
    _wave(job, plot, [east], [east.moved(1)])
    _receive(job, plot, msg("How peaceful they look. The next party is from both sides of the family."))
    _wave(job, plot, [south, north], [south.moved(0, 3), north.moved(0, -3)])

    job.crate(Pickup.ARMOUR, grave.moved(-1, -2))
    job.crate(Pickup.MACHINE_GUN, grave.moved(1, -2), AMMUNITION)
    _receive(
        job,
        plot,
        msg("Hold your fire. The red arrow is Mrs Pollock, who comes on Thursdays. The others are not."),
    )
    widow = job.person(cast.STANDS, west, cast.PURPLE_GANG)
    mourning = job.needs(widow, msg("Mrs Pollock had paid in advance, but we do not like to rush people."))
    with job.meanwhile(mourning):
        script.do("RED_ARROW", widow, next=AGAIN)
    script.do("SET_PED_SPEED", widow, speed=TRUDGING)
    script.do("PED_SENDTO", script.put("DUMMY", grave.moved(-2, -1)), ped=widow)
    _wave(job, plot, [east, south], [east.moved(1), south.moved(0, 3), east.moved(-1)])
    script.do("KILL_SIDE_PROC", mourning)
    script.do("RED_ARROW_OFF")

    _receive(job, plot, msg("They have given up on spades, and sent a lorry. One does deplore mechanisation."))
    lorry = job.car(Model.LORRY, town.lane("cemetery", -24), Paint.GREEN, driven=True)
    script.do("LOCK_DOOR", lorry)
    script.do("GARAGE_SEND", lorry, place=script.put("DUMMY", grave.moved(0, -2)))
    script.do("CAR_SPEED", lorry, speed=LORRY_SPEED)
    _watch_digger(job, plot, lorry)
    job.goal(msg("Shoot the lorry before it digs up the grave."))
    defeat(job, [lorry, gunman(job, north, cast.SOLDIER)], 2500)
    job.pause(2)
    job.finish(55_000, msg("So many new clients, and no transport costs. I am quite overcome. Please, no flowers."))


def _receive(job: Job, plot: int, words: str) -> None:
    """A wave starts only with the player at the grave, from where its arrival is out of view."""
    script = job.script
    job.goal(msg("Go back to the grave."))
    script.do("ARROW", plot)
    script.do("LOCATE", plot, pixels=100)
    job.say(words)
    job.pause(4)
    script.do("LOCATE", plot, pixels=128)


def _wave(job: Job, plot: int, diggers: list[Location], gunmen: list[Location]) -> None:
    script = job.script
    job.goal(msg("Keep the diggers from the grave."))
    enemies = [gunman(job, spot, cast.SOLDIER) for spot in gunmen]
    for spot in diggers:
        digger = job.person(cast.STANDS, spot, cast.OVERALLS)
        script.do("SET_PED_SPEED", digger, speed=TRUDGING)
        script.do("PED_SENDTO", plot, ped=digger)
        _watch_digger(job, plot, digger)
        enemies.append(digger)
    defeat(job, enemies)


def _watch_digger(job: Job, plot: int, digger: int) -> None:
    script = job.script
    with job.meanwhile():
        script.do("IS_NEAR", digger, other=plot, blocks=GRAVESIDE, fail=AGAIN)
        script.do("IS_GOAL_DEAD", digger, next=STOP)
        job.say(msg("I hear digging. At the grave, if you would."))
        job.pause(DIGGING_SECONDS)
        robbed = job.failure(msg("The savings have been exhumed. Your aunt has asked me for your measurements."))
        script.do("IS_GOAL_DEAD", digger, next=STOP, fail=robbed)
