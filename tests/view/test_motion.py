"""Pictures between game frames, and the camera as it is shown."""

from dataclasses import replace

import numpy as np
import pytest

from gta.autopilot.roam import Roamer
from gta.sim.city.city import City
from gta.sim.geometry import EAST, NORTH
from gta.sim.input import Button, with_shape
from gta.sim.map.terrain import FIELD
from gta.sim.modes.chapter import new_game
from gta.sim.state.car import CarState
from gta.sim.state.ped import PedState
from gta.sim.step import step
from gta.sim.vehicles.physics import stopping_distance
from gta.view import picture as pictures
from gta.view.display import Display, Look
from gta.view.picture import Picture
from tests.support.players import the_player
from tests.support.scenes import at_the_wheel, park, stand, start, town
from tests.support.skinning import BLUE, RED, ROAD, HeldSkin, plain
from tests.support.town import OPEN_FIELD, SALOON, SPORTS_CAR, STYLE, TARMAC, town_plan

FIRST_SPRITE_COLOUR = 100
ULTRAWIDE = 252, 108


class Watcher:
    def __init__(self, game, size=(320, 240), calm=False):
        self.game, self.picture = game, Picture(game.city, Display(Look.SMOOTH, *size))
        self.picture.calm = calm

    def play(self, frames=1, held=0):
        for _ in range(frames):
            step(self.game, [with_shape(int(held), self.picture.display.shape)])
            self.picture.watch(self.game)
        return self

    def see(self, between):
        display = self.picture.display
        self.picture.draw(self.game, between)
        return np.frombuffer(display.pixels, np.uint8).reshape(display.height, display.width, 4).copy()

    def camera(self, between=1.0):
        self.see(between)
        return replace(self.picture.camera)


def driving(**options):
    game = start()
    return at_the_wheel(game, SPORTS_CAR, 70, 150, EAST), Watcher(game, **options)


def test_steady_driving_scrolls_in_even_steps():
    _, watcher = driving()
    watcher.play(200, Button.UP)
    places = []
    for _ in range(5):
        watcher.play(1, Button.UP)
        places += [watcher.camera(part / 5).x for part in range(5)]
    steps = np.diff(places)
    assert steps.min() > 2
    assert steps.max() - steps.min() < 0.05


def test_the_car_is_drawn_at_each_place_within_a_frame_and_predicted_when_the_next_is_late():
    car, watcher = driving()
    watcher.play()
    for _ in range(30):
        before = car.x, car.y
        watcher.play(1, Button.UP | Button.LEFT)
        ahead = 1.5 * car.x - 0.5 * before[0], 1.5 * car.y - 0.5 * before[1]
        for between, place in [(0, before), (1, (car.x, car.y)), (1.5, ahead)]:
            watcher.see(between)
            assert watcher.picture.player_pose[:2] == pytest.approx(place)
    assert car.speed() > 3


def test_a_sprite_is_drawn_on_its_way():
    game = start()
    stand(game, *OPEN_FIELD)
    car, watcher = park(game, SALOON, 151, 151), Watcher(game, (640, 480)).play(80)
    car.x += 20
    watcher.play()
    places = [np.nonzero(watcher.see(at)[290:, :, 0] >= FIRST_SPRITE_COLOUR)[1].mean() for at in (0, 0.25, 0.5, 1)]
    assert np.diff(places) == pytest.approx(np.array([5, 5, 10]) * 110 / 64, abs=1)


@pytest.mark.parametrize("blocks", [1, 60])
def test_nothing_is_smeared_across_a_cut(blocks):
    game = start()
    stand(game, *OPEN_FIELD)
    park(game, SALOON, 152, 150)
    watcher = Watcher(game).play(40, Button.LEFT)
    assert not np.array_equal(watcher.see(0), watcher.see(1))
    stand(game, OPEN_FIELD[0] + blocks, OPEN_FIELD[1])
    watcher.play()
    assert all(np.array_equal(watcher.see(between), watcher.see(1)) for between in (0, 0.5, 1.5))


def test_a_car_that_is_put_elsewhere_does_not_fly_there():
    game = start()
    stand(game, *OPEN_FIELD)
    car, watcher = park(game, SALOON, 148, 150), Watcher(game).play(120)
    car.x += 256
    watcher.play()
    assert np.array_equal(watcher.see(0.5), watcher.see(1))


