"""The novice's habits, in small scripts on the town's field. The player starts at 100, 150, facing east."""

from itertools import groupby

from gta.autopilot.novice.hands import STEERING
from gta.autopilot.novice.novice import Novice
from gta.autopilot.novice.reading import ENGROSSED, SPARE_FRAMES
from gta.autopilot.novice.sight import REACTION_FRAMES
from gta.sim.combat.fire import light_fire
from gta.sim.combat.inventory import give_weapon
from gta.sim.geometry import NOBODY, block_of, centre_of
from gta.sim.input import Button
from gta.sim.messages import send_message
from gta.sim.objects.crates import add_power_up
from gta.sim.police.wanted import add_wanted_points
from gta.sim.snapshot import state_hash
from gta.sim.state.car import CarState
from gta.sim.state.combat import Pickup
from gta.sim.state.messages import Channel
from gta.sim.state.ped import PedState, Weapon
from tests.support.missions import PASSED, mission
from tests.support.scenes import park
from tests.support.town import SALOON

PASS = f"800 MISSION_END 0 {PASSED} 0 0 0"
NEAR, FAR = 4, 5
PLACES = f"{NEAR} (103,150,3) DUMMY 0 0; {FAR} (112,150,3) DUMMY 0 0"
TEXTS = {"7": "x" * 40}


class Scene:
    def __init__(self, commands, declared=""):
        self.m = mission(f"{PLACES}; {declared}", f"{commands}; {PASS}", 8)
        self.novice = Novice(self.m.game, 0, TEXTS)

    def play(self, frames):
        """Gives the keys of each frame."""
        held = []
        for _ in range(frames):
            held.append(self.novice.keys(self.m.game))
            self.m.play(1, held[-1])
        return held

    def passes(self, frames):
        return any(self.play(1) and self.m.world.progress.jobs_passed for _ in range(frames))

    def say(self):
        send_message(self.m.game, self.m.player, Channel.MOBILE, "7")

    def known(self, car):
        return self.novice.sight.me.world.cars[car.id]


def sent_to(place):
    return Scene(f"1 ARROW {place} 0 0 0 0; 2 LOCATE {place} 800 0 0 36")


def test_it_follows_the_arrow_to_a_place_that_it_cannot_see():
    assert sent_to(FAR).passes(300)


def test_with_no_arrow_it_knows_only_a_place_that_is_in_view():
    assert Scene(f"1 LOCATE {NEAR} 800 0 0 36").passes(120)
    assert not any(Scene(f"1 LOCATE {FAR} 800 0 0 36").play(60))


def test_it_solves_no_riddle():
    assert Scene(f"1 IS_NEAR 1 800 1 {NEAR} 1").passes(120)
    assert not any(Scene(f"1 IS_NEAR 1 800 1 {FAR} 1").play(60))


def test_it_does_not_set_out_before_it_is_told():
    scene = Scene(f"1 SURVIVE 0 0 0 60 0; 2 ARROW {FAR} 0 0 0 0; 3 LOCATE {FAR} 800 0 0 36")
    assert not any(scene.play(50))
    assert any(scene.play(30))


def test_it_reacts_six_frames_late():
    scene = Scene("1 DONOWT")
    scene.play(20)
    scene.m.player.messages.arrow.to_point(centre_of(108), centre_of(150), scene.m.me.z)
    assert [bool(held) for held in scene.play(REACTION_FRAMES + 1)] == [False] * 6 + [True]


def test_it_expects_a_car_to_keep_its_course_until_it_has_noticed_otherwise():
    scene = Scene("1 DONOWT")
    car = park(scene.m.game, SALOON, 102, 151)
    for _ in range(10):
        car.vx, car.x = 5.0, car.x + 5.0
        scene.novice.keys(scene.m.game)
    assert scene.known(car).x == car.x
    car.vx, beliefs = 0.0, []
    for _ in range(REACTION_FRAMES + 1):
        scene.novice.keys(scene.m.game)
        beliefs.append(scene.known(car).x - car.x)
    assert beliefs == [5.0, 10.0, 15.0, 20.0, 25.0, 30.0, 0.0]


def test_it_knows_a_car_out_of_view_only_by_the_arrow_and_then_remembers_where_it_was():
    scene = Scene("1 DONOWT", "2 (120,150,4) PARKED 0 256")
    car, arrow = scene.m.car(2), scene.m.player.messages.arrow
    scene.play(10)
    assert scene.known(car).state is CarState.GONE
    arrow.to_car(car.id)
    scene.play(2)
    arrow.off()
    car.x += 100.0
    scene.play(10)
    assert scene.known(car).x == car.x - 100.0


def test_it_stops_to_read_a_briefing_but_only_once():
    scene = sent_to(FAR)
    scene.play(20)
    scene.say()
    assert scene.play(90).count(0) == len(TEXTS["7"]) + SPARE_FRAMES
    scene.say()
    assert all(scene.play(30))


