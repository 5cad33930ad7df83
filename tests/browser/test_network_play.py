"""Whole pages that meet through a link, by a real relay, and race in Freeport by real keys."""

import shutil
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from gta.cli.site import built_site
from gta.formats.script import SCRIPT_NAME
from gta.freeport.story import matches
from tests.browser import lobby
from tests.browser.lobby import room
from tests.support.network import guarded_network, routes
from tests.support.network_servers import Mosquitto

RACE = 1002
# Straight ahead of that race's grid.
SPRINT = ((86, 119), (86, 114))
SMALL = {"viewport": {"width": 480, "height": 360}}
LONGEST_RACE = 600


@pytest.fixture(scope="module")
def sprint_site(tmp_path_factory):
    """The site with Freeport's first race cut to ten blocks, so that holding one key finishes it."""
    site = tmp_path_factory.mktemp("sprint") / "site"
    shutil.copytree(built_site(), site, copy_function=lambda source, link: Path(link).symlink_to(source))
    archive = next(site.glob("runtime/freeport-*/GTADATA.zip"))
    with ZipFile(archive) as packed:
        files = {name: packed.read(name) for name in packed.namelist()}
    whole = matches.write()[1].written().encode()
    with patch.object(matches, "RACES", [replace(matches.RACES[0], checkpoints=SPRINT)]):
        short = matches.write()[1].written().encode()
    assert whole in files[SCRIPT_NAME]
    files[SCRIPT_NAME] = files[SCRIPT_NAME].replace(whole, short)
    archive.unlink()
    with ZipFile(archive, "w", ZIP_DEFLATED) as packed:
        for name, data in files.items():
            packed.writestr(name, data)
    return site


@pytest.fixture
def sprint(webrtc_browser, relay, coturn, sprint_site):
    with guarded_network(webrtc_browser, relay, coturn, sprint_site) as network:
        yield network


def gather(host, guest, players=2):
    lobby.join(guest, lobby.host(host, "Ann"), "Ben")
    return line_up(host, guest, players)


def line_up(host, guest, players=2):
    lobby.meet(host, guest)
    lobby.choose(host, kind="race", section=RACE, players=players)
    lobby.start(host, guest)
    return host, guest


def place(tab, player):
    car = tab.status()["players"][player]
    return car["x"], car["y"]


def drive(driver, *watchers, key="ArrowUp"):
    """Until everyone has seen the driver's car go three blocks."""
    [player] = driver.status()["local"]
    start = place(driver, player)
    driver.page.keyboard.down(key)
    for tab in (driver, *watchers):
        tab.until(lambda tab=tab: abs(place(tab, player)[1] - start[1]) > 3)
    driver.page.keyboard.up(key)


def bots(tab):
    return [row["bot"] for row in sorted(tab.status()["standings"], key=lambda row: row["player"])]


def results_agree(*tabs, seconds=120):
    """Gives the standings."""
    for tab in tabs:
        tab.until(lambda tab=tab: tab.screen != "game", seconds)
        tab.shows("results")
    ends = [(room(tab)["state_hash"], room(tab)["frame"], tab.status()["standings"]) for tab in tabs]
    assert ends[0][0]
    assert all(end == ends[0] for end in ends)
    # Neither was put right by a snapshot: they played the same game.
    assert [room(tab)["resyncs"] for tab in tabs] == [0] * len(tabs)
    assert room(tabs[-1])["agreed"] > 0
    return ends[0][2]


def sprint_to_the_end(host, guest):
    for tab in (host, guest):
        tab.page.keyboard.down("ArrowUp")
    standings = results_agree(host, guest)
    assert {row["name"] for row in standings if row["finish_frame"] and not row["bot"]} == {"Ann", "Ben"}
    for tab in (host, guest):
        assert tab.text("#results-title").split() == [standings[0]["name"], "wins"]


def test_two_pages_contact_nobody_until_asked_then_meet_by_the_link_and_race(sprint):
    host, guest = sprint.tab(**SMALL), sprint.tab(**SMALL)
    contacts = "sockets.length + connections.length"
    lobby.rename(lobby.open_lobby(host), "Ann").says("127.0.0.1")
    assert host.page.evaluate(contacts) == 0
    link = lobby.invite(host)
    guest.page.goto(link)
    guest.shows("invitation").says("127.0.0.1")
    assert guest.page.evaluate(contacts) == 0
    lobby.join(guest, link, "Ben")
    sprint_to_the_end(*line_up(host, guest))
    assert not any(link.split("=")[1] in path for path in sprint.asked)


@pytest.mark.long
def test_through_turn_alone(sprint):
    sprint.through_turn_alone()
    host, guest = gather(sprint.tab(**SMALL), sprint.tab(**SMALL))
    sprint_to_the_end(host, guest)
    assert routes(host) == routes(guest) == [["relay", "relay"]]


@pytest.mark.long
def test_chromium_with_firefox(sprint):
    host, guest = sprint.tab(**SMALL), sprint.firefox_tab()
    guest.page.goto(lobby.host(host, "Ann"))
    guest.shows("invitation").page.evaluate("document.getElementById('join-name').value = 'Ben'")
    guest.click("Join")
    sprint_to_the_end(*line_up(host, guest))


@pytest.mark.long
def test_a_whole_race_with_bots_ends_with_equal_hashes(network):
    host, guest = gather(network.tab(**SMALL), network.tab(**SMALL), players=3)
    drive(host, guest)
    drive(guest, host)
    best = results_agree(host, guest, seconds=LONGEST_RACE)[0]
    assert best["bot"]
    assert best["finish_frame"]


@pytest.mark.long
def test_a_guest_who_reloads_gets_their_seat_back_and_plays_on_when_the_host_goes(network):
    host, guest = gather(network.tab(**SMALL), network.tab(**SMALL), players=3)
    drive(guest, host)
    guest.page.reload()
    host.until(lambda: bots(host) == [False, True, True])
    guest.until(lambda: guest.screen == "game" and guest.status().get("frames"))
    assert guest.status()["local"] == [1]
    host.until(lambda: bots(host) == [False, False, True])
    agreed = room(guest)["agreed"]
    guest.until(lambda: room(guest)["agreed"] > agreed + 5)
    assert lobby.names(guest) == lobby.names(host) == ["Ann", "Ben"]

    host.page.close()
    guest.until(lambda: room(guest)["hosting"] and bots(guest) == [True, False, True])
    confirmed, parked = room(guest)["confirmed"], place(guest, 0)
    guest.until(lambda: room(guest)["confirmed"] > confirmed + 50 and place(guest, 0) != parked)
    assert room(guest)["resyncs"] == 0


@pytest.mark.long
def test_the_lobby_says_what_is_wrong(network, tmp_path):
    tab = network.tab(**SMALL)
    lobby.join(tab, "#join=7KQ2-M9XD-4TBW").says("Nobody is in this room")

    stopped = Mosquitto(tmp_path).url
    network.allowed.append(stopped)
    network.settings = {"relays": [stopped]}
    tab.page.close()
    tab = network.tab(**SMALL)
    lobby.host(tab)
    tab.says("No relay can be reached")

    network.settings = {"relays": stopped}
    tab.page.goto("about:blank")
    assert "network.json is wrong" in lobby.open_lobby(tab).text()
