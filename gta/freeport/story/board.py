"""A chapter's job board: which phones ring, and when the chapter's jobs are all done.

Between jobs a process waits at each phone that rings. Answering one ends the others, and when that job is over its
process comes back to `BOARD`.
"""

from dataclasses import dataclass
from typing import Final

from gta.builder.script import STOP, Location, ScriptWriter
from gta.freeport.story.employers import Employer

BOARD: Final = "board/offers"
JOB_PASSED: Final = "board/passed"


@dataclass(frozen=True)
class Posting:
    """`done` is a counter, 0 or 1. The phone rings once the jobs whose titles are in `after` are done."""

    title: str
    employer: Employer
    phone: int
    done: int
    after: tuple[str, ...]


class JobBoard:
    """The process that makes it goes to the board. `passed` counts the jobs that are done."""

    def __init__(self, script: ScriptWriter, start: Location) -> None:
        self.script = script
        self.postings: dict[str, Posting] = {}
        self.passed = script.put("COUNTER", start, flag=True)
        self._start = start
        self._sidelines: list[str] = []
        script.do("SURVIVE", next=BOARD)

    def post(self, title: str, employer: Employer, phone: int, after: tuple[str, ...]) -> Posting:
        """The job begins at the label `offer` in the scope of its title."""
        self.postings[title] = Posting(title, employer, phone, self.script.put("COUNTER", self._start, True), after)
        return self.postings[title]

    def between_jobs(self, label: str) -> None:
        """A process starts here whenever the phones do, and ends when a job begins. `label` is with its scope."""
        self._sidelines.append(label)

    def close(self) -> None:
        """Later commands run once every job is done. With no jobs, they never do."""
        script, postings = self.script, self.postings.values()
        script.scope = "board"
        script.put("MISSION_TOTAL", self._start, flag=True, count=len(postings))
        script.mark(JOB_PASSED)
        script.do("INCCOUNT", self.passed, number=len(postings), next="ending", fail=BOARD)
        script.mark(BOARD)
        for posting in postings:
            skip = f"not {posting.title}"
            script.do("COMPARE", posting.done, number=0, fail=skip)
            for title in posting.after:
                script.do("COMPARE", self.postings[title].done, number=1, fail=skip)
            script.do("KICKSTART", f"{posting.title}/offer")
            script.mark(skip)
        for label in self._sidelines:
            script.do("KICKSTART", label)
        if postings:
            script.do("ARROW_NEAREST", next(iter(postings)).phone)
        else:
            script.do("SURVIVE", next=STOP)
        script.mark("ending")
