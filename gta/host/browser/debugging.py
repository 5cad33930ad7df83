"""What web/game/debugging.ts calls."""

from collections.abc import Callable
from contextlib import ExitStack

from gta.app import App
from gta.debugging.failures import FailureFinder
from gta.debugging.following import following
from gta.sim.game import Game


class FailureReporter:
    """Tells which line failed each job, in whatever game is on the screen."""

    def __init__(self, app: App, tell: Callable[[str], object]) -> None:
        self._app, self._tell = app, tell
        self._game: Game | None = None
        self._attached = ExitStack()

    def tick(self) -> None:
        play = self._app.play
        if play is not None and play.game is not self._game:
            self.close()
            self._game = play.game
            finder = FailureFinder(play.game, lambda failure: self._tell(str(failure)))
            self._attached.enter_context(following(finder.tracer))

    def close(self) -> None:
        self._attached.close()
