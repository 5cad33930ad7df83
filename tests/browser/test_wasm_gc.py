"""A browser that may have WebKit's bug in wasm-gc runs Python without it."""

import pytest

from tests.browser.test_hashes import ROAM

pytestmark = pytest.mark.long

OLD_ENGINE = "delete Math.sumPrecise; delete WebAssembly.Suspending;"
# Notes the exports of each module that is instantiated.
SPY = """{
    const { Instance, instantiate } = WebAssembly;
    self.exported = [];
    const note = (made) => (exported.push(...Object.keys((made.instance ?? made).exports)), made);
    WebAssembly.Instance = new Proxy(Instance, { construct: (_, given) => note(new Instance(...given)) });
    WebAssembly.instantiate = (...given) => instantiate(...given).then(note);
}"""
GC_EXPORTS = {"trampoline_call", "JsvError_Check"}


def start_workers_with(context, script):
    context.route(
        "**/worker-*.js", lambda route: route.fulfill(response=(got := route.fetch()), body=script + got.text())
    )


@pytest.mark.parametrize(("engine", "used"), [("", GC_EXPORTS), (OLD_ENGINE, set())], ids=["new", "old"])
def test_only_a_new_engine_runs_the_modules(tab, context, engine, used):
    start_workers_with(context, engine + SPY)
    tab.visit("?city=freeport&play", "game").wait_frames(3)
    assert GC_EXPORTS & set(tab.page.workers[0].evaluate("exported")) == used


def test_an_import_and_the_hashes_are_the_same_without_them(tab, context, town):
    start_workers_with(context, OLD_ENGINE)
    tab.open_lab().drop(town).page.evaluate("lab.timeImport('copy')")
    plain = tab.run_headless(**ROAM)
    context.unroute_all()
    assert plain == tab.run_headless(**ROAM)
