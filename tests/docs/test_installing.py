"""What the ways of installing in docs/hosting.md rely on."""

import re
import sys
import tomllib
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[2]
OURS = ("gta", "gta_importer", "gta_ext")


def test_an_isolated_build_has_every_library_that_mypyc_meets():
    compiled = re.findall(r'"(\w+)"', re.search("COMPILED_PACKAGES = .*", (ROOT / "setup.py").read_text())[0])
    graph = grimp.build_graph(*OURS, include_external_packages=True, cache_dir=None)
    met = {each for name in compiled for each in graph.find_upstream_modules(f"gta.{name}", as_package=True)}
    libraries = {module.partition(".")[0] for module in met} - {*OURS, *sys.stdlib_module_names}
    required = tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]
    assert "numpy" in libraries
    assert libraries <= {each.partition("==")[0] for each in required}
