"""A game that its caller steps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Real
from typing import Any, Final, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from gta.api.arguments import OptionError, integer, integer_in
from gta.api.readings import Entity, PlayerState, entities_near, state_of
from gta.host.headless import Bookmark, Session
from gta.host.headless_match import MatchSession
from gta.play.play import TICKS_PER_FRAME
from gta.replays.file import MOST_FRAMES, write_replay
from gta.sim.checkpoints import Checkpoint, restore_checkpoint, take_checkpoint
from gta.sim.geometry import BLOCK
from gta.sim.input import BUTTON_BITS
from gta.sim.map.cells import EDGE
from gta.sim.state.player import Player
from gta.sim.state.score import Result
from gta.sound.desk import TICKS_PER_SECOND

FRAME_RATE: Final = Fraction(TICKS_PER_SECOND, TICKS_PER_FRAME)
# No two places of a map are further apart.
WHOLE_MAP: Final = 2.0 * EDGE / BLOCK

type Buttons = SupportsIndex | Sequence[SupportsIndex] | NDArray[np.integer]


@dataclass(frozen=True, eq=False)
class Copy:
    """A moment of one `Simulation`, which can go back to it any number of times."""

    frame: int
    _owner: Simulation = field(repr=False)
    _checkpoint: Checkpoint = field(repr=False)
    _bookmark: Bookmark | None = field(repr=False)


class Simulation:
    """`open_city` makes one. `session` is the engine's own, and no part of the interface."""

    def __init__(self, session: Session | MatchSession, hud: bool, sound: bool) -> None:
        self.session, self._hud, self._sound = session, hud, sound
        self._game = session.game
        self.players = len(self._game.world.players)

    @property
    def frame(self) -> int:
        return self._game.world.frame

    @property
    def result(self) -> str | None:
        """None until the game is over."""
        result = self._game.world.result
        return None if result is Result.PLAYING else result.name.lower()

    @property
    def size(self) -> tuple[int, int]:
        """The picture's width and height."""
        return self.session.display.width, self.session.display.height

    def step(self, buttons: Buttons | None = None, frames: SupportsIndex = 1) -> None:
        """Holds the buttons for so many game frames. A sequence has them for each player, from the first.

        Whoever is given none is played by the replay or the autopilot, or else stands still.
        """
        session = self.session
        held = [buttons] if type(buttons) is int and 0 <= buttons <= BUTTON_BITS else self._held(buttons)
        session.samples.clear()
        if type(frames) is int and frames == 1:
            session.step(held)
            return
        for _ in range(integer_in("frames", frames, 0, MOST_FRAMES)):
            session.step(held)

    def _held(self, buttons: Any) -> list[int]:
        if buttons is None:
            return []
        if not (isinstance(buttons, list | tuple) or (isinstance(buttons, np.ndarray) and buttons.ndim)):
            return [integer_in("buttons", buttons, 0, BUTTON_BITS)]
        if len(buttons) > self.players:
            cause = "join one player's with |, as in Button.UP | Button.LEFT"
            raise OptionError(f"`buttons` is for {len(buttons)} players, and the game has {self.players}: {cause}")
        return [integer_in("buttons", each, 0, BUTTON_BITS) for each in buttons]

    def length(self, frames: SupportsIndex | None = None) -> int | None:
        """How many frames `play` will take, unless a match ends sooner. None if only playing will tell."""
        return self.session.length(None if frames is None else integer_in("frames", frames, 0, MOST_FRAMES))

    def play(
        self, frames: SupportsIndex | None = None, watch: Callable[[], object] | None = None
    ) -> dict[str, Any]:
        """Lets the replay or the autopilot play, and reports as `gta run --json`. `watch` follows each frame."""
        self.session.run.frames = None if frames is None else self.length(frames)
        return self.session.play(watch)

    def _player(self, player: SupportsIndex) -> Player:
        return self._game.world.players[integer_in("player", player, 0, self.players - 1)]

    def player(self, player: SupportsIndex = 0) -> PlayerState:
        return state_of(self._game, self._player(player))

    def near(self, radius: float = 5.0, player: SupportsIndex = 0) -> list[Entity]:
        """What is within so many blocks, the nearest first."""
        if not isinstance(radius, Real):
            raise TypeError(f"`radius` must be a number, not {radius!r:.40}")
        if not float(radius) >= 0.0:
            raise OptionError(f"`radius` must be 0 or more, not {radius}")
        return entities_near(self._game, self._player(player), min(float(radius), WHOLE_MAP))

    def picture(self, player: SupportsIndex = 0) -> NDArray[np.uint8]:
        """A new array of height by width by RGB. With the HUD, a match's is the split screen of all its players."""
        session, number = self.session, self._player(player).id
        if self._hud:
            session.draw()
        else:
            session.draw_city(number)
        width, height = self.size
        pixels = np.frombuffer(session.display.pixels, np.uint8).reshape(height, width, 4)
        picture = np.empty((height, width, 3), np.uint8)
        # Five times as fast as copying all three at once.
        for channel in range(3):
            picture[..., channel] = pixels[..., channel]
        return picture

    def sound(self) -> NDArray[np.int16]:
        """That of the last `step`, as a new array of samples by left and right."""
        if not self._sound:
            raise OptionError("there is no sound unless the city is opened with `sound`")
        return np.frombuffer(bytearray(self.session.samples), np.int16).reshape(-1, 2)

    def copy(self) -> Copy:
        session = self.session
        if session.run.autopilot is not None:
            raise OptionError("a game with an `autopilot` cannot be copied, since that has a memory of its own")
        bookmark = session.bookmark() if isinstance(session, Session) else None
        return Copy(self.frame, self, take_checkpoint(self._game), bookmark)

    def restore(self, copy: Copy) -> None:
        if not isinstance(copy, Copy):
            raise TypeError(f"`copy` must be what copy() returned, not {copy!r:.40}")
        if copy._owner is not self:
            raise OptionError("`copy` is of another simulation. To move a game, save it and load it")
        restore_checkpoint(self._game, copy._checkpoint)
        self.session.samples.clear()
        if isinstance(self.session, Session) and copy._bookmark:
            self.session.go_back(copy._bookmark)
        self.session.redraw()

    def restart(self, seed: SupportsIndex = 0) -> None:
        """As opening it again with this seed would, but without reading the city."""
        run = self.session.run
        if run.replay is not None or run.load is not None or run.daily:
            raise OptionError("a replay, a save and the run of the day have one start: copy it, and restore that")
        self.session = self.session.restarted(integer("seed", seed))
        self._game = self.session.game

    def _alone(self, what: str) -> Session:
        if not isinstance(self.session, Session):
            raise OptionError(f"{what} has one player, and this game has {self.players}")
        return self.session

    def save(self) -> bytes:
        """A file that the page, `gta run --load` and `open_city(load=...)` open."""
        return self._alone("a save").save()

    def recording(self) -> bytes:
        """A replay of every frame that has led to this one."""
        session = self._alone("a replay")
        if not session.run.recorded:
            raise OptionError("there is no recording unless the city is opened with `record`")
        return write_replay(session.recording)
