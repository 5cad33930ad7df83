import json
import subprocess
import sys
from pathlib import Path

import pytest

from gta.cli.api_bench import API_BENCHMARKS
from gta.cli.bench import PAGE_BENCHMARKS
from gta.host.bench.registry import BENCHMARKS
from tests.browser.copies import FORMS, installed
from tests.cli.running import gta

QUICK = ["sim", "download"]
# Each plays for minutes, in the same way as `realtime`.
LONGEST = ["spikes", "memory"]
OTHERS = [name for name in [*BENCHMARKS, *PAGE_BENCHMARKS] if name not in QUICK + LONGEST]


def bench(name, *options):
    command = [Path(sys.executable).with_name("gta"), "bench", "--json", "--only", name, *options]
    (result,) = json.loads(subprocess.check_output(command))
    assert result["name"] == name
    assert result["unit"]
    assert 0 < result["ratio"] == result["baseline"] / result["value"]
    return result


def test_a_copy_is_timed_beside_a_baseline(tmp_path):
    (source,) = FORMS["zip"](tmp_path, installed())
    assert bench("sim", "--data", source)["unit"] == "ms"


def test_the_first_visit_is_within_its_budget():
    assert 5 < bench("download")["value"] <= 9


@pytest.mark.long
@pytest.mark.parametrize("name", OTHERS)
def test_each_runs_on_freeport(name):
    assert bench(name)["unit"] == "ms"


@pytest.mark.long
def test_memory_levels_off_under_256_mb():
    memory = bench("memory")
    assert memory["value"] < 256
    assert memory["ratio"] >= 0.95


def test_a_wrong_name_or_source_is_one_line(tmp_path):
    assert "Choose one of" in gta("bench", "--only", "speed").error
    assert "no such file" in gta("bench", "--data", tmp_path / "gone").error


@pytest.mark.long
@pytest.mark.parametrize("name", API_BENCHMARKS)
def test_the_python_interface_is_timed(name):
    result = bench(name)
    assert result["per_second"] == round(1000 / result["value"])
