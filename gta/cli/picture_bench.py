"""Benchmarks of the picture in the real page, at 1920x1080. Each has a browser of its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Final

import numpy as np
from PIL import Image
from playwright.sync_api import Page

from gta.autopilot.avatar import Avatar
from gta.autopilot.rampage import fuel_rampage
from gta.autopilot.roam import Roamer
from gta.cli.chromium import drop
from gta.cli.lab import STEERING, Lab, Result
from gta.cli.skins.inventory import inventory
from gta.formats.errors import DataError
from gta.host.bench.ticks import PATIENCE
from gta.host.sources import open_game
from gta.play.play import Play
from gta.play.playback import recording_of
from gta.play.saving import save
from gta.replays.file import Replay, write_replay
from gta.settings import Settings
from gta.sim.city.city import City
from gta.sim.input import shape_of, with_shape
from gta.sim.modes.chapter import new_game
from gta.sim.step import step
from gta.view.display import Display

WIDTH: Final = 1920
HEIGHT: Final = 1080
# In game frames. The first of the chase let the browser finish compiling.
LEAD_IN: Final = 500
WARM_UP: Final = 100
CHASE: Final = 470
SEEDS: Final = 300
SKIN_IMAGES: Final = 60
SKIN_SIDE: Final = 256

REFRESH: Final = """async () => {
    const times = [];
    while (times.length < 61) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, at) => time - times[at]).sort((a, b) => a - b)[30];
}"""
AT_FRAME: Final = """async (frame) => {
    for (;;) {
        const status = await gta.status();
        if (status.frames >= frame) return { ...status, time: performance.now() };
        if (document.body.dataset.screen === "error") throw new Error(document.querySelector("#error").innerText);
        await new Promise((wake) => setTimeout(wake, 250));
    }
}"""
# While the game is paused, pictures are drawn only until all the art has come.
SETTLED: Final = """async () => {
    for (let last, seen; ; await new Promise((wake) => setTimeout(wake, 10))) {
        const { pictures } = await gta.status();
        if (pictures !== seen) [last, seen] = [performance.now(), pictures];
        else if (performance.now() - last > 700) return last;
    }
}"""
CHOOSE: Final = """(select, value) => {
    select.value = value;
    select.dispatchEvent(new Event("change"));
    return performance.now();
}"""


def chase(sources: list[Path], width: int, height: int) -> Replay:
    """A drive that starts at the top wanted level, and in which the police never give up or win."""
    copy, shape = open_game(sources), shape_of(width, height)
    city = City(copy.files)
    for seed in range(SEEDS):
        game, pilot = new_game(city, seed), Roamer(city, seed)
        for frame in range(LEAD_IN):
            if frame > LEAD_IN - WARM_UP:
                fuel_rampage(game)
            step(game, [with_shape(pilot.keys(game), shape)])
        play = Play(copy.files, copy.music, Settings(), Display(), game, seed)
        replay = recording_of(play, start=save(play))
        while Avatar(game).player.wanted and len(replay.held) < 2 * WARM_UP + CHASE:
            step(game, [word := with_shape(pilot.keys(game), shape)])
            replay.add(word, game.world)
        if Avatar(game).player.wanted:
            return replay
    raise DataError("the autopilot cannot keep up a chase in this city")


@contextmanager
def at_the_settings(lab: Lab) -> Iterator[Page]:
    """In the first chapter, with the resolution fixed."""
    with lab.beside(lab.sources) as own:
        page = own.page
        page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
        page.goto("./?play")
        page.evaluate(STEERING)
        page.keyboard.press("Escape")
        press(page, "Settings")
        page.select_option("#setting-resolution", str(HEIGHT))
        page.evaluate(SETTLED)
        yield page


def press(page: Page, label: str) -> None:
    page.get_by_role("button", name=label, exact=True).first.click()


def refreshes(lab: Lab) -> Result:
    """The time from one new picture to the next in a police chase, against that between the screen's refreshes."""
    replay = chase(lab.sources, WIDTH, HEIGHT)
    with TemporaryDirectory() as folder, at_the_settings(lab) as page:
        refresh = page.evaluate(REFRESH)
        Path(folder, "chase.replay").write_bytes(write_replay(replay))
        drop(page, [Path(folder, "chase.replay")])
        return picture_rate(page, refresh, LEAD_IN + WARM_UP, CHASE)


def picture_rate(page: Page, refresh: float, start: int, frames: int) -> Result:
    """Over so many game frames from the frame `start`."""
    first, last = (page.evaluate(AT_FRAME, frame) for frame in (start, start + frames))
    if last["clock"] != "audio":
        raise OSError("Chromium: it plays no sound here, so gaps cannot be counted")
    time, pictures, gaps, cost = (last[name] - first[name] for name in ("time", "pictures", "gaps", "pictureMs"))
    if not pictures:
        raise OSError("Chromium: the machine was too busy to draw any picture")
    return {
        "value": time / pictures,
        "baseline": refresh,
        "unit": "ms",
        "gaps": gaps,
        "picture_ms": cost / pictures,
    }


def upscaler(lab: Lab) -> Result:
    """From choosing xBR 4x to the finished picture, against the longest wait that needs no progress bar."""
    times = []
    with at_the_settings(lab) as page:
        for name in ["xbr4", "none"] * 3:
            start = page.eval_on_selector("#setting-upscaler", CHOOSE, name)
            times.append(page.evaluate(SETTLED) - start)
    return {"value": median(times[::2]), "baseline": PATIENCE, "unit": "ms"}


def _write_skin(folder: Path, names: list[str]) -> Path:
    chance = np.random.default_rng(0)
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        blotches = Image.fromarray(chance.integers(0, 256, (32, 32, 3), np.uint8))
        blotches.resize((SKIN_SIDE, SKIN_SIDE)).save(folder / f"{name}.png", compress_level=1)
    return folder


def _time_skin(lab: Lab, names: list[str]) -> float:
    with TemporaryDirectory() as folder, at_the_settings(lab) as page:
        written = _write_skin(Path(folder, "blotches"), names)
        start = page.evaluate("performance.now()")
        drop(page, [written])
        page.get_by_text("Added blotches.").wait_for(timeout=0)
        return float(page.evaluate(SETTLED) - start)


def skin(lab: Lab) -> Result:
    """From dropping a skin to the finished picture, against ten times that for a tenth of its images."""
    slots = inventory(open_game(lab.sources).files).values()
    names = [slot.name for slot in sorted(slots, key=lambda slot: -slot.faces)][: 10 * SKIN_IMAGES]
    return {"value": _time_skin(lab, names), "baseline": 10 * _time_skin(lab, names[::10]), "unit": "ms"}
