"""WebKitGTK's MiniBrowser on a virtual screen, driven over WebDriver."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.remote.command import Command

from tests.browser.stock import CALL, StockPage, StockTab, environment, running, sound_server

SCREEN = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1200x24"]
RECORDER = ["parec", "--device=null.monitor", "--format=s16le", "--rate=22050", "--channels=1", "--latency-msec=50"]
LISTENED_FRAMES = 4096
# With no GPU, an animated progress bar takes more time than the work that it waits for.
REDUCED_MOTION = "[Settings]\ngtk-enable-animations=0\n"


class Page(StockPage):
    def __init__(self, driver, home):
        self.driver, self.home = driver, home

    def set_default_timeout(self, milliseconds):
        """A whole headless run is one command."""
        self.driver.set_script_timeout(5 * milliseconds / 1000)
        self.driver.command_executor.client_config.timeout = 5 * milliseconds / 1000

    def add_init_script(self, script):
        """WebDriver has none. `Tab` wants one to listen in, and `WebKitTab` listens at the sound server."""

    def goto(self, url):
        self.driver.get(url)

    def evaluate(self, script, argument=None):
        return json.loads(self.driver.execute_script(f"return {CALL.format(json.dumps(argument), script)}"))

    def screenshot(self, path):
        path.write_bytes(self.driver.get_screenshot_as_png())
        return path.read_bytes()

    def act(self, device, *actions):
        self.driver.execute(Command.W3C_ACTIONS, {"actions": [{"type": device, "id": device, "actions": actions}]})


class WebKitTab(StockTab):
    def choose_file(self, path):
        self.click("Choose files").page.driver.find_element("id", "files-picker").send_keys(str(path))
        return self

    def loudness(self):
        """Of the next fifth of a second that reaches the sound server."""
        with subprocess.Popen(RECORDER, env=environment(self.page.home), stdout=subprocess.PIPE) as recorder:
            samples = np.frombuffer(recorder.stdout.read(2 * LISTENED_FRAMES), "<i2")
            recorder.terminate()
        return np.abs(samples / 32768).max()


@contextmanager
def webkit_tab(url, size=(800, 600), **variables):
    """`variables` are for the browser's environment, where `JSC_` and a name sets an option of its engine."""
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as home,
        sound_server(home),
        running(SCREEN, home, r"^\d+$") as display,
    ):
        Path(home, ".config/gtk-3.0").mkdir(parents=True, exist_ok=True)
        Path(home, ".config/gtk-3.0/settings.ini").write_text(REDUCED_MOTION)
        # Like Playwright's Chromium, it has a session of its own, and so its own share of a busy machine.
        service = WebKitGTKService(
            env=environment(home) | {"DISPLAY": f":{display}"} | variables, popen_kw={"start_new_session": True}
        )
        with WebKitGTK(WebKitGTKOptions(), service) as driver:
            driver.set_window_size(*size)
            yield WebKitTab(Page(driver, home), url)
