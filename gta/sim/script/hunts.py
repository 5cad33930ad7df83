"""Cars that chase someone: hunters, a convoy's escorts, and remote-control cars with bombs."""

from typing import Final

from gta.formats.carinfo import Chassis
from gta.sim.city.program import Line
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, NOBODY, length
from gta.sim.navigation.driving import CALM_SPEED, drive_after, drive_order_of, drive_to, halt
from gta.sim.script.lookup import car_of, place_of, player_place, state_of
from gta.sim.script.spawning import give_driver
from gta.sim.state.car import WRECKED, Car
from gta.sim.state.orders import Manner
from gta.sim.state.ped import Ped
from gta.sim.traffic.ai import join_traffic
from gta.sim.vehicles.damage import wreck_car
from gta.sim.vehicles.physics import top_speed

# As a share of a car's top speed.
FLAT_OUT: Final = 0.8
DRONE_STRIKE: Final = 0.8 * BLOCK
DRONE_SPEED: Final = 12.0


def ready_car(game: Game, line: Line) -> Car | None:
    """The line's car, if it can take an order: it is not wrecked, and no player is in it."""
    car = car_of(game, line)
    return car if car is not None and car.damage < WRECKED and not game.has_player_at(car) else None


def hunt(game: Game, car: Car, quarry: Ped) -> None:
    drive_after(game, car, quarry, FLAT_OUT * top_speed(game, car))


def cruise(game: Game, car: Car) -> None:
    give_driver(game, car)
    halt(game, car)
    join_traffic(car)


def send(game: Game, car: Car, place: Line, manner: Manner, flat_out: bool = False) -> None:
    """A boat that is no launch only sails on."""
    if game.info(car).chassis is Chassis.BOAT and not game.is_launch(car):
        cruise(game, car)
        return
    x, y, z = place_of(game, place)
    drive_to(game, car, x, y, z, FLAT_OUT * top_speed(game, car) if flat_out else CALM_SPEED, manner)


def guard_convoys(game: Game) -> None:
    script = game.world.script
    script.escorts = [index for index in script.escorts if _guard(game, game.city.program.lines[index])]


def _guard(game: Game, line: Line) -> bool:
    """False once the escort has left the convoy."""
    escort, leader = ready_car(game, line), car_of(game, game.city.program.lines[state_of(game, line).value])
    if escort is None or leader is None or escort.driver == NOBODY:
        return False
    for player in game.world.players:
        if player.ped in (escort.attacker, leader.attacker, leader.driver):
            hunt(game, escort, game.player_ped(player))
            return False
    return True


def steer_drones(game: Game) -> None:
    script = game.world.script
    script.drones = [index for index in script.drones if _steer(game, game.city.program.lines[index])]


def _steer(game: Game, line: Line) -> bool:
    """At the nearest player, to blow up underneath. False once it is wrecked."""
    car = ready_car(game, line)
    if car is None:
        return False
    player = game.nearest_player(car.x, car.y)
    x, y = player_place(game, player)
    if length(x - car.x, y - car.y) < DRONE_STRIKE and abs(game.player_ped(player).z - car.z) < BLOCK / 2.0:
        wreck_car(car, NOBODY)
    elif drive_order_of(game, car) is None:
        drive_after(game, car, game.player_ped(player), DRONE_SPEED)
    return True
