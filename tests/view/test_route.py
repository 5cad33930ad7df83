"""The route on the map and the minimap."""

from itertools import pairwise

import pytest

from gta.sim.city.city import City
from gta.sim.geometry import BLOCK
from gta.sim.map.cells import cell_at, column_of, row_of, top_of
from gta.sim.modes.chapter import new_game
from gta.sim.roads.graph import cells_apart
from gta.sim.snapshot import state_hash
from gta.sim.state.messages import Target
from gta.view.atlas.marks import MarkKind
from gta.view.atlas.route import LONGEST_REST, LOOK_AHEAD, Route
from tests.support.players import the_player
from tests.support.scenes import stand
from tests.support.town import town_files

# Beside two corners of the town's roads.
FAR, ELSEWHERE = (51, 51), (14, 51)


@pytest.fixture
def game():
    return new_game(City(town_files()))


def point_arrow(game, x, y):
    the_player(game).messages.arrow.to_point(x * BLOCK, y * BLOCK, 255.0)


def found(route, game):
    assert any(route.update(game, the_player(game), 100) for _ in range(100))
    return [(column_of(cell), row_of(cell)) for cell in route.cells]


def apart(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def test_it_leads_by_road_to_the_target_and_changes_nothing(game):
    route = Route()
    point_arrow(game, *FAR)
    before = state_hash(game.world)
    way = found(route, game)
    assert all(apart(*step) == 1 for step in pairwise(way))
    assert all(game.terrain.lanes[cell] for cell in route.cells)
    assert apart(way[-1], FAR) < 10 < len(way)
    assert state_hash(game.world) == before


def test_it_shortens_as_it_is_followed_and_is_found_again_when_it_is_left(game):
    route = Route()
    point_arrow(game, *FAR)
    way = found(route, game)
    stand(game, *way[12])
    assert not route.update(game, the_player(game), 100)
    assert len(route.cells) == len(way) - 12
    corner = max([ELSEWHERE, (51, 14)], key=lambda place: min(apart(place, cell) for cell in way))
    stand(game, *corner)
    assert apart(found(route, game)[0], corner) < 10
    the_player(game).messages.arrow.target = Target.NONE
    route.update(game, the_player(game), 100)
    assert not route.cells


def test_a_player_far_from_any_road_is_not_searched_for_again_and_again(game):
    route = Route()
    point_arrow(game, *FAR)
    stand(game, 3, 3)
    found(route, game)
    assert not any(route.update(game, the_player(game), 10_000) for _ in range(5))


def test_a_waypoint_comes_before_the_target_until_it_is_reached(game):
    route = Route()
    point_arrow(game, *FAR)
    found(route, game)
    route.toggle_waypoint(*ELSEWHERE, 2.0)
    assert (apart(found(route, game)[-1], ELSEWHERE) < 10, route.kind) == (True, MarkKind.WAYPOINT)
    stand(game, *ELSEWHERE)
    assert (apart(found(route, game)[-1], FAR) < 10, route.kind, route.waypoint) == (True, MarkKind.TARGET, None)


def test_a_player_who_leaves_a_long_route_is_led_back_to_it_by_a_short_search(freeport):
    game, route = new_game(City(freeport)), Route()
    ped = game.player_ped(the_player(game))
    lanes = [cell for cell, lane in enumerate(game.terrain.lanes) if lane]
    far = max(lanes, key=lambda cell: cells_apart(cell, cell_at(ped.x, ped.y, ped.z)))
    point_arrow(game, column_of(far), row_of(far))

    def frames_to_find():
        return next(frame for frame in range(1000) if route.update(game, the_player(game), 100))

    whole, way = frames_to_find(), list(route.cells)
    for _ in range(LONGEST_REST):
        route.update(game, the_player(game), 100)
    beside = next(cell for cell in lanes if min(cells_apart(cell, each) for each in way[:LOOK_AHEAD]) == 8)
    stand(game, column_of(beside), row_of(beside))
    assert frames_to_find() < whole / 3
    assert (route.cells[0], route.cells[-40:]) == (beside, way[-40:])
    assert all(cells_apart(*step) == 1 for step in pairwise(map(top_of, route.cells)))
    corners = [(column_of(cell), row_of(cell)) for cell in route.corners()]
    assert sum(apart(*stretch) for stretch in pairwise(corners)) == len(route.cells) - 1
    assert all(one[0] == other[0] or one[1] == other[1] for one, other in pairwise(corners))
