"""Traffic, people, trains and services in Freeport."""

import pytest

from gta.freeport.map.places import DISTRICTS, PLACES
from gta.freeport.map.railway import STATIONS
from gta.sim.combat.fire import light_fire
from gta.sim.geometry import NOBODY, SOUTH, block_of, centre_of, length
from gta.sim.input import Button
from gta.sim.modes.chapter import new_game
from gta.sim.pedestrians.health import kill
from gta.sim.pedestrians.pool import spawn_ped
from gta.sim.police.wanted import raise_wanted_level
from gta.sim.state.actions import Cause
from gta.sim.state.car import CarState
from gta.sim.state.ped import PedState
from gta.sim.state.railway import TrainState
from gta.sim.state.world import Traffic
from tests.support.emergency import on_call
from tests.support.inspector import Inspector
from tests.support.players import player_ped, the_player
from tests.support.scenes import deserted, play, play_until, stand

MINUTE = 1400
# A pavement in each corner of the city.
CORNERS = [(70, 62), (180, 83), (60, 147), (170, 163)]


def check(inspector):
    counts = inspector.counts
    assert inspector.faults[:5] == []
    assert counts["in lane"] >= 0.95 * counts["traffic"] > 0
    assert counts["in the road"] <= 0.02 * counts["strolling"] > 0


def watch_a_junction(city, corner, minutes, traffic=Traffic.BUSY):
    """No car may stand still for half a minute, whatever the cause."""
    game, standing = new_game(city, 1), {}
    game.world.traffic, inspector = traffic, Inspector(game)
    stand(game, *corner)
    for _ in range(minutes * MINUTE):
        play(game, 1)
        inspector.inspect()
        still = [car for car in game.world.cars if car.state is CarState.GUIDED and car.drive.speed == 0]
        standing = {car.id: standing.get(car.id, 0) + 1 for car in still}
        assert max(standing.values(), default=0) < MINUTE // 2
    check(inspector)


def test_traffic_flows_and_people_walk_at_the_start(city):
    watch_a_junction(city, (110, 107), 2)


@pytest.mark.long
@pytest.mark.parametrize(
    "corner",
    [(155, 129), (65, 83), (102, 186)],
    ids=["avenues", "side roads", "dead end"],
)
@pytest.mark.parametrize("traffic", Traffic)
def test_traffic_does_not_jam_in_five_minutes(city, corner, traffic):
    watch_a_junction(city, corner, 5, traffic)


def test_a_short_tour(city):
    inspector = Inspector(new_game(city, 1)).roam(2000, 1)
    check(inspector)
    assert len(inspector.districts) >= 2


@pytest.mark.long
def test_a_tour_of_every_district(city):
    inspector = Inspector(new_game(city, 2)).roam(20_000, 2)
    check(inspector)
    assert inspector.districts >= {each.name for each in DISTRICTS}


@pytest.mark.parametrize("name", STATIONS)
def test_the_player_climbs_to_a_platform_and_rides_to_the_next(city, name):
    game, middle, end = deserted(new_game(city)), PLACES[name], STATIONS[name]
    foot = middle.ahead(0, 8 * end)
    ped = stand(game, foot.x, foot.y, (middle.heading + 256 * end) % 1024)
    play_until(
        game,
        lambda: (block_of(ped.x), block_of(ped.y), block_of(ped.z)) == (middle.x, middle.y, middle.z),
        250,
        Button.UP,
    )
    trains = game.world.railway.trains

    def is_in():
        return any(
            t.state is TrainState.STANDING and t.timer < 60 and length(t.x - ped.x, t.y - ped.y) < 256
            for t in trains
        )

    play_until(game, is_in, MINUTE)
    play(game, 1, Button.ENTER)
    play_until(game, lambda: ped.state is PedState.RIDING, 150)
    play_until(game, lambda: trains[the_player(game).ride.train].state is TrainState.RUNNING, 300)
    play_until(game, is_in, MINUTE)
    play(game, 1, Button.ENTER)
    play(game, 8, Button.UP)
    others = [PLACES[other] for other in STATIONS if other != name]
    assert (ped.state, ped.health, block_of(ped.z)) == (PedState.ON_FOOT, 100, middle.z)
    assert min(length(block_of(ped.x) - other.x, block_of(ped.y) - other.y) for other in others) < 5


@pytest.mark.parametrize("corner", CORNERS)
def test_the_police_come_and_the_player_is_let_out_at_their_door(city, corner):
    game = on_call(city)
    ped = stand(game, *corner)
    raise_wanted_level(game, the_player(game), 1)
    play_until(game, lambda: ped.state is PedState.ARRESTED, MINUTE)
    doors = [(x, y) for x, y, _ in city.map.police_stations]
    play_until(game, lambda: (block_of(player_ped(game).x), block_of(player_ped(game).y)) in doors, 300)


@pytest.mark.parametrize("corner", CORNERS)
def test_an_ambulance_comes(city, corner):
    game = on_call(city)
    player = stand(game, *corner)
    victim = spawn_ped(game, player.x + 64, player.y, player.z, SOUTH)
    kill(game, victim, Cause.BULLET, NOBODY)
    play_until(game, lambda: victim.health == 100, MINUTE)


def test_a_fire_engine_comes(city):
    game = on_call(city)
    stand(game, 105, 107)
    light_fire(game, centre_of(107), centre_of(110), 255.0, NOBODY)
    play_until(game, lambda: any(crew.jet for crew in game.world.emergency.fire_engines), MINUTE)
