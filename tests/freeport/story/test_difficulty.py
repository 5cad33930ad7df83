"""The jobs are fair to a beginner, and harder in each chapter."""

from functools import cache
from itertools import pairwise
from statistics import mean

import pytest

from tests.freeport.story.difficulty import attempts, passes
from tests.freeport.story.jobs import boards, titles

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def passed(jobs):
    """Of ten first tries."""
    return cache(lambda title: passes(attempts(jobs, title)))


def test_the_novice_passes_the_first_job_nine_times_of_ten(passed):
    assert passed(titles()[0]) >= 9


@pytest.mark.parametrize("title", titles())
def test_the_novice_passes_every_job_three_times_of_ten(passed, title):
    assert passed(title) >= 3


def test_each_chapter_is_harder_than_the_last(passed):
    means = [mean(passed(title) for title in titles(number)) for number in boards()]
    assert all(easier > harder for easier, harder in pairwise(means)), means
