"""Crates, and what comes out of them."""

import pytest

from gta.sim.combat.crates import add_power_up, power_up_at, prize_numbered
from gta.sim.combat.fuses import explode
from gta.sim.combat.state import Prize
from gta.sim.combat.weapons import shoot_at
from gta.sim.controls import Button
from gta.sim.deeds import Act
from gta.sim.events import Happening
from gta.sim.geometry import NOBODY
from gta.sim.law.wanted import raise_wanted_level
from gta.sim.peds.ped import Weapon
from tests.scenes import play, start


def collected(street):
    return [(Prize(deed.victim), deed.force) for deed in street.deeds if deed.act is Act.COLLECTED]


def test_a_whole_crate_gives_nothing(street):
    place = street.crate(Prize.PISTOL)
    street.play(20, Button.UP)
    assert not collected(street)
    assert power_up_at(street.game, *place)


def test_a_car_smashes_a_crate_and_takes_what_is_in_it(street):
    place = street.crate(Prize.MACHINE_GUN, 50, east=200)
    street.drive()
    heard = street.play(60, Button.UP)
    assert Happening.OBJECT_BROKEN in heard
    assert Happening.TOOK_WEAPON in heard
    assert street.kit.ammo[Weapon.MACHINE_GUN.value] == 50
    assert not power_up_at(street.game, *place)


def test_bullets_and_blasts_open_crates(street):
    street.take(Prize.PISTOL)
    street.crate(Prize.ARMOUR, east=100)
    explode(street.game, *street.crate(Prize.JAIL_CARD, east=260), NOBODY)
    street.tap(Button.FIRE)
    street.play(70, Button.UP)
    assert street.kit.armour == 3
    assert street.kit.jail_card


def test_ammunition_adds_up_to_99_and_more_is_left_lying(street):
    for _ in range(3):
        street.take(Prize.PISTOL, 60)
    assert street.kit.ammo[Weapon.PISTOL.value] == 99
    assert len(collected(street)) == 2


def test_armour_stops_three_bullets(street):
    street.take(Prize.ARMOUR)
    gunman, healths = street.bystander(-60), []
    for _ in range(4):
        shoot_at(street.game, gunman, street.player.x, street.player.y, Weapon.PISTOL)
        street.play(15)
        healths.append(street.player.health)
    assert healths == [100, 100, 100, 0]


@pytest.mark.parametrize("prize", [Prize.ARMOUR, Prize.JAIL_CARD])
def test_what_the_player_has_already_is_left_lying(street, prize):
    street.take(prize)
    street.take(prize)
    assert collected(street) == [(prize, 0)]


def test_speed_makes_the_player_run_half_as_fast_again_for_375_frames(street):
    street.crate(Prize.SPEED)
    street.tap(Button.FIRE)
    speeds = []
    for _ in range(400):
        street.play(1, Button.UP)
        speeds.append(street.player.speed)
    assert speeds.count(6) == 375
    assert speeds[-1] == 4


@pytest.mark.parametrize("prize", [Prize.LIFE, Prize.LIFE_WITH_VOICE])
def test_a_heart_is_an_extra_life(street, prize):
    street.take(prize)
    assert street.game.world.player.lives == 5


def test_a_multiplier_doubles_the_next_award(street):
    street.take(Prize.MULTIPLIER)
    street.take(Prize.PISTOL)
    street.bystander(60)
    street.play(8, Button.FIRE)
    assert street.score == 400


def test_a_bribe_clears_the_wanted_level(street):
    raise_wanted_level(street.game, 3)
    street.take(Prize.ARMOUR)
    assert street.game.world.player.wanted == 3
    street.take(Prize.BRIBE)
    assert street.game.world.player.wanted == 0


def test_a_help_sign_needs_no_smashing(street):
    street.crate(Prize.HELP, 7)
    street.play(8, Button.UP)
    assert collected(street) == [(Prize.HELP, 7)]


def test_a_frenzy_weapon_is_free_to_fire_until_its_time_is_up(street):
    street.take(Prize.PISTOL)
    street.crate(Prize.MACHINE_GUN, 500)
    street.tap(Button.FIRE)
    street.play(6, Button.UP)
    street.tap(Button.NEXT_WEAPON)
    assert street.play(380, Button.FIRE).count(Happening.MACHINE_GUN_FIRED) == 190
    street.play(20)
    assert street.player.weapon is Weapon.PISTOL
    assert street.kit.ammo == [0, 19, 0, 0, 0]


def test_an_unknown_prize_is_an_empty_crate(street):
    place = street.crate(prize_numbered(7))
    street.tap(Button.FIRE)
    street.play(8, Button.UP)
    assert not collected(street)
    assert not power_up_at(street.game, *place)


def test_a_power_up_that_comes_back_leaves_nothing_behind(street):
    street.take(Prize.MULTIPLIER)
    things = sum(thing.present for thing in street.game.world.things)
    for _ in range(5):
        street.crate(Prize.MULTIPLIER)
        street.take(Prize.MULTIPLIER)
    assert sum(thing.present for thing in street.game.world.things) == things


def test_a_style_without_power_ups_plays_on():
    game = start()
    player = game.player_ped()
    add_power_up(game, Prize.PISTOL, 0, player.x, player.y, player.z)
    play(game, 5, Button.FIRE)
    assert not game.world.combat.power_ups


def test_a_creeping_car_opens_a_crate_and_does_not_push_it_away(street):
    street.crate(Prize.ARMOUR, east=48)
    street.drive()
    street.play(2, Button.UP)
    street.play(40)
    assert street.kit.armour == 3
