"""The things to do between jobs, played in free roam and in the chapters."""

from functools import cache

import pytest

from gta.autopilot.avatar import Avatar
from gta.autopilot.bots.travel import BotMover
from gta.autopilot.jobs.motoring import find_route
from gta.builder.numbers import Item, Model
from gta.formats.script import SCRIPT_NAME, read_script
from gta.freeport.map import city_map
from gta.freeport.map.places import PLACES, RUN_UPS
from gta.freeport.story import free_roam
from gta.freeport.story.job import seconds
from gta.freeport.story.pastimes import TIPS, exports, fares, jumps, teapots
from gta.freeport.story.pastimes.races import PRIZES, RACES
from gta.freeport.story.town import Town
from gta.i18n import Catalogue
from gta.sim.geometry import block_of, centre_of
from gta.sim.input import Button
from gta.sim.map.cells import column_of, layer_of, row_of
from gta.sim.modes.chapter import new_game
from gta.sim.pedestrians.seats import sit
from gta.sim.random import seeded
from gta.sim.script.achievements import medal_for, running_trial
from gta.sim.script.lookup import place_of
from gta.sim.script.ownership import job_owner
from gta.sim.script.processes import running, waiting_at
from gta.sim.state.car import CarState
from gta.sim.state.messages import Channel, Target
from gta.sim.state.score import Result
from gta.sim.state.search import Travel
from gta.sim.step import step
from gta.view.atlas.marks import MarkKind, landmarks
from tests.freeport.story.jobs import Freeport, Story, boards, titles
from tests.freeport.story.lap_times import begin, best_time, hoot, play_as_novice, pull_up, race_well, seated_at
from tests.support.scenes import deserted

long = pytest.mark.long
each_race = pytest.mark.parametrize("race", RACES, ids=[race.title for race in RACES])


@pytest.fixture(scope="module")
def town(freeport):
    return Freeport(freeport)


@pytest.fixture
def day_off(town):
    return town.chapter(free_roam.SECTION).start()


@cache
def scripts():
    return [*[board.script for board in boards().values()], free_roam.write(Town(city_map()))]


def count_of(story, name):
    (line,) = [each for each in story.lines("ACHIEVEMENT") if story.texts[str(each.value("text"))] == name]
    return story.state(line.number).value


def is_between_jobs(story):
    """The phones ring, and nothing is left of a pastime."""
    over = not any(waiting_at(story.game, word) for word in ("STOPWATCH", "REMIND"))
    return over and bool(story.script.ringing) and not story.player.messages.timer and not story.script.faults


@long
def test_every_section_has_the_same_achievements_and_the_same_words_for_them(freeport):
    def listed(section):
        return [(each.kind, each.values) for each in section.objects if each.kind in ("ACHIEVEMENT", "TIME_TRIAL")]

    sections = read_script(SCRIPT_NAME, freeport[SCRIPT_NAME])
    wanted = listed(sections[free_roam.SECTION])
    assert len({values[1] for _, values in wanted}) == len(wanted) == 44
    assert all(listed(sections[number]) == wanted for number in boards())
    assert [number for number, section in sections.items() if section.free_roam] == [free_roam.SECTION]
    pairs = {pair for script in scripts() for pair in script.texts(Catalogue()).items()}
    assert len(pairs) == len(dict(pairs))


@long
def test_the_map_shows_where_they_are(day_off):
    kinds = [mark.kind for mark in landmarks(day_off.game.city)]
    assert [kinds.count(kind) for kind in (MarkKind.TAXI, MarkKind.RACE, MarkKind.JUMP)] == [1, 5, len(RUN_UPS)]


@long
@pytest.mark.parametrize("number", boards())
def test_no_car_that_waits_for_a_pastime_is_in_a_jobs_way(town, number):
    lines = town.chapter(number).city.program.lines
    for spot in [fares.RANK, *[race.start for race in RACES]]:
        near = [line.kind for line in lines if max(abs(line.column - spot.x), abs(line.row - spot.y)) <= 1]
        assert (near.count("FUTURECAR"), {"TELEPHONE", "POWERUP", "PARKED", "PARKED_PIXELS"} & set(near)) == (
            1,
            set(),
        )


