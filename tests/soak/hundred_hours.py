"""`make soak`. pytest collects this file only when it is named."""

import gc
import os
import sys
from collections import Counter
from itertools import count, cycle, islice

import pytest

from gta.builder.custom import LevelFiles
from gta.formats.style import read_style, style_name
from gta.modding.packing import pack
from gta.modding.starter import starter_files
from gta.sim.city.city import City
from tests.soak.outing import Chapter, CoinContest, CoinRun, CoOp, Deathmatch, Race

PARTS = 10
# Ten minutes.
FRAMES = 14_000
STINT = 1200
# What caches may still take after a city's first outings, in the interpreter's blocks. An outing has more frames.
MOST_BLOCKS_KEPT = 5000
SHOWN = os.environ.get("GTA_SOAK_SHOWN") != "no"


def games(files, kind, *sections):
    return [(files, kind, section) for section in sections]


# How many of each part's 60 outings go to each list of games, which take turns.
PROGRAMME = [
    (16, games("freeport", Chapter, 1, 2, 3, 4)),
    (2, games("freeport", Chapter, 900)),
    (10, games("liberty_city", Chapter, 1)),
    (16, games("stand_ins", Chapter, 102, 103, 202, 203)),
    (4, games("fan_mod", Chapter, 1, 2)),
    (3, games("tiled_city", Chapter, 1)),
    (3, [(files, CoinRun, 1) for files in ("freeport", "liberty_city", "fan_level", "tiled_city")]),
    (
        1,
        games("stand_ins", Deathmatch, 1001, 1101, 1201)
        + [(at, Deathmatch, 1001) for at in ("freeport", "tiled_city")],
    ),
    (1, games("freeport", Race, 1002, 1003, 1004)),
    (1, games("stand_ins", Race, 1002, 1004, 1102, 1103, 1104, 1202, 1203, 1204)),
    (1, games("freeport", CoinContest, 1) + games("stand_ins", CoinContest, 1, 102, 202)),
    (1, games("freeport", CoOp, 1, 2, 3, 4, 900)),
    (1, games("stand_ins", CoOp, 1, 102, 103, 202, 203)),
]


def outings():
    seeds, turns = count(1), [(share, cycle(each)) for share, each in PROGRAMME]
    for part in range(PARTS):
        for files, kind, section in (game for share, each in turns for game in islice(each, share)):
            seed = next(seeds)
            yield pytest.param(
                files, kind, section, seed, id=f"part{part}-{files}-{kind.__name__}-{section}-{seed}"
            )


@pytest.fixture(scope="module")
def totals(request):
    yield (counts := Counter())
    with request.config.pluginmanager.getplugin("capturemanager").global_and_fixture_disabled():
        print("\n" + "\n".join(f"{total:>9,} {what}" for what, total in sorted(counts.items())))


@pytest.fixture(scope="module")
def liberty_city(demo, real_data):
    return demo | {"MISSION.INI": (real_data / "chapter1/GTADATA/MISSION.INI").read_bytes()}


@pytest.fixture(scope="module")
def fan_mod(stand_ins, real_data):
    """A fan's own map and script."""
    return stand_ins | {path.name.upper(): path.read_bytes() for path in (real_data / "fan-mod").iterdir()}


@pytest.fixture(scope="module")
def fan_level(freeport, real_data):
    return LevelFiles(freeport, "world.json", (real_data / "coin-run/world.json").read_bytes())


@pytest.fixture(scope="module")
def tiled_city(freeport):
    """The one that `gta new` writes."""
    name = style_name(City(freeport).style_number)
    return freeport | pack(starter_files(read_style(name, freeport[name])), freeport)


def blocks_in_use():
    gc.collect()
    return sys.getallocatedblocks()


@pytest.fixture(scope="module")
def warmed():
    return set()


@pytest.mark.parametrize(("name", "kind", "section", "seed"), list(outings()))
def test_an_outing(request, totals, warmed, name, kind, section, seed):
    files = request.getfixturevalue(name)
    if (name, kind) not in warmed:
        warmed.add((name, kind))
        kind(files, section, seed, SHOWN).run(100, 100)
        # What has been loaded lasts, and collecting would only go through it again and again.
        gc.collect()
        gc.freeze()
    before, outing = blocks_in_use(), kind(files, section, seed, SHOWN)
    try:
        outing.run(FRAMES, STINT)
    finally:
        totals.update(outing.counts)
        totals[f"frames of {kind.__name__} in {name}"] += outing.counts["frames"]
    del outing
    assert blocks_in_use() - before < MOST_BLOCKS_KEPT
