import json
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from gta.formats.errors import DataError


def command(
    data: Annotated[list[Path] | None, typer.Option(help="A copy, then any mods. With none, Freeport.")] = None,
    only: Annotated[str | None, typer.Option(help="Run the benchmark with this name alone.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Time the game in headless Chromium, each part beside a baseline. A ratio above 1 beats the baseline."""
    if not find_spec("playwright"):
        raise DataError("the benchmarks need Playwright: pip install playwright")
    # Imported here so that the other commands start faster.
    from gta.cli.bench import PAGE_BENCHMARKS, measure
    from gta.host.bench.registry import BENCHMARKS
    from gta.host.sources import open_game

    names = [*BENCHMARKS, *PAGE_BENCHMARKS]
    if only and only not in names:
        raise DataError(f"{only}: there is no such benchmark. Choose one of {', '.join(names)}")
    open_game(data)
    results = measure(data or [], [only] if only else names)
    if as_json:
        print(json.dumps(list(results), indent=2))
        return
    print(f"{'':16}{'value':>12}{'baseline':>12}  {'unit':6}{'ratio':>6}")
    for each in results:
        row = "{name:16}{value:12.3f}{baseline:12.3f}  {unit:6}{ratio:6.2f}"
        more = [f"{name} {figure:.3g}" for name, figure in each.items() if f"{{{name}:" not in row]
        print(row.format_map(each), *more, sep="  ", flush=True)
