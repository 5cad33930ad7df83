"""The Inspector looks the other way."""

from gta.builder.script import AGAIN
from gta.freeport.story.job import Job


def call_off_the_police(job: Job, family: int = 0) -> int:
    """The player is not wanted for anything, for as long as this family of processes lasts."""
    with job.meanwhile(family) as family:
        watch = job.script.do("IS_WANTED", 1, fail=AGAIN)
        job.script.do("DROP_WANTED_LEVEL", next=watch)
    return family
