from functools import cache

import pytest

from tests.freeport.story.jobs import Freeport
from tests.freeport.story.playthroughs import Played


@pytest.fixture(scope="session")
def jobs(freeport):
    return Freeport(freeport)


@pytest.fixture(scope="session")
def chapter(jobs):
    return jobs.chapter


@pytest.fixture(scope="session")
def played(chapter, tmp_path_factory):
    return cache(lambda number: Played(chapter(number), tmp_path_factory.mktemp("played") / "jobs.replay"))
