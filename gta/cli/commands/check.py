"""`gta check`"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from gta.cli.progress import progress_bar
from gta.cli.terminal import printable
from gta.formats.files import kind_of
from gta.host.sources import examine_game
from gta_importer import CheckReport
from gta_importer.sources import examine_file, game_name


def command(
    sources: Annotated[
        list[Path],
        typer.Argument(
            help="Folders, zips, cabinets or CD images, each laid over those before it; or one game file."
        ),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Say what a copy of the game or a mod is, and whether it plays."""
    kind = kind_of(game_name(sources[0])) if len(sources) == 1 and sources[0].is_file() else None
    with progress_bar("Checking") as show:
        report, over_freeport = (examine_file(sources[0]), False) if kind else examine_game(sources, show)
    if as_json:
        typer.echo(json.dumps(report.as_json(), indent=2))
    if kind:
        report.require_undamaged()
    else:
        report.require_playable()
    if not as_json:
        verdict = "It plays, as a mod of Freeport" if over_freeport else f"It plays. Edition: {report.edition}"
        heading = f"{sources[0].name}: this {kind} is readable" if kind else verdict
        typer.echo("\n".join(printable(line) for line in [heading, *_details(report, over_freeport)]))


def _details(report: CheckReport, over_freeport: bool) -> Iterator[str]:
    for each in report.sections:
        size = f"{each.objects:,} objects, {each.commands:,} commands"
        yield f"Section {each.number}: {each.title} ({each.map}, {size})"
        if each.obstacle:
            yield f"  will not play: {each.obstacle}"
    if report.absent and not over_freeport:
        yield f"Absent: {', '.join(report.absent)}"
    for line in report.left_out:
        yield f"Left out: {line}"
    for problem in report.problems:
        yield f"Warning: {problem}"
    for remark in report.remarks:
        yield f"Harmless, since play never comes to it: {remark}"
