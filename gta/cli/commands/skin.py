"""`gta skin`"""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer
from rich.console import Console
from rich.progress import Progress

from gta.cli.skins.checking import Verdict, check_skin
from gta.cli.skins.inventory import Slot, inventory
from gta.cli.skins.template import CHECKLIST, write_template
from gta.cli.terminal import printable
from gta.formats.errors import bad_file
from gta.host.skins.disk import skins_at
from gta.host.sources import open_game


def command(
    action: Annotated[Literal["template", "check"], typer.Argument(help="Start a skin, or look for its faults.")],
    skin: Annotated[Path, typer.Argument(help="The skin's folder. A zip can be checked too.")],
    data: Annotated[list[Path] | None, typer.Option(help="The copy that it is for, if not Freeport.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the check as JSON.")] = False,
) -> None:
    """Start a skin, or check one."""
    if action == "template":
        if skin.exists() and not skin.is_dir():
            raise bad_file(str(skin), "it is a file. Name a folder")
        slots = _slots(data)
        drawn = write_template(skin, slots)
        typer.echo(printable(f"{skin / CHECKLIST} lists {len(slots):,} images; {drawn:,} are drawn"))
        return
    verdicts = _check(skin, data)
    if as_json:
        typer.echo(json.dumps([vars(verdict) for verdict in verdicts], indent=2))
    for verdict in [] if as_json else verdicts:
        _show(verdict)
    if errors := sum(len(verdict.errors) for verdict in verdicts):
        raise bad_file(str(skin), f"it has {errors:,} error{'s' * (errors > 1)}")


def _slots(data: list[Path] | None) -> dict[str, Slot]:
    return inventory(open_game(data).files)


def _check(source: Path, data: list[Path] | None) -> list[Verdict]:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Checking", total=None)
        skins, slots = skins_at(source), _slots(data)
        progress.update(task, total=sum(len(skin.images) for skin in skins))
        return [check_skin(skin, slots, lambda: progress.advance(task)) for skin in skins]


def _show(verdict: Verdict) -> None:
    counts = ", ".join(f"{kind} {count:,}" for kind, count in sorted(verdict.images.items()))
    lines = [
        f"{verdict.name}{verdict.author and f', by {verdict.author}'}: {counts or 'no images'}",
        *(f"Error: {error}" for error in verdict.errors),
        *(f"Warning: {warning}" for warning in verdict.warnings),
    ]
    typer.echo("\n".join(printable(line) for line in lines))
