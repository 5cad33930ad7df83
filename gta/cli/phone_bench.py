"""The benchmark of a cheap phone: the real page at its size, in a browser that is held to a third of one core."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from gta.cli.chromium import FLAGS, drop
from gta.cli.lab import STEERING, Lab, Result
from gta.cli.picture_bench import AT_FRAME, CHASE, LEAD_IN, REFRESH, WARM_UP, chase, picture_rate
from gta.cli.processes import Processes
from gta.replays.file import write_replay
from gta.sound.desk import TICKS_PER_SECOND

# A screen of 1600x720, on its side.
WIDTH: Final = 800
HEIGHT: Final = 360
SCALE: Final = 2
PHONE: Final = {
    "viewport": {"width": WIDTH, "height": HEIGHT},
    "device_scale_factor": SCALE,
    # Emulation alone would leave the canvas and the screen with one pixel to a point.
    "args": [*FLAGS, f"--force-device-scale-factor={SCALE}"],
    "has_touch": True,
    "is_mobile": True,
}
SHARE: Final = 1 / 3


def phone(lab: Lab) -> Result:
    """The time from one picture to the next in a police chase, against two of the screen's refreshes.

    Pictures are counted once the resolution has had time to adapt. The other figures cover that time too.
    """
    replay = chase(lab.sources, WIDTH, HEIGHT)
    with TemporaryDirectory() as folder, lab.beside(lab.sources, **PHONE) as own:
        page = own.page
        refresh = page.evaluate(REFRESH)
        page.goto("./?play")
        page.evaluate(STEERING)
        Path(folder, "chase.replay").write_bytes(write_replay(replay))
        drop(page, [Path(folder, "chase.replay")])
        first = page.evaluate(AT_FRAME, LEAD_IN + WARM_UP)
        browser = Processes(page)
        with browser.held_to(SHARE):
            used = browser.cpu_seconds()
            result = picture_rate(page, 2 * refresh, LEAD_IN + 2 * WARM_UP, CHASE - WARM_UP)
            last, used = page.evaluate(AT_FRAME, 0), browser.cpu_seconds() - used
    seconds = (last["time"] - first["time"]) / 1000
    return result | {
        "gaps": last["gaps"] - first["gaps"],
        "speed": (last["ticks"] - first["ticks"]) / TICKS_PER_SECOND / seconds,
        "lines": last["size"][1],
        "share": used / seconds,
    }
