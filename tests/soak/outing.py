"""One seeded outing: stints of play in one manner after another, with a save and a load between them."""

from collections import Counter
from itertools import pairwise
from random import Random

from gta.debugging.approach import job_labels
from gta.debugging.starting import start_at
from gta.matches.match import MOST_PLAYERS, Goal, Kind, Match, new_match
from gta.sim.city.city import City
from gta.sim.input import WIDEST_SHAPE, with_shape
from gta.sim.modes.chapter import new_game
from gta.sim.modes.coin_setup import level_of, new_coin_run
from gta.sim.state.player import Fate
from gta.sim.state.score import Result
from gta.sim.state.world import Mode
from gta.sim.step import step
from tests.soak.dead_ends import DeadEnds
from tests.soak.invariants import Stopwatch, disagreements, leaks, sizes, trapped
from tests.soak.players import PLAYERS, bot, courier
from tests.soak.screens import NoScreen, OwnScreen, SplitScreen

CHECK_FRAMES = 25
JOB_CHECK_FRAMES = 100
PICTURE_FRAMES = 97
TWIN_FRAMES = 50


def openings(outline):
    """The labels at which jobs begin. A phone that leads to no reset rings in the middle of one."""
    within = {
        call.label
        for call, then in pairwise(outline.commands)
        if call.name == "ANSWER" and not then.name.startswith("RESET")
    }
    return [label for label in job_labels(outline) if label not in within]


class Outing:
    """When a game ends, another begins. `counts` says how much of what was played.

    A subclass has a `new_game`. Unless it is `shown`, nothing is drawn or heard.
    """

    screen_kind = OwnScreen

    def __init__(self, files, section, seed, shown=True):
        self.files, self.shown, self.dice, self.counts = files, shown, Random(seed), Counter()
        self.city = City(files, section)

    def run(self, frames, stint):
        players = []
        self._begin()
        while self.counts["frames"] < frames:
            if self.over:
                self._begin()
            players = players or self.dice.sample(PLAYERS, len(PLAYERS))
            length = min(self.dice.randint(stint // 2, stint * 3 // 2), frames - self.counts["frames"])
            self.stint(courier if self._has_new_job() and self.dice.random() < 0.5 else players.pop(), length)
            if not self.over:
                seat = self.dice.randrange(len(self.game.world.players))
                self.check(trapped(self.game, seat) + leaks(self.game.world, self.sizes))
                self._play_beside(self.screen.reload())
        return self.counts

    @property
    def game(self):
        return self.screen.game

    @property
    def over(self):
        return self.game.world.result is not Result.PLAYING

    def _begin(self):
        """Half the games of a chapter begin at one of its jobs, or few would come to the later ones."""
        game, self.dead_ends = self.new_game(self.dice.getrandbits(16)), DeadEnds(self.city.program)
        labels = openings(self.dead_ends.outline) if game.world.mode is Mode.CHAPTER else []
        if labels and self.dice.random() < 0.5:
            start_at(game, self.dice.choice(labels))
        self.screen = (self.screen_kind if self.shown else NoScreen)(self.files, game, Random(self.dice.random()))
        self.stopwatch, self.sizes, self._jobs = Stopwatch(), sizes(game.world), 0
        self.counts["games"] += 1

    def _has_new_job(self):
        before, self._jobs = self._jobs, self.dead_ends.jobs
        self.counts["jobs taken"] += self._jobs - before
        return self._jobs > before

    def cast(self, player):
        return [player]

    def stint(self, player, frames):
        game, shape = self.game, self.dice.choice([0, 16, self.dice.randint(0, WIDEST_SHAPE)])
        pilots = [each(game, self.dice, seat) for seat, each in enumerate(self.cast(player))]
        world = game.world
        first, jobs = world.frame, world.progress.jobs_passed
        while world.frame < first + frames and world.result is Result.PLAYING:
            self._frame(game, [with_shape(int(keys(game)), shape) for keys in pilots])
        self.counts[f"frames as {player.__name__}"] += world.frame - first
        self.counts["jobs passed"] += world.progress.jobs_passed - jobs

    def _frame(self, game, words):
        self.screen.advance(words)
        world = game.world
        self.counts["frames"] += 1
        self.dead_ends.watch(game)
        for player in world.players:
            if player.fate is not Fate.FREE and player.fate_frames == 0:
                self.counts[player.fate.name.lower()] += 1
        if world.frame % CHECK_FRAMES == 0:
            self.check(self.stopwatch.stuck(game) + disagreements(game))
        if world.frame % JOB_CHECK_FRAMES == 0 and world.mode is Mode.CHAPTER:
            self.check(self.dead_ends.faults(game))
        if world.frame % PICTURE_FRAMES == 0:
            self.counts["pictures"] += self.screen.draw()

    def _play_beside(self, twin):
        """The game that was saved and the one that was loaded must come out the same."""
        for _ in range(5):
            words = [self.dice.getrandbits(7) for _ in twin.world.players]
            for _ in range(TWIN_FRAMES // 5):
                if not self.over:
                    step(twin, words)
                    self._frame(self.game, words)
        self.check([] if twin.world == self.game.world else ["the loaded game has parted from the saved one"])
        self.counts["saves loaded"] += 1

    def check(self, faults):
        assert not faults, f"section {self.city.section.number}, frame {self.game.world.frame}: {faults}"


class Chapter(Outing):
    def new_game(self, seed):
        return new_game(self.city, seed)


class CoinRun(Outing):
    def new_game(self, seed):
        return new_coin_run(self.city, seed, level_of(self.files))


class GameOfFour(Outing):
    """Of the three beside the stint's player, at least two are bots."""

    screen_kind = SplitScreen

    def new_game(self, seed):
        goal, target = self.dice.choice([(Goal.KILLS, 10), (Goal.SCORE, 100_000)])
        match = Match(self.kind, self.city.section.number, MOST_PLAYERS, seed, goal, target)
        return new_match(self.files, match, self.city)

    def cast(self, player):
        return self.dice.sample([player, self.dice.choice([bot, *PLAYERS]), bot, bot], MOST_PLAYERS)


class Deathmatch(GameOfFour):
    kind = Kind.DEATHMATCH


class Race(GameOfFour):
    kind = Kind.RACE


class CoinContest(GameOfFour):
    kind = Kind.COIN_RUN


class CoOp(GameOfFour):
    kind = Kind.COOP
