"""Drives the site in headless Chromium, for `gta bench` and the tests."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

NAMES = ["chromium", "chromium-browser", "google-chrome"]
FLAGS = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def launch_options() -> dict[str, Any]:
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if not path:
        raise FileNotFoundError("Chromium is not on PATH. Install it (Debian: sudo apt install chromium)")
    return {"executable_path": path, "args": FLAGS}


def drop(page: Page, paths: Iterable[Path]) -> None:
    """Drags files and folders from the disk onto the page, as the browser sees a player do it."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path.resolve()) for path in paths], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 20, "y": 20, "data": data})
    session.detach()
