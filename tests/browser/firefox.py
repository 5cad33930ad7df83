"""Stock Firefox, driven over WebDriver BiDi. Playwright needs commands that Firefox ESR does not have."""

import json
from base64 import b64decode
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from websocket import create_connection

from tests.browser.stock import CALL, StockPage, StockTab, running, sound_server

# Firefox itself turns off updates and telemetry while it is driven.
NO_NETWORK = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
}


class Page(StockPage):
    def __init__(self, socket):
        self.socket, self.ids = socket, count()
        self.send("session.new", capabilities={"alwaysMatch": {"unhandledPromptBehavior": {"file": "dismiss"}}})
        self.context = self.send("browsingContext.create", type="tab")["context"]
        self.send("browsingContext.setViewport", context=self.context, viewport={"width": 800, "height": 600})

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        answer = json.loads(self.socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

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

    def screenshot(self, path):
        path.write_bytes(b64decode(self.send("browsingContext.captureScreenshot", context=self.context)["data"]))
        return path.read_bytes()

    def act(self, device, *actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", context=self.context, actions=[source])


class FirefoxTab(StockTab):
    def choose_file(self, path):
        picker = self.click("Choose files").page.remote_value("document.getElementById('files-picker')")
        self.page.send("input.setFiles", context=self.page.context, element=picker, files=[str(path)])
        return self


@contextmanager
def firefox_tab(url, preferences=None):
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        chosen = NO_NETWORK | (preferences or {})
        lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in chosen.items()]
        Path(home, "user.js").write_text("".join(lines))
        firefox = ["firefox-esr", "--headless", "--no-remote", "--profile", home, "--remote-debugging-port=0"]
        with (
            sound_server(home),
            running(firefox, home, "BiDi listening on") as line,
            closing(create_connection(f"{line.split()[-1]}/session", suppress_origin=True)) as socket,
        ):
            yield FirefoxTab(Page(socket), url)
