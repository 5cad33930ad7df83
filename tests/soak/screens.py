"""What a soak's game is played on. None changes how it goes, so an outing is the same on each."""

from gta.host.vorbis import DecodedStreams
from gta.matches.match import Seat
from gta.multiplayer.views import MatchViews
from gta.play.play import TICKS_PER_FRAME, Play
from gta.play.resuming import resume
from gta.play.saving import save
from gta.saves.checks import first_fault
from gta.saves.file import Saved
from gta.settings import Settings
from gta.sim.checkpoints import restore_checkpoint, take_checkpoint
from gta.sim.game import Game
from gta.sim.snapshot import restore, snapshot
from gta.sim.step import step
from gta.view.display import Display, Look
from tests.support.listening import Shelf

DISPLAYS = [(Look.CLASSIC, 640, 480), (Look.SMOOTH, 854, 366), (Look.SMOOTH, 333, 601)]
MISPREDICTED_FRAMES = 8


def music_of(files):
    suffix = "OGG" if "TRACK1.OGG" in files else "WAV"
    tracks = {track: files[name] for track in range(1, 11) if (name := f"TRACK{track}.{suffix}") in files}
    return DecodedStreams(Shelf(tracks, suffix))


class NoScreen:
    """The rules alone."""

    def __init__(self, files, game, dice):
        self.game, self.dice = game, dice

    def advance(self, words):
        step(self.game, words)

    def draw(self):
        return False

    def reload(self):
        """Goes on in a game that has been saved and loaded, and gives the one that it was saved from."""
        saved, self.game = self.game, self._loaded()
        return saved

    def _loaded(self):
        city, world = self.game.city, restore(snapshot(self.game.world))
        assert (fault := first_fault(city, Saved(world=world))) is None, fault
        return Game(city, world)


class OwnScreen:
    def __init__(self, files, game, dice):
        self.dice, self._word = dice, 0
        self._outlets = files, music_of(files), Settings(), Display(*dice.choice(DISPLAYS))
        self._show(Play(*self._outlets, game))

    def _show(self, play):
        self._play, self.game = play, play.game
        play.pilot = lambda game: self._word

    def advance(self, words):
        (self._word,) = words
        for _ in range(TICKS_PER_FRAME):
            self._play.tick(0)

    def draw(self):
        return self._play.draw(self.dice.random())

    def reload(self):
        play = self._play
        self._show(resume("the save", save(play), *self._outlets, play))
        return play.game


class SplitScreen(NoScreen):
    """One, two or all four of the players are at it."""

    def __init__(self, files, game, dice):
        super().__init__(files, game, dice)
        seats = [Seat(name, seat) for seat, name in enumerate(["Ann", "Bob", "Cy", "Di"])]
        local = sorted(dice.sample(range(len(seats)), dice.choice([1, 1, 2, 4])))
        display = Display(*dice.choice(DISPLAYS))
        self._views = MatchViews(files, music_of(files), Settings(), display, game, local, seats)

    def advance(self, words):
        step(self.game, words)
        self._views.stepped(self.game)
        for _ in range(TICKS_PER_FRAME):
            self._views.mix()

    def draw(self):
        return self._views.draw(self.dice.random())

    def reload(self):
        """It gives the game as a newcomer would get it, and goes on in its own after a rollback."""
        game, joined, checkpoint = self.game, self._loaded(), take_checkpoint(self.game)
        for _ in range(MISPREDICTED_FRAMES):
            step(game, [self.dice.getrandbits(7) for _ in game.world.players])
        self._views.rolling_back(game)
        restore_checkpoint(game, checkpoint)
        self._views.rolled_back(game)
        return joined
