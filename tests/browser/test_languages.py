"""The page and the game in the player's language."""

from pathlib import Path

import pytest

from gta.i18n.po_files import compile_folders
from tests.browser.devices import DESKTOP
from tests.browser.lobby import room
from tests.browser.tab import Tab

ROOT = Path(__file__).parents[2]

# Of hidden screens too.
ALL_WORDS = """() => {
    const words = [], walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) words.push(walker.currentNode.data);
    for (const each of document.querySelectorAll("*")) words.push(each.ariaLabel, each.placeholder, each.content);
    return words.filter((each) => typeof each === "string").map((each) => each.trim());
}"""
# Notes the language of the first text that shows.
FIRST_SEEN = """new MutationObserver(() => {
    const line = document.querySelector("header p");
    if (document.styleSheets.length && line?.checkVisibility({ visibilityProperty: true })) {
        window.firstSeen ??= line.textContent;
    }
}).observe(document, { subtree: true, childList: true, attributes: true });"""


def only_in(language, other):
    """The texts of `language`, where English is None, that `other` has no use for."""

    def texts(name):
        folders = [ROOT / "web/locales"], [ROOT / "gta/locales"], [ROOT / "gta/freeport/locales"]
        entries = [each for some in folders for each in compile_folders(name or "german", *some).messages.items()]
        return {forms[0] if name else key.rpartition("\x04")[2] for key, forms in entries}

    return texts(language) - texts(other)


def strays(tab, unwanted):
    status = tab.status()
    items = [part for item in status.get("items", []) for part in item.split(": ")]
    return {*tab.page.evaluate(ALL_WORDS), *items, status.get("title")} & unwanted


@pytest.fixture
def german_tab(browser, site_url):
    with browser.new_context(**DESKTOP, locale="de-AT") as context:
        yield Tab(context, site_url)


def test_a_german_browser_sees_no_english_and_a_change_of_language_keeps_the_game(german_tab):
    tab, english, asked = german_tab, only_in(None, "german"), []
    tab.page.add_init_script(FIRST_SEEN)
    tab.page.on("request", lambda request: asked.append(request.url))
    tab.visit()
    assert tab.page.evaluate("[document.documentElement.lang, firstSeen]") == [
        "de",
        "Das Original von 1997 in deinem Browser",
    ]
    tab.click("Zusammen spielen").shows("lobby").until(lambda: room(tab)["match"])
    tab.says("Feindliche Übernahme")
    assert strays(tab, english) == set()

    tab.click("Verlassen").shows("welcome").click("Kapitel wählen").plays("start")
    assert tab.status()["items"] == [
        "Spielen",
        "Freie Fahrt",
        "Münzjagd",
        "Stadtrundflug",
        "Fortschritt",
        "Optionen",
        "Mitwirkende",
    ]
    for scene in ("characters", "chapters", "play"):
        assert strays(tab.press("Enter").plays(scene), english) == set()
    tab.wait_frames(2).press("Escape").shows("paused").click("Spielstände").shows("saves").says("0 Jobs erledigt")
    tab.click("Zurück").click("Einstellungen").says("Texttempo")
    assert strays(tab, english) == set()
    assert [url.rpartition("/")[2][:2] for url in asked if "/languages/" in url] == ["de"]

    frames = tab.status()["frames"]
    tab.page.get_by_label("Sprache").select_option("Français")
    tab.says("Vitesse du texte")
    assert (tab.page.evaluate("document.documentElement.lang"), tab.status()["frames"]) == ("fr", frames)
    tab.click("Retour").click("Sauvegardes").says("0 mission réussie")
    tab.click("Retour").click("Messages").plays("log")
    assert tab.status()["items"][0].startswith("Bienvenue à Freeport")
    # A closed lobby is written again when it next opens.
    tab.page.evaluate("document.getElementById('lobby').remove()")
    assert strays(tab, only_in(None, "french") | only_in("german", "french")) == set()


@pytest.mark.long
def test_the_importer_refuses_in_the_players_language(german_tab, tmp_path):
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8")
    german_tab.visit().drop(tmp_path / "photo.jpg").shows("error").says("photo.jpg: Das ist nicht GTA (1997)")


@pytest.mark.long
def test_a_language_works_offline_once_it_has_been_used(browser, site_url):
    with browser.new_context(**DESKTOP | {"service_workers": "allow"}, locale="it") as context:
        tab = Tab(context, site_url).visit()
        tab.until(lambda: tab.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
        context.set_offline(True)
        tab.visit().click("Impostazioni")
        tab.page.get_by_label("Lingua").select_option("Deutsch")
        tab.says("Impossibile scaricare questa lingua")
