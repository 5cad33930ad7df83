"""What the chapter's fights share: supplies, gunmen, targets, and a police force that looks the other way."""

from collections.abc import Iterable
from typing import Final

from gta.builder.script import AGAIN, Location
from gta.freeport.story import cast
from gta.freeport.story.job import Job, seconds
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


def offer_car(job: Job, car: int) -> None:
    """The arrow shows it for a while, unless the player gets into another first."""
    script, seated = job.script, job.label("seated")
    script.do("ARROWCAR", car)
    with job.meanwhile() as watcher:
        script.do("IS_PED_IN_CAR", script.player, model=-1, next=seated, fail=AGAIN)
    script.do("STEAL", car, frames=seconds(FETCHING_SECONDS))
    script.mark(seated)
    script.do("KILL_PROCESS", watcher)


def run_to_ground(job: Job, car: int, percent: int) -> None:
    """Until it has that much damage, or has sunk."""
    script, stopped = job.script, job.label("stopped")
    script.do("ARROWCAR", car)
    with job.meanwhile() as watcher:
        script.do("DESTROY", car)
        job.pause(1)
        script.do("SURVIVE", next=stopped)
    script.do("IS_DAMAGED", car, percent=percent, fail=AGAIN)
    script.mark(stopped)
    script.do("KILL_PROCESS", watcher)
