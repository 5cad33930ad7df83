"""Freeport's music and cut scenes follow the start, and play with the server stopped."""

import pytest

from gta.cli.bench import AFTER_THE_START
from gta.cli.site import built_site, serving
from tests.browser.tab import Tab

pytestmark = pytest.mark.long

APP = "import gc, gta.app; app = next(each for each in gc.get_objects() if isinstance(each, gta.app.App)); "
# Notes the peak of what has been decoded of each track.
EAVESDROP = """
import numpy, gta.host.vorbis
peaks, read = {}, gta.host.vorbis.DecodedStreams.read
def noted(streams, name, offset, size):
    data = read(streams, name, offset, size)
    if size > 1000:
        peaks[name] = max(peaks.get(name, 0), int(numpy.frombuffer(data, "<i2").max()))
    return data
gta.host.vorbis.DecodedStreams.read = noted
"""


@pytest.fixture
def context(browser):
    """Unlike the usual one, it lets the site keep itself for offline use."""
    with browser.new_context() as fresh:
        yield fresh


def has_cut_scenes(tab):
    return tab.python(APP + "'3.WAV' in app.stage.files and 'CUT3.RAW' in app.stage.files")


def test_offline_the_theme_and_each_station_play_and_the_cut_scenes_are_there(context):
    with serving(built_site()) as url:
        tab = Tab(context, url).open()
        tab.until(lambda: tab.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    tab.visit("?city=freeport", "game").press("Shift").until(lambda: tab.loudness() > 0.05)
    tab.until(lambda: has_cut_scenes(tab))

    tab.visit("?city=freeport&play", "game").python(EAVESDROP)
    tab.python(APP + "app.stage.change_setting('constant_music', True)")
    tab.until(lambda: tab.python(APP + "all([app.stage.streams.size(f'TRACK{n}.WAV') for n in (2, 3, 4)])"))
    for count in (1, 2, 3):
        loud = f"sum(peak > 3000 for peak in peaks.values()) >= {count}"
        tab.until(lambda loud=loud: tab.python(loud))
        # The game has to see the key up for a frame, or two presses are one.
        tab.hold("r").wait_frames(2)


def test_play_does_not_wait_for_them_and_they_join_it_when_they_come(browser, site_url):
    held = []
    with browser.new_context(service_workers="block") as context:
        context.route(AFTER_THE_START, lambda route: held.append(route))
        tab = Tab(context, site_url).visit("?city=freeport", "game").press("Shift")
        tab.until(lambda: len(held) == 3)
        assert not has_cut_scenes(tab)
        assert tab.loudness() == 0
        for route in held:
            route.continue_()
        tab.until(lambda: tab.loudness() > 0.05 and has_cut_scenes(tab))
