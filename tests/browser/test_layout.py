"""Nothing covers anything else, or the player. One page is resized, in German, whose words are the longest.

`GTA_SCREENSHOTS=DIR` keeps a picture of each screen.
"""

import os
from pathlib import Path

import pytest

from tests.browser.devices import PHONE, STOP_THE_CLOCK, Fingers, Pad
from tests.browser.lobby import names, open_lobby, start
from tests.browser.overlaps import Survey, in_worker, overlap
from tests.browser.tab import Tab

NO_INSETS = (0, 0, 0, 0)
# With the safe area's insets, from the left clockwise.
PHONES = {
    (844, 390): (47, 0, 47, 21),
    (667, 375): NO_INSETS,
    (390, 844): (0, 47, 0, 34),
    (360, 640): NO_INSETS,
}
WINDOWS = dict.fromkeys(
    [(683, 650), (700, 500), (500, 700), (800, 600), (960, 540), (1280, 720), (1260, 540)], NO_INSETS
)
TABLETS = dict.fromkeys([(1024, 768), (768, 1024)], NO_INSETS)
EVERYTHING = {
    "minimap",
    "score",
    "briefing",
    "pager",
    "clock",
    "wanted level",
    "weapon",
    "items",
    "sign 0",
    "sign 1",
}


def add_notice(tab):
    """That of a quick load with no quick save, kept from going."""
    tab.page.evaluate("notices.querySelectorAll('.notice:not(#copying)').forEach((each) => each.remove())")
    tab.press("F8").page.locator(".notice:visible").evaluate("notice => notice.replaceWith(notice.cloneNode(true))")
    return tab


def crowded(tab):
    in_worker(tab.plays("play").wait_frames(30), "freeze_with_everything_showing()")
    return add_notice(tab)


def use(tab, device):
    if device == "touch":
        tab.page.evaluate("dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' }))")
    else:
        tab.page.keyboard.press("F9")
    return tab


def resize(tab, size, insets):
    session = tab.page.context.new_cdp_session(tab.page)
    sides = dict(zip(("left", "top", "right", "bottom"), insets, strict=True))
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": sides})
    tab.page.set_viewport_size({"width": size[0], "height": size[1]})
    tab.page.evaluate("""async () => {
        for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
        await gta.status();
    }""")
    tab.page.workers[0].evaluate(
        "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); }"
    )
    return tab


def faults_at(tab, sizes, name, judge):
    faults = []
    for size, insets in sizes.items():
        faults += [f"{size}: {fault}" for fault in judge(Survey(resize(tab, size, insets), insets))]
        if folder := os.environ.get("GTA_SCREENSHOTS"):
            tab.screenshot(Path(folder) / f"{name}-{size[0]}x{size[1]}.png")
    return faults


def in_play(survey):
    assert survey.pieces().keys() >= EVERYTHING
    assert {"hint", "notice"} <= {name.split()[0] for name in survey.boxes}
    return survey.faults_in_play()


def on_pause_screen(survey):
    assert {"score", "panel"} <= survey.pieces().keys()
    return survey.faults_among(survey.boxes | survey.pieces())


def in_menu(survey):
    return survey.faults_among({**survey.boxes, "score": survey.pieces()["score"]})


def all_faults(tab, device, sizes, name):
    faults = faults_at(use(tab, device), sizes, f"{name}-play", in_play)
    tab.press("F6").until(lambda: tab.page.evaluate("document.body.dataset.mode") == "menu")
    faults += faults_at(use(tab, device), sizes, f"{name}-pause", on_pause_screen)
    tab.press("F6", "m").plays("map").page.locator("#tools button").first.wait_for()
    faults += faults_at(use(tab, device), sizes, f"{name}-map", Survey.faults_on_map)
    tab.press("Escape").plays("play")
    return faults


@pytest.fixture(scope="module")
def tab(browser, site_url):
    with browser.new_context(**PHONE, locale="de-DE") as context:
        context.add_init_script(STOP_THE_CLOCK)
        yield crowded(Tab(context, site_url).visit("?city=freeport&play", "game"))


@pytest.mark.parametrize(("device", "sizes"), [("touch", PHONES), ("keyboard", WINDOWS)])
def test_nothing_overlaps_in_play_on_the_pause_screen_or_on_the_map(tab, device, sizes):
    assert all_faults(tab, device, sizes, f"freeport-{device}") == []


def test_an_overlap_is_found(tab):
    use(resize(tab, (800, 600), NO_INSETS), "keyboard")
    # A transform moves a box without the game's being told.
    move = "([up, down]) => { corner.style.translate = up; hint.style.translate = down; }"
    tab.page.evaluate(move, ["0 -35px", "0 200px"])
    faults = Survey(tab).faults_in_play()
    tab.page.evaluate(move, ["", ""])
    assert "hint covers the player" in faults
    assert any(fault.endswith("covers score") for fault in faults)


@pytest.mark.long
def test_the_menu_leaves_the_score_and_a_notice_free(tab):
    faults = []
    for size, insets in (PHONES | WINDOWS).items():
        resize(tab, size, insets).press("Escape").shows("paused").page.locator("#paused-main button:visible").nth(
            3
        ).wait_for()
        faults += faults_at(tab, {size: insets}, "menu", in_menu)
        tab.press("Escape").plays("play")
    assert faults == []


@pytest.mark.long
@pytest.mark.parametrize(("locale", "look"), [("de-DE", "smooth"), ("fr-FR", "classic")])
def test_nothing_overlaps_in_liberty_city(browser, site_url, real_data, locale, look):
    with browser.new_context(**PHONE, locale=locale) as context:
        context.add_init_script(STOP_THE_CLOCK)
        tab = Tab(context, site_url).open().drop(real_data / "demo").shows("game")
        in_worker(tab, f"the_app().stage.change_setting('look', '{look}')")
        faults = all_faults(crowded(tab), "touch", PHONES | TABLETS, f"liberty-{look}-touch")
        faults += all_faults(tab, "keyboard", WINDOWS, f"liberty-{look}-keyboard")
        in_worker(tab, "show_headline()")
        assert faults + faults_at(tab, WINDOWS, f"liberty-{look}-headline", in_play) == []


@pytest.mark.long
def test_a_notice_leaves_the_start_menu_free(browser, site_url):
    def judge(survey):
        left, top, right, bottom = survey.picture
        margin = (right - left - (bottom - top) * 4 / 3) / 2
        (notice,) = (box for name, box in survey.boxes.items() if name.startswith("notice"))
        return ["the notice covers the menu"] * overlap(notice, [left + margin, top, right - margin, bottom])

    with browser.new_context(**PHONE, locale="de-DE") as context:
        tab = add_notice(Tab(context, site_url).visit("?city=freeport", "game").plays("start"))
        assert faults_at(tab, PHONES | WINDOWS, "start", judge) == []


@pytest.mark.long
def test_the_thumbs_cover_no_view_of_a_split_screen(browser, site_url):
    def judge(survey):
        assert "stick" in survey.boxes
        hiding = [f"{name} covers a view" for name, box in survey.boxes.items() if overlap(box, survey.picture)]
        return survey.faults_among(survey.boxes) + hiding

    with browser.new_context(**PHONE) as context:
        tab = open_lobby(Tab(context, site_url))
        Pad(tab).press("X")
        Fingers(tab).tap("Touch")
        tab.until(lambda: len(names(tab)) == 2)
        in_worker(start(tab).wait_frames(30), "freeze_with_everything_showing()")
        assert faults_at(tab, PHONES, "split", judge) == []
