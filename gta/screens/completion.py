"""How much of a game a character has done, by subject."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from gta.screens.bests import ACHIEVEMENT, PREFIXES, key_of, section_keys
from gta.screens.careers import has_completed
from gta.screens.stage import Stage
from gta.sim.city.program import Line
from gta.sim.script.achievements import MEDALS, medal_for
from gta.view.hud.stopwatch import stopwatch_text


@dataclass
class Row:
    """`share` runs from 0 to 1. A time trial has a `medal`, which may be empty. `next_medal` has its time."""

    label: str
    share: float
    figure: str
    medal: str | None = None
    next_medal: tuple[str, str] | None = None


@dataclass
class Subject:
    """It is done by `done` parts of `whole`, unless it has none: then its rows count alike."""

    title: str
    rows: list[Row] = field(default_factory=list)
    done: int = 0
    whole: int = 0

    def add_count(self, label: str, done: int, whole: int) -> None:
        self.rows.append(_count_row(label, done, whole))
        self.done, self.whole = self.done + min(done, whole), self.whole + whole

    def summary(self) -> Row:
        if self.whole:
            return _count_row(self.title, self.done, self.whole)
        return Row(self.title, share_of(self.rows), percent(share_of(self.rows)))


def share_of(rows: list[Row]) -> float:
    return sum(row.share for row in rows) / max(len(rows), 1)


def percent(share: float) -> str:
    """Rounded down, so that 100% is everything."""
    return f"{int(round(100 * share, 9))}%"


def _count_row(label: str, done: int, whole: int) -> Row:
    return Row(label, min(done, whole) / whole, f"{min(done, whole)}/{whole}")


def _trial_row(label: str, trial: Line, frames: int) -> Row:
    medal = medal_for(trial, frames)
    lacking = MEDALS.index(medal) if medal else len(MEDALS)
    row = Row(label, 1.0 - lacking / len(MEDALS), stopwatch_text(frames) if frames else "-", medal)
    if lacking:
        row.next_medal = MEDALS[lacking - 1], stopwatch_text(trial.value(MEDALS[lacking - 1]))
    return row


def subjects_of(stage: Stage) -> list[Subject]:
    """For the chosen character: the story's three, and then each group that the script declares."""
    bests = stage.careers.bests().read()
    return [each for each in (*_story_subjects(stage, bests), *_groups(stage, bests)) if each.rows]


def _story_subjects(stage: Stage, bests: dict[str, int]) -> list[Subject]:
    words = stage.words
    chapters, jobs, secrets = Subject(words.t("Chapters")), Subject(words.t("Jobs")), Subject(words.t("Secrets"))
    for chapter in stage.story.chapters:
        chapters.add_count(words.title(chapter), int(has_completed(stage.careers.character, chapter)), 1)
    for section in stage.story.sections:
        title = words.text(f"mission{section.number}", section.title)
        totals = {each.kind: each.values[0] for each in section.objects}
        kinds = (jobs, "MISSION_TOTAL"), (secrets, "SECRET_MISSION_COUNTER")
        for (subject, kind), key in zip(kinds, section_keys(section), strict=True):
            if totals.get(kind, 0) > 0:
                subject.add_count(title, bests.get(key, 0), totals[kind])
    return [chapters, jobs, secrets]


def _declared(stage: Stage) -> Iterator[Line]:
    for section in stage.story.sections:
        yield from (Line(at, each) for at, each in enumerate(section.objects) if each.kind in PREFIXES)


def _groups(stage: Stage, bests: dict[str, int]) -> list[Subject]:
    """A text that the files lack is shown as its number."""
    groups: dict[str, Subject] = {}
    for key, line in {key_of(line): line for line in _declared(stage)}.items():
        title, label = (stage.words.text(text, text) for text in map(str, map(line.value, ("group", "text"))))
        rows, best = groups.setdefault(title, Subject(title)).rows, bests.get(key, 0)
        if line.kind == ACHIEVEMENT:
            rows.append(_count_row(label, best, max(line.value("goal"), 1)))
        else:
            rows.append(_trial_row(label, line, best))
    return list(groups.values())
