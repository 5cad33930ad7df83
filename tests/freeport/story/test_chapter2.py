"""What is particular to the second chapter's jobs."""

import pytest

from gta.builder.numbers import Model
from gta.freeport.map.places import PLACES
from gta.freeport.story.chapter2.gale_warning import CRATES
from gta.sim.checkpoints import fork
from gta.sim.combat.inventory import give_weapon
from gta.sim.geometry import NOBODY, NORTH, block_of, centre_of
from gta.sim.input import Button
from gta.sim.pedestrians.health import kill
from gta.sim.random import seeded
from gta.sim.state.actions import Cause
from gta.sim.state.ped import Weapon
from gta.sim.state.player import Fate
from gta.sim.state.railway import TrainState
from gta.sim.state.script import PedTask
from gta.sim.vehicles.damage import wreck_car
from tests.freeport.story.botching import be_arrested, cars_of, step_aside, wreck
from tests.freeport.story.jobs import JOB_DONE, JOB_FAILED, Story, check_failure, titles
from tests.support.players import driven_car
from tests.support.scenes import deserted

pytestmark = pytest.mark.long

A_MINUTE = 1400
UPRIGHT = "Do try to stay upright"


def put(story, car, x, y):
    car.x, car.y, car.vx, car.vy = centre_of(x), centre_of(y), 0.0, 0.0
    story.game.place_car(car)


def wrecked_trains(story):
    return [train.state for train in story.world.railway.trains].count(TrainState.WRECKED)


def do_nothing(story):
    pass


def waste_the_toys(story):
    for _ in range(3):
        story.until(lambda: story.player.rc_car != NOBODY and not driven_car(story.game).burnt_out, 150)
        story.play(25, Button.UP).play(2, Button.FIRE).play(2)


def hold_up_the_witness(story):
    story.until(lambda: story.world.orders.trips, 100).play(2).world.orders.trips.clear()


def shoot_the_witness(story):
    (witness,) = [story.world.peds[each.ped] for each in story.script.actors if each.part is PedTask.FOLLOW]
    kill(story.game, witness, Cause.BULLET, story.me.id)


def sink_the_boat(story):
    boat = driven_car(story.game)
    step_aside(story)
    wreck_car(boat, NOBODY)


def drift_after_the_first_crate(story):
    put(story, driven_car(story.game), *CRATES[0])


def hide_at_the_lighthouse(story):
    story.go(PLACES["hideout4"].x, PLACES["hideout4"].y).until(lambda: story.player.wanted, 300)
    story.player.record.points = story.player.wanted = 0


def set_off_and_stop(story):
    story.play(14, Button.UP)


# The job, the last words before it goes wrong, how it does, and what the employer says.
FAILURES = [
    ("Screen Test", "Scene one", wreck(Model.COUPE), "That car was my leading man"),
    ("Small Arms", "The judge is", wreck(Model.ICE_CREAM_VAN), "So much for the surprise"),
    ("Small Arms", "You have three", waste_the_toys, "Three toys"),
    ("Small Arms", "You have three", be_arrested, UPRIGHT),
    ("Due Process", "Are you my escort", hold_up_the_witness, "The court has been kept waiting"),
    ("Due Process", "Objections are being raised", step_aside, "The witness has been withdrawn"),
    ("Due Process", "I can't go in alone", shoot_the_witness, "The witness has been withdrawn"),
    ("Gale Warning", "Crates, eleven", sink_the_boat, "Boat, sinking"),
    ("Gale Warning", "Crates, eleven", drift_after_the_first_crate, "Gale, now"),
    ("Gale Warning", "Customs, moderate", do_nothing, "Customs, aboard"),
    ("Gale Warning", "Crates, moving", wreck(Model.VAN), "Van, scattered"),
    ("Season Ticket", "Up the stairs", wreck(Model.ESTATE), "You have certainly been noticed"),
    ("Season Ticket", "Oh. It seems to be running early", be_arrested, UPRIGHT),
    ("Season Ticket", "How dreadful", set_off_and_stop, "Nobody remembers"),
    ("Pest Control", "He is lunching", wreck(Model.CLASSIC), "Now he will take the bus"),
    ("Pest Control", "He is making for", step_aside, "It will be in all the papers"),
    ("Closing Down", "All that he owns", wreck(Model.SECURITY_VAN), "That was meant for the vault"),
    ("Closing Down", "Every policeman", hide_at_the_lighthouse, "The pilot has gone"),
]


