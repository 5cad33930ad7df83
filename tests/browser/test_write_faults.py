"""Each write of a save, an import and an update is failed and cut off in turn. The last good state opens."""

import re
from itertools import count

import pytest

from gta.cli.site import serving
from tests.browser.copies import another_script
from tests.browser.saved import files, hide, menu, new_slot, place, quick_save, slots
from tests.browser.stored import layers, pieces_of, stored_pieces, wait_until_imported
from tests.browser.tab import Tab
from tests.cli.running import gta
from tests.support import installer
from tests.support.town import town_files

# The write after `spared` others is refused at once, or its transaction is aborted, or it is never let finish.
TRAP = """([spared, how]) => {
    const store = IDBObjectStore.prototype;
    self.plain ??= { put: store.put, delete: store.delete };
    self.sprung = false;
    for (const [name, write] of Object.entries(self.plain)) store[name] = function (...values) {
        if (spared-- !== 0) return write.apply(this, values);
        self.sprung = true;
        new BroadcastChannel("trap").postMessage(null);
        if (how === "refused") throw new DOMException("", "QuotaExceededError");
        const request = write.apply(this, values);
        const hold = () => { this.count().onsuccess = hold; };
        this.transaction.commit = () => {};
        if (how === "cut") hold();
        else request.addEventListener("success", () => this.transaction.abort());
        return request;
    };
}"""
WATCH_TRAP = "() => { self.sprung = false; new BroadcastChannel('trap').onmessage = () => self.sprung = true; }"


def save_as(tab, name):
    tab.shows("saves").page.get_by_label("Name", exact=True).fill(name)
    return tab.click("Save")


def is_whole(tab):
    return sorted(slot["id"] for slot in slots(tab)) == sorted(files(tab))


def save_and_walk_on(tab):
    there = place(tab.hold("ArrowUp", frames=3).wait_frames(2))
    new_slot(tab, "named", lambda: save_as(menu(tab, "Saved games"), "Mine"))
    tab.click("Back").click("Resume").shows("game").hold("ArrowUp", frames=3)
    return there


def open_saves(tab):
    """Once the autosave that the menu causes is stored."""
    new_slot(tab, "auto", lambda: menu(tab, "Saved games"))
    return slots(tab), files(tab)


def load_mine(tab):
    tab.page.locator(".slot.named").last.get_by_role("button", name="Load").click()
    return place(tab.plays("play"))


# Replacing a save puts a file and a slot, and deletes one of each.
WRITES_OF_A_SAVE = 4


def test_a_save_that_fails_at_any_write_is_said_and_leaves_the_one_that_it_would_replace(playing):
    tab, there = playing, save_and_walk_on(playing)
    before = open_saves(tab)
    for how in ("refused", "aborted"):
        for spared in range(WRITES_OF_A_SAVE):
            tab.page.evaluate(TRAP, [spared, how])
            save_as(tab, "Mine").shows("question").click("Replace").says("Your game could not be saved")
            tab.says("Not stored").says("Download the save").click("Dismiss")
            assert (slots(tab), files(tab)) == before
    assert tab.page.locator(".slot.named").count() == 2
    assert load_mine(tab) == there

    open_saves(tab.wait_frames(2))
    tab.page.evaluate(TRAP, [WRITES_OF_A_SAVE, "refused"])
    new_slot(tab, "named", lambda: save_as(tab, "Mine").shows("question").click("Replace"))
    assert (len(slots(tab, "named")), is_whole(tab), tab.page.evaluate("sprung")) == (1, True, False)
    tab.until(lambda: tab.page.locator(".slot.named").count() == 1)

    tab.page.workers[0].evaluate(TRAP, [0, "aborted"])
    tab.click("Back").click("Settings").page.get_by_label("Calmer camera").click()
    tab.says("Your settings and progress could not be stored")


@pytest.mark.long
def test_a_save_that_is_cut_off_at_any_write_leaves_the_one_that_it_would_replace(playing):
    tab, there = playing, save_and_walk_on(playing)
    for spared in range(WRITES_OF_A_SAVE):
        before = open_saves(tab.wait_frames(2))
        tab.page.evaluate(TRAP, [spared, "cut"])
        save_as(tab, "Mine").shows("question").click("Replace").until(lambda: tab.page.evaluate("sprung"))
        tab.visit().click("Saved games").shows("saves")
        assert (slots(tab), files(tab)) == before
        assert load_mine(tab) == there