@long
def test_free_roam_supplies_its_cars_and_does_not_end(day_off):
    day_off.play(1000)
    assert (day_off.world.result, day_off.script.faults, day_off.script.ringing) == (Result.PLAYING, [], [])
    assert all(day_off.has_said(tip) for tip in TIPS.values())
    assert len(running(day_off.game)) <= 3
    for supply in [line for line in day_off.lines("SUPPLY_TRIG") if line.flag]:
        day_off.go(PLACES["start"].x, PLACES["start"].y).play(5).go(supply.column - 16, supply.row).play(40)
        assert day_off.car(supply.value("spare")).state is CarState.RESTING


@long
@each_race
def test_a_race_is_won_by_keys(day_off, race):
    race_well(begin(day_off, race), race).play(10)
    medal = medal_for(day_off.lines("TIME_TRIAL")[RACES.index(race)], best_time(day_off, race))
    headline, prize = PRIZES[["gold", "silver", "bronze"].index(medal)]
    assert (day_off.has_said(headline), day_off.player.score >= prize, day_off.script.faults) == (True, True, [])


@long
def test_a_race_is_left_by_getting_out_and_can_be_begun_again(town):
    story = begin(town.chapter(1).start(), RACES[0])
    assert story.has_said("The School Run: once")
    assert story.script.ringing == []
    story.play(1, Button.ENTER).until(lambda: is_between_jobs(story), 100)
    assert (best_time(story, RACES[0]), story.has_said("You have knocked off")) == (0, True)
    story.play(40).play(1, Button.ENTER).until(lambda: Avatar(story.game).car, 100)
    hoot(story.play(20)).until(lambda: running_trial(story.game), 100)


@long
def test_a_race_that_is_not_driven_reminds_the_player_and_is_called_off(town):
    story = begin(town.chapter(1).start(), RACES[0])
    running_trial(story.game)[1].frames = 2 * seconds(RACES[0].medals[2]) - 700
    story.until_told("No medal", 710).until(lambda: is_between_jobs(story), 100)
    assert (story.has_said("Follow the arrow"), best_time(story, RACES[0])) == (True, 0)


@long
def test_being_wasted_ends_a_race(town):
    story = begin(town.chapter(1).start(), RACES[0])
    Avatar(story.game).car.damage = 100.0
    story.until(lambda: is_between_jobs(story), 400)


@long
def test_hooting_begins_nothing_in_passing_or_in_another_car_or_during_a_job(town):
    story, rank = town.chapter(1).start().play(60), fares.RANK
    story.drive(rank.x, rank.y + 3, Model.TAXI, rank.heading)
    story.play(8, Button.UP).until(lambda: block_of(story.me.y) < rank.y - 2, 100, Button.UP | Button.SPECIAL)
    story.drive(RACES[0].start.x, RACES[0].start.y + 2, Model.SALOON)
    assert is_between_jobs(story.play(10, Button.SPECIAL))
    story.answer(titles(1)[0]).play(10).drive(rank.x, rank.y + 2, Model.TAXI, rank.heading)
    assert not story.play(20, Button.SPECIAL).has_said("Your first fare")


@long
def test_in_co_op_a_race_is_its_drivers_own(town):
    chapter, race = town.chapter(1), RACES[0]
    game = new_game(chapter.city, 0, 2)
    guest, story = game.world.players[1], Story(game, chapter.texts)

    def play(frames, host=0, held=0):
        for _ in range(frames):
            step(game, [int(host), int(held)])

    play(60)
    car = story.drive(race.start.x, race.start.y + 1, race.model)
    story.go(PLACES["start"].x, PLACES["start"].y)
    sit(game, game.player_ped(guest), car)
    play(2, held=Button.SPECIAL)
    play(80, host=Button.LEFT)
    assert (running_trial(game)[1].player, job_owner(game)) == (guest.id, guest)
    play(1, held=Button.ENTER)
    play(100)
    assert (is_between_jobs(story), job_owner(game)) == (True, None)


