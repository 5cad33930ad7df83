"""Rewrites the second half of models.md from Freeport's files: `.venv/bin/python docs/models_reference.py`."""

from pathlib import Path

from gta.cli.model_tables import CAR_COLUMNS, OBJECT_COLUMNS, car_rows, object_rows, table
from gta.host.sources import open_game
from gta.sim.city.city import City

PAGE = Path(__file__).with_name("models.md")
FIRST_HEADING = "## Freeport's cars"


def page() -> str:
    files = open_game([]).files
    city = City(files)
    # The style fills the gaps between its numbers with blanks.
    objects = [row for row in object_rows(city) if row["name"]]
    parts = [PAGE.read_text().partition(FIRST_HEADING)[0].rstrip(), FIRST_HEADING]
    parts += [table(CAR_COLUMNS, car_rows(city, files)), "## Freeport's objects", table(OBJECT_COLUMNS, objects)]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page())
