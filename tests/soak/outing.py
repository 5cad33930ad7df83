"""One seeded outing: stints of play in one manner after another, with a save and a load between them."""

from collections import Counter
from random import Random

from gta.formats.script import FIRST_NETWORK_SECTION, SCRIPT_NAME, read_script
from gta.host.vorbis import DecodedStreams
from gta.play.play import TICKS_PER_FRAME, Play
from gta.play.resuming import resume
from gta.play.saving import save
from gta.settings import Settings
from gta.sim.city.city import City
from gta.sim.input import WIDEST_SHAPE, with_shape
from gta.sim.modes.chapter import new_game
from gta.sim.modes.coin_setup import new_coin_run
from gta.sim.snapshot import state_hash
from gta.sim.state.player import Fate
from gta.sim.step import step
from gta.view.display import Display, Look
from tests.soak.invariants import Stopwatch, disagreements, leaks, sizes, trapped
from tests.soak.players import PLAYERS
from tests.support.listening import Shelf

CHECK_FRAMES = 25
PICTURE_FRAMES = 97
TWIN_FRAMES = 50
DISPLAYS = [(Look.CLASSIC, 640, 480), (Look.SMOOTH, 854, 366), (Look.SMOOTH, 333, 601)]


def chapters_of(files):
    sections = read_script(SCRIPT_NAME, files[SCRIPT_NAME])
    return [
        number for number, each in sections.items() if number < FIRST_NETWORK_SECTION and each.map_name in files
    ]


def music_of(files):
    suffix = "OGG" if "TRACK1.OGG" in files else "WAV"
    return DecodedStreams(
        Shelf({track: files.get(f"TRACK{track}.{suffix}", b"") for track in range(1, 11)}, suffix)
    )


class Outing:
    """Every fifth is a Coin Run. When a game ends, another begins. `counts` says how much of what was played."""

    def __init__(self, files, seed):
        self.files, self.dice, self.counts = files, Random(seed), Counter()
        self.is_coin_run = seed % 5 == 4
        self.city = City(files, self.dice.choice(chapters_of(files)))
        self.streams = music_of(files)
        self.display = Display(*self.dice.choice(DISPLAYS))
        self._begin()

    def _begin(self):
        game = (new_coin_run if self.is_coin_run else new_game)(self.city, self.dice.getrandbits(16))
        self.play = Play(self.files, self.streams, Settings(), self.display, game)
        self.stopwatch, self.sizes = Stopwatch(), sizes(game.world)
        self.counts["games"] += 1

    def run(self, frames, stint):
        players = []
        while self.counts["frames"] < frames:
            players = players or self.dice.sample(PLAYERS, len(PLAYERS))
            length = min(self.dice.randint(stint // 2, stint * 3 // 2), frames - self.counts["frames"])
            self.stint(players.pop(), length)
            if self.play.over:
                self._begin()
            else:
                self.check(trapped(self.play.game) + leaks(self.play.game.world, self.sizes))
                self._save_and_load()
        return self.counts

    def stint(self, player, frames):
        game, shape = self.play.game, self.dice.choice([0, 16, self.dice.randint(0, WIDEST_SHAPE)])
        keys, jobs = player(game, self.dice), game.world.progress.jobs_passed
        self.play.pilot = lambda game: with_shape(int(keys(game)), shape)
        for _ in range(frames):
            if self.play.over:
                break
            self._frame()
            self.counts[f"frames as {player.__name__}"] += 1
        self.counts["jobs passed"] += game.world.progress.jobs_passed - jobs

    def _frame(self):
        play, world = self.play, self.play.game.world
        for _ in range(TICKS_PER_FRAME):
            play.tick(0)
        self.counts["frames"] += 1
        if world.players[0].fate is not Fate.FREE and world.players[0].fate_frames == 0:
            self.counts[world.players[0].fate.name.lower()] += 1
        if world.frame % CHECK_FRAMES == 0:
            self.check(self.stopwatch.stuck(play.game) + disagreements(play.game))
        if world.frame % PICTURE_FRAMES == 0:
            self.counts["pictures"] += play.draw(self.dice.random())

    def _save_and_load(self):
        """The game that was saved plays along for a while, and must come out the same."""
        twin = self.play.game
        self.play = resume("the save", save(self.play), self.files, self.streams, Settings(), self.display)
        for held in [self.dice.getrandbits(7) for _ in range(5)]:
            self.play.pilot = lambda game, held=held: held
            for _ in range(TWIN_FRAMES // 5):
                step(twin, [held])
                self._frame()
        alike = state_hash(twin.world) == state_hash(self.play.game.world)
        self.check([] if alike else ["the loaded game has parted from the one that was saved"])
        self.counts["saves loaded"] += 1

    def check(self, faults):
        assert not faults, f"chapter {self.city.section.number}, frame {self.play.game.world.frame}: {faults}"
