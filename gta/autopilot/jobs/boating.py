"""Boards a launch from the bank, sails it to a goal, and lands. None of it needs a rewind."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.driver import backing_keys, pedals, steering_keys
from gta.autopilot.jobs.motoring import find_route
from gta.autopilot.jobs.mover import Mover
from gta.autopilot.jobs.tactics import Task
from gta.autopilot.roam import tap
from gta.sim.geometry import BLOCK, length
from gta.sim.input import Button
from gta.sim.map.cells import cell_x, cell_y
from gta.sim.map.terrain import WATER
from gta.sim.navigation.pathfinding import is_straight_run
from gta.sim.navigation.piloting import BACKING_FRAMES
from gta.sim.navigation.sailing import follow_waterway, is_off_course, steer_for
from gta.sim.pedestrians.boarding import nearest_car
from gta.sim.pedestrians.landings import nearest_landing
from gta.sim.roads.graph import cells_apart
from gta.sim.state.car import Car
from gta.sim.state.messages import Target
from gta.sim.state.ped import PedState
from gta.sim.state.search import Pilot, Travel
from gta.sim.vehicles.physics import top_speed

TAKING: Final = ("STEAL", "DO_REPO", "CHECK_CAR", "CARTRIGGER")
NEEDING_IT: Final = (*TAKING, "CORRECT_CAR_TRIG")
AT_THE_HELM: Final = (*TAKING, "NOT IS_MOVING")
LEAVING: Final = ("WAIT_FOR_PLAYER", "NOT IS_NEAR")
# Goals that are met by ramming another boat. Any other that is about one is met by keeping near it.
RAMMING: Final = ("DESTROY", "IS_GOAL_DEAD", "IS_DAMAGED")
# Goals that are met by standing by.
WAITING: Final = ("CHECK_PEDBACK", "PEDCAR_TRIG", "IS_PED_IN_CAR")
IN_COMPANY: Final = 3.0 * BLOCK
ALONGSIDE: Final = 1.3 * BLOCK
IN_SIGHT: Final = 8
LEAD_FRAMES: Final = 8.0


def is_afloat(me: Avatar) -> bool:
    return me.car is not None and me.game.is_launch(me.car)


def boating_keys(me: Avatar, mover: Mover, task: Task | None) -> int | None:
    """The keys for a task, if the player is in a launch or needs one for it."""
    car = me.car
    if car is not None and me.game.is_launch(car):
        return _follow_the_arrow(me, mover, car) if task is None else _afloat(task, car)
    if task is None or task.car is None or not me.game.is_launch(task.car):
        return None
    return board(me, mover, task.car) if task.goal.name in NEEDING_IT else None


def board(me: Avatar, mover: Mover, boat: Car) -> int:
    """It waits for one that is out of reach of the bank."""
    ped, landing = me.ped, nearest_landing(me.game, boat)
    if ped.state is PedState.ON_FOOT and nearest_car(me.game, ped) is boat:
        return tap(me, Button.ENTER)
    return mover.wait(me) if landing is None else mover.go(me, landing[0], landing[1], landing[2])


def sail(me: Avatar, mover: Mover, boat: Car, x: float, y: float) -> int:
    """To a place, or to the water that is nearest to it, and stops there."""
    goal = me.terrain.cell_under(x, y, boat.z)
    pilot, slack = mover.helm, int(length(x - boat.x, y - boat.y) / BLOCK) // 4
    if pilot is None or cells_apart(mover.sailing_to, goal) > slack or is_off_course(pilot, boat):
        route = find_route(me.game, boat.x, boat.y, boat.z, goal, Travel.AFLOAT)
        pilot = mover.helm = Pilot(route, top_speed(me.game, boat) * (0.5 + 0.5 * mover.boldness))
        mover.sailing_to = goal
    wanted, turn = follow_waterway(me.game, boat, pilot)
    return _helm_keys(me, mover, boat, pilot, wanted, turn)


def _helm_keys(me: Avatar, mover: Mover, boat: Car, pilot: Pilot, wanted: float, turn: float) -> int:
    if pilot.backing:
        return backing_keys(boat, turn)
    return pedals(boat.speed(), wanted) | steering_keys(boat, turn) if wanted else mover.wait(me)


def _afloat(task: Task, boat: Car) -> int:
    me, mover, name, other = task.me, task.mover, task.goal.name, task.car
    own = other is boat or task.ped is me.ped
    if name in WAITING or (own and name in AT_THE_HELM):
        return mover.wait(me)
    if own and name == "NOT CHECK_CAR" and nearest_landing(me.game, boat) is not None:
        return mover.get_out(me)
    if own and task.goal.actor is not task.line:
        return sail(me, mover, boat, task.x, task.y)
    if own or name in LEAVING:
        return _follow_the_arrow(me, mover, boat)
    if other is not None and me.game.is_launch(other) and name not in TAKING:
        return _pursue(me, mover, boat, other, name in RAMMING)
    return _make_for(me, mover, boat, task.x, task.y)


def _follow_the_arrow(me: Avatar, mover: Mover, boat: Car) -> int:
    arrow = me.player.messages.arrow
    other = me.world.cars[arrow.subject] if arrow.target is Target.CAR else None
    if arrow.target is Target.NONE or other is boat:
        return mover.wait(me)
    if other is not None and me.game.is_launch(other):
        return _pursue(me, mover, boat, other, False)
    return _make_for(me, mover, boat, arrow.x, arrow.y)


def _make_for(me: Avatar, mover: Mover, boat: Car, x: float, y: float) -> int:
    """For a place ashore it lands at once if it can, since a script ends a voyage at a jetty."""
    if me.terrain.ground_at(x, y, boat.z) != WATER and nearest_landing(me.game, boat) is not None:
        return mover.get_out(me)
    return sail(me, mover, boat, x, y)


def _pursue(me: Avatar, mover: Mover, boat: Car, other: Car, ramming: bool) -> int:
    here, there = me.terrain.cell_under(boat.x, boat.y, boat.z), me.terrain.cell_under(other.x, other.y, other.z)
    pilot = mover.helm
    if (
        pilot is None
        or cells_apart(here, there) > IN_SIGHT
        or not is_straight_run(me.game, here, there, Travel.AFLOAT)
    ):
        return sail(me, mover, boat, cell_x(there), cell_y(there))
    gap = length(other.x - boat.x, other.y - boat.y)
    if ramming and gap < ALONGSIDE and length(other.vx - boat.vx, other.vy - boat.vy) < 1.0:
        pilot.backing = BACKING_FRAMES
    astern = gap - IN_COMPANY
    speed = top_speed(me.game, boat) if ramming else max(other.speed() + astern / 16.0, 0.0)
    x, y = other.x + other.vx * LEAD_FRAMES, other.y + other.vy * LEAD_FRAMES
    wanted, turn = steer_for(boat, pilot, x, y, speed) if speed > 1.0 else (0.0, 0.0)
    return _helm_keys(me, mover, boat, pilot, wanted, turn)
