"""How hard Freeport's jobs are: the novice takes each from its phone, and has one try.

`python -m tests.freeport.story.difficulty [--seeds N] [--why] [TITLE...]` prints the table in docs/freeport.md.
"""

from argparse import ArgumentParser
from dataclasses import dataclass
from statistics import median
from zipfile import ZipFile

from gta.autopilot.novice.novice import Novice
from gta.cli.site import built_in_city
from gta.sim.geometry import block_of
from gta.sim.state.coins import FRAMES_PER_MINUTE
from gta.sim.state.messages import TALK
from gta.sim.state.player import Fate
from tests.freeport.story.getaways import WIDESCREEN
from tests.freeport.story.jobs import Freeport, chapter_of, titles

SEEDS = 10
LONGEST = 8 * FRAMES_PER_MINUTE
JOB_FAILED = "2501"


@dataclass
class Attempt:
    """`failure` says how it was lost, and is empty for a pass."""

    frames: int
    failure: str


def set_out(freeport, title, seed):
    """The very first job is played from the start of the game."""
    return freeport.chapter(1).start(seed) if title == titles()[0] else freeport.job(title, seed)


def attempt(story, seed, watch=None):
    """Until a job is passed or failed. `watch` is given the novice after each frame."""
    world, novice = story.world, Novice(story.game, seed, story.texts)
    start, passed = world.frame, world.progress.jobs_passed
    while world.progress.jobs_passed == passed:
        doing, told = novice.describe(), len(story.told)
        story.play(1, novice.keys(story.game) | WIDESCREEN)
        if watch:
            watch(novice)
        if cause := _cause(story, any(each.key == JOB_FAILED for each in story.told[told:]), world.frame - start):
            ped = story.game.player_ped(story.player)
            place = f"{block_of(ped.x)}, {block_of(ped.y)}"
            return Attempt(
                world.frame - start, f"{cause} ({doing}, at {place}, wanted level {story.player.wanted})"
            )
    return Attempt(world.frame - start, "")


def _cause(story, failed, frames):
    if story.player.fate is not Fate.FREE:
        return story.player.fate.name.capitalize()
    if failed:
        return [story.texts[each.key] for each in story.told if each.channel in TALK][-1]
    return "Out of time" if frames >= LONGEST else ""


def attempts(freeport, title, seeds=SEEDS):
    return [attempt(set_out(freeport, title, seed), seed) for seed in range(seeds)]


def passes(tries):
    return sum(not each.failure for each in tries)


def _clock(frames):
    minutes, seconds = divmod(round(60 * frames / FRAMES_PER_MINUTE), 60)
    return f"{minutes}:{seconds:02}"


def row(title, tries):
    """The time is of the passes."""
    times = [each.frames for each in tries if not each.failure]
    return f"| {chapter_of(title)} | {title} | {passes(tries)} | {_clock(median(times)) if times else ''} |"


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("titles", nargs="*", choices=titles(), metavar="TITLE", help="with none, every job")
    parser.add_argument("--seeds", type=int, default=SEEDS)
    parser.add_argument("--why", action="store_true", help="list the cause of each failure")
    options = parser.parse_args()
    with ZipFile(built_in_city() / "GTADATA.zip") as archive:
        freeport = Freeport({name: archive.read(name) for name in archive.namelist()})
    print(f"| Chapter | Job | Passes of {options.seeds} | Median time |\n|---|---|---|---|")
    for title in options.titles or titles():
        tries = attempts(freeport, title, options.seeds)
        print(row(title, tries), flush=True)
        for seed, each in enumerate(tries):
            if options.why and each.failure:
                print(f"    Seed {seed}, after {_clock(each.frames)}: {each.failure}", flush=True)


if __name__ == "__main__":
    main()
