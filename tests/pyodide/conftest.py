"""Has pytest-pyodide use the Chromium and the driver on PATH, where Selenium would download its own."""

import os
import shutil

from pytest_pyodide import get_global_config

from gta.cli.chromium import FLAGS

os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true", SE_CHROMEDRIVER=shutil.which("chromedriver") or "")
get_global_config().set_flags("chrome", FLAGS)
