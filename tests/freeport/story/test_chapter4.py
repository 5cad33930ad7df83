"""Last Orders: each way to fail a job, both sides of the choice, and the secrets."""

import pytest

from gta.autopilot.jobs.following import Follow
from gta.autopilot.jobs.playing import Playthrough
from gta.builder.numbers import Model, Outfit
from gta.freeport.map.places import PLACES
from gta.sim.checkpoints import fork
from gta.sim.geometry import BLOCK, NOBODY, block_of
from gta.sim.input import Button
from gta.sim.pedestrians.health import kill
from gta.sim.state.actions import Cause
from gta.sim.state.ped import Team, Weapon
from gta.sim.state.score import Result
from gta.sim.vehicles.damage import damage_car, wreck_car
from tests.freeport.story.botching import cars_of, step_aside, wreck
from tests.freeport.story.jobs import JOB_DONE, JOB_FAILED, check_failure
from tests.freeport.story.test_secrets import bring, opened, win_the_frenzies

pytestmark = pytest.mark.long

HEARING, RACE, FILM, GRAVE = "Hard of Hearing", "The Quick and the Dead", "Close-Up", "No Flowers"
CHOICE, PAPERS, TANK, FINALE = "Flight Risk", "Paper Trail", "Heavy Weather", "Flotation"


def people(story):
    """Those that the job has made, and are alive."""
    made = [story.ped(line.number) for line in story.lines("FUTUREPED")]
    return [each for each in made if each is not None and each.health and each.kept]


def person(story, outfit):
    return next(each for each in people(story) if each.remap == outfit)


def denting(model):
    return lambda story: damage_car(cars_of(story, model)[0], 10.0)


def killing(outfit):
    return lambda story: kill(story.game, person(story, outfit), Cause.BULLET, NOBODY)


def tread_on_his_heels(story):
    crake = person(story, Outfit.WHITE_SUIT)
    for _ in range(12):
        story.go(block_of(crake.x), block_of(crake.y)).play(10)
    assert story.has_said("Major, is somebody breathing")


def drive_in_the_park(story):
    story.drive(PLACES["park"].x, PLACES["park"].y, Model.SALOON)


def hold_up_crake(story):
    person(story, Outfit.WHITE_SUIT).pace = 0.0
    story.world.orders.walks.clear()


def strand_the_rival(story):
    wreck_car(cars_of(story, Model.ESTATE)[1], NOBODY)
    step_aside(story)


def let_them_dig(story):
    story.until(lambda: any(each.remap == Outfit.OVERALLS for each in people(story)), 200)
    step_aside(story)


def after(frames, deed):
    """The player leaves meanwhile, so as not to stand at the phone when it rings again."""

    def later(story):
        step_aside(story.play(frames))
        deed(story)

    return later


def wait(story):
    pass


# The job, the briefing after which the deed is done, the deed, and the reason that is given.
FAILURES = [
    (HEARING, "The Commodore's lawyer", after(30, killing(Outfit.WHITE_SUIT)), "He is much harder to overhear"),
    (HEARING, "My client is dead", tread_on_his_heels, "He has given you his card"),
    (HEARING, "My client is dead", step_aside, "I could have heard that much"),
    (HEARING, "My client is dead", drive_in_the_park, "People do notice"),
    (HEARING, "My client is dead", hold_up_crake, "Something was in their way"),
    (HEARING, "Where are my glasses", step_aside, "The corporal found no case"),
    (
        RACE,
        "Bream and Daughters",
        after(10, wreck(Model.ESTATE)),
        "Cremation",
    ),
    (RACE, "He was only accruing", step_aside, "Mr Bream has his tape measure"),
    (RACE, "He was only accruing", strand_the_rival, "By now he will have got better"),
    (RACE, "How awkward", step_aside, "The plot has gone"),
    (FILM, "Darling! I have one shot", after(20, denting(Model.TANKER)), "Gorgeous, darling"),
    (FILM, "His chauffeur", denting(Model.LIMOUSINE), "It has to look expensive"),
    (FILM, "Now, you", wreck(Model.CONVERTIBLE), "That car was my mother's"),
    (GRAVE, "The first mourners", let_them_dig, "The savings have been exhumed"),
    (GRAVE, "They have given up on spades", after(120, wait), "The savings have been exhumed"),
    (GRAVE, "Hold your fire", after(120, killing(Outfit.PURPLE_GANG)), "Mrs Pollock had paid"),
    (CHOICE, "He has a helicopter", wait, "He has flown"),
    (PAPERS, "The suspects have scattered", step_aside, "A paper has been delivered"),
    (PAPERS, "One has been taken down", step_aside, "A paper has been delivered"),
    (TANK, "I should like to borrow", after(20, wreck(Model.TANK)), "I did not think that they could"),
    (FINALE, "He has slipped out", after(20, wreck(Model.BOAT)), "That was a burial at sea"),
    (FINALE, "That launch has his hat", step_aside, "Out to sea again"),
    (FINALE, "He sails on the tide", step_aside, "Time and tide"),
    (FINALE, "Now get out", wait, "Do try to stay upright"),
]


