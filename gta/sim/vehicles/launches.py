"""The physics of a launch, which is a boat that can be boarded: a screw, a rudder, and a keel that slips."""

from typing import Final

from gta.sim.game import Game
from gta.sim.geometry import clamp, sign
from gta.sim.map.terrain import WATER
from gta.sim.state.car import Car
from gta.sim.vehicles.physics import rolling_drag, thrust_at

# The shares of its speed that it loses in a frame when it is being stopped, or nobody is at the helm.
STOPPING: Final = 0.14
AGROUND: Final = 0.5
# The share of its sideways slip that the keel takes off in a frame, and how much of that it gives back as headway.
KEEL: Final = 0.11
LOOSE_KEEL: Final = 0.05
CARVING: Final = 0.3
# The spin that a radian of rudder brings it to, and the share of the way there that it comes in a frame.
RUDDER: Final = 0.1
HANDBRAKE_RUDDER: Final = 0.14
ANSWERING: Final = 0.25
# The rudder bites fully at this speed. The screw's wash is worth this much, so it turns on the spot under power.
STEERAGE_WAY: Final = 6.0
WASH: Final = 6.0
# The share of its thrust that a radian of rudder turns aside at a standstill.
DEFLECTION: Final = 0.8


def apply_water_forces(game: Game, boat: Car) -> None:
    """One frame's. The handbrake lets the stern swing out. On land it goes nowhere."""
    info = game.info(boat)
    afloat = game.terrain.ground_at(boat.x, boat.y, boat.z) == WATER
    throttle = boat.throttle if afloat and boat.engine_on else 0.0
    ahead, left = boat.speed(), boat.vx * boat.fy - boat.vy * boat.fx
    slowing = AGROUND if not afloat else STOPPING if boat.footbrake or not boat.engine_on else 0.0
    slip = left * (LOOSE_KEEL if boat.handbrake else KEEL)
    thrust = thrust_at(boat, info, throttle) * (2.0 if throttle * ahead < 0.0 else 1.0)
    thrust *= 1.0 - DEFLECTION * abs(boat.wheel) * max(1.0 - abs(ahead) / STEERAGE_WAY, 0.0)
    ahead += (thrust - ahead * rolling_drag(game, boat)) / info.mass + CARVING * abs(slip) * sign(ahead)
    ahead, left = ahead * (1.0 - slowing), (left - slip) * (1.0 - slowing)
    boat.vx, boat.vy = ahead * boat.fx + left * boat.fy, ahead * boat.fy - left * boat.fx
    bite = clamp((ahead + WASH * throttle) / STEERAGE_WAY, -1.0, 1.0)
    boat.spin += (boat.wheel * bite * (HANDBRAKE_RUDDER if boat.handbrake else RUDDER) - boat.spin) * ANSWERING
    boat.skidding = False
