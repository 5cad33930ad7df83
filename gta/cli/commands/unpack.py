"""`gta unpack`"""

from pathlib import Path
from typing import Annotated

import typer

from gta.cli.progress import progress_bar
from gta_importer.unpacking import unpack


def command(
    source: Annotated[Path, typer.Argument(help="A cabinet, a zip, the unzipped installer, or a CD's image.")],
    out: Annotated[Path, typer.Argument(help="The folder to write to.")],
) -> None:
    """Extract every file of a cabinet set, an installer zip or a CD's image."""
    with progress_bar("Unpacking") as show:
        members = unpack(source, out, show)
    typer.echo(f"Unpacked {len(members):,} files, {sum(member.size for member in members):,} bytes.")
