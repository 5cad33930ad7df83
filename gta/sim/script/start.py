"""A new game: what the map and the chapter's script put in the city."""

from typing import Final

from gta.formats.errors import bad_file
from gta.formats.script import SCRIPT_NAME, ScriptObject
from gta.sim.camera.following import open_on_player
from gta.sim.cars.pool import add_car
from gta.sim.chance import seeded
from gta.sim.city.city import City
from gta.sim.city.terrain import EDGE, SOLID, cell_at
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, centre_of, length, wrap
from gta.sim.objects.kinds import BIN, BIN_LID, MARKERS, TELEPHONE
from gta.sim.objects.pool import add_thing
from gta.sim.peds.pool import add_ped
from gta.sim.trains.service import add_trains
from gta.sim.world import World

IN_PIXELS: Final = ("OBJECT", "PARKED_PIXELS")
SAME_SPOT: Final = 16.0


def new_game(city: City, seed: int = 0) -> Game:
    game = Game(city, World(play=seeded(seed, 0), cosmetic=seeded(seed, 1)))
    game.world.traffic_pool = city.section.settings[0]
    x, y, z, heading = player_start(city)
    game.world.player.ped = add_ped(game, x, y, z, heading).id
    for each in city.section.objects:
        x, y, z = _place_of(each)
        if each.kind in ("PARKED", "PARKED_PIXELS"):
            _park(game, each.values[0], x, y, z, each.values[1], 0)
        elif each.kind in ("OBJECT", "TELEPHONE"):
            _put(game, TELEPHONE if each.kind == "TELEPHONE" else each.values[0], x, y, z, each.values[1])
    for placed in city.map.placements:
        x, y, z = float(placed.x), float(placed.y), float(placed.z)
        if placed.is_car:
            _park(game, placed.kind, x, y, z, placed.angle, placed.remap)
        elif placed.kind not in MARKERS:
            if placed.kind == BIN_LID and city.profile.bins_under_lids:
                _put(game, BIN, x, y, z, placed.angle)
            _put(game, placed.kind, x, y, z, placed.angle)
    add_trains(game)
    open_on_player(game)
    return game


def player_start(city: City) -> tuple[float, float, float, float]:
    """The place and the heading."""
    for each in city.section.objects:
        if each.kind == "PLAYER":
            x, y, z = _place_of(each)
            if not _on_map(x, y):
                raise bad_file(SCRIPT_NAME, f"line {each.line}: the PLAYER is outside the map")
            return x, y, z, wrap(float(each.values[1]))
    raise bad_file(SCRIPT_NAME, f"section {city.section.number} has no PLAYER")


def _place_of(each: ScriptObject) -> tuple[float, float, float]:
    if each.kind in IN_PIXELS:
        return float(each.x), float(each.y), float(each.z)
    return centre_of(each.x), centre_of(each.y), each.z * BLOCK - 1.0


def _on_map(x: float, y: float) -> bool:
    return 0.0 <= x < EDGE and 0.0 <= y < EDGE


def _park(game: Game, model: int, x: float, y: float, z: float, heading: int, remap: int) -> None:
    """Maps park some cars twice over, and name models that their style lacks."""
    cars = [game.world.cars[number] for number in game.car_grid.near(x, y, SAME_SPOT)]
    taken = any(length(car.x - x, car.y - y) < SAME_SPOT and abs(car.z - z) < BLOCK / 2.0 for car in cars)
    if model in game.city.record_of_model and _on_map(x, y) and not taken:
        add_car(game, game.city.record_of_model[model], x, y, z, float(heading), remap)


def _put(game: Game, kind: int, x: float, y: float, z: float, heading: int) -> None:
    """Maps plant trees in fenced blocks that count as buildings, but have no roof to put them on."""
    if 0 <= kind < len(game.city.style.objects) and _on_map(x, y):
        fenced_off = game.terrain.form[cell_at(x, y, z)] == SOLID and game.terrain.walled[cell_at(x, y, z)]
        add_thing(game, kind, x, y, z, wrap(float(heading)), settle=not fenced_off)
