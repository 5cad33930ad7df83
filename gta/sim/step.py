"""One game frame."""

from gta.sim.camera.following import follow_player
from gta.sim.cars.motion import move_cars
from gta.sim.controls import Controls
from gta.sim.game import Game
from gta.sim.objects.motion import move_things
from gta.sim.peds.states import move_peds
from gta.sim.player import control_player
from gta.sim.trains.service import run_trains


def step(game: Game, held: int) -> None:
    """`held` has a bit for each `Button` that is down. Afterwards `game.events` says what happened."""
    world = game.world
    game.events.clear()
    world.frame += 1
    control_player(game, Controls(held, world.player.held))
    world.player.held = held
    move_cars(game)
    run_trains(game)
    move_peds(game)
    move_things(game)
    follow_player(game)
