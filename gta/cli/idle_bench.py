"""The benchmark of a page that is left alone."""

from time import monotonic
from typing import Final

from playwright.sync_api import Page

from gta.cli.lab import STEERING, Lab, Result
from gta.cli.phone_bench import PHONE
from gta.cli.processes import Processes

# In milliseconds.
LEFT_ALONE: Final = 6000
WATCHED: Final = 3000


def _cpu(page: Page, shown: str) -> float:
    """The whole browser's milliseconds of CPU in a second, once the page's body matches `shown`."""
    page.wait_for_selector(f"body{shown}", state="attached")
    page.wait_for_timeout(LEFT_ALONE)
    browser = Processes(page)
    start, used = monotonic(), browser.cpu_seconds()
    page.wait_for_timeout(WATCHED)
    return 1000 * (browser.cpu_seconds() - used) / (monotonic() - start)


def idle(lab: Lab) -> Result:
    """The CPU time of the costliest screen on which nothing happens, against that of play."""
    with lab.beside(lab.sources, **PHONE) as own:
        page, still = own.page, {}
        page.goto("./?play")
        page.evaluate(STEERING)
        playing = _cpu(page, "[data-scene=play]")
        for name, key, shown in [
            ("page_menu", "Escape", "[data-screen=paused]"),
            ("pause", "F6", ".held"),
            ("map", "m", "[data-scene=map]"),
        ]:
            page.keyboard.press(key)
            still[name] = _cpu(page, shown)
            page.keyboard.press(key)
            page.wait_for_selector("body[data-mode=play]", state="attached")
        page.goto(f"./?city={'own' if lab.sources else 'freeport'}")
        page.wait_for_selector("body[data-scene=start], body[data-scene=intro]", state="attached")
        if page.get_attribute("body", "data-scene") == "intro":
            page.keyboard.press("Space")
        still["game_menu"] = _cpu(page, "[data-scene=start]")
    return {"value": max(still.values()), "baseline": playing, "unit": "ms", **still}
