"""Times the Python interface in this process, by CPU time. The player drives as the `roam` autopilot did."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time

from gta.api import Simulation, open_city
from gta.host.bench.timing import Result
from gta.replays.file import read_replay
from gta.sim.input import BUTTON_BITS
from gta.sim.step import step

FRAMES = 2000
ROUNDS = 5
SMALL = 128, 96

type Stepper = Callable[[int], object]


def _drive(sources: list[Path], busy: bool) -> tuple[list[int], Callable[..., Simulation]]:
    """The buttons of each frame, and what opens their scene: a Coin Run, or the first chapter in Busy traffic."""
    opener = partial(open_city, sources, coin_run=not busy, traffic="busy" if busy else None)
    tour = opener(autopilot="roam", record=True)
    while tour.frame < FRAMES and not tour.result:
        tour.step()
    return [word & BUTTON_BITS for word in read_replay("the tour", tour.recording()).held], opener


def _compare(buttons: list[int], *contenders: tuple[Simulation, Stepper]) -> Result:
    """The value's and the baseline's, which take turns."""
    starts = [game.copy() for game, _ in contenders]
    times: list[list[float]] = [[] for _ in contenders]
    for _ in range(ROUNDS):
        for (game, stepper), start, taken in zip(contenders, starts, times, strict=True):
            game.restore(start)
            began = process_time()
            for held in buttons:
                stepper(held)
            taken.append((process_time() - began) * 1000 / len(buttons))
    value, baseline = map(median, times)
    return {"value": value, "baseline": baseline, "unit": "ms", "per_second": round(1000 / value)}


def steps(sources: list[Path], busy: bool) -> Result:
    """A step with no picture, against the rules' own frame."""
    buttons, opener = _drive(sources, busy)
    game = opener()
    rules = game.session.game
    return _compare(buttons, (game, game.step), (game, lambda held: step(rules, [held])))


def _with_picture(game: Simulation) -> tuple[Simulation, Stepper]:
    def stepper(held: int) -> None:
        game.step(held)
        game.picture()

    return game, stepper


def pictures(sources: list[Path], busy: bool) -> Result:
    """A step with a small picture, against one with a Classic picture."""
    buttons, opener = _drive(sources, busy)
    return _compare(buttons, _with_picture(opener(size=SMALL)), _with_picture(opener()))


API_BENCHMARKS: dict[str, Callable[[list[Path]], Result]] = {
    "steps": partial(steps, busy=False),
    "busy_steps": partial(steps, busy=True),
    "pictures": partial(pictures, busy=False),
    "busy_pictures": partial(pictures, busy=True),
}
