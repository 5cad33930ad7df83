"""A beginner at the keys."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.jobs.chasing import gap_to
from gta.autopilot.jobs.fighting import SAFE_DISTANCE
from gta.autopilot.novice.hands import Hands
from gta.autopilot.novice.reading import Reader
from gta.autopilot.novice.sight import Sight
from gta.autopilot.novice.travel import NoviceMover
from gta.autopilot.novice.understanding import Understanding
from gta.sim.combat.fire import EMBER_FRAMES
from gta.sim.game import Game
from gta.sim.geometry import NOBODY
from gta.sim.random import seeded
from gta.sim.state.car import WRECKED
from gta.sim.state.player import Fate

STREAM: Final = 20


class Novice:
    """It only reads the game, and decides by its `sight` alone. Of the `texts` it uses only their lengths."""

    def __init__(self, game: Game, seed: int, texts: dict[str, str]) -> None:
        self._rng = rng = seeded(seed, STREAM)
        self.sight = Sight(game)
        self.mover = NoviceMover(rng)
        self._reader = Reader(texts)
        self._hands = Hands(rng)
        self._job = Understanding(game.city.program)

    def keys(self, game: Game) -> int:
        """Call it once for each frame."""
        self.sight.look(game)
        me = self.sight.me
        reading = self._reader.stops(me) and not self.mover.slowest
        if me.player.fate is not Fate.FREE:
            self.mover = NoviceMover(self._rng)
            return 0
        self._hands.misjudge(me)
        keys = self._escape_a_fire(me)
        if keys is None:
            keys = self.mover.wait(me) if reading else self.mover.recover(me)
        return self._hands.press(me, int(self._job.keys(me, self.mover) if keys is None else keys))

    def describe(self) -> str:
        return self._job.describe(self.mover)

    def _escape_a_fire(self, me: Avatar) -> int | None:
        """It gets out of a car that is alight, and away from it."""
        for fire in me.world.combat.fires:
            doomed = fire.car != NOBODY and fire.left > EMBER_FRAMES and me.world.cars[fire.car].damage < WRECKED
            near = me.car is None and gap_to(me, fire.x, fire.y) < SAFE_DISTANCE
            if doomed and (near or me.ped.car == fire.car):
                self.mover.spurned = [*self.mover.spurned[-1:], fire.car]
                return self.mover.retreat(me, fire.x, fire.y)
        return None
