"""What is drawn works in the game."""

import json

import pytest

from gta.builder.blocks import GROUND, STREET
from gta.builder.plan import SHORE
from gta.formats.citymap import read_map
from gta.formats.mistakes import mistakes_in
from gta.formats.script import read_script
from gta.modding.starter.town import herring_bay
from gta.modding.tiled.drawing import FLIPPED_ACROSS, TRANSPOSED
from gta.sim.city.city import City
from gta.sim.geometry import BLOCK, EAST, NORTH, SOUTH, WEST
from gta.sim.input import Button
from gta.sim.map.cells import cell_at
from gta.sim.map.terrain import WATER
from gta.sim.modes.chapter import new_game
from tests.cli.running import gta
from tests.modding.tiled.cities import metropolis, packed, village
from tests.support.missions import Mission
from tests.support.scenes import deserted

pytestmark = pytest.mark.long
OVER = "Bridges and ramps"
SALOON = 1


def playing(files):
    return Mission(deserted(new_game(City(files))))


def heights_driven(m, x, y, heading, frames):
    car, heights = m.drive(x + SHORE, y + SHORE, SALOON, heading), []
    for _ in range(frames):
        m.play(1, Button.UP)
        heights.append(car.z)
    return car, max(heights) - min(heights)


@pytest.mark.parametrize(("kind", "rises"), [("bridge", False), ("truss", False), ("humped", True)])
@pytest.mark.parametrize("heading", [EAST, SOUTH])
def test_a_bridge_carries_its_road_over_the_water(freeport, kind, rises, heading):
    sketch, turned = village(), slice(None, None, 1 if heading == EAST else -1)
    sketch.paint("Ground", "water", *(10, 0)[turned], *(16, 8)[turned])
    sketch.paint(OVER, kind, *(10, 1)[turned], *(16, 4)[turned])
    m = playing(packed(freeport, sketch))
    x, y = (13 + SHORE, 2 + SHORE)[turned]
    assert m.game.terrain.ground[cell_at(x * BLOCK, y * BLOCK, GROUND * BLOCK)] == WATER
    assert m.game.terrain.lanes[cell_at(x * BLOCK, y * BLOCK, (STREET - rises) * BLOCK)]
    car, rise = heights_driven(m, *(5, 3)[turned], heading, 110)
    assert (car.x, car.y)[turned][0] > (18 + SHORE) * BLOCK
    assert (rise > BLOCK - 2) == rises


@pytest.mark.parametrize(
    ("tile", "flips", "start", "heading"),
    [
        ("ramp_east", 0, (12, 20), EAST),
        ("ramp_north", 0, (20, 29), NORTH),
        ("ramp_east", FLIPPED_ACROSS, (29, 20), WEST),
        ("ramp_east", TRANSPOSED | FLIPPED_ACROSS, (20, 12), SOUTH),
    ],
)
def test_a_ramp_rises_the_way_that_its_arrow_points(freeport, tile, flips, start, heading):
    sketch = village()
    sketch.paint(OVER, tile, 20, 20, 21, 21)
    sketch.layers[OVER][20:22, 20:22] |= flips
    assert heights_driven(playing(packed(freeport, sketch)), *start, heading, 80)[1] > BLOCK - 2


def test_trains_run_round_bends_of_both_hands_and_on_a_line_with_ends(freeport):
    sketch = village()
    for line in (
        (6, 6, 33, 6),
        (33, 6, 33, 18),
        (20, 18, 33, 18),
        (20, 18, 20, 30),
        (6, 30, 20, 30),
        (6, 6, 6, 30),
    ):
        sketch.paint("Railway", "railway", *line)
    sketch.paint("Railway", "railway", 5, 43, 34, 43)
    sketch.put("station", 18, 7)
    sketch.put("station", 11, 42)
    sketch.put("station", 28, 44)
    m = playing(packed(freeport, sketch))
    assert [(line.is_loop, len(line.stops)) for line in m.game.city.tracks.lines] == [(True, 1), (False, 2)]
    before = [train.along for train in m.world.railway.trains]
    assert len(before) == 2
    assert all(train.along != was for train, was in zip(m.play(300).world.railway.trains, before, strict=True))


@pytest.mark.parametrize(("front", "start", "heading"), [((20, 4), (20, 2), SOUTH), ((35, 20), (37, 20), WEST)])
def test_a_shop_opens_on_its_road(freeport, front, start, heading):
    sketch = village()
    sketch.put("spray_shop", *front, paint="green")
    m = playing(packed(freeport, sketch))
    m.player.score = 5000
    car = m.drive(start[0] + SHORE, start[1] + SHORE, SALOON, heading)
    m.creep(lambda: m.player.score < 5000).play(60)
    assert car.remap == 3


def test_the_crates_outlive_a_reset_in_the_first_line(freeport):
    sketch = village()
    for x in range(10, 20):
        sketch.put("crate", x, 20, f"crate{x}")
    script = (
        "[1]\nT, 1, city.cmp, 0,\n0 0 0 0 0 0\n-1\n1 RESET\n2 SURVIVE 0 0 0 30\n3 IS_POWERUP_DONE @crate19 4 5\n"
    )
    assert playing(packed(freeport, sketch, script + "4 DONOWT\n5 DONOWT\n-1")).play(60).at == 5


def test_the_starter_has_its_services_and_districts_and_no_warning(freeport):
    files = packed(freeport, herring_bay())
    city = next(read_map(name, data) for name, data in files.items() if name.startswith("CITY-"))
    assert (city.police_stations, city.hospitals, city.fire_stations) == (
        [(58, 29, 3)],
        [(58, 45, 3)],
        [(58, 16, 3)],
    )
    assert [each.name for each in city.districts] == ["Old Town", "The Exchange", "Herring Bay"]
    sections = read_script("MISSION.INI", files["MISSION.INI"])
    assert {number: each.problems + mistakes_in(each) for number, each in sections.items()} == {
        1: [],
        1001: [],
        1002: [],
    }


def test_a_full_size_city_has_traffic_and_trains(freeport):
    m = Mission(new_game(City(packed(freeport, metropolis())))).play(200)
    assert len(m.world.railway.trains) == 1
    assert len([car for car in m.world.cars if car]) > 5


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mod")
    assert gta("new", folder).error is None
    return lambda *options: json.loads(
        gta("run", "--data", folder, "--autopilot", "jobs", "--json", *options).output
    )


def test_the_autopilot_passes_the_starters_job(starter):
    result = starter()
    assert (result["jobs_passed"], result["jobs_failed"], result["result"]) == (1, 0, "completed")


def test_the_starter_has_a_coin_run(starter):
    assert starter("--coin-run")["coins"] == 10


@pytest.mark.parametrize("options", [("--chapter", 1001, "--target", 2), ("--chapter", 1002)])
def test_the_starters_matches_are_won(starter, options):
    assert starter("--players", 4, "--frames", 5000, *options)["winner"] is not None
