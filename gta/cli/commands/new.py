"""`gta new`"""

from pathlib import Path
from typing import Annotated

import typer

from gta.builder.layout import STYLE
from gta.cli.site import built_in_city
from gta.cli.terminal import printable
from gta.formats.errors import bad_file
from gta.formats.style import read_style, style_name
from gta_importer import open_sources


def command(folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to write to.")]) -> None:
    """Write a starter mod: a small city to open in Tiled, one job and its text."""
    # Every command is loaded at start-up, and only this one needs it.
    from gta.modding.starter import starter_files

    if folder.exists() and not folder.is_dir():
        raise bad_file(str(folder), "it is a file. Name a folder")
    name = style_name(STYLE)
    files = starter_files(read_style(name, open_sources([built_in_city()]).files[name]))
    for path in (folder / each for each in files):
        if path.exists(follow_symlinks=False):
            raise bad_file(str(path), "it is there already, so nothing was written. Name another folder")
    folder.mkdir(parents=True, exist_ok=True)
    for each, data in files.items():
        (folder / each).write_bytes(data)
    typer.echo(printable(f"Wrote {', '.join(files)}"))
    typer.echo(printable(f"Play it with: gta serve --data {folder}"))
