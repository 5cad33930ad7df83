"""What Freeport's map must have, and that all of it can be reached."""

import numpy as np
import pytest

from gta.builder.blocks import STREET
from gta.builder.numbers import Model
from gta.freeport.map.places import DISTRICTS, FRONTS, PLACES
from gta.sim.geometry import BLOCK
from gta.sim.input import Button
from gta.sim.map.cells import LAYER
from gta.sim.map.districts import district_at
from gta.sim.map.terrain import AIR, PAVEMENT, SOLID
from gta.sim.modes.chapter import new_game
from gta.sim.navigation.pathfinding import advance, route_of
from gta.sim.roads.graph import nearest_road
from gta.sim.state.car import CarState
from gta.sim.state.search import Search, Travel
from tests.support.lanes import cut_off, lane_cells
from tests.support.players import driven_car
from tests.support.scenes import at_the_wheel, deserted, play, play_until


def cell_of(place):
    return place.z * LAYER + place.y * 256 + place.x


def table(values):
    return np.frombuffer(values, np.uint8).reshape(-1, 256, 256)


def test_every_lane_leads_to_every_other_in_every_district(city):
    cells = lane_cells(city.terrain)
    assert cut_off(city.terrain) == []
    assert {district_at(city.map, cell & 255, cell >> 8 & 255).name for cell in cells} >= {
        each.name for each in DISTRICTS
    }
    assert min(np.ptp([cell & 255 for cell in cells]), np.ptp([cell >> 8 & 255 for cell in cells])) >= 128
    assert city.junctions.count >= 20


def test_buildings_have_one_to_four_storeys(city):
    storeys = (table(city.terrain.form)[: STREET + 1] == SOLID).sum(axis=0)
    assert np.bincount(storeys.ravel())[1:5].min() > 100


def test_every_named_place_can_be_reached_from_the_nearest_road(city):
    game, unreached = new_game(city), []
    for name, place in PLACES.items():
        on_foot = name.startswith(("station", "hideout", "start")) or name in FRONTS
        road = nearest_road(game.terrain, cell_of(place), 40)
        search = Search(road, cell_of(place), Travel.ON_FOOT if on_foot else Travel.LAWFUL)
        if name != "crane" and not (advance(game, search, search.limit) and route_of(search)[-1] == cell_of(place)):
            unreached.append(name)
    assert unreached == []
    assert {city.terrain.ground[cell_of(place)] for place in FRONTS.values()} == {PAVEMENT}


def test_nothing_is_put_inside_a_wall_or_in_a_lane(city):
    cells = {
        (each.x // 64, each.y // 64): each.z // 64 * LAYER + each.y // 64 * 256 + each.x // 64
        for each in city.map.placements
    }
    assert [at for at, cell in cells.items() if city.terrain.form[cell] == SOLID or city.terrain.lanes[cell]] == []


def test_a_fast_car_waits_a_few_steps_from_the_start(city):
    game = deserted(new_game(city))
    play(game, 1, Button.ENTER)
    play_until(game, lambda: driven_car(game), 120)
    assert game.info(driven_car(game)).model == Model.SUPERCAR


def test_the_sea_is_wider_than_any_view_or_leap(city):
    rows, columns = np.nonzero(table(city.terrain.ground)[STREET] != AIR)
    assert min(rows.min(), columns.min(), 255 - rows.max(), 255 - columns.max()) >= 32


@pytest.mark.parametrize("place", [(86, 169), (92, 169), (186, 168)], ids=["pier", "beach", "quay"])
def test_a_car_that_is_driven_out_to_sea_sinks(city, place):
    game = deserted(new_game(city))
    car = at_the_wheel(game, Model.SUPERCAR, *place)
    play_until(game, lambda: car.state is CarState.SINKING, 200, Button.UP)
    assert car.y < 200 * BLOCK