@pytest.mark.parametrize(("title", "moment", "botch", "rebuke"), FAILURES)
def test_a_job_is_failed(jobs, title, moment, botch, rebuke):
    story = jobs.job(title).play_job(until=moment)
    deserted(story.game)
    botch(story.play(14))
    check_failure(story, title, rebuke, 2 * A_MINUTE)


def test_the_chapter_opens_with_a_job_that_waits_for_the_player(chapter):
    story = chapter(2).start().play(200)
    assert [title for title in titles(2) if story.is_ringing(title)] == ["Screen Test"]
    story.answer("Screen Test").play(A_MINUTE)
    assert (story.player.wanted, story.player.fate, story.keys.count(JOB_FAILED)) == (0, Fate.FREE, 0)


def test_whoever_drives_round_the_jump_gets_another_take(jobs):
    story = jobs.job("Screen Test").play_job(until="East, up the ramp")
    put(story, driven_car(story.play(14).game), PLACES["landing4"].x + 2, PLACES["landing4"].y)
    story.until_told("Cut! Through the air", 100).play_job()
    assert (story.keys.count(JOB_DONE), story.keys.count(JOB_FAILED)) == (1, 0)


def test_the_camera_cuts_to_the_van_and_the_toys_give_it_a_head_start(jobs):
    story = jobs.job("Small Arms")
    keys = iter(story.rehearse())
    while not story.has_said("In at the gate") or story.player.rc_car != NOBODY:
        before = story.player.camera
        story.play(1, next(keys))
    van, camera = driven_car(story.game), story.player.camera
    assert camera is not before
    assert max(abs(camera.x - van.x), abs(camera.y - van.y)) < 16.0
    assert story.until_told("Oh dear", 20).play(230).script.drones == []
    story.until(lambda: story.script.drones, 200)


def test_the_crates_are_fished_out_in_any_order(jobs):
    story = jobs.job("Gale Warning").play_job(until="Crates, eleven").play(120)
    for x, y in reversed(CRATES):
        put(story, driven_car(story.game), x, y)
        story.play(12)
    story.until_told("Customs, moderate", 60)


def test_the_shelter_that_the_arrow_shows_is_safe_from_the_train(jobs):
    """On foot beside the car, which is worse than in it."""
    story = jobs.job("Season Ticket").play_job(until="Oh. It seems to be running early").play(14)
    (shelter,) = cars_of(story, Model.ESTATE)
    assert story.player.messages.arrow.subject == shelter.id
    for seed in range(60):
        trial = Story(fork(story.game.city, story.world), story.texts)
        trial.world.rng = seeded(seed, 0)
        trial.play(90).go(block_of(shelter.x) + 1, block_of(shelter.y))
        trial.until(lambda trial=trial: wrecked_trains(trial), 200).play(250)
        assert (seed, trial.me.burning, trial.player.fate, trial.keys.count(JOB_FAILED)) == (
            seed,
            False,
            Fate.FREE,
            0,
        )


def test_staying_on_the_train_is_fatal_and_the_next_go_needs_only_the_alibi(jobs):
    story = jobs.job("Season Ticket").play_job(until="It is under the seat")
    check_failure(story, "Season Ticket", UPRIGHT, 2 * A_MINUTE)
    story.answer("Season Ticket").until_told("The train is seen to", 50).play_job()
    assert (wrecked_trains(story), story.keys.count(JOB_DONE)) == (1, 1)


def test_mr_sprat_is_frightened_into_his_mined_car(jobs):
    """The autopilot takes the short way, and shoots him."""
    story = jobs.job("Pest Control").play_job(until="He is lunching").play(30)
    deserted(story.game)
    (car,) = cars_of(story, Model.CLASSIC)
    story.go(block_of(car.x) - 1, block_of(car.y)).until_told("It's stuck on", 60)
    sprat, score = story.play(14).world.peds[story.player.messages.arrow.subject], story.player.score
    give_weapon(story.game, story.player, Weapon.PISTOL, 5)
    story.go(block_of(sprat.x) + 2, block_of(sprat.y), NORTH).play(10)
    story.play(2, Button.FIRE).until_told("You'll never catch me", 20).until(lambda: sprat.car != NOBODY, 300)
    parked = car.x, car.y
    story.until_told("His minders seem upset", 200)
    assert (car.x, car.y) != parked
    assert story.player.score >= score + 10_000 * story.player.multiplier
    assert (story.keys.count(JOB_FAILED), story.script.faults) == (0, [])
