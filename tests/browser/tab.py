"""One tab with the game's page in it, as a player uses it."""

import io
import time

from PIL import Image
from playwright.sync_api import Error, expect

from gta.cli.chromium import drop

PATIENCE = 60

# Listens in on whatever the page connects to the loudspeakers.
LISTENER = """
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
    window.listener = new AnalyserNode(this.context, { fftSize: 4096 });
    connect.call(this, listener);
    return connect.call(this, target);
};
"""
LOUDNESS = """() => {
    if (window.listener?.context.state !== "running") return 0;
    const wave = new Float32Array(listener.fftSize);
    listener.getFloatTimeDomainData(wave);
    return Math.max(...wave.map(Math.abs));
}"""


class Tab:
    """`page` is Playwright's: `tab.page.keyboard.down("ArrowUp")` sends a real key event."""

    def __init__(self, context, url):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.add_init_script(LISTENER)
        self.url = url

    def open(self, screen="welcome"):
        """At the address that takes a copy, stored or dropped, straight into its first chapter."""
        return self.visit("?city=own&play", screen)

    def visit(self, query="", screen="welcome"):
        self.page.goto(self.url + query)
        return self.shows(screen)

    def open_lab(self):
        self.page.goto(f"{self.url}lab.html")
        return self

    def run_headless(self, **run):
        """Leaves the page, and gives what `gta run --json` would for the stored copy."""
        return self.open_lab().page.evaluate("run => lab.play(run)", run)

    def drop(self, *paths):
        drop(self.page, paths)
        return self

    def click(self, label):
        self.page.get_by_role("button", name=label, exact=True).first.click()
        return self

    @property
    def screen(self):
        """None while one page gives way to the next."""
        try:
            return self.page.evaluate("document.body?.dataset.screen")
        except Error as error:
            if "context was destroyed" not in error.message:
                raise
            return None

    @property
    def focused(self):
        return self.page.evaluate("(document.activeElement.labels?.[0] ?? document.activeElement).innerText")

    def chosen(self):
        """The entry of the game's own menu."""
        status = self.status()
        return status["items"][status["choice"]]

    def plays(self, scene):
        """Waits for one of the game's own screens, and for the page to know of it."""
        self.shows("game").until(lambda: self.page.evaluate("document.body.dataset.scene") == scene)
        return self

    def settle(self):
        """Until a game that is running has seen a button come up again."""
        end = self.status().get("ticks", 0) + 2 if self.screen == "game" else 0
        self.until(lambda: self.screen != "game" or self.status()["ticks"] >= end)
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()
        return self

    def text(self, selector="main"):
        return self.page.locator(selector).inner_text()

    def shows(self, screen):
        """Waits for a screen, and fails at once on a new error. The game's has a picture."""
        awaited = [screen] if self.screen == "error" else [screen, "error"]
        self.until(lambda: self.screen in awaited)
        assert self.screen == screen, self.text()
        if screen == "game":
            self.until(lambda: self.status().get("pictures"))
        return self

    def says(self, text):
        expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True, timeout=PATIENCE * 1000)
        return self

    def until(self, condition, seconds=PATIENCE):
        """It looks less often as it waits, to leave the processor to the page. `seconds` only ends a hang."""
        start = time.monotonic()
        while not (result := condition()):
            waited = time.monotonic() - start
            assert waited < seconds, f"still waiting, and the page says: {self.text('body')}"
            self.page.wait_for_timeout(min(15 + 60 * waited, 100))
        return result

    def status(self):
        """`App.status()`, with `ticks`, `pictures`, `heap` in bytes, and `clock`: audio, timer or stopped."""
        return self.page.evaluate("gta.status()")

    @property
    def workers(self):
        """The game's, and then any importer's. The compiler's comes and goes as the game starts."""
        return [worker for worker in self.page.workers if "/compiler-" not in worker.url]

    def python(self, code):
        """Runs it in the game's worker, and gives the value of its last line."""
        return self.page.workers[0].evaluate("code => python.then((py) => py.runPython(code))", code)

    def wait_frames(self, count):
        end = self.status()["frames"] + count
        self.until(lambda: self.status()["frames"] >= end)
        return self

    def stall(self, milliseconds):
        """Keeps the game's worker busy."""
        self.page.workers[0].evaluate(
            "ms => { for (const end = Date.now() + ms; Date.now() < end; ); }", milliseconds
        )
        return self

    def hold(self, *keys, frames=2):
        """For at least so many game frames."""
        for key in keys:
            self.page.keyboard.down(key)
        self.wait_frames(frames)
        for key in keys:
            self.page.keyboard.up(key)
        return self

    def loudness(self):
        """The peak, from 0 to 1, of the last fifth of a second that went to the loudspeakers."""
        return self.page.evaluate(LOUDNESS)

    def screenshot(self, path=None):
        return Image.open(io.BytesIO(self.page.screenshot(path=path))).convert("RGB")
