"""Moves a player to where they were in another version of the city."""

from dataclasses import dataclass

from gta.sim.game import Game
from gta.sim.geometry import BLOCK
from gta.sim.map.terrain import FIELD, PAVEMENT, ROAD
from gta.sim.pedestrians.seats import sit
from gta.sim.players.camera import open_on_player
from gta.sim.state.ped import PedState
from gta.sim.state.player import Player
from gta.sim.vehicles.pool import spawn_car

FIRM_GROUND = (ROAD, PAVEMENT, FIELD)


@dataclass
class Whereabouts:
    """`car` is the style's record of the one that they drive."""

    x: float
    y: float
    z: float
    heading: float
    car: int | None = None
    remap: int = 0


def whereabouts_of(game: Game, player: Player) -> Whereabouts:
    ped = game.player_ped(player)
    if ped.state is not PedState.DRIVING:
        return Whereabouts(ped.x, ped.y, ped.z, ped.heading)
    car = game.world.cars[ped.car]
    return Whereabouts(car.x, car.y, car.z, car.heading, car.record, car.remap)


def put_back(game: Game, player: Player, place: Whereabouts) -> None:
    """They stay at the start if it is in a car, or if the place has become water, a wall or thin air."""
    ped, terrain, x, y = game.player_ped(player), game.terrain, place.x, place.y
    z = terrain.floor_at(x, y, place.z)
    if (
        ped.state is PedState.DRIVING
        or abs(z - place.z) > BLOCK / 2
        or terrain.ground_at(x, y, z) not in FIRM_GROUND
    ):
        return
    ped.x, ped.y, ped.z, ped.heading = x, y, z, place.heading
    game.place_ped(ped)
    if place.car is not None and place.car < len(game.city.style.cars):
        sit(game, ped, spawn_car(game, place.car, x, y, z, place.heading, place.remap))
    open_on_player(game, player)
