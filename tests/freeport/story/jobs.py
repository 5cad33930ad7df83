"""Starts any of Freeport's jobs at its phone, and has the autopilot play it."""

from functools import cache

from gta.autopilot.jobs.following import Follow
from gta.autopilot.jobs.playing import Playthrough
from gta.formats.text import read_text
from gta.freeport.map import city_map
from gta.freeport.story import chapters
from gta.freeport.story.town import Town
from gta.sim.checkpoints import fork
from gta.sim.city.city import City
from gta.sim.geometry import NOBODY, block_of
from gta.sim.modes.chapter import new_game
from gta.sim.script.processes import command_of, waiting_at
from gta.sim.state.car import CarState
from gta.sim.state.player import Fate
from tests.support.missions import Mission

CHAPTERS = (1, 2, 3, 4)
JOB_DONE, JOB_FAILED = "2500", "2501"


@cache
def boards():
    """By chapter."""
    return dict(enumerate(chapters(Town(city_map())), 1))


def titles(number=None):
    return [title for each, board in boards().items() if number in (None, each) for title in board.postings]


def chapter_of(title):
    return next(number for number, board in boards().items() if title in board.postings)


def _earlier(board, title):
    return {each for before in board.postings[title].after for each in (before, *_earlier(board, before))}


class Story(Mission):
    """A game of Freeport, with the words that the player has been told."""

    def __init__(self, game, texts):
        super().__init__(game)
        self.texts = texts

    @property
    def words(self):
        return [self.texts.get(key, key) for key in self.keys]

    def has_said(self, start):
        return any(words.startswith(start) for words in self.words)

    def until_told(self, start, frames, held=0):
        return self.until(lambda: self.has_said(start), frames, held)

    def lines(self, kind):
        return [line for line in self.game.city.program.lines if line.kind == kind]

    def posting(self, title):
        return boards()[self.game.city.section.number].postings[title]

    def is_ringing(self, title):
        phones = [command_of(self.game, process).values[0] for process in waiting_at(self.game, "ANSWER")]
        return self.posting(title).phone in phones

    def answer(self, title):
        """Waits for the job's phone to ring, and puts the player at it."""
        self.until(lambda: self.is_ringing(title), 600)
        phone = self.prop(self.posting(title).phone)
        self.go(block_of(phone.x), block_of(phone.y))
        return self.until(lambda: not waiting_at(self.game, "ANSWER"), 5)

    def rehearse(self, seed=0, report=None):
        """The keys with which the autopilot passes the job that is under way. The game is left as it is."""
        playthrough = Playthrough(fork(self.game.city, self.world), seed, report)
        playthrough.play([Follow(self.game.city.program, self.world.progress.jobs_passed + 1)])
        return playthrough.held

    def play_job(self, seed=0, until=None):
        """As the autopilot does: to its end, or `until` the player is told the text that starts so."""
        for held in self.rehearse(seed):
            if until is not None and self.has_said(until):
                return self
            self.play(1, held)
        assert until is None or self.has_said(until)
        return self


class Chapter:
    def __init__(self, files, number):
        self.city = City(files, number)
        self.texts = read_text("ENGLISH.FXT", files["ENGLISH.FXT"])

    def start(self, seed=0):
        return Story(new_game(self.city, seed), self.texts)


class Freeport:
    """Reads each chapter once."""

    def __init__(self, files):
        self.files = files
        self.chapter = cache(lambda number: Chapter(files, number))

    def before(self, title, seed=0):
        """The start of its chapter, with the jobs that must come before it marked as done."""
        number = chapter_of(title)
        story, board = self.chapter(number).start(seed), boards()[number]
        earlier = _earlier(board, title)
        for each in earlier:
            story.state(board.postings[each].done).value = 1
        story.state(board.passed).value = story.world.progress.jobs_passed = len(earlier)
        story.player.score, story.player.multiplier = 20_000 * len(earlier), 1 + len(earlier)
        return story

    def job(self, title, seed=0):
        """The player has just answered its phone, on foot and unarmed."""
        return self.before(title, seed).answer(title)


def check_failure(story, title, reason, frames=600):
    """Plays on until the job is lost for the `reason` that starts so. It must tidy up, and its phone ring again."""
    passed = story.world.progress.jobs_passed
    story.until_told(reason, frames).until(lambda: story.is_ringing(title), 600).play(80)
    world, player = story.world, story.player
    assert (story.keys.count(JOB_FAILED), story.keys.count(JOB_DONE), story.script.faults) == (1, 0, [])
    assert world.progress.jobs_passed == passed
    phones = [(world.props[each].x, world.props[each].y) for each in story.script.ringing]
    assert (player.messages.arrow.x, player.messages.arrow.y) in phones
    assert waiting_at(story.game, "REMIND") == []
    assert (player.messages.timer, player.enter_frozen, story.script.alarms) == (0, False, [])
    assert (player.rc_car, player.carried, player.fate) == (NOBODY, NOBODY, Fate.FREE)
    assert [car for car in world.cars if car.locked and car.state is not CarState.GONE] == []
    return story
