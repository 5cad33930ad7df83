"""Keeps a bot in co-op away from what would start a job or move one on: triggers and ringing phones."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.sim.city.program import Line
from gta.sim.geometry import BLOCK, cosine, length, sine
from gta.sim.map.cells import cell_at
from gta.sim.script.lookup import state_of
from gta.sim.state.script import Switch

# It looks this far ahead, and as far as it would go in so many frames.
CAUTION: Final = 0.5 * BLOCK
STOPPING_FRAMES: Final = 20.0
# In blocks: how far off a route allows for a trigger, and the widest that it goes round.
NEARBY: Final = 24
WIDEST: Final = 5
# Merely going in sets off none of these.
DELIBERATE: Final = ("HORN_TRIG", "LANDING_TRIG", "CARGO_TRIG")


def _would_fire(me: Avatar, line: Line) -> bool:
    """If the bot went in."""
    armed = "label" in line.meanings and state_of(me.game, line).switch is Switch.ARMED
    return armed and line.kind not in DELIBERATE and not line.covers(me.ped.x, me.ped.y)


def cells_to_avoid(me: Avatar) -> list[int]:
    ped, world = me.ped, me.world
    cells = [cell_at(world.props[phone].x, world.props[phone].y, ped.z) for phone in world.script.ringing]
    for line in me.game.city.program.lines:
        near = line.is_trigger and line.radius <= WIDEST and line.blocks_to(ped.x, ped.y) < NEARBY
        if near and "radius" in line.meanings and _would_fire(me, line):
            steps = [step * BLOCK for step in range(-line.radius, line.radius + 1)]
            cells += [cell_at(line.x + east, line.y + south, ped.z) for east in steps for south in steps]
    return cells


def nears_a_trigger(me: Avatar) -> bool:
    """Whether it must stop now."""
    ped, car = me.ped, me.car
    heading, speed = (ped.heading, 0.0) if car is None else (car.heading, car.speed())
    phones = [me.world.props[number] for number in me.world.script.ringing if car is None]
    for stride in range(1, 2 + int(abs(speed) * STOPPING_FRAMES / CAUTION)):
        ahead = stride * (-CAUTION if speed < 0.0 else CAUTION)
        x, y = ped.x + ahead * sine(heading), ped.y + ahead * cosine(heading)
        if any(length(phone.x - x, phone.y - y) < CAUTION for phone in phones):
            return True
        if any(line.covers(x, y) and _would_fire(me, line) for line in me.game.city.program.triggers_near(x, y)):
            return True
    return False
