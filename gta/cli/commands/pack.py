"""`gta pack`"""

from pathlib import Path
from typing import Annotated

import typer

from gta.cli.terminal import printable


def command(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A folder or a zip of exported files, or of changes to them.")
    ],
    out: Annotated[Path, typer.Argument(help="The folder to write to.")],
    data: Annotated[
        list[Path] | None,
        typer.Option(metavar="SOURCE", help="The game that the files change. The default is Freeport."),
    ] = None,
) -> None:
    """Turn ordinary files into game files: the way back from `gta export`."""
    # Every command is loaded at start-up, and only this one needs the packers.
    from gta.cli.packing import pack_folder

    packed = pack_folder(folder, out, data or [])
    for path in packed.unused:
        typer.echo(printable(f"Left out: {path}: its name is that of nothing in the game"))
    count = len(packed.files)
    typer.echo(printable(f"Wrote {count:,} {'file' if count == 1 else 'files'}: {', '.join(sorted(packed.files))}"))
