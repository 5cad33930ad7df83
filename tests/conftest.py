"""The real game files, for the tests that need them. `GTA_TEST_DATA` names the folder that holds `demo/`."""

import gc
import os
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from gta.cli.site import built_in_city
from gta.sim.city.city import City
from tests.support.arsenal import real_street, town_street


def pytest_collection_finish():
    """Otherwise each full garbage collection walks every test, and pefile asks for one at each executable."""
    gc.freeze()


@pytest.fixture(scope="session")
def real_data():
    if "GTA_TEST_DATA" not in os.environ:
        pytest.skip("GTA_TEST_DATA is not set")
    return Path(os.environ["GTA_TEST_DATA"])


@pytest.fixture(scope="session")
def demo(real_data):
    """The demo's files by name, as the game takes them."""
    return {path.name.upper(): path.read_bytes() for path in (real_data / "demo").rglob("*") if path.is_file()}


@pytest.fixture(scope="session")
def first_chapter(demo, real_data):
    """The demo's city, with the full game's first chapter laid over it."""
    return City({**demo, "MISSION.INI": (real_data / "chapter1/GTADATA/MISSION.INI").read_bytes()})


@pytest.fixture(scope="session")
def stand_ins(demo, real_data):
    """The demo's files, with the stand-ins for San Andreas and Vice City laid over them."""
    # It needs Pillow, which the suites that also run in Pyodide do not have.
    from tests.stand_ins.files import stand_in_files

    return demo | stand_in_files(real_data)


@pytest.fixture(scope="session")
def freeport():
    """Freeport's files by name, with its music, as the build generated them."""
    if sys.platform == "emscripten":
        pytest.skip("the built site is not in the page")
    folder = built_in_city()
    files = {track.name: track.read_bytes() for track in folder.glob("TRACK*")}
    for zipped in folder.glob("*.zip"):
        with ZipFile(zipped) as archive:
            files |= {name: archive.read(name) for name in archive.namelist()}
    return files


@pytest.fixture(params=["town", "real"])
def street(request):
    """The same empty street in the town, and then in the real city."""
    return town_street() if request.param == "town" else real_street(request.getfixturevalue("demo"))
