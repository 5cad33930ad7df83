"""Shoots and punches people, and wrecks cars."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.jobs.chasing import gap_to, head_off, run_down
from gta.autopilot.jobs.mover import Mover
from gta.autopilot.jobs.shelling import own_tank, shell
from gta.autopilot.jobs.shooting import best_gun, bullets, draw, has_a_clear_shot, rounds, shoot_car, shoot_person
from gta.autopilot.jobs.steps import NO_LABEL, Step
from gta.autopilot.jobs.supplies import Arm, fetch, nearest_crate
from gta.autopilot.roam import tap
from gta.sim.combat.weapons import ARM, FIST
from gta.sim.geometry import BLOCK, NOBODY
from gta.sim.input import Button
from gta.sim.pedestrians.movement import SAME_LEVEL
from gta.sim.script.lookup import living_ped_of, seat_of
from gta.sim.state.car import Bomb, Car
from gta.sim.state.combat import Pickup
from gta.sim.state.ped import RUNNING, Ped, PedLook, PedState, Team, Weapon
from gta.sim.state.script import Actor, PedTask

KEEPING_BACK: Final = 450.0
GUN_RANGE: Final = 295.0
ROCKET_RANGE: Final = 480.0
RUNAWAYS_RANGE: Final = 260.0
KILLING_SPEED: Final = 13.0
STUNNING_SPEED: Final = 6.0
# Against a clock, an attempt that is this bold runs people over instead of getting out to shoot.
RECKLESS: Final = 0.8
# Clear of a car's blast, and of the next car's.
SAFE_DISTANCE: Final = 2.0 * BLOCK


def kill(me: Avatar, mover: Mover, victim: Ped, reach: float = GUN_RANGE) -> int:
    seat = seat_of(me.game, victim)
    if seat is not None:
        return wreck(me, mover, seat)
    tank = own_tank(me)
    if tank is not None:
        return shell(me, mover, tank, victim.x, victim.y, victim.z)
    stays_in = me.player.enter_frozen or (mover.hurried and mover.boldness > RECKLESS)
    if (stays_in and me.car is not None) or _outruns(me, mover, victim, RUNAWAYS_RANGE):
        return run_down(me, mover, victim, KILLING_SPEED)
    if not bullets(me):
        return Arm().keys(me, mover)
    keys = 0
    if me.ped.state is PedState.ON_FOOT:
        keys = draw(me, best_gun(me))
        if not keys and _can_hit(me, victim, reach * mover.boldness):
            return shoot_person(me, victim)
    return keys | mover.go(me, victim.x, victim.y, victim.z, short=KEEPING_BACK)


def _outruns(me: Avatar, mover: Mover, victim: Ped, reach: float) -> bool:
    """Whether someone who flees as fast as the player runs is too far off to catch. Not every attempt thinks so."""
    fleeing = any(actor.ped == victim.id and actor.part is PedTask.ESCAPE for actor in me.world.script.actors)
    if not fleeing or mover.on_foot or victim.pace < RUNNING or mover.boldness < 0.7:
        return False
    return me.ped.car != NOBODY or gap_to(me, victim.x, victim.y) > reach


def _can_hit(me: Avatar, victim: Ped, reach: float) -> bool:
    return gap_to(me, victim.x, victim.y) < reach and has_a_clear_shot(me, victim.x, victim.y, victim.z)


def wreck(me: Avatar, mover: Mover, car: Car) -> int:
    """Wrecks a car: by its own bomb if the player is in it, and otherwise by shooting."""
    ped, gap = me.ped, gap_to(me, car.x, car.y)
    if me.car is car:
        if abs(car.speed()) > 1.0:
            return mover.wait(me)
        by_remote_control = me.player.rc_car == car.id
        return tap(me, Button.FIRE) if car.bomb is Bomb.TIMED or by_remote_control else mover.get_out(me)
    tank = own_tank(me)
    if tank is not None:
        return shell(me, mover, tank, car.x, car.y, car.z, car)
    rockets = rounds(me, Weapon.ROCKET_LAUNCHER) > 0
    if not rockets and not bullets(me):
        return Arm().keys(me, mover)
    gift = nearest_crate(me, [Pickup.ROCKET_LAUNCHER], SAFE_DISTANCE)
    if gift is not None and not rockets and ped.state is PedState.ON_FOOT:
        return fetch(me, mover, gift)
    if ped.state is not PedState.ON_FOOT:
        return head_off(me, mover, car)
    if gap < SAFE_DISTANCE and (rockets or car.damage > 50.0):
        return mover.retreat(me, car.x, car.y)
    keys = draw(me, Weapon.ROCKET_LAUNCHER if rockets else best_gun(me))
    reach = (ROCKET_RANGE if rockets else GUN_RANGE) * max(mover.boldness, 0.8)
    if not keys and gap < reach and has_a_clear_shot(me, car.x, car.y, car.z, car.id):
        mover.waiting = True
        return shoot_car(me, car)
    return keys | head_off(me, mover, car)


def punch(me: Avatar, mover: Mover, victim: Ped) -> int:
    """Runs after someone, and knocks them down."""
    if _outruns(me, mover, victim, SAFE_DISTANCE):
        return run_down(me, mover, victim, STUNNING_SPEED)
    keys = 0
    if me.ped.state is PedState.ON_FOOT:
        near = gap_to(me, victim.x, victim.y) < ARM + FIST
        keys = draw(me, Weapon.FISTS) or (int(Button.FIRE) if near else 0)
    return keys | mover.go(me, victim.x, victim.y, victim.z)


def is_attacking(actor: Actor, ped: Ped) -> bool:
    return actor.roused and ped.team is Team.ENEMY and (actor.part is PedTask.SHOOT or actor.part is PedTask.CHASE)


def nearest_gunman(me: Avatar, spared: list[int], reach: float) -> Ped | None:
    """An enemy in the line of fire: one of the script's, or an officer if the police are in earnest."""
    nearest = None
    for actor in me.world.script.actors:
        ped = me.world.peds[actor.ped]
        if is_attacking(actor, ped) and ped.id not in spared and _can_hit(me, ped, reach):
            nearest, reach = ped, gap_to(me, ped.x, ped.y)
    own = me.ped
    for number in me.game.ped_grid.near(own.x, own.y, reach) if me.player.wanted > 1 else []:
        ped = me.world.peds[number]
        on_duty = ped.look is PedLook.OFFICER and not ped.tag and ped.state is PedState.ON_FOOT
        if on_duty and _can_hit(me, ped, reach):
            nearest, reach = ped, gap_to(me, ped.x, ped.y)
    return nearest