def test_a_skins_images_are_fetched_before_they_come_into_view():
    plan = town_plan()
    plan.floor(100, 150, FIELD, TARMAC)
    game = start(plan)
    at_the_wheel(game, SPORTS_CAR, 70, 150, EAST)
    saloon = game.city.style.car_sprite(game.info(park(game, SALOON, 95, 151)))
    watcher, skin = (
        Watcher(game),
        HeldSkin({ROAD: plain(RED), f"style{STYLE:03}/sprite/{saloon}": plain(BLUE)}, True),
    )
    watcher.picture.display.skin_set.wear([skin])
    watcher.picture.display.skin_set.wants_redraw()
    watcher.play().see(1)
    assert not skin.asked & skin.images.keys()
    while the_player(game).camera.x < 98 * 64:
        seen = watcher.play(1, Button.UP).see(1)
        assert not watcher.picture.display.skin_set.wants_redraw()
    assert all((seen == colour).all(axis=2).sum() > 100 for colour in (RED, BLUE))


def cameras_of_a_stop_and_go(calm):
    _, watcher = driving(size=(64, 36), calm=calm)
    watcher.play(120)
    for held in [Button.UP, Button.DOWN, Button.UP | Button.LEFT, Button.JUMP] * 2:
        for _ in range(35):
            yield watcher.play(1, held).camera(), the_player(watcher.game).camera, watcher.picture.player_pose


def test_the_calmer_camera_zooms_and_swings_less():
    def unrest(calm):
        shown = [
            (each.half_height(255), each.x - x, each.y - y)
            for each, _, (x, y, *_) in cameras_of_a_stop_and_go(calm)
        ]
        return np.abs(np.diff(shown, axis=0)).sum(axis=0)

    assert (unrest(True) < [0.5, 0.7, 0.7] * unrest(False)).all()


def test_the_calmer_camera_keeps_the_player_in_view_and_sees_no_more_than_the_rules_do():
    for shown, rules, (x, y, z, _) in cameras_of_a_stop_and_go(True):
        assert shown.sees(x, y, z, -32)
        for depth in (0, 255, 384):
            assert abs(shown.x - rules.x) + shown.half_width(depth) <= rules.half_width(depth) + 1e-6
            assert abs(shown.y - rules.y) + shown.half_height(depth) <= rules.half_height(depth) + 1e-6


def test_the_calmer_camera_has_room_to_stop_at_top_speed_with_the_car_above_the_briefing():
    game = start()
    car, watcher = at_the_wheel(game, SPORTS_CAR, 150, 240, NORTH), Watcher(game, (64, 36), calm=True)
    shown = watcher.play(200, Button.UP).camera()
    half, lead, nose = shown.half_height(car.z), car.y - shown.y, game.info(car).length / 2
    assert half < 0.9 * the_player(game).camera.half_height(car.z)
    assert half + lead - nose > stopping_distance(game, car)
    assert lead + nose < half * 2 / 3


@pytest.mark.parametrize("calm", [False, True])
def test_nothing_pans_or_is_smeared_when_the_player_changes_to_the_model_car(calm):
    _, watcher = driving(calm=calm)
    watcher.play(30, Button.UP)
    model = park(watcher.game, SALOON, 80, 153)
    the_player(watcher.game).rc_car = model.id
    watcher.play()
    assert np.array_equal(watcher.see(0), watcher.see(1))
    assert (watcher.camera(0).x, watcher.camera(0).y) == (model.x, model.y)


def about(game):
    """Where the traffic and the crowd are. One who gets into a car or out of it is about all along."""
    cars = {("car", car.id): (car.x, car.y, car.z) for car in game.world.cars if car.state is not CarState.GONE}
    peds = {("ped", ped.id): (ped.x, ped.y, ped.z) for ped in game.world.peds if ped.state is not PedState.GONE}
    return cars | peds


def assert_nothing_pops_in(city, frames, monkeypatch):
    watcher, pilot = Watcher(new_game(city), ULTRAWIDE), Roamer(city, 0)
    game, changes, popped = watcher.game, 0, []
    watcher.play(60)
    for _ in range(frames):
        before = about(game)
        now = about(watcher.play(1, pilot.keys(game)).game)
        for name in before.keys() ^ now.keys():
            x, y, z = now.get(name) or before[name]
            changes += 1
            for camera in (watcher.camera(0), watcher.camera(1)):
                edge = camera.sees(x, y, z, 24 if name[0] == "car" else 4) and not camera.sees(x, y, z, -40)
                popped += [(game.world.frame, name)] * edge
        if game.world.frame % 25 == 0:
            listed = watcher.see(1)
            with monkeypatch.context() as patch:
                patch.setattr(pictures, "MARGIN", 2000.0)
                assert np.array_equal(watcher.see(1), listed)
    assert changes > 20
    assert not popped


def test_nothing_pops_in_at_the_edges_of_the_widest_view(monkeypatch):
    assert_nothing_pops_in(town(), 400, monkeypatch)


@pytest.mark.long
@pytest.mark.interpreted
def test_nor_in_the_real_city(demo, monkeypatch):
    assert_nothing_pops_in(City(demo), 2000, monkeypatch)
