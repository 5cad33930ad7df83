"""The world in plain values: lengths in blocks, speeds in blocks a frame, and headings in 1,024ths of a turn."""

from math import hypot
from typing import NamedTuple

from gta.sim.game import Game
from gta.sim.geometry import BLOCK, NOBODY
from gta.sim.state.car import WRECKED
from gta.sim.state.messages import Target
from gta.sim.state.ped import FULL_HEALTH, PedState
from gta.sim.state.player import Player

SEATED = (PedState.DRIVING, PedState.PASSENGER)


class PlayerState(NamedTuple):
    """In a car, the place, heading and speed are the car's. `target` is where the HUD's arrow points."""

    x: float
    y: float
    z: float
    heading: float
    speed: float
    health: int
    car: int | None
    damage: float
    weapon: str
    ammo: int
    score: int
    multiplier: int
    lives: int
    wanted: int
    coins: int
    checkpoints: int
    kills: int
    place: int
    target: tuple[float, float] | None


class Entity(NamedTuple):
    """A car, a person, an object or a coin. `model` is the style's number for a car or an object."""

    kind: str
    id: int | None
    distance: float
    x: float
    y: float
    z: float
    heading: float = 0.0
    speed: float = 0.0
    model: int | None = None
    health: float = FULL_HEALTH


def state_of(game: Game, player: Player) -> PlayerState:
    ped, car = game.player_ped(player), game.driven_car(player)
    body, arrow, tally = car or ped, player.messages.arrow, player.tally
    return PlayerState(
        body.x / BLOCK,
        body.y / BLOCK,
        body.z / BLOCK,
        body.heading,
        (car.speed() if car else ped.speed) / BLOCK,
        ped.health,
        car.id if car else None,
        car.damage if car else 0.0,
        ped.weapon.name.lower(),
        player.inventory.ammo[ped.weapon.value],
        player.score,
        player.multiplier,
        player.lives,
        player.wanted,
        tally.coins,
        tally.checkpoints,
        tally.kills,
        tally.place,
        None if arrow.target is Target.NONE else (arrow.x / BLOCK, arrow.y / BLOCK),
    )


def entities_near(game: Game, player: Player, radius: float) -> list[Entity]:
    """The nearest first, on any level. It leaves out the player, their car, and people who sit in cars."""
    world, own = game.world, game.driven_car(player)
    centre, reach = own or game.player_ped(player), radius * BLOCK
    x, y, own_id = centre.x, centre.y, own.id if own else NOBODY

    def place(east: float, south: float, down: float) -> tuple[float, float, float, float]:
        return hypot(east - x, south - y) / BLOCK, east / BLOCK, south / BLOCK, down / BLOCK

    found = [Entity("coin", None, *place(coin.x, coin.y, coin.z)) for coin in world.coins.left]
    for car in (world.cars[number] for number in game.car_grid.near(x, y, reach) if number != own_id):
        about = car.heading, car.speed() / BLOCK, game.info(car).model, max(WRECKED - car.damage, 0.0)
        found.append(Entity("car", car.id, *place(car.x, car.y, car.z), *about))
    for ped in (world.peds[number] for number in game.ped_grid.near(x, y, reach) if number != player.ped):
        if ped.state not in SEATED:
            where = place(ped.x, ped.y, ped.z)
            found.append(Entity("person", ped.id, *where, ped.heading, ped.speed / BLOCK, None, ped.health))
    for prop in (world.props[number] for number in game.prop_grid.near(x, y, reach)):
        if game.city.kinds[prop.kind].seen:
            where = place(prop.x, prop.y, prop.z)
            found.append(Entity("object", prop.id, *where, prop.heading, prop.speed / BLOCK, prop.kind))
    return sorted((each for each in found if each.distance <= radius), key=lambda each: each.distance)
