from dataclasses import replace

import pytest

from gta.sim.geometry import BLOCK, block_of, length, turn_between
from gta.sim.input import Button
from gta.sim.state.car import CarState
from gta.sim.state.events import EventKind
from gta.sim.state.ped import PedState
from gta.sim.vehicles.damage import wreck_car
from tests.support.harbour import MOLE, MOORED, SHORE, harbour
from tests.support.players import driven_car
from tests.support.scenes import play

QUAY, WATERLINE = 255.0, 319.0


def at_the_helm(x, y, heading):
    scene = harbour(f"2 ({x},{y},5) PARKED 13 {heading}")
    scene.take(2)
    return scene.play(6), scene.car(2)


def test_the_player_jumps_down_into_a_launch_and_out_again():
    scene = harbour()
    heard = play(scene.game, 1, Button.ENTER) + play(scene.game, 14)
    assert driven_car(scene.game) is scene.car(2)
    assert scene.me.z == WATERLINE
    heard += play(scene.game, 1, Button.ENTER) + play(scene.game, 30)
    assert (scene.me.state, scene.me.z, block_of(scene.me.x)) == (PedState.ON_FOOT, QUAY, SHORE)
    assert not {EventKind.DOOR_OPENED, EventKind.DOOR_CLOSED, EventKind.SPLASH} & set(heard)


def test_no_boat_can_be_boarded_in_a_city_without_launches(monkeypatch):
    scene = harbour()
    monkeypatch.setattr(scene.game.city, "profile", replace(scene.game.city.profile, launches=False))
    assert scene.play(1, Button.ENTER).play(14).me.state is PedState.ON_FOOT


def test_nobody_gets_out_far_from_land():
    scene, boat = at_the_helm(50, 150, 512)
    assert driven_car(scene.play(1, Button.ENTER).play(20).game) is boat


def test_nobody_gets_out_through_a_bridge():
    scene, boat = at_the_helm(39, 32, 512)
    assert driven_car(scene.play(1, Button.ENTER).play(20).game) is boat


@pytest.mark.parametrize("heading", [0, 128, 256, 768])
def test_whoever_has_landed_can_board_again(heading):
    scene, boat = at_the_helm(55, 150, heading)
    assert scene.play(1, Button.ENTER).play(16).me.state is PedState.ON_FOOT
    assert driven_car(scene.play(1, Button.ENTER).play(14).game) is boat


def test_a_launch_stops_at_a_beach_and_the_player_steps_ashore():
    scene, boat = at_the_helm(53, 165, 256)
    scene.play(50, Button.UP)
    assert (block_of(boat.x), boat.z) == (SHORE - 1, WATERLINE)
    scene.play(1, Button.ENTER).play(30)
    assert (scene.me.state, block_of(scene.me.x)) == (PedState.ON_FOOT, SHORE)


def test_a_launch_sails_under_a_bridge():
    scene, boat = at_the_helm(40, 36, 512)
    scene.until(lambda: block_of(boat.y) < 30, 60, Button.UP)
    assert (boat.damage, boat.z) == (0.0, WATERLINE)


def test_a_launch_slides_through_a_turn_and_leaves_no_marks():
    scene, boat = at_the_helm(30, 200, 512)
    scene.play(40, Button.UP).play(15, Button.UP | Button.LEFT | Button.JUMP)
    assert turn_between(512.0, boat.heading) > 128.0
    assert boat.speed() < 0.85 * length(boat.vx, boat.vy)
    assert not scene.world.skid_marks.laid


def test_a_launch_with_its_nose_to_the_quay_turns_away_under_power():
    scene, boat = at_the_helm(55, 150, 256)
    scene.until(lambda: boat.x < (SHORE - 2) * BLOCK, 90, Button.UP | Button.LEFT)


def test_a_wrecked_launch_sinks():
    scene = harbour("2 (50,150,5) PARKED 13 0")
    boat = scene.car(2)
    wreck_car(boat, -1)
    scene.until(lambda: boat.state is CarState.GONE, 60)


def test_a_passenger_boards_and_lands():
    scene = harbour(
        f"{MOORED}; 3 (58,150,4) PED 0 0 0",
        "10 PED_BACK 2 0 901 3; 20 CHECK_PEDBACK 3 0 901; 30 PED_OUT_OF_CAR 3 900",
    )
    scene.until(lambda: scene.ped(3).z == WATERLINE, 120).play(40)
    assert (scene.at, scene.ped(3).state, scene.ped(3).z) == (900, PedState.ON_FOOT, QUAY)


def test_a_launch_that_is_sent_somewhere_goes_round_the_land():
    scene = harbour("2 (54,124,5) PARKED 13 512; 3 (54,116,4) DUMMY 0 0", "10 START_HIRED_ESC 2 900 0 3")
    boat = scene.car(2)
    scene.until(lambda: (block_of(boat.x), block_of(boat.y)) == (54, MOLE - 4) and boat.speed() < 1.0, 500)
    assert boat.damage < 5.0


def test_a_launch_hunts_another():
    scene = harbour("2 (50,150,5) PARKED 13 0; 3 (40,140,5) PARKED 13 512", "10 HUNTON 3 900 0 1")
    scene.take(2)
    scene.until(lambda: scene.car(2).damage > 0.0, 300)
