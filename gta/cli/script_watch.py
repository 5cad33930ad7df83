"""What `gta run` tells of the script: the lines that failed jobs, and the trace."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from gta.api import Simulation
from gta.cli.output_files import replacing
from gta.debugging.failures import Failure, FailureFinder
from gta.debugging.following import following
from gta.debugging.trace import Trace


@contextmanager
def watching_script(simulation: Simulation, trace: Path | None) -> Iterator[list[Failure]]:
    """Yields a list, which gains each failure as it comes."""
    game = simulation.session.game
    failures: list[Failure] = []
    with ExitStack() as stack:
        stack.enter_context(following(FailureFinder(game, failures.append).tracer))
        if trace:
            file = stack.enter_context(replacing(trace))
            stack.enter_context(following(Trace(game, lambda line: file.write(line.encode())).tracer))
        yield failures
