"""Runs inputs through the game under a cap on time and memory, and counts what became of them.

`GTA_FUZZ` is a number of inputs. With it they are new in each run; without it they are few, and always the same.
"""

import os
import resource
import signal
from collections import Counter
from contextlib import contextmanager

import pytest
from hypothesis import HealthCheck, Phase, given, settings

from gta.formats.errors import DataError

MOST_CPU_SECONDS = 20
MOST_MEGABYTES = 512
LEAST_TAKEN = 0.05
FEW, MANY = 100, 1000
CAMPAIGN = int(os.environ.get("GTA_FUZZ", "0"))
OUTCOMES = {}


def _peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10


@contextmanager
def capped():
    peak = _peak_megabytes()
    signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail(f"one input took {MOST_CPU_SECONDS} s of CPU"))
    signal.setitimer(signal.ITIMER_VIRTUAL, MOST_CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    assert _peak_megabytes() - peak < MOST_MEGABYTES


@pytest.fixture(params=[FEW, pytest.param(CAMPAIGN or MANY, marks=pytest.mark.long)])
def survives(request):
    """`use` may raise only `DataError`, with one line. One that costs more gets a `share`, and no shrinking.

    It must take the `least` part of its inputs, since one that is refused tests little beyond the first check.
    A few inputs can fall short by chance, so then many decide.
    """

    def run(inputs, use, share=1.0, least=LEAST_TAKEN):
        outcomes = OUTCOMES[request.node.name] = Counter()

        def attempt(data):
            with capped():
                try:
                    use(data)
                    outcomes["taken"] += 1
                except DataError as error:
                    outcomes["refused"] += 1
                    assert len(str(error).splitlines()) == 1  # noqa: PT017 Either outcome is right.

        def takes_enough(count):
            settings(
                max_examples=max(round(count * share), 1),
                derandomize=not CAMPAIGN,
                deadline=None,
                database=None,
                phases=[Phase.generate] if share < 1 else list(Phase),
                suppress_health_check=[HealthCheck.too_slow],
            )(given(inputs)(attempt))()
            return outcomes["taken"] >= max(int(least * outcomes.total()), 1)

        enough = takes_enough(request.param) or (request.param < MANY and takes_enough(MANY))
        assert enough, f"only {outcomes['taken']} of {outcomes.total()} inputs were taken"

    return run


def pytest_terminal_summary(terminalreporter):
    for name, outcomes in OUTCOMES.items() if CAMPAIGN else []:
        terminalreporter.line(f"{outcomes['taken']:>7,} taken {outcomes['refused']:>7,} refused  {name}")
