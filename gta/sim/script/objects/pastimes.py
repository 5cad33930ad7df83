"""Things to do besides the jobs."""

from typing import Final

from gta.sim.city.program import Line
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, length
from gta.sim.script.cleanup import free_car
from gta.sim.script.lookup import car_of, named_by
from gta.sim.script.processes import fire
from gta.sim.script.registry import declaration, trigger
from gta.sim.script.spawning import make_car
from gta.sim.state.events import EventKind
from gta.sim.state.player import Player

# Allows for a knock in the same frame.
TOUCHDOWN: Final = BLOCK / 4.0


@declaration("FREE_ROAM")
def free_roam(game: Game, line: Line) -> None:
    """The section is no chapter, but its city with no story. The menu offers it apart from the chapters."""


@declaration("ACHIEVEMENT")
def achievement(game: Game, line: Line) -> None:
    """A counter that begins at 0, and is done at `goal`. The progress screen lists it as `text`, under `group`.

    Both are texts. Those with the same `text` are one achievement, whichever sections they are in.
    """


@declaration("TIME_TRIAL")
def time_trial(game: Game, line: Line) -> None:
    """A race for `STOPWATCH` and `FINISH_TRIAL`, with the most frames that win each medal.

    It is listed as an `ACHIEVEMENT` is. As a counter it has this game's best time, or 0.
    """


@declaration("MAP_MARK")
def map_mark(game: Game, line: Line) -> None:
    """The map and the minimap mark this place. `sign` is 1 for a taxi rank, 2 a race's start and 3 a stunt jump."""


@trigger("HORN_TRIG")
def on_horn(game: Game, player: Player, line: Line) -> None:
    """Fires when the player sounds the horn there, in a car of `model`. -1 is any model."""
    car = game.driven_car(player)
    if car is not None and car.horn and not car.alarm_frames and line.value("model") in (-1, game.info(car).model):
        fire(game, player, line)


@trigger("LANDING_TRIG")
def on_landing(game: Game, player: Player, line: Line) -> None:
    """Fires when the player's car comes down there from a jump or a fall, but not into water."""
    car = game.driven_car(player)
    for event in game.events:
        if (
            car is not None
            and event.kind is EventKind.LANDED
            and length(event.x - car.x, event.y - car.y) < TOUCHDOWN
        ):
            fire(game, player, line)
            return


@trigger("CARGO_TRIG")
def on_sale(game: Game, player: Player, line: Line) -> None:
    """Fires when the player is there, and the last car that `crane` has taken was theirs, and of `model`."""
    sold_to = named_by(game, line, "crane").index
    for crane in game.world.script.cranes:
        sold = crane.line == sold_to and crane.player == player.id and len(crane.cargo) > 0
        if sold and game.city.style.cars[crane.cargo[-1].record].model == line.value("model"):
            fire(game, player, line)


@trigger("SUPPLY_TRIG")
def supply_car(game: Game, player: Player, line: Line) -> None:
    """While the player is there, it makes the `FUTURECAR` `spare` again if the last has been moved or damaged.

    It waits until that place is out of view, so `radius` should be 14 or more.
    """
    spare = named_by(game, line, "spare")
    car = car_of(game, spare)
    ready = car is not None and car.damage == 0.0 and spare.blocks_to(car.x, car.y) == 0
    if not ready and not game.is_seen(spare.x, spare.y, spare.z, BLOCK):
        if car is not None:
            free_car(car)
        make_car(game, spare, spare.values[0], line.value("colour"))
