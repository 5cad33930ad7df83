"""The importer's memory does not grow with the copy."""

import re
import shutil
from pathlib import Path

import pytest

from gta.cli.chromium import launch_options
from tests import installer
from tests.browser.copies import FORMS, installed
from tests.browser.stored import layers
from tests.browser.tab import Tab

pytestmark = [pytest.mark.long, pytest.mark.skipif(not Path("/proc/self").exists(), reason="reads Linux's /proc")]


def renderer_memory(browser, field):
    """In MB, of the largest process that holds a page and its workers."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    reports = [Path(f"/proc/{each['id']}/status").read_text() for each in processes if each["type"] == "renderer"]
    return max(int(re.search(rf"{field}:\s+(\d+) kB", report)[1]) for report in reports) / 1024


@pytest.mark.parametrize("scale", [1, 10])
def test_the_worker_stays_under_256_mb(chromium, site_url, tmp_path, scale):
    """All that the process gains counts: the wasm heap, compiled code, and buffers on their way to storage."""
    tracks = [size * scale for size in installer.FULL_TRACKS]
    (archive,) = FORMS["zip"](tmp_path, installed(tracks))
    with chromium.launch_persistent_context(tmp_path / "profile", **launch_options()) as context:
        tab = Tab(context, site_url).open_lab().drop(archive)
        before = renderer_memory(context.browser, "VmRSS")
        tab.page.evaluate("lab.timeImport('copy')")
        gained = renderer_memory(context.browser, "VmHWM") - before
        assert sum(layers(tab)[0]["tracks"].values()) == sum(tracks)
    archive.unlink()
    shutil.rmtree(tmp_path / "profile")
    print(f"{sum(tracks) >> 20} MB of music: the process gained {gained:.0f} MB")
    assert gained < 256
