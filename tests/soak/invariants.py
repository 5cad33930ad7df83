"""What must hold however the game is played. Each function gives a line for everything that is wrong."""

from random import Random

from gta.autopilot.avatar import Avatar
from gta.sim.checkpoints import fork
from gta.sim.geometry import BLOCK, NOBODY, length
from gta.sim.input import Button
from gta.sim.map.cells import cell_at
from gta.sim.map.terrain import SOLID
from gta.sim.snapshot import take
from gta.sim.state.car import CarState
from gta.sim.state.ped import PedState
from gta.sim.state.player import Fate
from gta.sim.state.prop import PropState
from gta.sim.state.score import Result
from gta.sim.step import step

HALF_A_MINUTE = 700
LASTING_PEDS = (
    PedState.GONE,
    PedState.ON_FOOT,
    PedState.DEAD,
    PedState.DRIVING,
    PedState.PASSENGER,
    PedState.RIDING,
)
PASSING_CARS = (CarState.FLYING, CarState.SINKING)
PASSING_PROPS = (PropState.SLIDING, PropState.TUMBLING, PropState.FALLING, PropState.SINKING)
ESCAPE_FRAMES = 3000
GETTING_OUT_FRAMES = 60
ESCAPE_KEYS = [Button.UP] * 3 + [Button.DOWN, Button.UP | Button.LEFT, Button.UP | Button.RIGHT]
# How far a list may outgrow a new game's. Routes and their searches are bounded by the map instead.
MOST_GROWTH = 600
ROUTES = ("search", "route", "path")


def _where(body):
    return f"{body.x / BLOCK:.2f}, {body.y / BLOCK:.2f}, {body.z / BLOCK:.2f}"


def _predicaments(game):
    """What is fine for a moment, and wrong if it lasts."""
    world, terrain = game.world, game.terrain
    for player in world.players:
        if player.fate is not Fate.FREE and not player.out:
            yield f"player {player.id} is {player.fate}", game.player_ped(player)
    yield from ((f"ped {ped.id} is {ped.state}", ped) for ped in world.peds if ped.state not in LASTING_PEDS)
    yield from ((f"car {car.id} is {car.state}", car) for car in world.cars if car.state in PASSING_CARS)
    for prop in (world.props[number] for number in world.prop_pool.busy):
        if prop.state in PASSING_PROPS:
            yield f"object {prop.id} is {prop.state}", prop
    walkers = [("ped", ped) for ped in world.peds if ped.state is PedState.ON_FOOT]
    driven = [("car", car) for car in world.cars if car.driver != NOBODY]
    for name, body in walkers + driven:
        if terrain.form[cell_at(body.x, body.y, body.z - 8)] == SOLID and body.z > 0:
            yield f"{name} {body.id} is inside a building", body
        elif body.z > terrain.floor_at(body.x, body.y, body.z) + 8:
            yield f"{name} {body.id} is under the ground", body


class Stopwatch:
    def __init__(self):
        self._since = {}

    def stuck(self, game):
        frame, now = game.world.frame, dict(_predicaments(game))
        self._since = {what: self._since.get(what, frame) for what in now}
        lasting = [what for what, since in self._since.items() if frame - since > HALF_A_MINUTE]
        return [f"{what} for half a minute, at {_where(now[what])}" for what in lasting]


def disagreements(game):
    """Cars and people agree on who sits where, and the grids on where everyone is."""
    world = game.world
    cars = [car for car in world.cars if car.state is not CarState.GONE]
    peds = [ped for ped in world.peds if ped.state is not PedState.GONE]
    seats = {(car.id, car.driver, PedState.DRIVING) for car in cars if car.driver != NOBODY}
    seats |= {(car.id, ped, PedState.PASSENGER) for car in cars for ped in car.passengers}
    seated = {(ped.car, ped.id, ped.state) for ped in peds if ped.state in (PedState.DRIVING, PedState.PASSENGER)}
    faults = [f"car {car} and ped {ped} disagree about {state}" for car, ped, state in seats ^ seated]
    for name, grid, bodies in (("car", game.car_grid, cars), ("ped", game.ped_grid, peds)):
        faults += [f"the grid has lost {name} {b.id}" for b in bodies if b.id not in grid.near(b.x, b.y, 0.0)]
    return faults


def sizes(world):
    return {column.path: sum(values) for column, values in take(world) if column.parts}


def leaks(world, at_first):
    grown = {path: size for path, size in sizes(world).items() if size > at_first.get(path, 0) + MOST_GROWTH}
    return [f"{path} has grown to {size}" for path, size in grown.items() if not any(w in path for w in ROUTES)]


def trapped(game, seat=0):
    """In a copy of the game, the keys must take the player two blocks away, or at least to hospital.

    Keys at random may keep getting into a car that is wedged. So a second try leaves Enter alone, and a third
    presses it only at first, to walk away.
    """
    start = Avatar(game, seat).car or Avatar(game, seat).ped
    tries = ((0, Button.ENTER), (0, 0), (Button.ENTER, 0))
    if any(_escapes(Avatar(fork(game.city, game.world), seat), start, *keys) for keys in tries):
        return []
    return [f"player {seat} cannot get away from {_where(start)}, and is {start.state}"]


def _escapes(me, start, first_key, rare_key):
    dice, held = Random(0), 0
    for frame in range(ESCAPE_FRAMES):
        body = me.car or me.ped
        ended = me.player.fate is not Fate.FREE or me.world.result is not Result.PLAYING
        if ended or length(body.x - start.x, body.y - start.y) > 2 * BLOCK:
            return True
        if first_key and frame < GETTING_OUT_FRAMES:
            held = first_key * (frame == GETTING_OUT_FRAMES // 2)
        elif frame % 12 == 0:
            held = dice.choice(ESCAPE_KEYS) | dice.choice([0] * 6 + [Button.JUMP, Button.JUMP, rare_key])
        step(me.game, [held * (player is me.player) for player in me.world.players])
    return False
