"""What holds for every job."""

from collections import Counter

import pytest

from gta.sim.geometry import NOBODY, block_of
from gta.sim.map.blocks import Face
from gta.sim.map.cells import LAYER
from gta.sim.pedestrians.health import kill
from gta.sim.script.processes import waiting_at
from gta.sim.state.actions import Cause
from tests.freeport.story.jobs import CHAPTERS, JOB_DONE, JOB_FAILED, boards, check_failure, titles

SOLID_KINDS = ("TELEPHONE", "POWERUP", "FUTURECAR", "FUTUREPED", "FUTURE", "PARKED", "PARKED_PIXELS")
# The frames for which a job may set its scene before it names a goal.
SETTING_UP = 150


def test_there_are_thirty_jobs_for_seven_employers():
    postings = [posting for board in boards().values() for posting in board.postings.values()]
    assert (list(boards()), len(set(titles())), len({each.employer for each in postings})) == (
        list(CHAPTERS),
        30,
        7,
    )


@pytest.mark.parametrize("number", CHAPTERS)
def test_several_phones_ring_at_once(number):
    done, most, postings = set(), 0, boards()[number].postings.values()
    while ringing := {each.title for each in postings if each.title not in done and done >= set(each.after)}:
        done, most = done | ringing, max(most, len(ringing))
    assert (done, most > 1) == (set(titles(number)), True)


@pytest.mark.parametrize("number", CHAPTERS)
def test_no_phone_or_crate_shares_its_block_with_another_or_with_what_its_job_makes(chapter, number):
    lines = [line for line in chapter(number).city.program.lines if line.kind in SOLID_KINDS]
    lasting = Counter((block_of(line.x), block_of(line.y)) for line in lines if line.flag)
    phones = {(block_of(line.x), block_of(line.y)) for line in lines if line.kind == "TELEPHONE"}
    cars = {(block_of(line.x), block_of(line.y)) for line in lines if line.kind == "FUTURECAR"}
    assert ([block for block, count in lasting.items() if count > 1], phones & cars) == ([], set())


@pytest.mark.parametrize("number", CHAPTERS)
def test_nothing_hides_a_phone_from_above(chapter, number):
    story = chapter(number).start()
    terrain = story.game.terrain
    for phone in [story.prop(line.number) for line in story.lines("TELEPHONE")]:
        above = range(terrain.cell_under(phone.x, phone.y, phone.z), -1, -LAYER)
        assert [terrain.block(cell).tiles[Face.LID.value] for cell in above] == [0] * len(above)


@pytest.mark.long
@pytest.mark.parametrize("title", titles())
def test_it_is_passed_from_its_phone_and_never_waits_in_silence(jobs, title):
    story, silence, longest = jobs.job(title), 0, 0
    passed = story.world.progress.jobs_passed
    for held in story.rehearse():
        silence = 0 if waiting_at(story.play(1, held).game, "REMIND") else silence + 1
        longest = max(longest, silence)
    assert (story.keys.count(JOB_DONE), story.keys.count(JOB_FAILED), story.script.faults) == (1, 0, [])
    assert (story.world.progress.jobs_passed, longest < SETTING_UP) == (passed + 1, True)


@pytest.mark.long
@pytest.mark.parametrize("title", titles())
def test_it_is_failed_half_way_and_passed_at_the_next_go(jobs, title):
    story = jobs.job(title, seed=1)
    keys = story.rehearse()
    for held in keys[: len(keys) // 2]:
        story.play(1, held)
    kill(story.game, story.me, Cause.BULLET, NOBODY)
    check_failure(story, title, story.posting(title).employer.downfall)
    story.answer(title).play_job()
    assert (story.keys.count(JOB_DONE), story.keys.count(JOB_FAILED), story.script.faults) == (1, 1, [])
