"""A hearse, with a limit on its speed and its dents. The coffin turns out to be full of gravel."""

from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import AGAIN, STOP, Location
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter3.police import call_off_the_police
from gta.freeport.story.employers import COLEY
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.town import Town
from gta.i18n import msg
from gta.sim.state.combat import Pickup

TITLE: Final = msg("Dearly Departed")
# In pixels a frame.
DECENT_PACE: Final = 13
# In percent.
SCRATCHED: Final = 10
DISGRACED: Final = 30
SERVICE_SECONDS: Final = 50


def write(board: JobBoard, town: Town) -> None:
    job = Job(board, TITLE, COLEY, town.pavement("undertaker", -2))
    script = job.script
    job.brief(
        msg("Coley, of Coley and Daughters. The Commodore has come ashore, in a box. Kindly take the hearse.")
    )
    hearse = job.car(Model.ESTATE, town.kerb("undertaker", 8), Paint.BLACK)
    decorum = job.needs(hearse, msg("The family had not asked for a cremation."))
    job.goal(msg("Take the hearse to the jetty."))
    job.take(hearse)
    job.stop_at(hearse, town.lane("jetty2"))
    job.hear(msg("One Commodore, nailed shut. Mind your back. He's a lot heavier than he was."))
    job.pause(4)
    job.say(msg("No faster than the traffic now, and no dents. The chief mourner is waiting at the plaza."))
    _keep_decorum(job, hearse, decorum)
    job.goal(msg("Fetch the mourner. Drive gently."))
    _fetch_crake(job, town, hearse)
    grave = town.at("cemetery")
    mourners = [job.person(cast.STANDS, grave.moved(-2, left), cast.DARK_SUIT) for left in (-3, -2, 2, 3)]
    job.person(cast.STANDS, grave.moved(-2.3), cast.ROBES)
    vest = job.crate(Pickup.ARMOUR, grave.moved(1, -1.2))
    tribute = job.crate(Pickup.MACHINE_GUN, grave.moved(1, 1.2), 60)
    job.goal(msg("Drive gently to the cemetery."))
    clock = job.clock(SERVICE_SECONDS, msg("He is now late in both senses. The vicar has gone on to a wedding."))
    job.stop_at(hearse, grave)
    job.stop_clock(clock)
    script.do("KILL_SIDE_PROC", decorum)
    _graveside(job, grave, [vest, tribute], mourners)
    job.finish(30_000, msg("One funeral cancelled and four booked. What a sad, sad, satisfactory day."))


def _keep_decorum(job: Job, hearse: int, family: int) -> None:
    """Speeding brings a word at once, and a rebuke if it goes on. The third rebuke loses the job."""
    script = job.script
    with job.meanwhile(family):
        watch = script.do("SPEED_ABOVE", hearse, speed=DECENT_PACE)
        script.do("NOTICE", text=msg("Too fast!"))
        script.do("SURVIVE", frames=seconds(1), next=watch)
    with job.meanwhile(family):
        for rebuke in (
            msg("Gently, please. He has nowhere that he needs to be."),
            msg("We have just overtaken an ambulance. It looks like touting. I shall not ask again."),
        ):
            script.do("SPEED_ABOVE", hearse, speed=DECENT_PACE, frames=seconds(2))
            job.say(rebuke)
        too_fast = job.failure(msg("The departed has never departed so fast. We shall have to begin again."))
        script.do("SPEED_ABOVE", hearse, speed=DECENT_PACE, frames=seconds(2), next=too_fast)
    with job.meanwhile(family):
        script.do("IS_DAMAGED", hearse, percent=SCRATCHED, fail=AGAIN)
        job.say(msg("Do mind the coachwork. And was that a rattle? They do not, as a rule, rattle."))
        dented = job.failure(msg("That hearse has passed beyond our help. I cannot be seen dead in it."))
        script.do("IS_DAMAGED", hearse, percent=DISGRACED, fail=AGAIN, next=dented)


def _fetch_crake(job: Job, town: Town, hearse: int) -> None:
    crake = job.person(cast.STANDS, town.pavement("start"), cast.WHITE_SUIT)
    alive = job.needs(crake, msg("I admire your enterprise, but he had not settled the account."))
    job.stop_at(hearse, town.lane("start"))
    job.hear(msg("Crake, solicitor to the deceased. I grieve, without prejudice. Nobody is to open the lid."))
    job.pick_up(crake, hearse, msg("The chief mourner has got over it, and gone home."))
    job.script.do("KILL_SIDE_PROC", alive)
    job.script.do("KILL_PED", crake)


def _graveside(job: Job, grave: Location, crates: list[int], mourners: list[int]) -> None:
    """Nobody draws a gun until the player has one."""
    script = job.script
    for ahead, left in ((-1.2, 0.1), (-1.3, -0.2), (-1.4, 0.3), (-1.5, 0), (-1.1, -0.4), (-1.6, -0.3)):
        script.do("MAKEOBJ", script.put("FUTURE", grave.moved(ahead, left), type=Item.STONE))
    call_off_the_police(job)
    job.goal(msg("Get out, and break open the crates."))
    job.hear(msg("Earth to earth, ashes to... Oh, butterfingers. My child, this man is entirely gravel."))
    job.pause(4)
    job.say(
        msg("The mourners are his, and would like no witnesses. I have left you two floral tributes, in crates.")
    )
    for crate in crates:
        script.do("ARROW", crate)
        script.do("IS_POWERUP_DONE", crate, fail=AGAIN)
    job.say(msg("The grave is dug, and it seems a pity to waste it. Do help those gentlemen to find peace."))
    job.goal(msg("Shoot the four mourners."))
    with job.meanwhile():
        job.pause(3)
        for mourner in mourners:
            script.do("CHANGE_PED_TYPE", mourner, behaviour=cast.CHASES_BADLY, target=script.player)
        script.do("SURVIVE", next=STOP)
    for mourner in mourners:
        script.do("ARROWPED", mourner)
        script.do("IS_GOAL_DEAD", mourner, fail=AGAIN, score=1000)
