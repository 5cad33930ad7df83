"""The original's car physics: a rigid body, on two axles that each drag against the road."""

from typing import Final

from gta.formats.carinfo import CarInfo, Chassis
from gta.sim.city.profile import Roles
from gta.sim.game import Game
from gta.sim.geometry import NOBODY, RADIAN, clamp, cosine, length, sign, sine
from gta.sim.state.car import WRECKED, Car

REAR_GRIP: Final = 1.5
HANDBRAKE_GRIP: Final = 0.6
BUS_REAR_GRIP: Final = 3.0
REVERSE: Final = 0.5
BIKE_REVERSE: Final = 0.15
HARMLESS_DAMAGE: Final = 25.0
SKID_SLIP: Final = 7.0
# Far above what any real record reaches. They keep a mod's wild figures finite.
TOP_SPEED: Final = 96.0
TOP_SPIN: Final = 0.6


def apply_forces(car: Car, info: CarInfo, roles: Roles) -> None:
    """Applies one frame of the engine's and the tyres' forces to the car's velocity and spin."""
    front, rear = info.front_axle - info.mass_offset, info.rear_axle - info.mass_offset
    ahead, left = car.speed(), car.vx * car.fy - car.vy * car.fx
    abandoned = car.driver == NOBODY and not car.engine_on
    braking = info.footbrake_friction if car.footbrake or abandoned else 0.0
    handbrake = car.handbrake or abandoned

    turn_sine, turn_cosine = sine(car.wheel * RADIAN), cosine(car.wheel * RADIAN)
    front_slip = left + car.spin * front
    rolling = -(ahead * turn_cosine + front_slip * turn_sine) * (
        info.rolling_grip + braking * info.front_brake_bias
    )
    sliding = -(front_slip * turn_cosine - ahead * turn_sine) * info.side_grip
    front_ahead, front_left = (
        rolling * turn_cosine - sliding * turn_sine,
        rolling * turn_sine + sliding * turn_cosine,
    )

    is_bus = info.model == roles.city_bus
    rear_slip = left + car.spin * rear
    rear_drag = info.rolling_grip * (BUS_REAR_GRIP if is_bus else REAR_GRIP) + braking * (
        1.0 - info.front_brake_bias
    )
    rear_ahead = -ahead * (rear_drag + (info.handbrake_friction if handbrake else 0.0))
    rear_grip = BUS_REAR_GRIP if is_bus else HANDBRAKE_GRIP if car.handbrake else REAR_GRIP
    rear_left = -rear_slip * info.side_grip * rear_grip

    apply_impulse, shove = (
        (front_ahead + rear_ahead + thrust_at(car, info, car.throttle)) / info.mass,
        (front_left + rear_left) / info.mass,
    )
    car.vx = clamp(car.vx + apply_impulse * car.fx + shove * car.fy, -TOP_SPEED, TOP_SPEED)
    car.vy = clamp(car.vy + apply_impulse * car.fy - shove * car.fx, -TOP_SPEED, TOP_SPEED)
    car.spin = clamp(car.spin + (front_left * front + rear_left * rear) / info.inertia, -TOP_SPIN, TOP_SPIN)
    car.skidding = abs(rear_slip) > SKID_SLIP or (car.handbrake and abs(ahead) > SKID_SLIP)


def top_speed(game: Game, car: Car) -> float:
    """The speed in the car's record, or less if the drag of its tyres holds it to that."""
    info, drag = game.info(car), rolling_drag(game, car)
    return info.thrust / drag if 0.0 < info.thrust < drag * info.max_speed else float(info.max_speed)


def stopping_distance(game: Game, car: Car) -> float:
    """How far it runs on while the player holds the opposite pedal, with no handbrake. It errs on the long side.

    The exact distance under a steady thrust and a linear drag has a logarithm, for which this is a rational fit.
    """
    info, speed = game.info(car), length(car.vx, car.vy)
    braking = abs(thrust_at(car, info, -sign(car.speed())))
    return info.mass * speed * speed / max(2.0 * braking + 1.15 * rolling_drag(game, car) * speed, 0.001)


def rolling_drag(game: Game, car: Car) -> float:
    info = game.info(car)
    return info.rolling_grip * (1.0 + (BUS_REAR_GRIP if info.model == game.city.roles.city_bus else REAR_GRIP))


def thrust_at(car: Car, info: CarInfo, throttle: float) -> float:
    if not car.engine_on or car.damage >= WRECKED:
        return 0.0
    gear = 1.0 if throttle >= 0.0 else BIKE_REVERSE if info.chassis is Chassis.BIKE else REVERSE
    health = 1.0 - max(car.damage - HARMLESS_DAMAGE, 0.0) / 100.0
    return info.thrust * throttle * gear * health


def apply_impulse(car: Car, info: CarInfo, x: float, y: float, impulse_x: float, impulse_y: float) -> None:
    """An impulse at a place in the world."""
    car.vx += impulse_x / info.mass
    car.vy += impulse_y / info.mass
    car.spin = clamp(car.spin + torque(car, x, y, impulse_x, impulse_y) / info.inertia, -TOP_SPIN, TOP_SPIN)


def torque(car: Car, x: float, y: float, nx: float, ny: float) -> float:
    """The leftward torque of a unit force at a place."""
    return nx * (y - car.y) - ny * (x - car.x)


def speed_at(car: Car, x: float, y: float, nx: float, ny: float) -> float:
    """How fast a point of the body moves in a direction."""
    return car.vx * nx + car.vy * ny + car.spin * torque(car, x, y, nx, ny)


def inverse_mass(car: Car, info: CarInfo, x: float, y: float, nx: float, ny: float) -> float:
    """The effective inverse mass at a point: the speed that a unit impulse there gives it."""
    arm = torque(car, x, y, nx, ny)
    return 1.0 / info.mass + arm * arm / info.inertia
