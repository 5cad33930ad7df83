"""`gta models`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from gta.cli.model_tables import CAR_COLUMNS, OBJECT_COLUMNS, car_rows, object_rows, table
from gta.cli.terminal import printable
from gta.host.sources import open_game
from gta.sim.city.city import City


def command(
    data: Annotated[
        list[Path] | None, typer.Option(help="A copy of the game, or a mod. With none, Freeport.")
    ] = None,
    chapter: Annotated[int | None, typer.Option(help="The section of the script whose style to list.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the lists as JSON.")] = False,
) -> None:
    """List the car models and object types that a script can use."""
    files = open_game(data).files
    city = City(files, chapter)
    cars, objects = car_rows(city, files), object_rows(city)
    if as_json:
        typer.echo(json.dumps({"style": city.style_number, "cars": cars, "objects": objects}, indent=2))
        return
    heading = f"Style {city.style_number}. Sizes are in pixels, and speeds in pixels a frame."
    text = "\n\n".join([heading, table(CAR_COLUMNS, cars), table(OBJECT_COLUMNS, objects)])
    typer.echo("\n".join(map(printable, text.split("\n"))))
