"""Gymnasium environments for Coin Run and the races. Importing this registers them."""

from collections.abc import Iterable
from math import cos, sin, tau
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from gta.api.arguments import OptionError, Place, integer_in, one_of, paths_of
from gta.api.opening import open_city
from gta.api.readings import PlayerState
from gta.api.simulation import FRAME_RATE, Simulation
from gta.host.sources import open_game
from gta.matches.match import MOST_PLAYERS, Kind, kinds_of, sections_of
from gta.sim.geometry import HALF_TURN
from gta.sim.input import Button
from gta.sim.state.car import WRECKED
from gta.sim.state.coins import FRAMES_PER_MINUTE
from gta.sim.state.ped import FULL_HEALTH

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("the environments need Gymnasium, which the extra gta[gym] installs") from error

# Each number of an action chooses from one of these.
CONTROLS: Final = [
    [0, Button.UP, Button.DOWN],
    [0, Button.LEFT, Button.RIGHT],
    [0, Button.JUMP],
    [0, Button.ENTER],
    [0, Button.FIRE],
]
SMALL: Final = 128, 96
# In blocks: the distances that count as 1, of the target and of a neighbour.
FAR: Final = 32.0
NEAR: Final = 6.0
NEIGHBOURS: Final = 8
KINDS: Final = {"car": 1.0, "person": -1.0}
OWN_NUMBERS: Final = 6
STATE_SIZE: Final = OWN_NUMBERS + 3 * NEIGHBOURS
SEEDS: Final = 2**31

type Array = NDArray[Any]


def _seen_from(player: PlayerState, x: float, y: float, unit: float) -> tuple[float, float]:
    """How far ahead a place is, and how far to the left. One beyond `unit` keeps its direction."""
    angle, east, south = player.heading * tau / (2 * HALF_TURN), x - player.x, y - player.y
    ahead, left = east * sin(angle) + south * cos(angle), east * cos(angle) - south * sin(angle)
    scale = max(unit, abs(ahead), abs(left))
    return ahead / scale, left / scale


def _state_of(game: Simulation, player: PlayerState) -> Array:
    numbers = [player.speed, float(player.car is not None), player.health / FULL_HEALTH, player.damage / WRECKED]
    numbers += _seen_from(player, *player.target, FAR) if player.target else (0.0, 0.0)
    for each in [each for each in game.near(NEAR) if each.kind in KINDS][:NEIGHBOURS]:
        numbers += KINDS[each.kind], *_seen_from(player, each.x, each.y, NEAR)
    return np.array(numbers + [0.0] * (STATE_SIZE - len(numbers)), np.float32).clip(-1.0, 1.0)


class CityEnv(gymnasium.Env[Array, Array]):  # type: ignore[misc]
    """The agent is the first player of `game`, and is paid 1 for each coin or checkpoint."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": float(FRAME_RATE)}  # noqa: RUF012

    def __init__(
        self, observation: str = "state", frames_per_step: int = 1, render_mode: str | None = None, **options: Any
    ) -> None:
        """`options` are those of `open_city`."""
        self._pixels = one_of("observation", observation, ["state", "pixels"]) == "pixels"
        self._frames = integer_in("frames_per_step", frames_per_step, 1, FRAMES_PER_MINUTE)
        self.render_mode = one_of("render_mode", render_mode, ["rgb_array"])
        self.metadata = self.metadata | {"render_fps": float(FRAME_RATE / self._frames)}
        options.setdefault("size", SMALL if self._pixels else None)
        self.game = open_city(**options)
        width, height = self.game.size
        self.action_space = gymnasium.spaces.MultiDiscrete([len(choices) for choices in CONTROLS])
        self.observation_space = (
            gymnasium.spaces.Box(0, 255, (height, width, 3), np.uint8)
            if self._pixels
            else gymnasium.spaces.Box(-1.0, 1.0, (STATE_SIZE,), np.float32)
        )
        self._gained = 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """A seed is the game's own, as `gta run --seed` takes it."""
        super().reset(seed=seed)
        self.game.restart(self.np_random.integers(SEEDS) if seed is None else seed)
        self._gained = 0
        return self._observe(self.game.player())

    def step(self, action: Array) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if not self.action_space.contains(np.asarray(action)):
            raise OptionError(f"`action` must be in {self.action_space}, not {action!r:.60}")
        self.game.step(sum(choices[at] for choices, at in zip(CONTROLS, action, strict=True)), self._frames)
        player, before = self.game.player(), self._gained
        self._gained = player.coins + player.checkpoints
        observation, info = self._observe(player)
        return observation, float(self._gained - before), bool(self.game.result or player.place), False, info

    def render(self) -> Any:
        return self.game.picture() if self.render_mode else None

    def _observe(self, player: PlayerState) -> tuple[Array, dict[str, Any]]:
        info = {"frame": self.game.frame, "coins": player.coins, "checkpoints": player.checkpoints}
        observation = self.game.picture() if self._pixels else _state_of(self.game, player)
        return observation, info | {"place": player.place}


class CoinRunEnv(CityEnv):
    def __init__(self, **options: Any) -> None:
        super().__init__(coin_run=True, **options)


class RaceEnv(CityEnv):
    """Against bots, on the first course unless `chapter` names another."""

    def __init__(
        self,
        data: Place | Iterable[Place] | None = None,
        chapter: int | None = None,
        rivals: int = 1,
        **options: Any,
    ) -> None:
        players, sources = 1 + integer_in("rivals", rivals, 1, MOST_PLAYERS - 1), paths_of("data", data)
        sections = sections_of(open_game(sources).files)
        races = [number for number, section in sections.items() if Kind.RACE in kinds_of(section)]
        if not races or chapter not in (None, *races):
            offered = ", ".join(map(str, races)) or "none"
            raise OptionError(f"`chapter` must be a race, and these files have {offered}")
        super().__init__(data=sources, chapter=chapter or races[0], players=players, autopilot="jobs", **options)


gymnasium.register("gta/CoinRun-v0", f"{__name__}:CoinRunEnv")
gymnasium.register("gta/Race-v0", f"{__name__}:RaceEnv")
