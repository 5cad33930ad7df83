"""Follows docs/tutorial.md, with `gta` from a wheel, Debian's Tiled and the page. The steps are read from it."""

import os
import re
import shlex
import subprocess
import sys
import venv
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.browser.devices import DESKTOP
from tests.browser.tab import Tab
from tests.browser.test_ordinary_mods import IN_PLAY, text_in_play
from tests.modding.tiled.editor import save_in_tiled

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/tutorial.md").read_text()
START, DRAW, WRITE, TUNE, TRY, SEND = re.split(r"^## .*", PAGE, flags=re.MULTILINE)[1:]


@pytest.fixture
def installed_wheel(tmp_path_factory, monkeypatch):
    """In a new virtual environment outside the checkout, which is then first on the PATH."""
    folder = tmp_path_factory.mktemp("installed")
    monkeypatch.delenv("PYTHONPATH", raising=False)
    run([sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder], ROOT)
    venv.create(folder)
    install = ["install", "--no-compile", "--constraint", ROOT / "requirements.txt", *folder.glob("*.whl")]
    run([sys.executable, "-m", "pip", "--python", folder, *install], folder)
    monkeypatch.setenv("PATH", str(folder / "bin"), prepend=os.pathsep)


def commands(step):
    return [shlex.split(line) for line in re.search(r"```sh\n(.*?)```", step, re.DOTALL)[1].splitlines()]


def run(command, folder):
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


@contextmanager
def serving(command, folder):
    """Gives the address that it prints. Any free port will do, since the usual one may be in use."""
    options = {"cwd": folder, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--port", "0"], **options) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def draw(path):
    tiles = re.findall(r"^\| (.+) \| (.+) \| (\d+), (\d+) \| (\d+), (\d+) \|$", DRAW, re.MULTILINE)
    objects = re.findall(r"^\| (.+) \| (.+) \| (\d+), (\d+) \| (\w+) \| (\w+): (\w+) \|$", DRAW, re.MULTILINE)
    assert len(tiles + objects) == DRAW.count("\n| ") - 2
    save_in_tiled(
        path,
        path,
        name=re.search(r"change `name` to\s`(.+?)`", DRAW)[1],
        height=int(re.search(r"height `(\d+)`", DRAW)[1]),
        paint=[(layer, tile.replace(" ", "_"), *map(int, bounds)) for layer, tile, *bounds in tiles],
        insert=[
            (layer, kind, int(x), int(y), name, {key: value}) for layer, kind, x, y, name, key, value in objects
        ],
    )


def edit(step, folder):
    for name, text in re.findall(r"Make `(\S+)` read:\n\n```\w+\n(.*?)```", step, re.DOTALL):
        (folder / name).write_text(text)
    for name, old, new in re.findall(r"In `(\S+)`, replace the line `(.+?)` with:\n\n```\w+\n(.*?)```", step, re.S):
        before = (folder / name).read_text()
        assert old in before
        (folder / name).write_text(before.replace(old, new))


def thrust_in_play(tab):
    code = "from gta.formats.style import read_style\ncars = read_style('a', files['STYLE009.G24']).cars\n"
    return tab.python(f"import gc; gc.collect(){IN_PLAY}{code}next(car.thrust for car in cars if car.model == 14)")


@pytest.mark.long
def test_the_tutorial(installed_wheel, browser, context, site_url, tmp_path):
    new, serve = commands(START)
    run(new, tmp_path)
    with serving(serve, tmp_path) as url:
        tab = Tab(context, url).visit("", "game").plays("play").hold("ArrowUp", frames=45)
        tab.press("l").plays("log").says("full of herring").press("Escape")

        draw(tmp_path / "mymod/city.tmx")
        tab.until(lambda: text_in_play(tab, "city0") == "Kipper Island")
        edit(WRITE, tmp_path)
        assert f"`thrust` is {thrust_in_play(tab)}." in TUNE
        edit(TUNE, tmp_path)
        tab.until(lambda: thrust_in_play(tab) == 9)

        tab.visit(re.search(r"add `(.+?)`", TRY)[1], "game").plays("play").wait_frames(90)
        tab.screenshot(tmp_path / "job.png")
        tab.press("l").plays("log").says("closed for airing")
        tab.page.close()
        check, play = (run(command, tmp_path) for command in commands(TRY))
    assert check.startswith("It plays")
    assert "line " not in check
    assert re.search(r"It ends with `(.+?)`", TRY)[1] in play

    (zipping,) = commands(SEND)
    run(zipping, tmp_path)
    with browser.new_context(**DESKTOP) as elsewhere:
        friend = Tab(elsewhere, site_url).visit().drop(tmp_path / re.search(r"drops `(.+?)`", SEND)[1])
        friend.shows("storage").click(re.search(r"\*\*(.+?)\*\*", SEND)[1]).plays("play").wait_frames(10)
        assert (text_in_play(friend, "city0"), thrust_in_play(friend)) == ("Kipper Island", 9)
        assert "biscuit" in text_in_play(friend, "7005")
