"""Times a return visit, from navigation to steering in the city."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from gta.cli.exports import converted
from gta.cli.lab import STEERING, Lab, Result
from gta.cli.site import built_site, serving
from gta.formats.files import read_file
from gta.host.sources import open_game

# A page, the address that it opens, and a script that gives the milliseconds until that has started.
type Visit = tuple[Page, str, str]

STARTS = 5
# Milliseconds to stay on the warm-up visit. A browser keeps compiled code only after a pause in compiling.
FIRST_STAY = 6000
STOCK_START = """async () => {
    const { loadPyodide } = await import("./pyodide.mjs");
    (await loadPyodide({ packages: ["numpy"] })).pyimport("numpy");
    return performance.now();
}"""
EXPORTED = ("FREEPORT.CMP", "STYLE009.G24", "LEVEL009.SDT", "ENGLISH.FXT")


def _visit_to_the_game(lab: Lab) -> Visit:
    """Waits until the site is stored for offline play."""
    lab.page.goto("./")
    lab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    return lab.page, "./?play", STEERING


def _in_turns(timed: Visit, baseline: Visit) -> Result:
    """`first` is the warm-up visit."""
    ours: list[float] = []
    theirs: list[float] = []
    for stay in [FIRST_STAY, *[0] * STARTS]:
        for (page, address, script), times in ((timed, ours), (baseline, theirs)):
            page.goto(address)
            times.append(page.evaluate(script))
            page.wait_for_timeout(stay)
            page.goto("about:blank")
    return {"value": median(ours[1:]), "baseline": median(theirs[1:]), "unit": "ms", "first": ours[0]}


def start(lab: Lab) -> Result:
    """Against stock Pyodide importing numpy."""
    stock = built_site().with_name("stock")
    if not stock.is_dir():
        raise FileNotFoundError("the baseline of `start` is not built. Run `make setup` in a checkout")
    with serving(stock) as url:
        return _in_turns(_visit_to_the_game(lab), (lab.page, url, STOCK_START))


def start_with_mod(lab: Lab) -> Result:
    """Freeport under a large mod of ordinary files, which is its own export, against Freeport alone."""
    files = open_game([]).files
    with TemporaryDirectory() as folder:
        for name in EXPORTED:
            for path, data in converted(Path(name).stem.lower(), name, files, read_file(name, files)):
                Path(folder, path).write_bytes(data)
        with lab.beside([Path(folder)]) as modded, lab.beside() as plain:
            return _in_turns(_visit_to_the_game(modded), _visit_to_the_game(plain))
