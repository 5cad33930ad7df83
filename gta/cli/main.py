"""The `gta` command. A failure exits 1 with one line."""

import sys
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from gta import VERSION
from gta.cli import commands
from gta.cli.terminal import printable
from gta.formats.errors import DataError

cli = typer.Typer(
    help="Grand Theft Auto (1997), played from your own copy.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for module in iter_modules(commands.__path__):
    cli.command(module.name)(import_module(f"{commands.__name__}.{module.name}").command)


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"gta {VERSION}")
        raise typer.Exit


@cli.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


def main() -> None:
    try:
        cli()
    except (DataError, OSError) as error:
        sys.exit(f"gta: {printable(str(error))}")
