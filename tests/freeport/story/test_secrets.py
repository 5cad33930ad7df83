"""Every secret can be found, once, and the last gives a life."""

import pytest

from gta.builder.numbers import Model
from gta.freeport.map.places import PLACES
from gta.sim.geometry import BLOCK, NOBODY, block_of, centre_of, length
from gta.sim.input import Button
from gta.sim.navigation.driving import drive_order_of
from gta.sim.objects.crates import power_up_at
from gta.sim.scoring.points import add_cash
from gta.sim.state.combat import FRENZY
from gta.sim.state.map_edits import DoorState
from gta.sim.state.messages import Target
from gta.sim.vehicles.damage import wreck_car
from tests.support.players import the_player
from tests.support.scenes import deserted


def opened(chapter):
    story = chapter.start()
    deserted(story.game)
    return story.play(80)


def frenzies(story):
    return [line for line in story.lines("POWERUP") if line.value("amount") > FRENZY]


def begin_frenzy(story, crate):
    """Punches the crate open, from beside it."""
    story.go(block_of(crate.x), block_of(crate.y))
    story.me.x -= 22.0
    story.play(12, Button.FIRE).until(lambda: story.world.players[0].inventory.frenzy_frames, 30, Button.UP).play(
        10
    )
    assert story.world.players[0].messages.frenzy_timer > 0


def win_the_frenzies(story):
    for crate in frenzies(story):
        begin_frenzy(story, crate)
        add_cash(the_player(story.game), 20_000)
        story.play(15)
        assert (story.world.players[0].inventory.frenzy_frames, story.world.players[0].messages.frenzy_timer) == (
            0,
            0,
        )
    assert story.keys.count("2502") == 2


def line_of(story, model):
    (line,) = [each for each in story.game.city.program.lines if each.flag and is_a(story, each, model)]
    return line


def is_a(story, line, model):
    car = story.car(line.number)
    return car is not None and story.game.info(car).model == model and line.kind not in ("ESCORTED", "ESCORT")


def bring(story, model, place):
    """The player takes the script's car of a model, is shown the way, and is put at `place` in it."""
    number = line_of(story, model).number
    car = story.car(number)
    story.go(block_of(car.x), block_of(car.y)).take(number).play(8)
    arrow = story.world.players[0].messages.red_arrow
    assert arrow.target is Target.POINT
    x, y = (centre_of(place.x), centre_of(place.y)) if place else (arrow.x, arrow.y)
    assert length(arrow.x - x, arrow.y - y) < 4 * BLOCK
    story.go(block_of(x), block_of(y)).take(number)
    car.x, car.y, car.engine_on = x, y, True
    car.face(float(place.heading if place else 0))
    story.game.car_grid.place(car.id, x, y)
    return car


def drive_in(story, model, name, words):
    bring(story, model, PLACES[name].ahead(3).turned())
    story.creep(lambda: story.has_said(words), 400)
    assert story.world.players[0].messages.red_arrow.target is Target.NONE


def approach(story, kind):
    """The car that a trigger sets moving."""
    car = story.car(story.lines(kind)[0].value("car"))
    assert drive_order_of(story.game, car) is None
    story.go(block_of(car.x) + 2, block_of(car.y)).play(10)
    assert drive_order_of(story.game, car) is not None
    return car


def first_chapter(story):
    drive_in(story, Model.ICE_CREAM_VAN, "garage3", "Mr Sprinkles is home")
    drive_in(story, Model.LIMOUSINE, "compound2", "You have eaten")
    mayor = approach(story, "MOVING_TRIG_HIRED")
    story.until_told("That is the mayor's limousine", 10).go(PLACES["park"].x, PLACES["park"].y)
    wreck_car(mayor, story.me.id)
    story.until_told("There will be a by-election", 10)


def second_chapter(story):
    drive_in(story, Model.BUBBLE_CAR, "garage4", "So this is where")
    tanker = bring(story, Model.TANKER, None)
    story.play(2).go(PLACES["park"].x, PLACES["park"].y)
    wreck_car(tanker, NOBODY)
    story.until_told("A tragic accident", 10)
    story.world.players[0].inventory.armour = 3
    approach(story, "MOVING_TRIG")
    story.take(line_of(story, Model.TANK).number).until_told("It was declared", 10)


@pytest.mark.parametrize(("number", "find_the_rest"), [(1, first_chapter), (2, second_chapter)])
def test_all_five_are_found(chapter, number, find_the_rest):
    story = opened(chapter(number))
    lives, progress = story.player.lives, story.world.progress
    win_the_frenzies(story)
    assert (progress.secrets_found, story.player.lives) == (2, lives)
    find_the_rest(story)
    story.play(10)
    assert (progress.secrets_found, progress.secrets, story.player.lives) == (5, 5, lives + 1)
    assert story.script.faults == []


@pytest.mark.parametrize("number", [1, 2])
def test_a_lost_frenzy_comes_back_once_the_player_has_left(chapter, number):
    story = opened(chapter(number))
    crate = frenzies(story)[0]
    begin_frenzy(story, crate)
    story.until_told("TOO SLOW!", 760).play(10)
    assert (story.world.progress.secrets_found, story.world.players[0].inventory.frenzy_frames) == (0, 0)
    assert power_up_at(story.game, crate.x, crate.y, crate.z) is None
    begin_frenzy(story.go(PLACES["park"].x, PLACES["park"].y).play(5), crate)


@pytest.mark.parametrize(
    ("number", "yard", "kind", "model"),
    [(1, "compound2", "MODEL_BARRIER", Model.LIMOUSINE), (2, "compound1", "BASIC_BARRIER", Model.SALOON)],
)
def test_a_barrier_shuts_nobody_in(chapter, number, yard, kind, model):
    story = chapter(number).start().play(80)
    barrier, outside, inside = (
        story.door(story.lines(kind)[0].number),
        PLACES[yard].ahead(1),
        PLACES[yard].ahead(-5, 1),
    )
    assert barrier.state is DoorState.SHUT
    story.drive(outside.x, outside.y, model, outside.heading)
    assert story.play(2).door(story.lines(kind)[0].number).state is DoorState.OPENING
    story.go(inside.x, inside.y).play(350)
    assert (barrier.state, barrier.locked) == (DoorState.OPEN, True)
