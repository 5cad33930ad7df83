"""Where the built site and Freeport are installed."""

import sys
from pathlib import Path


def built_site() -> Path:
    """Outside a virtual environment, as with `--user`, pip puts it under a folder above this package."""
    for prefix in (Path(sys.prefix), *Path(__file__).parents):
        site = prefix / "share/gta/site"
        if (site / "sw.js").is_file():
            return site
    raise FileNotFoundError("the site is not built. Run `make setup`")


def built_in_city() -> Path:
    """Freeport, as a source like any other."""
    return next(built_site().glob("runtime/freeport-*"))
