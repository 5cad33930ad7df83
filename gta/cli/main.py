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


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"gta {VERSION}")
        raise typer.Exit


def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


def _cli(arguments: list[str]) -> typer.Typer:
    """If the arguments name a command, the others are not imported."""
    cli = typer.Typer(
        help="Grand Theft Auto (1997), played from your own copy.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    cli.callback()(_options)
    names = [module.name for module in iter_modules(commands.__path__)]
    for name in [name for name in names if [name] == arguments[:1]] or names:
        cli.command(name)(import_module(f"{commands.__name__}.{name}").command)
    return cli


def main() -> None:
    try:
        _cli(sys.argv[1:])()
    except (DataError, OSError) as error:
        sys.exit(f"gta: {printable(str(error))}")