@long
def test_in_co_op_a_teapot_pays_its_finder(town):
    game = new_game(town.chapter(1).city, 0, 2)
    guest, teapot = game.player_ped(game.world.players[1]), PLACES["hideout9"]
    guest.x, guest.y = centre_of(teapot.x), centre_of(teapot.y)
    for _ in range(20):
        step(game, [0, 0])
    assert [player.score for player in game.world.players] == [0, teapots.REWARD]


@long
def test_each_fare_pays_more_and_has_less_time(day_off):
    hoot(seated_at(day_off, fares.RANK))
    clocks, takings = [], []
    for done in (1, 2, 3):
        day_off.play(20)
        clocks.append(day_off.player.messages.timer)
        play_as_novice(day_off, lambda done=done: count_of(day_off, "Fares carried") == done, frames=2000)
        before = day_off.player.score
        takings.append(day_off.play(10).player.score - before)
    assert takings == [fares.FLAG_FALL * done for done in (1, 2, 3)]
    assert clocks[0] > clocks[1] > clocks[2] > 0


def _skip_to_the_arrow(story):
    """Puts the taxi in the lane that is nearest to it."""
    car, arrow, terrain = Avatar(story.game).car, story.player.messages.arrow, story.game.terrain
    steps = [(0, 64), (0, -64), (64, 0), (-64, 0)]
    east, south = next(
        each for each in steps if terrain.lanes[terrain.cell_under(arrow.x + each[0], arrow.y + each[1], arrow.z)]
    )
    car.x, car.y = arrow.x + east, arrow.y + south
    car.face(256 if south else 0)
    story.game.car_grid.place(car.id, car.x, car.y)


@long
def test_a_long_shift_meets_every_fare(town):
    story = town.chapter(free_roam.SECTION).start()
    hoot(seated_at(story, fares.RANK)).play(20)
    deserted(story.game)
    while not all(story.has_said(fare.words) for fare in fares.FARES):
        assert count_of(story, "Fares carried") < 300
        for target in (Target.POINT, Target.PED):
            _skip_to_the_arrow(story)
            story.until(lambda target=target: story.player.messages.arrow.target is target, 400)
    assert [count_of(story, name) for name in fares.SHIFTS.values()] == [1, 1]
    assert story.script.faults == []


@long
@pytest.mark.parametrize("words", ["Too slow", "That was the fare", "You have knocked off"])
def test_a_shift_ends_and_the_phones_ring(town, words):
    story = hoot(seated_at(town.chapter(1).start(), fares.RANK)).play(20)
    if words == "That was the fare":
        story.world.peds[story.player.messages.arrow.subject].health = 0
        _skip_to_the_arrow(story)
    story.play(1, Button.ENTER * words.startswith("You")).until_told(words, seconds(fares.CLOCKS[0]))
    story.until(lambda: is_between_jobs(story), 100)


@long
def test_a_fare_gets_out_when_the_driver_does(day_off):
    taxi = Avatar(hoot(seated_at(day_off, fares.RANK)).play(20).game).car
    _skip_to_the_arrow(day_off)
    day_off.until(lambda: taxi.passengers, 400).play(20).play(1, Button.ENTER)
    day_off.until(lambda: not taxi.passengers, 100)


def _sell(story, model):
    quay, before = PLACES["quay"], story.player.score
    story.until(lambda: story.script.cranes[0].state.name == "IDLE", 400)
    story.drive(quay.x, quay.y, model)
    story.play(5).play(1, Button.ENTER).play(40).go(quay.x - 2, quay.y - 2)
    return story.until(lambda: story.player.score > before, 400).play(10)


