"""Stock Firefox, driven over WebDriver BiDi. Playwright needs commands that Firefox ESR does not have."""

import json
import os
import shutil
import subprocess
import time
from base64 import b64decode
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from websocket import create_connection

from tests.browser.tab import Tab

# Firefox itself turns off updates and telemetry while it is driven.
NO_NETWORK = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
}
KEYS = {"Backspace": 0xE003, "Enter": 0xE006, "Escape": 0xE00C, "Space": 0x20, "F2": 0xE032}
KEYS |= {"ArrowLeft": 0xE012, "ArrowUp": 0xE013, "ArrowRight": 0xE014, "ArrowDown": 0xE015}
CALL = "(async (it) => JSON.stringify((await (typeof it === 'function' ? it({}) : it)) ?? null))({})"
MIDDLE_OF_BUTTON = """(label) => {
    const shown = [...document.querySelectorAll("button")].filter((it) => it.checkVisibility());
    const box = shown.find((it) => it.innerText === label)?.getBoundingClientRect();
    return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}"""


class Page:
    """As much of Playwright's page and keyboard as `Tab` needs."""

    def __init__(self, socket):
        self.socket, self.ids, self.keyboard = socket, count(), self
        self.send("session.new", capabilities={"alwaysMatch": {"unhandledPromptBehavior": {"file": "dismiss"}}})
        self.context = self.send("browsingContext.create", type="tab")["context"]
        self.send("browsingContext.setViewport", context=self.context, viewport={"width": 800, "height": 600})

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        answer = json.loads(self.socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def new_page(self):
        return self

    def set_default_timeout(self, milliseconds):
        """A whole headless run is one command."""
        self.socket.settimeout(5 * milliseconds / 1000)

    def add_init_script(self, script):
        self.send("script.addPreloadScript", functionDeclaration=f"() => {{ {script} }}")

    def goto(self, url):
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def remote_value(self, expression):
        answer = self.send(
            "script.evaluate", expression=expression, target={"context": self.context}, awaitPromise=True
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return answer["result"]

    def evaluate(self, script, argument=None):
        return json.loads(self.remote_value(CALL.format(json.dumps(argument), script))["value"])

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def screenshot(self, path):
        path.write_bytes(b64decode(self.send("browsingContext.captureScreenshot", context=self.context)["data"]))
        return path.read_bytes()

    def act(self, device, *actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", context=self.context, actions=[source])

    def down(self, key):
        self.act("key", {"type": "keyDown", "value": chr(KEYS[key]) if key in KEYS else key})

    def up(self, key):
        self.act("key", {"type": "keyUp", "value": chr(KEYS[key]) if key in KEYS else key})

    def press(self, key):
        self.down(key)
        self.up(key)


class FirefoxTab(Tab):
    def text(self, selector="main"):
        return self.page.evaluate("(selector) => document.querySelector(selector).innerText", selector)

    def click(self, label):
        middle = self.until(lambda: self.page.evaluate(MIDDLE_OF_BUTTON, label))
        presses = [{"type": each, "button": 0} for each in ("pointerDown", "pointerUp")]
        self.page.act("pointer", {"type": "pointerMove", **middle}, *presses)
        return self

    def choose_file(self, path):
        picker = self.click("Choose files").page.remote_value("document.getElementById('files-picker')")
        self.page.send("input.setFiles", context=self.page.context, element=picker, files=[str(path)])
        return self


@contextmanager
def running(command, home, ready):
    """Gives the line of its log that has `ready` in it."""
    assert shutil.which(command[0]), f"{command[0]} is not on PATH (Debian: sudo apt install {command[0]})"
    environment = {"PATH": os.environ["PATH"], "HOME": home, "PULSE_SERVER": f"unix:{home}/sound"}
    with (
        (log := Path(home, f"{command[0]}.log")).open("w") as output,
        subprocess.Popen(command, env=environment, stdout=output, stderr=output) as process,
    ):
        try:
            while not (lines := [line for line in log.read_text().splitlines() if ready in line]):
                assert process.poll() is None, log.read_text()
                time.sleep(0.05)
            yield lines[0]
        finally:
            process.terminate()


@contextmanager
def firefox_tab(url, preferences=None):
    """Firefox plays no sound without a device, so it gets a sound server of its own."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        chosen = NO_NETWORK | (preferences or {})
        lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in chosen.items()]
        Path(home, "user.js").write_text("".join(lines))
        sound = ["pulseaudio", "-nv", "--exit-idle-time=-1", "--realtime=no", "--load=module-null-sink"]
        sound.append(f"--load=module-native-protocol-unix socket={home}/sound")
        firefox = ["firefox-esr", "--headless", "--no-remote", "--profile", home, "--remote-debugging-port=0"]
        with (
            running(sound, home, "startup complete"),
            running(firefox, home, "BiDi listening on") as line,
            closing(create_connection(f"{line.split()[-1]}/session", suppress_origin=True)) as socket,
        ):
            yield FirefoxTab(Page(socket), url)
