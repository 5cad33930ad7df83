"""Whole chapters, played by keys by player 1 while player 0 stands where they started. Then one goes on alone."""

import pytest

from gta.autopilot.jobs.following import Follow
from gta.autopilot.jobs.playing import Playthrough
from gta.matches.solo import alone
from gta.plans.chapter1 import jobs
from gta.platform import Silence
from gta.play.play import Play
from gta.play.resuming import resume
from gta.play.saving import save
from gta.settings import Settings
from gta.sim.city.city import City
from gta.sim.modes.chapter import new_game
from gta.sim.police.wanted import raise_wanted_level
from gta.sim.script.lookup import seat_of
from gta.sim.script.ownership import job_owner
from gta.sim.snapshot import snapshot
from gta.sim.state.score import Result
from gta.view.display import Display
from tests.freeport.story.jobs import titles
from tests.support.matches import Scene


def second_player(city):
    return Playthrough(new_game(city, 0, 2), inputs=lambda game, held: [0, held], player_id=1)


def play_until(run, done):
    while not done(run.game):
        assert not run.is_finished()
        run.advance()
    return run.game


def is_in_the_jobs_car(game):
    owner = job_owner(game)
    car = owner and seat_of(game, game.player_ped(owner))
    return bool(car and car.kept)


def saved_and_loaded(game, files):
    host = Silence(), Settings(), Display()
    return resume("a", save(Play(files, *host, game)), files, *host).game


@pytest.mark.long
@pytest.mark.parametrize("number", [1, 2])
def test_freeport_is_completed(freeport, number):
    run = second_player(City(freeport, number))
    run.play([Follow(run.game.city.program)])
    world, count = run.game.world, len(titles(number))
    assert (world.result, world.progress.jobs_passed, world.script.faults) == (Result.COMPLETED, count, [])
    assert (world.players[0].multiplier > count, world.players[1].score > 100_000) == (True, True)


@pytest.mark.long
def test_liberty_citys_first_job_is_passed(first_chapter):
    run = second_player(first_chapter)
    run.play(jobs()[100])
    world = run.game.world
    assert (world.progress.jobs_passed, world.players[0].score, world.script.faults) == (1, 0, [])


@pytest.mark.long
@pytest.mark.parametrize("number", [1, 102, 103, 202, 203])
def test_a_real_chapter_opens_for_four_with_no_job_taken(stand_ins, number):
    m = Scene(new_game(City(stand_ins, number), 0, 4)).play(300)
    assert (job_owner(m.game), m.world.script.started_up) == (None, True)
    assert m.told[3] == m.told[0] != []


# The first job keeps the police off its owner, so when that player is to leave, play goes on into a later job.
@pytest.mark.parametrize("stayer", [pytest.param(0, marks=pytest.mark.long), 1])
def test_either_goes_on_alone_with_the_job_and_the_score(freeport, stayer):
    run = second_player(City(freeport, 1))
    run.begin([Follow(run.game.city.program)])
    together = play_until(run, is_in_the_jobs_car)
    together.world.players[0].score = 700
    raise_wanted_level(together, together.world.players[1 - stayer], 2)
    play_until(run, lambda game: game.world.police.crews)
    before, total = snapshot(together.world), sum(player.score for player in together.world.players)
    game = saved_and_loaded(alone(together, stayer), freeport)
    assert snapshot(together.world) == before
    assert ([player.score for player in game.world.players], is_in_the_jobs_car(game)) == ([total], True)


@pytest.mark.long
def test_a_helper_who_goes_on_alone_passes_the_job(freeport):
    run = second_player(City(freeport, 1))
    run.begin([Follow(run.game.city.program)])
    rest = Playthrough(saved_and_loaded(alone(play_until(run, is_in_the_jobs_car), 0), freeport))
    rest.begin([Follow(rest.game.city.program)])
    assert play_until(rest, lambda game: game.world.progress.jobs_passed).world.script.faults == []
