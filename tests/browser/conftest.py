"""The built site in headless Chromium. Each test has a browser profile of its own, with nothing stored."""

import pytest
from playwright.sync_api import sync_playwright

from gta.cli.site import built_site, serving
from tests.browser.copies import FORMS, installed
from tests.browser.devices import DESKTOP
from tests.browser.launching import options_for_tests
from tests.browser.tab import Tab
from tests.stand_ins.files import stand_in_files, write_files
from tests.support.installer import write_folder
from tests.support.network import guarded_network, launch_for_webrtc
from tests.support.network_servers import Coturn, Mosquitto
from tests.support.town import town_files


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    with chromium.launch(**options_for_tests()) as launched:
        yield launched


@pytest.fixture(scope="session")
def optimising_browser(chromium):
    """It compiles as a player's does."""
    with chromium.launch(**options_for_tests(optimising=True)) as launched:
        yield launched


@pytest.fixture(scope="session")
def site_url():
    with serving(built_site()) as url:
        yield url


@pytest.fixture
def context(browser):
    with browser.new_context(**DESKTOP) as fresh:
        yield fresh


@pytest.fixture
def tab(context, site_url):
    """Not open yet: `tab.open().drop(folder).shows("game")`."""
    return Tab(context, site_url)


@pytest.fixture(scope="session")
def town(tmp_path_factory):
    """The synthetic town, as a folder to drop."""
    return write_folder(tmp_path_factory.mktemp("copies") / "town", town_files())


@pytest.fixture(scope="session")
def stand_ins_folder(real_data, tmp_path_factory):
    """San Andreas and Vice City, as a folder to lay over the demo."""
    folder = tmp_path_factory.mktemp("copies") / "stand-ins"
    write_files(stand_in_files(real_data), folder)
    return folder


@pytest.fixture(scope="session")
def installer_zip(tmp_path_factory):
    """The town with ten short tracks, packed as the re-release is."""
    return FORMS["zip"](tmp_path_factory.mktemp("download"), installed())[0]


@pytest.fixture
def playing(tab, town):
    return tab.open().drop(town).shows("game")


@pytest.fixture(scope="session")
def webrtc_browser(chromium):
    with launch_for_webrtc(chromium) as launched:
        yield launched


@pytest.fixture(scope="session")
def relay(tmp_path_factory):
    with Mosquitto(tmp_path_factory.mktemp("relay")) as server:
        yield server


@pytest.fixture(scope="session")
def coturn(tmp_path_factory):
    with Coturn(tmp_path_factory.mktemp("coturn")) as server:
        yield server


@pytest.fixture
def network(webrtc_browser, relay, coturn):
    """For network play: `network.tab()` gives a tab that can reach the relay and coturn, and nothing else."""
    with guarded_network(webrtc_browser, relay, coturn) as guarded:
        yield guarded
