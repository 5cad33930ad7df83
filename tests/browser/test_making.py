"""What the page has for modders: coordinates, a link to a job, the line that failed it, and clips."""

import json
import subprocess

import numpy as np
import pytest

from tests.browser.devices import DESKTOP, PHONE, Fingers
from tests.browser.stored import wait_until_imported
from tests.browser.tab import Tab
from tests.cli.test_debugging import SCRIPT
from tests.support.installer import write_folder

pytestmark = pytest.mark.long

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


@pytest.fixture
def browser(optimising_browser):
    return optimising_browser


def copied(tab):
    place = tab.status()["coordinates"]
    tab.says(f"Copied {place}")
    assert tab.page.evaluate("navigator.clipboard.readText()") == place
    return place


def test_coordinates_are_copied_by_key_mouse_and_touch(browser, site_url, tmp_path):
    with browser.new_context(**DESKTOP, **CLIPBOARD) as desktop:
        tab = Tab(desktop, site_url).visit("?city=freeport&play", "game").plays("play")
        player = tab.status()["player"]
        assert copied(tab.press("m").plays("map").press("o")) == f"({int(player['x'])},{int(player['y'])},4)"
        tab.page.mouse.click(350, 200)
        tab.settle().page.get_by_role("button", name="Copy place").click()
        assert copied(tab) != f"({int(player['x'])},{int(player['y'])},4)"
        tab.screenshot(tmp_path / "map.png")
    with browser.new_context(**PHONE, **CLIPBOARD) as phone:
        tab = Tab(phone, site_url).visit("?city=freeport&viewer", "game").plays("viewer")
        Fingers(tab).tap("Copy place")
        assert copied(tab).startswith(f"({int(tab.status()['view']['x'])},")
        tab.screenshot(tmp_path / "viewer.png")


def test_a_link_starts_a_mods_job_and_its_failure_names_the_line(tab, town, tmp_path):
    wait_until_imported(tab.open().drop(town).shows("game"))
    tab.drop(write_folder(tmp_path / "mod", {"MISSION.INI": SCRIPT.encode()})).shows("storage")
    tab.visit("?start-at=20", "game").says("failed by line 10 of MISSION.INI: 30 GOTO 3 10 0 5 0")
    assert int(tab.status()["player"]["x"]) == 110
    assert tab.page.url.endswith("?start-at=20")
    tab.screenshot(tmp_path / "failed.png")
    tab.visit("?start-at=21", "error").says("no label 21")


def ask_for_clip(tab):
    return tab.press("Escape").shows("paused").click("Save a clip")


def decoded(film, *options):
    return subprocess.run(
        ["ffmpeg", "-v", "error", "-i", film, *options, "-"], capture_output=True, check=True
    ).stdout


def test_a_clip_has_the_last_half_minute_with_its_sound(tab, tmp_path):
    fetched = []
    tab.page.context.on("request", lambda request: fetched.append(request.url))
    tab.visit("?city=freeport&play", "game").plays("play").hold("ArrowUp", "ArrowLeft", frames=30)
    for _ in range(3):
        tab.wait_frames(300).hold("ArrowUp", frames=30)
    assert not [url for url in fetched if "/clip-" in url or "/tools-" in url]
    ask_for_clip(tab).shows("clip").until(
        lambda: tab.page.locator("#clip progress").evaluate("bar => bar.value > 0.1")
    )
    tab.screenshot(tmp_path / "progress.png")
    before = tab.click("Cancel").shows("paused").status()
    with tab.page.expect_download(timeout=300_000) as download:
        tab.click("Save a clip")
    download.value.save_as(film := tmp_path / download.value.suggested_filename)
    after = tab.shows("paused").status()
    assert (after["frames"], after["player"]) == (before["frames"], before["player"])

    probe = subprocess.check_output(
        ["ffprobe", "-v", "error", "-show_streams", "-show_format", "-of", "json", film]
    )
    found = json.loads(probe)
    assert [stream["codec_type"] for stream in found["streams"]] == ["video", "audio"]
    assert float(found["format"]["duration"]) == pytest.approx(30, abs=0.2)
    assert np.abs(np.frombuffer(decoded(film, "-f", "s16le"), np.int16)).max() > 500
    pictures = decoded(film, "-vf", "fps=1,scale=32:24", "-pix_fmt", "gray", "-f", "rawvideo")
    seconds = np.frombuffer(pictures, np.uint8).reshape(-1, 24, 32).astype(int)
    assert seconds.mean() > 30
    assert np.abs(seconds[0] - seconds[-1]).mean() > 2
    tab.press("Escape").shows("game").wait_frames(5)


def test_a_browser_without_encoders_says_so(playing):
    for worker in playing.wait_frames(20).workers:
        worker.evaluate("delete self.VideoEncoder")
    ask_for_clip(playing).says("This browser cannot encode video").shows("paused")
