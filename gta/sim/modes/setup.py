"""The parts of starting a game that every mode shares."""

from typing import Final

from gta.settings import CITY_TRAFFIC
from gta.sim.city.city import City
from gta.sim.city.prop_types import BIN, BIN_LID, MARKERS
from gta.sim.city.spawn_points import player_start
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, length
from gta.sim.map.cells import is_on_map
from gta.sim.objects.pool import put_prop
from gta.sim.pedestrians.movement import can_stand
from gta.sim.pedestrians.pool import spawn_ped
from gta.sim.random import seeded
from gta.sim.state.player import Player
from gta.sim.state.script import ObjectState
from gta.sim.state.world import Mode, Traffic, World
from gta.sim.trains.service import add_trains
from gta.sim.vehicles.alarms import fit_alarms
from gta.sim.vehicles.pool import spawn_car

SAME_SPOT: Final = 16.0
ROUND_A_START: Final = [(-20.0, -20.0), (-20.0, 20.0), (20.0, -20.0), (20.0, 20.0)]


def empty_game(city: City, mode: Mode, seed: int) -> Game:
    game = Game(city, World(mode, rng=seeded(seed, 0), cosmetic_rng=seeded(seed, 1)))
    choose_traffic(game, CITY_TRAFFIC)
    game.world.script.objects = [ObjectState() for _ in city.program.lines]
    return game


def choose_traffic(game: Game, choice: str) -> None:
    """By a value of the traffic setting. The streets fill or empty from the next frame on, out of sight."""
    density = game.city.profile.traffic_density if choice == CITY_TRAFFIC else choice
    if game.world.traffic != density:
        game.world.traffic = Traffic(density)


def spawn_player(game: Game, x: float, y: float, z: float, heading: float) -> Player:
    player = Player(len(game.world.players), spawn_ped(game, x, y, z, heading).id)
    game.world.players.append(player)
    return player


def spawn_at_start(game: Game, number: int) -> Player:
    """Players who share a place stand round it."""
    x, y, z, heading = player_start(game.city, number)
    taken = [(ped.x, ped.y) for ped in game.world.peds]
    for east, south in ROUND_A_START if (x, y) in taken else []:
        if (x + east, y + south) not in taken and can_stand(game, x + east, y + south, z):
            return spawn_player(game, x + east, y + south, z, heading)
    return spawn_player(game, x, y, z, heading)


def populate(game: Game) -> None:
    """Spawns the map's props, parked cars and trains."""
    for placed in game.city.map.placements:
        x, y, z = float(placed.x), float(placed.y), float(placed.z)
        if placed.is_car:
            _park(game, placed.kind, x, y, z, placed.angle, placed.remap)
        elif placed.kind not in MARKERS:
            if placed.kind == BIN_LID and game.city.profile.bins_under_lids:
                put_prop(game, BIN, x, y, z, placed.angle)
            put_prop(game, placed.kind, x, y, z, placed.angle)
    fit_alarms(game)
    add_trains(game)


def _park(game: Game, model: int, x: float, y: float, z: float, heading: int, remap: int) -> None:
    """Maps park some cars twice over, and name models that their style lacks."""
    cars = [game.world.cars[number] for number in game.car_grid.near(x, y, SAME_SPOT)]
    taken = any(length(car.x - x, car.y - y) < SAME_SPOT and abs(car.z - z) < BLOCK / 2.0 for car in cars)
    if model in game.city.record_of_model and is_on_map(x, y) and not taken:
        spawn_car(game, game.city.record_of_model[model], x, y, z, float(heading), remap)