@long
@pytest.mark.parametrize("model", exports.WANTED)
def test_a_wanted_car_is_listed_at_the_quay_until_it_is_sold(day_off, model):
    quay, name = PLACES["quay"], exports.WANTED[model]
    day_off.play(40).go(quay.x, quay.y - 2).play(30)
    assert set(exports.WANTED.values()) <= set(day_off.words)
    _sell(day_off, model)
    assert (count_of(day_off, name), day_off.player.score > exports.BONUS) == (1, True)
    day_off.go(quay.x, quay.y - 20).play(5).told.clear()
    day_off.go(quay.x, quay.y - 2).play(30)
    assert set(exports.WANTED.values()) - set(day_off.words) == {name}


@long
def test_only_a_wanted_car_is_ticked_off_and_only_once(day_off):
    for model in (Model.SALOON, Model.SUPERCAR, Model.SUPERCAR):
        _sell(day_off.play(40), model)
    assert day_off.words.count("Ticked off the list: %d of 8") == 1


def _jump(story, name):
    """What it pays."""
    start, _ = RUN_UPS[name]
    car = story.drive(start.x, start.y, Model.COUPE, start.heading)
    story.until(lambda: car.state is CarState.FLYING, 200, Button.UP)
    before = story.player.score
    earned = story.until(lambda: car.state is not CarState.FLYING, 60).play(6, Button.DOWN).player.score - before
    pull_up(story)
    car.x, car.y = 6400.0, 5000.0
    story.game.car_grid.place(car.id, car.x, car.y)
    return earned


@long
@pytest.mark.parametrize("name", RUN_UPS)
def test_a_jump_pays_most_the_first_time(day_off, name):
    deserted(day_off.game)
    assert [_jump(day_off, name) for _ in range(2)] == [jumps.FIRST_TIME, jumps.ENCORE]
    assert count_of(day_off, jumps.NAMES[name]) == 1


@long
@pytest.mark.parametrize("index", range(len(teapots.TEAPOTS)))
def test_a_teapot_can_be_walked_to_from_the_start(day_off, index):
    teapot = [line for line in day_off.lines("OBJECT") if line.value("type") == Item.TEAPOT][index]
    game, me = deserted(day_off.game), day_off.me
    goal = game.terrain.cell_under(*place_of(game, teapot))
    route = find_route(game, me.x, me.y, me.z, goal, Travel.ON_FOOT)
    assert route[-1] == goal
    assert not game.terrain.block(goal - 256 * 256).tiles[4], "it is under a roof"
    day_off.go(column_of(route[-12]), row_of(route[-12]))
    me.z, mover, place = layer_of(route[-12]) * 64 + 63.0, BotMover(seeded(0, 2)), place_of(game, teapot)
    for _ in range(1500):
        if day_off.prop(teapot.number) is not None:
            keys = mover.recover(Avatar(game))
            day_off.play(1, mover.walk(Avatar(game), *place) if keys is None else keys)
    assert (count_of(day_off.play(30), teapots.TEAPOTS[index][-1]), day_off.player.score) == (1, teapots.REWARD)


@long
def test_a_jump_and_a_teapot_leave_a_job_alone(town):
    story = town.job(titles(1)[0]).play(200)
    deserted(story.game)
    story.told.clear()
    teapot = next(line for line in story.lines("OBJECT") if line.value("type") == Item.TEAPOT)
    arrow = story.player.messages.arrow
    before = (arrow.target, arrow.subject)
    assert _jump(story, "jump2") == jumps.FIRST_TIME
    assert story.go(teapot.column, teapot.row).play(10).has_said("One of Aunt Dot's")
    assert ((arrow.target, arrow.subject), story.script.ringing) == (before, [])
    assert Channel.WIPE not in [message.channel for message in story.told]


@long
@pytest.mark.parametrize(("jobs", "tip"), TIPS.items())
def test_a_tip_is_given_once_after_so_many_jobs(town, jobs, tip):
    story = town.chapter(1).start()
    story.state(boards()[1].passed).value = jobs
    hoot(seated_at(story, fares.RANK)).play(20).play(1, Button.ENTER).until(lambda: is_between_jobs(story), 200)
    assert [words for words in story.play(60).words if words in TIPS.values()] == [tip]
