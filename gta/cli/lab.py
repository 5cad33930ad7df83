"""The built site in headless Chromium, with a copy of the game stored, for `gta bench`."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import BrowserType, Error, Page, sync_playwright

from gta.cli.chromium import drop, launch_options
from gta.cli.site import built_site, serving
from gta_importer import entries_at

type Result = dict[str, Any]

STEERING = """async () => {
    const steering = ({ pictures, frames }) => pictures && frames;
    while (!steering(await gta.status())) {
        if (document.body.dataset.screen === "error") throw new Error(document.querySelector("#error").innerText);
        await new Promise((wake) => setTimeout(wake, 5));
    }
    return performance.now();
}"""


@dataclass
class Lab:
    """`sources` are stored in the page's profile."""

    chromium: BrowserType
    url: str
    page: Page
    sources: list[Path]

    def call(self, name: str, *arguments: object) -> Any:
        """One of the functions of web/lab/main.ts."""
        if not self.page.url.endswith("lab.html"):
            self.page.goto("lab.html")
        return self.page.evaluate("([name, given]) => lab[name](...given)", [name, arguments])

    def store(self, source: Path, kind: str) -> float:
        """Imports the files, and returns the milliseconds taken."""
        self.page.goto("lab.html")
        drop(self.page, [source] if source.is_dir() else [source.parent / each.path for each in entries_at(source)])
        return float(self.call("timeImport", kind))

    def beside(self, sources: list[Path] | None = None, **device: Any) -> AbstractContextManager[Lab]:
        """Opens a second browser with only these sources stored. `device` has further options for Playwright."""
        return _launch(self.chromium, self.url, sources or [], **device)


@contextmanager
def _launch(chromium: BrowserType, url: str, sources: list[Path], **device: Any) -> Iterator[Lab]:
    """With a profile on the disk: a private window would keep its storage in memory."""
    options: dict[str, Any] = launch_options() | device | {"base_url": url}
    with TemporaryDirectory() as profile, chromium.launch_persistent_context(profile, **options) as context:
        lab = Lab(chromium, url, context.pages[0], sources)
        for number, source in enumerate(sources):
            lab.store(source, "mod" if number else "copy")
        yield lab


@contextmanager
def open_lab(sources: list[Path]) -> Iterator[Lab]:
    with serving(built_site()) as url, sync_playwright() as playwright:
        try:
            with _launch(playwright.chromium, url, sources) as lab:
                yield lab
        except Error as error:
            # Python's traceback ends with the cause, and JavaScript's begins with it.
            lines = error.message.partition("\n    at ")[0].strip().splitlines()
            raise OSError(f"Chromium: {lines[-1 if 'Traceback' in lines[0] else 0]}") from error
