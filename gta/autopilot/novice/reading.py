"""A beginner reads each briefing, and stops to do so."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.jobs.fighting import is_attacking
from gta.sim.geometry import NOBODY
from gta.sim.state.car import WRECKED, Bomb
from gta.sim.state.messages import TALK, Channel, Inbox, Target

# It reads for as long as a subtitle shows at the normal speed: a frame for each letter, and so many more.
SPARE_FRAMES: Final = 25
# One subtitle shows, and one waits.
MOST_UNREAD: Final = 2
# It is in the thick of a race or a chase after so many frames of it.
ENGROSSED: Final = 50
MOVING: Final = 2.0
A_KNOCK: Final = 2.0


def _has_a_clock(me: Avatar) -> bool:
    """On the screen."""
    messages = me.player.messages
    return bool(messages.countdowns or messages.timer or messages.frenzy_timer)


def is_racing(me: Avatar) -> bool:
    """Against a clock, the police or a speed bomb, or after a car or a person that the arrow shows on the move."""
    arrow, car = me.player.messages.arrow, me.car
    if _has_a_clock(me) or me.player.wanted or (car is not None and car.bomb in (Bomb.SPEED, Bomb.PRIMED)):
        return True
    if arrow.target is Target.PED:
        ped = me.world.peds[arrow.subject]
        return ped.speed > 0.0 if ped.car == NOBODY else me.world.cars[ped.car].speed() > MOVING
    return arrow.target is Target.CAR and me.world.cars[arrow.subject].speed() > MOVING


class Reader:
    """It passes over a text that it has read before. What is said in the thick of a chase is read on the move.

    It gives up reading when it is hit, sees an enemy attack, or has lit a fuse.
    """

    def __init__(self, texts: dict[str, str]) -> None:
        self._texts = texts
        self._inbox = Inbox()
        self._read: set[str] = set()
        self._unread: list[int] = []
        self._racing = self._armour = 0
        self._damage = WRECKED

    def stops(self, me: Avatar) -> bool:
        """Call it once for each frame. Whether it stands still, to read."""
        unread = self._unread
        for message in self._inbox.take(me.player.messages):
            if message.channel is Channel.WIPE:
                unread.clear()
            elif message.channel in TALK and message.key not in self._read:
                self._read.add(message.key)
                if self._racing < ENGROSSED:
                    unread[MOST_UNREAD - 1 :] = [len(self._texts.get(message.key, "")) + SPARE_FRAMES]
        if self._is_startled(me):
            unread.clear()
        if not unread:
            self._racing = min(self._racing + 1, 2 * ENGROSSED) if is_racing(me) else max(self._racing - 1, 0)
            return False
        unread[0] -= 1
        if not unread[0]:
            del unread[0]
        return True

    def _is_startled(self, me: Avatar) -> bool:
        car, last, armour = me.car, me.player.last_car, me.player.inventory.armour
        damage = WRECKED if car is None else car.damage
        hit = (car is not None and damage > self._damage + A_KNOCK) or armour < self._armour
        self._damage, self._armour = damage, armour
        lit = last != NOBODY and me.world.cars[last].bomb is Bomb.LIT
        return hit or lit or (bool(self._unread) and sees_an_attacker(me))


def sees_an_attacker(me: Avatar) -> bool:
    for actor in me.world.script.actors:
        ped = me.world.peds[actor.ped]
        if is_attacking(actor, ped) and me.player.camera.sees(ped.x, ped.y, ped.z, 0.0):
            return True
    return False
