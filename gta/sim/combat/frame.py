"""One frame of combat."""

from gta.sim.cars.car import Bomb, CarState
from gta.sim.combat.blasts import run_blasts
from gta.sim.combat.bombs import run_bomb
from gta.sim.combat.fire import run_fires
from gta.sim.combat.kit import wear_off
from gta.sim.combat.prizes import collect_power_ups
from gta.sim.combat.shots import move_shots
from gta.sim.combat.wrecks import SMOKING_DAMAGE, run_damage
from gta.sim.game import Game


def run_combat(game: Game) -> None:
    move_shots(game)
    for car in game.world.cars:
        if car.state is CarState.GONE:
            continue
        if car.bomb is not Bomb.NONE:
            run_bomb(game, car)
        if car.damage >= SMOKING_DAMAGE:
            run_damage(game, car)
    run_blasts(game)
    run_fires(game)
    wear_off(game)
    collect_power_ups(game)
