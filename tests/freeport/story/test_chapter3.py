"""What is particular to the third chapter: each way to fail its jobs, its disguise, its hints and its secrets."""

import pytest

from gta.builder.numbers import Model, Outfit
from gta.freeport.map.places import PLACES
from gta.sim.combat.inventory import give_weapon
from gta.sim.geometry import NOBODY, block_of
from gta.sim.input import Button
from gta.sim.pedestrians.health import kill
from gta.sim.state.actions import Cause
from gta.sim.state.messages import Target
from gta.sim.state.ped import PedLook, Weapon
from tests.freeport.story.botching import be_arrested, cars_of, step_aside, wreck
from tests.freeport.story.jobs import check_failure
from tests.freeport.story.test_secrets import bring, opened, win_the_frenzies
from tests.support.players import driven_car
from tests.support.scenes import deserted

A_MINUTE = 1400


def cast_of(story):
    peds = [story.ped(line.number) for line in story.lines("FUTUREPED")]
    return [each for each in peds if each is not None and each.kept]


def dressed(story, outfit):
    return [each for each in cast_of(story) if each.remap == outfit]


def shoot(outfit, which=0):
    return lambda story: kill(story.game, dressed(story, outfit)[which], Cause.BULLET, NOBODY)


def strand(outfit):
    def stranding(story):
        ped = dressed(story, outfit)[0]
        ped.pace, ped.x = 0.0, ped.x + 200.0

    return stranding


def dent(model, damage):
    def denting(story):
        cars_of(story, model)[0].damage = damage

    return denting


def sit_still(story):
    pass


def speed(story):
    """On the spot."""
    car = driven_car(story.game)
    x, y = car.x, car.y
    for _ in range(200):
        car.x, car.y, car.vx, car.vy = x, y, 16.0 * car.fx, 16.0 * car.fy
        story.play(1, Button.UP)
    car.vx = car.vy = 0.0
    assert story.has_said("Gently, please")
    assert story.has_said("We have just overtaken")