class Kill(Step):
    """Shoots some of the script's people, the nearest first, from `reach` pixels or less."""

    def __init__(self, lines: list[int], until: int = NO_LABEL, reach: float = GUN_RANGE) -> None:
        super().__init__(until)
        self.lines = lines
        self.reach = reach

    def keys(self, me: Avatar, mover: Mover) -> int:
        victims = [living_ped_of(me.game, me.game.city.program.line(number)) for number in self.lines]
        gaps = [(gap_to(me, victim.x, victim.y), victim.id) for victim in victims if victim is not None]
        return kill(me, mover, me.world.peds[min(gaps)[1]], self.reach) if gaps else mover.wait(me)


def run_amok(me: Avatar, mover: Mover) -> int:
    """Shoots whoever is nearest, for a Kill Frenzy."""
    ped, peds = me.ped, me.world.peds
    near = [peds[number] for number in me.game.ped_grid.near(ped.x, ped.y, KEEPING_BACK * 2.0)]
    gaps = [
        (gap_to(me, each.x, each.y), each.id)
        for each in near
        if each is not ped and each.state is PedState.ON_FOOT and abs(each.z - ped.z) < SAME_LEVEL
    ]
    if not gaps:
        return mover.wait(me)
    victim, mover.waiting = peds[min(gaps)[1]], True
    if ped.state is PedState.ON_FOOT and _can_hit(me, victim, KEEPING_BACK / 2.0):
        return shoot_person(me, victim)
    return mover.walk(me, victim.x, victim.y, victim.z)
