"""Every jump can be made by holding the accelerator."""

import pytest

from gta.builder.numbers import Model
from gta.freeport.map.places import GAP, RAMP, RUN_UPS
from gta.sim.geometry import BLOCK, block_of
from gta.sim.input import Button
from gta.sim.modes.chapter import new_game
from gta.sim.state.car import CarState
from tests.support.scenes import at_the_wheel, deserted, play_until


def jump(city, name, model, left):
    """`left` is in blocks from the middle of the right-hand lane."""
    game, (start, run) = deserted(new_game(city)), RUN_UPS[name]
    car = at_the_wheel(game, model, start.x, start.y, start.heading)
    car.x, car.y = car.x + car.fy * left * BLOCK, car.y - car.fx * left * BLOCK
    play_until(game, lambda: car.state is CarState.FLYING, 200, Button.UP)
    play_until(game, lambda: car.state is not CarState.FLYING, 60)
    assert max(abs(block_of(car.x) - start.x), abs(block_of(car.y) - start.y)) >= run + RAMP + GAP
    play_until(game, lambda: car.speed() < 1, 120, Button.DOWN)
    assert (car.state, car.z) == (CarState.ROLLING, 255)
    assert car.damage < 10


@pytest.mark.parametrize("name", RUN_UPS)
def test_a_saloon_lands_a_jump_from_its_lane(city, name):
    jump(city, name, Model.SALOON, 0)


def test_the_middle_of_a_ramp_stops_no_car(city):
    jump(city, "jump1", Model.SUPERCAR, 0.5)


@pytest.mark.long
@pytest.mark.parametrize("left", [0, 0.25, 0.45, 0.5, 0.6, 1])
@pytest.mark.parametrize("model", [Model.SUPERCAR, Model.COUPE, Model.SALOON, Model.TAXI])
@pytest.mark.parametrize("name", RUN_UPS)
def test_a_jump_can_be_landed_from_anywhere_across_its_run_up(city, name, model, left):
    jump(city, name, model, left)
