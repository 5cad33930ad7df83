"""What the chapter's gunfights share: supplies, gunmen, and a police force that looks the other way."""

from collections.abc import Iterable
from typing import Final

from gta.freeport.story import cast
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.script import AGAIN, Location
from gta.i18n import msg
from gta.sim.state.combat import Pickup

AMMUNITION: Final = 70
# A player who has all that they can carry cannot take a crate, so the job waits for only so many seconds.
FETCHING_SECONDS: Final = 15


def call_off_the_police(job: Job) -> int:
    """Until the end of the job, or of the process whose `kickstart` this gives."""
    with job.meanwhile() as blind_eye:
        watch = job.script.do("IS_WANTED", 1, fail=AGAIN)
        job.script.do("DROP_WANTED_LEVEL", next=watch)
    return blind_eye


def fetch_crate(job: Job, crate: int) -> None:
    job.script.do("ARROW", crate)
    job.script.do("IS_POWERUP_DONE", crate, frames=seconds(FETCHING_SECONDS))


def arm_the_player(job: Job, gun: Location, vest: Location) -> None:
    """With a machine gun and armour, from crates that should be a few steps away."""
    crates = job.crate(Pickup.MACHINE_GUN, gun, AMMUNITION), job.crate(Pickup.ARMOUR, vest)
    job.goal(msg("Punch the crates open."))
    for crate in crates:
        fetch_crate(job, crate)


def gunman(job: Job, spot: Location, clothes: int, behaviour: int = cast.CHASES_BADLY) -> int:
    return job.person(behaviour, spot, clothes, job.script.player)


def defeat(job: Job, enemies: Iterable[int], score: int = 500) -> None:
    """The arrow shows each car or person in turn, but they may be dealt with in any order."""
    for enemy in enemies:
        job.script.do("ARROWPED", enemy)
        job.script.do("DESTROY", enemy, score=score)
