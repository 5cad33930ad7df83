"""Model cars."""

from typing import Final

from gta.sim.geometry import NOBODY
from gta.sim.script.cast import is_dead
from gta.sim.script.models import launch_model, make_model, recall_model
from gta.sim.script.words import Run, Then, command, pay_if

MOST_DRONES: Final = 64


@command("START_MODEL")
def start_model(run: Run) -> Then:
    """From the seat of a car, the player takes control of the first of `count` model cars. Fire blows it up."""
    run.script.spare_models = run.fifth - 1
    return Then.NEXT if launch_model(run.game) else Then.FAIL


@command("DO_MODEL")
def run_models(run: Run) -> Then:
    """Replaces each model that is spent, until `target` is dead. Fails when none is left, if there is a target."""
    game = run.game
    if run.fourth > 0 and is_dead(game, run.other):
        model = game.driven_car() if game.world.player.model_car != NOBODY else None
        return Then.WAIT if model is not None and model.burnt_out else Then.NEXT
    if game.world.player.model_car != NOBODY:
        return Then.WAIT
    run.script.spare_models -= 1
    if run.script.spare_models >= 0:
        return Then.WAIT if launch_model(game) else Then.FAIL
    return Then.FAIL if run.fourth > 0 else Then.NEXT


@command("RETURN_CONTROL")
def return_control(run: Run) -> Then:
    """The player drives their own car again."""
    recall_model(run.game)
    return Then.PAY


@command("MODEL_FUTURE")
def model_on(run: Run) -> Then:
    """Makes a model car where a `FUTURECAR` is."""
    return pay_if(make_model(run.game, run.subject))


@command("MODEL_HUNT")
def set_models_on_player(run: Run) -> Then:
    """`count` model cars, numbered from `first` on, drive at the player and blow up there."""
    for number in range(run.first, run.first + min(run.fourth, MOST_DRONES)):
        index = run.game.city.program.line(number).index
        if index not in run.script.drones:
            run.script.drones.append(index)
    return Then.PAY
