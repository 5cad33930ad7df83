"""The ways through lots and yards are clear for a car."""

import pytest

from gta.builder.numbers import Model
from gta.builder.places import EAST, SOUTH, Place
from gta.sim.geometry import block_of
from gta.sim.input import Button
from gta.sim.modes.chapter import new_game
from tests.support.scenes import at_the_wheel, deserted, play_until

# The road that each leaves, and how many blocks it is to the next.
SHORT_CUTS = {
    "cemetery": (Place(78, 75, SOUTH), 9),
    "market": (Place(53, 96, EAST), 13),
    "backlot": (Place(62, 133, SOUTH), 15),
    "gasworks": (Place(166, 149, SOUTH), 15),
}


@pytest.mark.parametrize("name", SHORT_CUTS)
def test_a_car_drives_straight_through(city, name):
    game, (start, blocks) = deserted(new_game(city)), SHORT_CUTS[name]
    car, end = at_the_wheel(game, Model.SALOON, start.x, start.y, start.heading), start.ahead(blocks)
    play_until(game, lambda: (block_of(car.x), block_of(car.y)) == (end.x, end.y), 100, Button.UP)
    assert car.damage == 0
