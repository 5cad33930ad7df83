"""Times the built site in headless Chromium. Every figure has a baseline from the same run."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Error, Page, sync_playwright

from gta.cli.chromium import drop, launch_options
from gta.cli.site import built_site, serving
from gta_importer import entries_at

type Result = dict[str, Any]

STARTS = 3
FIRST_PICTURE = """async () => {
    while (!(await gta.status()).pictures) {
        if (document.body.dataset.screen === "error") throw new Error(document.querySelector("#error").innerText);
        await new Promise((wake) => setTimeout(wake, 5));
    }
    return performance.now();
}"""


@contextmanager
def _lab() -> Iterator[Page]:
    """With a profile on the disk: a private window would keep its storage in memory."""
    with serving(built_site()) as url, TemporaryDirectory() as profile, sync_playwright() as playwright:
        options: dict[str, Any] = launch_options() | {"base_url": url, "service_workers": "block"}
        try:
            with playwright.chromium.launch_persistent_context(profile, **options) as context:
                context.pages[0].goto("lab.html")
                yield context.pages[0]
        except Error as error:
            raise OSError(f"Chromium: {error.message.splitlines()[0]}") from error


def _store(page: Page, source: Path, kind: str) -> float:
    drop(page, [source] if source.is_dir() else [source.parent / entry.path for entry in entries_at(source)])
    return float(page.evaluate("kind => lab.timeImport(kind)", kind))


def _start_up(page: Page) -> Result:
    """From opening the page to the stored copy's first picture, against starting Pyodide with nothing in it."""
    game, bare = [], []
    for _ in range(STARTS):
        page.goto("./")
        game.append(page.evaluate(FIRST_PICTURE))
        page.goto("lab.html")
        bare.append(page.evaluate("lab.timeBareStart()"))
    return {"value": min(game), "baseline": min(bare), "unit": "ms"}


def measure(sources: list[Path], names: list[str]) -> list[Result]:
    """`names` are `import`, `start-up` and those of `gta.host.benchmarks`."""
    results = {}
    with _lab() as page:
        imported = _store(page, sources[0], "copy")
        if "import" in names:
            results["import"] = {"value": imported, "baseline": page.evaluate("lab.timeBareImport()"), "unit": "ms"}
        for mod in sources[1:]:
            _store(page, mod, "mod")
        if "start-up" in names:
            results["start-up"] = _start_up(page)
        if rest := [name for name in names if name not in results]:
            results |= page.evaluate("names => lab.benchmarks(names)", rest)
    return [
        {"name": name, **results[name], "ratio": results[name]["baseline"] / results[name]["value"]}
        for name in names
    ]
