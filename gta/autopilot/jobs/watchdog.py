"""Notices when an attempt has gone wrong: a failed job, a crash, getting stuck, or driving too slowly."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.jobs.mover import Mover
from gta.autopilot.jobs.outline import JOB_FAILED
from gta.autopilot.jobs.shelling import own_tank
from gta.sim.combat.bombs import FRAGILE_DAMAGE
from gta.sim.geometry import BLOCK, NOBODY, length
from gta.sim.roads.graph import NOWHERE
from gta.sim.script.lookup import player_place
from gta.sim.state.actions import Act, Cause
from gta.sim.state.car import WRECKED, Bomb, CarState
from gta.sim.state.ped import PedState
from gta.sim.state.player import Fate

FAILED: Final = "the job failed"
TOO_SLOW: Final = "too slow"
STUCK: Final = "stuck"
CRASHED: Final = "crashed"
STUCK_FRAMES: Final = 200
HEADWAY: Final = 100.0
LONGEST_WAIT: Final = 3000
# After this many setbacks in one place, it puts up with the police.
PATIENCE: Final = 8
# In pixels a frame.
GOOD_PACE: Final = 12.0
PICKING_UP: Final = 3.0
SLOWING_DOWN: Final = 6.0 * BLOCK
A_TRAP: Final = 3.0 * BLOCK


class Watchdog:
    """It watches one attempt. It is more lenient the more `strikes` there have been at this place."""

    def __init__(self, me: Avatar, strikes: int) -> None:
        self.strikes = strikes
        self.still = self._waited = 0
        self._anchor = player_place(me.game, me.player)
        self._wanted = me.player.wanted
        self._damage = (NOBODY, 0.0)

    def forgive_damage(self) -> None:
        self._damage = (NOBODY, 0.0)

    def trouble(self, me: Avatar, mover: Mover, may_fall: bool) -> str:
        """After each frame. Empty if all is well. With `may_fall`, being wasted or busted is part of the plan."""
        fate = me.player.fate
        if fate is not Fate.FREE and not may_fall:
            return "wasted" if fate is Fate.WASTED else "busted"
        if _is_going_under(me):
            return "drowned"
        if any(message.key == str(JOB_FAILED) for message in me.player.messages.recent):
            return FAILED
        return self._offence(me) or self._stall(me, mover) or self._crash(me)

    def _offence(self, me: Avatar) -> str:
        world, before = me.world, self._wanted
        self._wanted = me.player.wanted
        for action in me.game.actions:
            if action.cause is Cause.CAR and self.strikes < PATIENCE and own_tank(me) is None:
                if action.act is Act.KILLED_PED and self._wanted < 2 and not world.peds[action.victim].tag:
                    return "ran someone over"
                if action.act is Act.HIT_CAR and self._wanted > before:
                    return "roused the police"
        return ""

    def _stall(self, me: Avatar, mover: Mover) -> str:
        (x, y), (from_x, from_y) = player_place(me.game, me.player), self._anchor
        if length(x - from_x, y - from_y) > HEADWAY:
            self._anchor, self.still, self._waited = (x, y), 0, 0
        elif mover.waiting:
            self._waited += 1
        else:
            self.still += 1
        if self.still > STUCK_FRAMES + 10 * self.strikes:
            return STUCK
        return TOO_SLOW if self._waited > LONGEST_WAIT else ""

    def _crash(self, me: Avatar) -> str:
        """Between checkpoints, the car may take only a share of the damage that would wreck it."""
        car, (number, before) = me.car, self._damage
        if car is None or me.player.rc_car != NOBODY:
            return ""
        if car.id != number:
            self._damage = (car.id, car.damage)
            return ""
        spare = (FRAGILE_DAMAGE if car.bomb is Bomb.FRAGILE else WRECKED) - before
        share = 0.3 if me.player.wanted > 1 and not car.tag else 0.14
        return CRASHED if car.damage - before > spare * min(share + 0.012 * self.strikes, 0.9) else ""


def _is_going_under(me: Avatar) -> bool:
    """Death comes a while later, by when a job may have been passed."""
    ped = me.ped
    aboard = ped.car != NOBODY and ped.state in (PedState.DRIVING, PedState.GETTING_OUT)
    return aboard and me.world.cars[ped.car].state is CarState.SINKING


class Milestone:
    """How a drive stands: the player is at (`x`, `y`), going at `speed` to the cell `goal`, with `to_go` left."""

    def __init__(self, me: Avatar, mover: Mover) -> None:
        self.frame = me.world.frame
        self.x, self.y = player_place(me.game, me.player)
        self.goal, self.to_go, self.speed = NOWHERE, 0.0, 0.0
        motorist = mover.motorist
        if motorist is not None and motorist.car is me.car:
            self.goal, self.to_go, self.speed = motorist.goal, motorist.to_go(), abs(motorist.car.speed())


def is_trapped(stretch: list[Milestone]) -> bool:
    """Whether a car has gone to and fro, all through a stretch of one drive, and got nowhere."""
    last = stretch[-1]
    driving = last.goal != NOWHERE and last.to_go > SLOWING_DOWN and stretch[0].goal == last.goal
    return driving and all(length(each.x - last.x, each.y - last.y) < A_TRAP for each in stretch)


def is_too_slow(start: Milestone, end: Milestone, urgency: float) -> bool:
    """For a stretch of a chase or a race. `urgency` is added to the pace that is expected."""
    if start.goal == NOWHERE or end.goal == NOWHERE or end.to_go < SLOWING_DOWN or GOOD_PACE + urgency <= 0.0:
        return False
    headway = start.to_go - end.to_go if start.goal == end.goal else length(end.x - start.x, end.y - start.y)
    return headway / (end.frame - start.frame) < min(GOOD_PACE, start.speed + PICKING_UP) + urgency