def watch_from_the_pavement(story):
    """The player keeps up with the van, but is never where a case falls."""
    (van,) = cars_of(story, Model.SECURITY_VAN)
    for _ in range(A_MINUTE // 5):
        story.go(block_of(van.x) + 3, block_of(van.y) + 3).play(10)
        if story.has_said("Three cases"):
            return


def circle(story):
    """Fast enough for the bomb, and getting nowhere."""
    bus = driven_car(story.game)
    x, y = bus.x, bus.y
    while story.player.messages.timer:
        bus.x, bus.y, bus.vx, bus.vy = x, y, 10.0 * bus.fx, 10.0 * bus.fy
        story.play(1, Button.UP)


def miss_the_tide(story):
    step_aside(story)
    wreck(Model.SALOON)(story.play(150))


def open_fire(story):
    give_weapon(story.game, story.player, Weapon.PISTOL, 10)
    story.play(10, Button.FIRE)


def meet_a_warder(story):
    warder = next(each for each in cast_of(story) if each.look is PedLook.OFFICER)
    for _ in range(60):
        story.go(block_of(warder.x), block_of(warder.y)).play(5)
    assert story.has_said("Morning, Your Grace")
    assert story.has_said("Hold on")


# The job, the last words before it goes wrong, how it does, and what the employer says.
FAILURES = [
    ("Dearly Departed", "Coley, of Coley", wreck(Model.ESTATE), "The family had not"),
    ("Dearly Departed", "No faster than", speed, "The departed has never"),
    ("Dearly Departed", "No faster than", dent(Model.ESTATE, 35.0), "That hearse has passed"),
    ("Dearly Departed", "No faster than", shoot(Outfit.WHITE_SUIT), "I admire your enterprise"),
    ("Dearly Departed", "Crake, solicitor", strand(Outfit.WHITE_SUIT), "The chief mourner has got"),
    ("Dearly Departed", "Crake, solicitor", sit_still, "He is now late"),
    ("Cash Flow", "I have opened", wreck(Model.COUPE), "That car was the last"),
    ("Cash Flow", "I have had its doors", wreck(Model.SECURITY_VAN), "When I said"),
    ("Cash Flow", "I have had its doors", step_aside, "He has had time to tie"),
    ("Cash Flow", "I have had its doors", watch_from_the_pavement, "Three cases"),
    ("Running Time", "Darling! It's about", wreck(Model.BUS), "Gorgeous, darling"),
    ("Running Time", "Rex Halibut", shoot(Outfit.WHITE_SUIT), "He dies in the last reel"),
    ("Running Time", "Rex Halibut", strand(Outfit.WHITE_SUIT), "Rex does not"),
    ("Running Time", "Heaven! Only", sit_still, "Cut! It can't slow down"),
    ("Running Time", "Heaven! Only", circle, "That was the last of the film"),
    ("Running Time", "Now get out, and run", sit_still, "You were meant to run"),
    ("Poor Visibility", "Warning: Customs", miss_the_tide, "High water"),
    ("Day Release", "First, vestments", wreck(Model.CLASSIC), "That was the parish car"),
    ("Day Release", "Walk in, and ask", shoot(Outfit.PRISONER), "We visit the prisoners"),
    ("Day Release", "Walk in, and ask", shoot(Outfit.PRISONER, -1), "Mrs Winkle has gone"),
    ("Day Release", "Winkle? That's me", open_fire, "Bishops do not"),
    ("Day Release", "Winkle? That's me", meet_a_warder, "Unfrocked"),
    ("Strait and Narrow", "Six chests", wreck(Model.PICKUP), "Pickup: fair"),
    ("Strait and Narrow", "Six chests", wreck(Model.BOAT), "Launch: sinking"),
    ("Strait and Narrow", "North, up the river", dent(Model.BOAT, 60.0), "Tea: made"),
    ("Strait and Narrow", "Into the ice-cream van", wreck(Model.ICE_CREAM_VAN), "Van: scattered"),
    ("Making Money", "Mrs Winkle is waiting", wreck(Model.SECURITY_VAN), "Well, that is one way"),
    ("Making Money", "Mrs Winkle is waiting", wreck(Model.ESTATE), "That was Mr Coley's"),
    ("Making Money", "Mrs Winkle is waiting", shoot(Outfit.OVERALLS), "We did rather need her"),
]


@pytest.mark.long
@pytest.mark.parametrize(("title", "moment", "botch", "rebuke"), FAILURES)
def test_a_job_is_failed(jobs, title, moment, botch, rebuke):
    story = jobs.job(title).play_job(until=moment)
    deserted(story.game)
    botch(story.play(14))
    check_failure(story, title, rebuke, 4 * A_MINUTE)


@pytest.mark.long
@pytest.mark.parametrize(
    ("title", "moment", "outfit", "model", "rebuke"),
    [
        ("Day Release", "Slip the spare", Outfit.ROBES, Model.CLASSIC, "She has gone back in"),
        ("Making Money", "All done", Outfit.OVERALLS, Model.SECURITY_VAN, "She is eighty-one"),
    ],
)
def test_mrs_winkle_cannot_reach_the_car(jobs, title, moment, outfit, model, rebuke):
    story = jobs.job(title).play_job(until=moment)
    deserted(story.play(14).game)
    dressed(story, outfit)[0].pace = 0.0
    gate = PLACES["compound3"].ahead(1)
    take_the(story.go(gate.x, gate.y).play(10), model)
    check_failure(story, title, rebuke, A_MINUTE)


def take_the(story, model):
    (car,) = cars_of(story, model)
    return story.take(next(line.number for line in story.lines("FUTURECAR") if story.car(line.number) is car))


@pytest.mark.long
def test_the_tea_is_late(jobs):
    story = jobs.job("Strait and Narrow").play_job(until="Into the ice-cream van")
    deserted(story.game)
    wreck(Model.OFF_ROADER)(take_the(story, Model.ICE_CREAM_VAN).play(40))
    check_failure(story, "Strait and Narrow", "She has had coffee", 2 * A_MINUTE)


@pytest.mark.long
def test_the_disguise_comes_off_after_a_failure(jobs):
    story = jobs.job("Day Release")
    own = story.me.remap
    assert story.play_job(until="It might have been made").me.remap == Outfit.ROBES
    be_arrested(story)
    assert check_failure(story, "Day Release", "We shall remember you").me.remap == own


@pytest.mark.long
def test_a_riddle_has_no_arrow_until_its_answer_has_been_given(jobs):
    story = jobs.job("Poor Visibility").play_job(until="South-east, a short way")
    arrow = story.until_told("The statue", A_MINUTE).player.messages.arrow
    assert arrow.target is Target.NONE
    story.until(lambda: arrow.target is Target.POINT, 300)
    assert (block_of(arrow.x), block_of(arrow.y)) == (PLACES["statue"].x, PLACES["statue"].y)


@pytest.mark.long
def test_all_five_secrets_are_found(chapter):
    story = opened(chapter(3))
    lives, progress = story.player.lives, story.world.progress
    win_the_frenzies(story)
    for model, words in ((Model.BUBBLE_CAR, "One-nil"), (Model.LIMOUSINE, "That is near enough")):
        bring(story, model, None)
        story.until_told(words, 20)
    story.go(PLACES["clocktower"].x, PLACES["clocktower"].y).until_told("This clock has been slow", 10)
    assert (progress.secrets_found, story.player.lives) == (4, lives)
    open_fire(story)
    story.until_told("It has struck thirteen", 10).play(10)
    assert (progress.secrets_found, progress.secrets, story.player.lives) == (5, 5, lives + 1)
    assert story.script.faults == []