@pytest.mark.parametrize(
    ("title", "cue", "deed", "reason"), FAILURES, ids=[f"{each[1]}: {each[3]}" for each in FAILURES]
)
def test_a_job_is_lost_and_rings_again(jobs, title, cue, deed, reason):
    story = jobs.job(title).play_job(until=cue)
    deed(story)
    check_failure(story, title, reason, frames=6500)


def test_a_stroll_that_has_been_overheard_is_not_walked_again(jobs):
    story = jobs.job(HEARING).play_job(until="Where are my glasses")
    step_aside(story)
    check_failure(story, HEARING, "The corporal found no case", frames=1000).answer(HEARING).play_job()
    assert story.has_said("We heard all that")
    assert (sum(words.startswith("My client is dead") for words in story.words), story.keys.count(JOB_DONE)) == (
        1,
        1,
    )


def test_couriers_may_be_stopped_in_any_order(jobs):
    story = jobs.job(PAPERS).play_job(until="The suspects have scattered").play(120)
    for model in (Model.VAN, Model.BUBBLE_CAR):
        damage_car(cars_of(story, model)[0], 10.0)
    killing(Outfit.DARK_SUIT)(story.play(10))
    story.until(lambda: JOB_DONE in story.keys, 200)
    assert not story.has_said("A red van remains")


def choose(story, for_crake):
    """The autopilot follows the yellow arrow, so for Crake that is put where the red one is."""
    story.answer(CHOICE).play_job(until="Who was that").play(10)
    messages = story.player.messages
    if for_crake:
        messages.arrow.to_point(messages.red_arrow.x, messages.red_arrow.y, messages.red_arrow.z)
    score, lives, multiplier = story.player.score, story.player.lives, story.player.multiplier
    story.play_job()
    return (story.player.score - score) // multiplier, story.player.lives - lives


@pytest.mark.parametrize("for_crake", [False, True], ids=["loyal", "sold out"])
def test_the_choice_is_played_to_the_last_words(jobs, for_crake):
    story, nephews, hostile = jobs.before(CHOICE), 0, 0
    pay, lives = choose(story, for_crake)
    assert (pay > 150_000, lives) == (for_crake, int(not for_crake))

    playthrough = Playthrough(fork(story.game.city, story.world))
    playthrough.play([Follow(story.game.city.program)])
    for held in playthrough.held:
        if story.play(1, held).world.frame % 50 == 0:
            cast = people(story)
            nephews += any(each.team is Team.PLAYER for each in cast)
            hostile += any(each.weapon is Weapon.ROCKET_LAUNCHER and each.y > 60 * BLOCK for each in cast)
    assert (story.world.result, story.world.progress.jobs_passed) == (Result.COMPLETED, 8)
    assert (story.keys.count(JOB_FAILED), story.script.faults) == (0, [])
    assert (nephews > 0, hostile > 0) == (not for_crake, for_crake)
    loyal = ("All three!", "No ledgers being had", "I should like to borrow", "A fortune, he offered you")
    sold_out = ("So sensible", "The ledgers have been copied", "A small amendment", "I sold my own aunt")
    assert [story.has_said(each) for each in loyal + sold_out] == [not for_crake] * 4 + [for_crake] * 4


def test_every_secret_is_found_and_the_last_gives_a_life(chapter):
    story = opened(chapter(4))
    lives = story.player.lives
    win_the_frenzies(story)
    bring(story, Model.AMBULANCE, None)
    story.until_told("Mr Coley thanks you", 20)
    bring(story, Model.ICE_CREAM_VAN, None)
    assert not story.play(20).has_said("Forty men")
    story.until_told("Forty men", 20, Button.SPECIAL)
    story.go(PLACES["hideout18"].x, PLACES["hideout18"].y).until_told("A small raft", 20).play(10)
    assert (story.world.progress.secrets_found, story.player.lives, story.script.faults) == (5, lives + 1, [])
