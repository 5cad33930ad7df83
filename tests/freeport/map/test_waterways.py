"""A boat can sail between the jetties."""

import numpy as np
import pytest

from gta.builder.blocks import GROUND, STREET
from gta.builder.grids import grown, patches
from gta.builder.numbers import Model
from gta.freeport.map.places import JETTIES
from gta.sim.geometry import EAST, SOUTH, block_of
from gta.sim.input import Button
from gta.sim.map.terrain import WATER
from gta.sim.modes.chapter import new_game
from tests.freeport.map.test_layout import table
from tests.support.scenes import at_the_wheel, deserted, play_until


def test_water_three_blocks_wide_joins_every_jetty(city):
    roomy = ~grown(table(city.terrain.ground)[GROUND] != WATER)
    roomy[:34] = roomy[200:] = roomy[:, :38] = roomy[:, 130:] = False
    moorings = {(end.ahead(2).x, end.ahead(2).y) for end in JETTIES.values()}
    assert moorings <= set(max(patches(roomy), key=len))


@pytest.mark.parametrize("name", JETTIES)
def test_a_jetty_has_no_railing(city, name):
    end = JETTIES[name]
    assert not np.any(table(city.terrain.walled)[STREET, end.y - 1 : end.y + 2, end.x - 1 : end.x + 2])


@pytest.mark.long
@pytest.mark.parametrize(
    ("start", "heading", "end"),
    [((122, 46), SOUTH, (122, 180)), ((78, 180), EAST, (120, 180))],
    ids=["down the river", "under the pier and the causeway"],
)
def test_a_boat_passes_under_the_bridges(city, start, heading, end):
    game = deserted(new_game(city))
    boat = at_the_wheel(game, Model.BOAT, *start, heading, GROUND)
    play_until(game, lambda: (block_of(boat.x), block_of(boat.y)) == end, 900, Button.UP)
    assert (boat.damage, block_of(boat.z)) == (0, GROUND)
