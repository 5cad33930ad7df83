"""Where the built site and Freeport are installed."""

import sys
from pathlib import Path


def built_site() -> Path:
    site = Path(sys.prefix, "share/gta/site")
    if not (site / "sw.js").is_file():
        raise FileNotFoundError("the site is not built. Run `make setup`")
    return site


def built_in_city() -> Path:
    """Freeport, as a source like any other."""
    return next(built_site().glob("runtime/freeport-*"))