def test_against_a_clock_it_reads_on_the_move():
    scene = sent_to(FAR)
    scene.m.player.messages.timer = 500
    scene.play(ENGROSSED + 1)
    scene.say()
    assert all(scene.play(30))


def test_it_stops_reading_when_its_car_is_hit():
    scene = sent_to(FAR)
    car = scene.m.drive(100, 150)
    scene.say()
    assert not any(scene.play(20))
    car.damage += 10.0
    assert any(scene.play(10))


def test_it_neither_changes_nor_rewinds_the_game():
    scene, twin = sent_to(FAR), sent_to(FAR)
    for each in (scene, twin):
        each.m.drive(100, 152)
    world = scene.m.world
    for held in scene.play(60):
        twin.m.play(1, held)
    assert scene.m.game.world is world
    assert state_hash(world) == state_hash(twin.m.world)


def test_at_the_wheel_it_cannot_tap_a_key_for_one_frame():
    scene = sent_to(FAR)
    scene.m.drive(100, 156)
    presses = [len(list(frames)) for _, frames in groupby(held & STEERING for held in scene.play(90))]
    assert len(presses) > 4
    assert min(presses[1:-1]) > 1


def test_it_takes_a_gun_that_it_sees_and_not_one_that_it_has_never_seen():
    scene = Scene("1 DONOWT")
    for pickup, column in ((Pickup.PISTOL, 102), (Pickup.MACHINE_GUN, 112)):
        add_power_up(scene.m.game, pickup, 30, centre_of(column), centre_of(150), scene.m.me.z)
    scene.play(100)
    assert [crate.pickup for crate in scene.m.world.combat.power_ups] == [Pickup.MACHINE_GUN]
    assert scene.novice.sight.me.world.combat.power_ups == []


def test_it_shoots_only_at_what_is_on_the_screen():
    scene = Scene("1 ARROWCAR 2 0 0 0 0; 2 DESTROY 2 800 0 0 0", "2 (100,157,4) PARKED 0 256")
    give_weapon(scene.m.game, scene.m.player, Weapon.ROCKET_LAUNCHER, 5)
    car, camera = scene.m.car(2), scene.m.player.camera
    assert any(scene.play(1)[0] & Button.FIRE for _ in range(150))
    assert camera.sees(car.x, car.y, car.z, 0.0)


def test_it_gets_out_of_a_burning_car():
    scene = sent_to(FAR)
    car = scene.m.drive(100, 150)
    light_fire(scene.m.game, car.x, car.y, car.z, NOBODY, car.id)
    scene.play(70)
    assert (scene.m.me.state, scene.m.me.health > 0) == (PedState.ON_FOOT, True)


def test_told_to_get_away_it_stays_in_its_car():
    scene = Scene(f"1 WAIT_FOR_PLAYER {NEAR} 800 0 9 0")
    scene.m.drive(102, 150)
    assert scene.passes(400)
    assert scene.m.me.state is PedState.DRIVING


def test_it_goes_to_a_spray_shop_when_it_is_told_to_and_not_before():
    scene = Scene("1 SURVIVE 0 0 0 40 0; 2 IS_WANTED 1 2 800 0 0", "6 1 (108,150,3) SPRAY 1 0")
    scene.m.drive(100, 150)
    scene.m.player.score = 10_000
    add_wanted_points(scene.m.game, scene.m.player, scene.m.game.city.profile.wanted_points[0])
    assert not any(scene.play(30))
    assert scene.passes(200)


def test_it_walks_round_flames():
    scene = sent_to(NEAR)
    light_fire(scene.m.game, centre_of(102), centre_of(150), scene.m.me.z, NOBODY)
    assert scene.passes(150)
    assert not scene.m.me.burning


def test_it_answers_the_phone_again_after_failing():
    commands = """1 ARROW 6 0 0 0 0; 2 ANSWER 6 0 0 0 0; 3 INCCOUNT 7 800 0 2 0; 4 MESSAGE_BRIEF 0 0 0 0 2501;
        5 ARROW 4 0 0 0 0; 6 LOCATE 4 1 0 0 36"""
    scene = Scene(commands, "6 1 (100,152,4) TELEPHONE 0 0; 7 1 (0,0,0) COUNTER 0 0")
    assert scene.passes(300)
    assert scene.m.keys.count("2501") == 1


def test_it_backs_out_from_between_parked_cars():
    scene = sent_to(FAR)
    car = scene.m.drive(100, 150)
    for x, y, heading in ((101, 150, 0.0), (100, 149, 256.0), (100, 151, 256.0)):
        park(scene.m.game, SALOON, x, y, heading).anchored = True
    assert scene.passes(600)
    assert block_of(car.x) > 108
