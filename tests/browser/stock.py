"""What the browsers that Playwright cannot drive have in common."""

import os
import re
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from tests.browser.tab import Tab

KEYS = {"Backspace": 0xE003, "Enter": 0xE006, "Escape": 0xE00C, "Space": 0x20, "F2": 0xE032}
KEYS |= {"ArrowLeft": 0xE012, "ArrowUp": 0xE013, "ArrowRight": 0xE014, "ArrowDown": 0xE015}
CALL = "(async (it) => JSON.stringify((await (typeof it === 'function' ? it({}) : it)) ?? null))({})"
MIDDLE_OF_BUTTON = """(label) => {
    const shown = [...document.querySelectorAll("button")].filter((it) => it.checkVisibility());
    const box = shown.find((it) => it.innerText === label)?.getBoundingClientRect();
    return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}"""


class StockPage:
    """As much of Playwright's page and keyboard as `Tab` needs. `act` performs WebDriver's actions."""

    @property
    def keyboard(self):
        return self

    def new_page(self):
        return self

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def down(self, key):
        self.act("key", {"type": "keyDown", "value": chr(KEYS[key]) if key in KEYS else key})

    def up(self, key):
        self.act("key", {"type": "keyUp", "value": chr(KEYS[key]) if key in KEYS else key})

    def press(self, key):
        self.down(key)
        self.up(key)


class StockTab(Tab):
    def text(self, selector="main"):
        return self.page.evaluate("(selector) => document.querySelector(selector).innerText", selector)

    def click(self, label):
        middle = self.until(lambda: self.page.evaluate(MIDDLE_OF_BUTTON, label))
        presses = [{"type": each, "button": 0} for each in ("pointerDown", "pointerUp")]
        self.page.act("pointer", {"type": "pointerMove", **middle}, *presses)
        return self


def environment(home):
    return {"PATH": os.environ["PATH"], "HOME": home, "PULSE_SERVER": f"unix:{home}/sound"}


@contextmanager
def running(command, home, ready):
    """Gives the line of its log that matches `ready`."""
    assert shutil.which(command[0]), f"{command[0]} is not on PATH. `make test-long` installs it"
    with (
        (log := Path(home, f"{command[0]}.log")).open("w") as output,
        subprocess.Popen(command, env=environment(home), stdout=output, stderr=output) as process,
    ):
        try:
            while not (lines := [line for line in log.read_text().splitlines() if re.search(ready, line)]):
                assert process.poll() is None, log.read_text()
                time.sleep(0.05)
            yield lines[0]
        finally:
            process.terminate()


def sound_server(home):
    """These browsers play no sound without a device."""
    command = ["pulseaudio", "-nv", "--exit-idle-time=-1", "--realtime=no", "--load=module-null-sink"]
    return running([*command, f"--load=module-native-protocol-unix socket={home}/sound"], home, "startup complete")
