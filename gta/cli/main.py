"""The `gta` command. A failure exits 1 with one line."""

import sys
from importlib import import_module
from pkgutil import iter_modules

import typer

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


def main() -> None:
    try:
        cli()
    except (DataError, OSError) as error:
        sys.exit(f"gta: {printable(str(error))}")