@pytest.mark.long
def test_two_tabs_that_save_at_once_each_keep_their_game(playing, context):
    tabs = [playing, Tab(context, playing.url).open("game").hold("ArrowLeft", frames=4)]
    for _ in range(4):
        for tab in tabs:
            tab.page.keyboard.press("F2")
            hide(tab.hold("ArrowUp"))
        for tab in tabs:
            tab.click("Resume").shows("game")
    places = [place(tab.wait_frames(2)) for tab in tabs]
    last = [new_slot(tab, "auto", lambda tab=tab: hide(tab)) for tab in tabs]
    for _ in range(4):
        new_slot(playing, "auto", lambda: hide(playing.click("Resume").wait_frames(2)))
    assert is_whole(playing)
    playing.click("Saved games").page.locator(f"[data-id='{last[1]['id']}']").get_by_text("Load").click()
    assert place(playing.shows("game")) == places[1] != places[0]


@pytest.mark.long
@pytest.mark.parametrize("how", ["aborted", "cut"])
def test_an_import_that_stops_at_any_write_leaves_the_earlier_copy_and_the_saves(playing, tmp_path, how):
    tab, saved = playing, quick_save(playing)
    new = town_files() | {"TRACK1.WAV": installer.Track(1, 5000), "MISSION.INI": another_script()}
    folder = installer.write_folder(tmp_path / "new", new)
    for spared in count():
        tab.page.evaluate(WATCH_TRAP)
        tab.drop(folder).shows("question").until(lambda: len(tab.workers) == 2)
        tab.workers[1].evaluate(TRAP, [spared, how])
        tab.click("Replace my copy").until(lambda: tab.page.evaluate("sprung") or len(tab.workers) == 1)
        if not tab.page.evaluate("sprung"):
            break
        if how == "cut":
            tab.open("game")
        else:
            tab.says("refused to store the game").until(lambda: len(tab.workers) == 1)
            tab.page.get_by_role("button", name="Dismiss").evaluate_all(
                "all => all.forEach((each) => each.click())"
            )
        tab.until(lambda: stored_pieces(tab) == pieces_of(town_files()))
        wait_until_imported(tab)
        assert [layer["name"] for layer in layers(tab)] == ["town"]
    assert spared == len(new) + 2
    tab.until(lambda: stored_pieces(tab) == pieces_of(new))
    assert slots(tab, "quick") == [saved]


def deploy(site, script, attempt, spared, fault):
    """A version with a new page and a new file. Its write to the cache after `spared` others has this fault."""
    page = site / "index.html"
    page.write_text(re.sub("<title>(Edition .*?: )?", f"<title>Edition {attempt}: ", page.read_text()))
    (site / f"new-{attempt}.txt").write_text("new")
    entries = f'url:"new-{attempt}.txt",revision:"1"}},{{url:"index.html",revision:"{attempt}'
    trap = f"""let spared = {spared}; const put = Cache.prototype.put;
    Cache.prototype.put = function (...values) {{
        if (spared-- !== 0) return put.apply(this, values);
        new BroadcastChannel("trap").postMessage(null);
        return {fault};
    }};"""
    (site / "sw.js").write_text(trap + script.replace('url:"index.html",revision:"', entries))


@pytest.mark.long
def test_an_update_that_stops_at_any_write_leaves_the_old_version_working_offline(browser, town, tmp_path):
    faults = {
        "refused": "Promise.reject(new DOMException('', 'QuotaExceededError'))",
        "cut": "new Promise(() => {})",
    }
    site = tmp_path / "www"
    assert gta("site", site).error is None
    script = (site / "sw.js").read_text()
    with browser.new_context(viewport={"width": 640, "height": 480}) as context:
        with serving(site) as url:
            tab = Tab(context, url).open().drop(town).shows("game")
            there = place(tab.hold("ArrowUp", frames=3).wait_frames(2))
            new_slot(tab, "auto", lambda: hide(tab))
            tab.until(lambda: tab.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
            tab.page.evaluate("async () => { self.registration = await navigator.serviceWorker.ready; }")
            session = context.new_cdp_session(tab.page)
            session.send("ServiceWorker.enable")
            for how, spared in [(how, spared) for how in faults for spared in (0, 1)]:
                deploy(site, script, f"{how}{spared}", spared, faults[how])
                tab.page.evaluate(WATCH_TRAP)
                tab.page.evaluate("void registration.update()")
                tab.until(lambda: tab.page.evaluate("sprung"))
                if how == "cut":
                    session.send("ServiceWorker.stopAllWorkers")
                tab.until(lambda: tab.page.evaluate("!registration.installing"))
                assert "A new version" not in tab.text("body")
                assert "Edition" not in tab.page.evaluate("fetch('./').then((page) => page.text())")
        assert place(tab.visit().click("Continue").plays("play")) == there
