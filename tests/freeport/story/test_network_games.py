"""The arena and the races start cleanly. tests/autopilot/test_matches.py has bots play them to the end."""

import pytest

from gta.builder.matches import RESTOCKING
from gta.formats.walls import is_in_wall
from gta.freeport.story.matches import ARENA_CRATES
from gta.sim.city.city import City
from gta.sim.map.terrain import WATER
from gta.sim.modes.chapter import new_game
from gta.sim.objects.crates import remove_power_up
from gta.sim.solids import solids_near
from gta.sim.step import step


def started(freeport, section, frames):
    game = new_game(City(freeport, section), players=4)
    wait(game, frames)
    return game


def wait(game, frames):
    for _ in range(frames):
        step(game, [0] * 4)


@pytest.mark.parametrize("section", [1001, 1002, 1003, 1004])
def test_everything_stands_on_open_ground(freeport, section):
    game = started(freeport, section, 5)
    for line in game.city.program.lines:
        assert not is_in_wall(game.city.map, line.column, line.row, line.level), line.number
        assert game.terrain.floor_at(line.x, line.y, line.z) == line.z, line.number
        assert game.terrain.ground_at(line.x, line.y, line.z) != WATER, line.number
        near = solids_near(game, line.x, line.y, line.z, 8.0)
        assert all(solid.depth(line.x, line.y) < -8.0 for solid in near), line.number
    peds = [game.player_ped(player) for player in game.world.players]
    assert len({(ped.x, ped.y) for ped in peds}) == 4
    assert [game.driven_car(player) is not None for player in game.world.players] == [section != 1001] * 4
    assert game.world.script.faults == []


@pytest.mark.long
def test_a_crate_that_is_taken_comes_back(freeport):
    game = started(freeport, 1001, len(ARENA_CRATES) + 2)
    remove_power_up(game, game.world.combat.power_ups[0])
    wait(game, RESTOCKING)
    assert len(game.world.combat.power_ups) == len(ARENA_CRATES) - 1
    wait(game, 5)
    assert len(game.world.combat.power_ups) == len(ARENA_CRATES)
