from gta.sim.input import Button
from gta.sim.navigation.driving import drive_order_of
from gta.sim.state.messages import Channel
from tests.support.missions import FAILED, PASSED, SUBJECTS, keywords

PHONES = "2 1 (104,150,4) TELEPHONE; 3 1 (110,150,4) TELEPHONE; 4 1 (101,152,4) TELEPHONE"


@keywords("IS_NEAR")
def test_distance_is_as_the_crow_flies(play):
    assert [play(SUBJECTS, f"10 $ 2 900 901 3 {blocks}").outcome for blocks in (2, 3)] == [(FAILED, 0), (PASSED, 0)]


@keywords("IS_MOVING")
def test_the_speed_of_a_person_is_that_of_their_car(play):
    m = play("", "10 $ 1 900 10 5", 3)
    assert m.play(30, Button.UP).at == 10
    car = m.drive(100, 150)
    m.until(lambda: m.at == PASSED, 60, Button.UP)
    assert 5 < car.speed() < 7


@keywords("SPEED_ABOVE", "SPEED_BELOW")
def test_a_speed_counts_only_if_it_is_kept_up(play):
    m = play(SUBJECTS, "10 SURVIVE; 20 $ 2 900 0 3 10").take(2)
    beyond, within = (6.0, 0.0) if play.word == "SPEED_ABOVE" else (0.0, 6.0)

    def keep_to(speed, frames):
        for _ in range(frames):
            m.car(2).vx = speed
            m.play(1, Button.UP)
        return m.at

    assert [keep_to(beyond, 8), keep_to(within, 2), keep_to(beyond, 8), keep_to(beyond, 4)] == [20, 20, 20, PASSED]


@keywords("IS_DAMAGED")
def test_damage_is_in_percent(play):
    m = play(SUBJECTS, "10 $ 2 900 10 40")
    m.car(2).damage = 39.0
    assert m.play().at == 10
    m.car(2).damage = 40.0
    assert m.play().at == PASSED


@keywords("IS_WANTED")
def test_the_wanted_level(play):
    m = play("", "10 $ 2 900 10")
    m.player.wanted = 1
    assert m.play().at == 10
    m.player.wanted = 2
    assert m.play().at == PASSED


@keywords("CHANCE")
def test_chance_passes_its_share_of_the_time(play):
    assert [play("", f"10 $ {percent} 10 10 0 1", 200).player.score for percent in (0, 100)] == [0, 200]
    assert 30 < play("", "10 $ 25 10 10 0 1", 200).player.score < 70


@keywords("SET_COUNTER")
def test_setting_a_counter(play):
    assert play("2 (9,9,4) COUNTER 3", "10 $ 2 0 0 7; 11 COMPARE 2 900 901 7", 2).at == PASSED


@keywords("CAR_SPEED")
def test_the_speed_of_a_car_with_orders(play):
    m = play(f"{SUBJECTS}; 4 (140,150,3) DUMMY", "9 $ 2 0 0 9; 10 GARAGE_SEND 2 0 0 4; 11 $ 2 900 0 4", 3)
    assert drive_order_of(m.game, m.car(2)) is not None
    assert 3 < max(m.play().car(2).speed() for _ in range(80)) < 5.5


@keywords("REMIND")
def test_only_the_last_reminder_is_repeated(play):
    m = play("", "10 KICKSTART 20; 11 SURVIVE 0 0 0 60; 12 KICKSTART 21 900; 20 $ 0 0 0 1 7; 21 $ 0 0 0 2 8", 170)
    assert (m.keys, {message.channel for message in m.told}) == (["7", "7", "8", "8"], {Channel.PAGER})


@keywords("ARROW_NEAREST")
def test_the_arrow_keeps_to_the_nearest_ringing_phone_until_another_is_much_nearer(play):
    m = play(PHONES, "10 KICKSTART 20; 11 KICKSTART 21; 12 $ 4; 20 ANSWER 2 900; 21 ANSWER 3 900", 60)
    shown = [m.go(x, 154).play(10).player.messages.arrow.x for x in (100, 108, 114)]
    assert shown == [m.prop(2).x, m.prop(2).x, m.prop(3).x]


@keywords("ARROW_NEAREST")
def test_the_arrow_shows_the_nearest_shop(play):
    m = play("2 (140,150,3) SPRAY; 3 (110,150,3) SPRAY; 4 (105,150,3) BOMBSHOP", "10 $ 2")
    assert m.player.messages.arrow.x == m.line(3).x
