import json
from collections.abc import Iterator
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import typer

from gta.cli.progress import progress_bar
from gta.formats.errors import DataError


def _chosen(sources: list[Path], only: str | None) -> tuple[list[str], Iterator[dict[str, Any]]]:
    """The names, and their results as they come. The imports are here so that the other commands start faster."""
    from gta.cli.api_bench import API_BENCHMARKS

    native = [name for name in API_BENCHMARKS if not only or name == only]
    results = (API_BENCHMARKS[name](sources) for name in native)
    if only in API_BENCHMARKS:
        return native, results
    if not find_spec("playwright"):
        raise DataError("the benchmarks need Playwright: pip install playwright")
    from gta.cli.bench import PAGE_BENCHMARKS, measure
    from gta.host.bench.registry import BENCHMARKS

    names = [*BENCHMARKS, *PAGE_BENCHMARKS]
    if only and only not in names:
        raise DataError(f"{only}: there is no such benchmark. Choose one of {', '.join([*API_BENCHMARKS, *names])}")
    names = [only] if only else names
    return native + names, chain(results, measure(sources, names))


def _with_progress(names: list[str], results: Iterator[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """The bar is gone while a row is printed."""
    for done, name in enumerate(names):
        with progress_bar(f"Timing {name}") as show:
            show(done, len(names))
            result = next(results)
        yield {"name": name, **result, "ratio": result["baseline"] / result["value"]}
    next(results, None)  # This closes the browser.


def command(
    data: Annotated[list[Path] | None, typer.Option(help="A copy, then any mods. With none, Freeport.")] = None,
    only: Annotated[str | None, typer.Option(help="Run the benchmark with this name alone.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Time the game and its Python interface, each part beside a baseline. A ratio above 1 beats the baseline."""
    from gta.host.sources import open_game

    names, figures = _chosen(data or [], only)
    open_game(data)
    results = _with_progress(names, figures)
    if as_json:
        print(json.dumps(list(results), indent=2))
        return
    print(f"{'':16}{'value':>12}{'baseline':>12}  {'unit':6}{'ratio':>6}")
    for each in results:
        row = "{name:16}{value:12.3f}{baseline:12.3f}  {unit:6}{ratio:6.2f}"
        more = [f"{name} {figure:.5g}" for name, figure in each.items() if f"{{{name}:" not in row]
        print(row.format_map(each), *more, sep="  ", flush=True)
