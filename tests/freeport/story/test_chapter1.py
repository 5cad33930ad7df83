"""What is particular to the first chapter's jobs."""

import pytest

from gta.builder.numbers import Model
from gta.freeport.map.places import PLACES
from gta.sim.police.wanted import raise_wanted_level
from gta.sim.state.player import Fate
from tests.freeport.story.botching import be_arrested, cars_of, shoot_the_arrows_target, step_aside, wreck
from tests.freeport.story.jobs import JOB_FAILED, check_failure
from tests.support.players import driven_car
from tests.support.scenes import deserted

A_MINUTE = 1400


def collide(story):
    cars_of(story, Model.LIMOUSINE)[0].damage = 30.0


def hold_up_the_limousine(story):
    (limousine,) = cars_of(story, Model.LIMOUSINE)
    story.until(lambda: story.world.orders.trips, 50).play(2).world.orders.trips.clear()
    story.go(int(limousine.x // 64), int(limousine.y // 64) + 1)


def dawdle(story):
    for car in [*cars_of(story, Model.SALOON), driven_car(story.game)]:
        car.anchored = True


def strand_the_passenger(story):
    story.world.peds[story.player.messages.arrow.subject].pace = 0.0


# The job, the last words before it goes wrong, how it does, and what the employer says.
FAILURES = [
    ("Removals", "There is no hurry", wreck(Model.COUPE), "We collect cars"),
    ("A New Coat", "Drive off when", wreck(Model.CONVERTIBLE), "I asked for a new coat"),
    ("A New Coat", "There. Now follow", be_arrested, "Do try to stay upright"),
    ("Vespers", "Stop beside each", wreck(Model.OFF_ROADER), "Ashes to ashes"),
    ("Vespers", "Stop beside each", step_aside, "The bell has gone"),
    ("Persons Unknown", "It is to be proceeded", collide, "You have been noticed"),
    ("Persons Unknown", "It is to be proceeded", step_aside, "The suspect has been mislaid"),
    ("Persons Unknown", "It is to be proceeded", hold_up_the_limousine, "The suspect has been put off"),
    ("Fare Game", "The Commodore's bookkeeper", wreck(Model.TAXI), "I doubt that he will"),
    ("Fare Game", "Taxi! Stop there", strand_the_passenger, "He could not get to the door"),
    ("Fare Game", "The diner, and quickly", dawdle, "He has had time to think"),
    ("Fare Game", "He's off, with my ledger", shoot_the_arrows_target, "A dead bookkeeper"),
    ("Petty Cash", "It was resting", wreck(Model.BUBBLE_CAR), "I said smite"),
    ("Petty Cash", "It was resting", step_aside, "He has reached a solicitor"),
    ("Parking Fine", "They have painted it", wreck(Model.VAN), "A fine bang"),
    ("Export Drive", "We can't open it", wreck(Model.SECURITY_VAN), "All that money"),
]


@pytest.mark.long
@pytest.mark.parametrize(("title", "moment", "botch", "rebuke"), FAILURES)
def test_a_job_is_failed(jobs, title, moment, botch, rebuke):
    story = jobs.job(title).play_job(until=moment)
    deserted(story.game)
    botch(story.play(14))
    check_failure(story, title, rebuke, 4 * A_MINUTE)


def test_the_first_phone_is_answered_from_half_a_pace_away(chapter):
    story = chapter(1).start()
    story.until(lambda: story.is_ringing("Removals"), 200)
    phone = story.prop(story.posting("Removals").phone)
    story.me.x, story.me.y = phone.x, phone.y + 0.4 * 64
    assert story.play(10).has_said("Aunt Dot here")


@pytest.mark.long
def test_the_first_job_leaves_time_to_read_and_keeps_the_police_away(jobs):
    story = jobs.job("Removals").play_job(until="There is no hurry")
    raise_wanted_level(story.game, story.player, 2)
    story.play(2 * A_MINUTE)
    assert (story.player.fate, story.player.wanted, JOB_FAILED in story.keys) == (Fate.FREE, 0, False)
    assert story.words.count("Drive through the picnic in the park.") > 2


@pytest.mark.long
def test_the_police_wait_until_the_player_drives_off_and_the_arrow_shows_the_nearest_spray_shop(jobs):
    story = jobs.job("A New Coat").play_job(until="Drive off when")
    assert story.play(A_MINUTE).player.wanted == 0
    story.play_job(until="There. Now follow")
    for shop in ("spray1", "spray2"):
        story.go(PLACES[shop].x, PLACES[shop].y + (2 if shop == "spray1" else -2)).play(24)
        arrow = story.player.messages.arrow
        assert (arrow.x // 64, arrow.y // 64, story.player.wanted) == (PLACES[shop].x, PLACES[shop].y, 1)


@pytest.mark.long
def test_a_passenger_remarks_on_a_taxi_that_stands_off_the_road(jobs):
    story = jobs.job("Fare Game").play_job(until="The diner, and quickly").play(20)
    taxi, lot = driven_car(story.game), PLACES["helipad"]
    taxi.x, taxi.y, taxi.vx, taxi.vy = lot.x * 64.0, lot.y * 64.0, 0.0, 0.0
    story.go(lot.x, lot.y).take(story.lines("MY_MODEL")[0].number)
    story.until_told("Is the meter running?", 100).until_told("I believe that cars go on the grey part", 100)
