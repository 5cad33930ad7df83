"""The progress bar of a long command. It shows only on a terminal's stderr, and leaves nothing behind."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int | None], object]]:
    """Yields a callback that takes how much is done, and the total if that is known."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    # Every command is loaded at start-up, and most never show a bar.
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

    columns = title, BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
