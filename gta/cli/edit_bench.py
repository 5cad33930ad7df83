"""Times the way from saving a full-size Tiled city to playing it, under `gta serve --data`."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser

from gta.builder.plan import LARGEST
from gta.cli.chromium import launch_options
from gta.cli.lab import STEERING, Lab, Result
from gta.cli.preview import PreviewServer
from gta.cli.site import built_site, in_background
from gta.modding.starter.tiled_files import Sketch

EDITS = 3
EDIT_BUDGET_MS = 3000.0
STREET_PITCH = 12
HOUSES = ("brick_1", "mixed_2", "glass_4", "concrete_2", "stone_2")
RELOADED = "count => performance.getEntriesByName('reload').length > count"
BUILD_TIMES = "performance.getEntriesByName('build').map(({ duration }) => duration)"


def full_size_city(version: int = 0) -> bytes:
    """A grid of streets as large as a city can be. Each version has other buildings."""
    city = Sketch("Gridlock", LARGEST, LARGEST)
    streets = range(2, LARGEST - 3, STREET_PITCH)
    first, last = streets[0], streets[-1] + 1
    city.paint("Ground", "park", 0, 0, LARGEST - 1, LARGEST - 1)
    city.paint("Ground", "pavement", first - 1, first - 1, last + 1, last + 1)
    for at in streets:
        city.paint("Ground", "road", first, at, last, at + 1)
        city.paint("Ground", "road", at, first, at + 1, last)
    for x in streets[:-1]:
        for y in streets[:-1]:
            house = HOUSES[(x + 2 * y + version) % len(HOUSES)]
            city.paint("Buildings", house, x + 3, y + 3, x + STREET_PITCH - 2, y + STREET_PITCH - 2)
    for number, kind in enumerate(("start", "police", "hospital", "fire_station", "spray_shop"), 3):
        city.put(kind, streets[number] + 6, streets[number] + 2)
    return city.tmx()


def _cpu_ms(browser: Browser) -> float:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return 1000 * float(sum(each["cpuTime"] for each in processes if each["type"] == "renderer"))


def edit(lab: Lab) -> Result:
    """From saving the map to steering in it. `build` is the packing and checking, and `cpu` the page's process."""
    times, cpu = [], []
    with TemporaryDirectory() as folder, lab.chromium.launch(**launch_options()) as browser:
        city = Path(folder, "city.tmx")
        city.write_bytes(full_size_city())
        with in_background(PreviewServer(built_site(), 0, Path(folder))) as url:
            page = browser.new_page()
            page.goto(url)
            page.wait_for_function(RELOADED, arg=0, timeout=120_000)
            for version in range(1, EDITS + 1):
                data = full_size_city(version)
                used, start = _cpu_ms(browser), perf_counter()
                city.write_bytes(data)
                page.wait_for_function(RELOADED, arg=version, polling=10, timeout=120_000)
                page.evaluate(STEERING)
                times.append(1000 * (perf_counter() - start))
                cpu.append(_cpu_ms(browser) - used)
            build = median(page.workers[0].evaluate(BUILD_TIMES)[1:])
    return {"value": median(times), "baseline": EDIT_BUDGET_MS, "unit": "ms", "build": build, "cpu": median(cpu)}
