from gta.autopilot.roam import Roamer
from gta.sim.game import Game
from gta.sim.script.start import new_game
from gta.sim.snapshot import restore, snapshot, state_hash
from gta.sim.step import step
from tests.scenes import town


def test_a_restored_game_goes_on_exactly_as_the_first_does():
    game, pilot = new_game(town(), 4), Roamer(town(), 4)
    for _ in range(4):
        twin = Game(town(), restore(snapshot(game.world)))
        assert snapshot(twin.world) == snapshot(game.world)
        for _ in range(150):
            held = pilot.keys(game)
            step(game, held)
            step(twin, held)
        assert snapshot(twin.world) == snapshot(game.world)


def test_the_hash_follows_the_seed_and_the_smallest_change():
    world = new_game(town(), 1).world
    before = state_hash(world)
    assert before == state_hash(new_game(town(), 1).world) != state_hash(new_game(town(), 2).world)
    world.cars[0].x += 1e-9
    assert state_hash(world) != before
