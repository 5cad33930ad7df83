"""The car records of a style file."""

from dataclasses import dataclass, field
from enum import Enum
from struct import Struct
from typing import Final

from gta.formats.reader import Reader

SIZE_AND_SPEED: Final = Struct("<4h2s4h88s")
IDENTITY: Final = Struct("<BB2s4H")
HANDLING: Final = Struct("<1sbi7i3h8s")
SOUND_AND_DOORS: Final = Struct("<6Bh")
DOOR: Final = Struct("<4h")
# The fields that the game ignores, such as the 8-bit remaps, and the flags above the first.
UNUSED: Final = Struct("<2s88s2s1s8sB")
FIXED_ONE: Final = 65536.0
LARGEST: Final = 255
# Impossible values are replaced by an ordinary saloon's.
USUAL_WIDTH: Final = 30
USUAL_LENGTH: Final = 62
USUAL_MASS: Final = 10.0
USUAL_INERTIA: Final = 1360


class Chassis(Enum):
    BUS = 0
    TRUCK = 1
    TRAILER = 2
    BIKE = 3
    CAR = 4
    TRAIN = 8
    TRAM = 9
    BOAT = 13
    TANK = 14


@dataclass
class CarDoor:
    """Where a person stands to use the door, in pixels from the car's centre. The game ignores the rest."""

    ahead: int
    left: int
    object_type: int = field(default=0, compare=False)
    delta: int = field(default=0, compare=False)


@dataclass
class CarInfo:
    """Lengths are world pixels, times are game frames, and offsets are forwards from the centre."""

    model: int
    chassis: Chassis
    sprite: int
    width: int
    length: int
    height: int
    max_speed: int
    min_speed: int
    acceleration: int
    braking: int
    mass: float
    inertia: float
    mass_offset: float
    thrust: float
    rolling_grip: float
    side_grip: float
    handbrake_friction: float
    footbrake_friction: float
    front_brake_bias: float
    steering_degrees: int
    rear_axle: float
    front_axle: float
    convertible: bool = False
    engine: int = 0
    radio: int = 0
    horn: int = 0
    sound_function: int = 0
    quick_gears: bool = False
    crane_values: list[int] = field(default_factory=lambda: [0, 0, 0, 0])
    doors: list[CarDoor] = field(default_factory=list)
    unused: bytes = field(default=b"", compare=False)


def read_cars(reader: Reader) -> list[CarInfo]:
    cars: list[CarInfo] = []
    while reader.remaining():
        cars.append(_read_car(reader, f"car {len(cars)}"))
    return cars


def _read_car(reader: Reader, what: str) -> CarInfo:
    width, length, height, sprite, weight, *speeds, remaps = reader.unpack(SIZE_AND_SPEED, what)
    top, reverse, acceleration, braking = speeds
    chassis, model, turning, *values = reader.unpack(IDENTITY, what)
    sideways, mass_offset, inertia, *fixed, steering, rear, front, slides = reader.unpack(HANDLING, what)
    flags, engine, radio, horn, sound_function, quick_gears, doors = reader.unpack(SOUND_AND_DOORS, what)
    mass, thrust, rolling, side, handbrake, footbrake, bias = [value / FIXED_ONE for value in fixed]
    chassis = chassis if chassis in Chassis else Chassis.CAR.value
    mass = mass if mass > 0 else USUAL_MASS
    inertia = inertia if inertia > 0 else USUAL_INERTIA
    width = min(width, LARGEST) if width > 0 else USUAL_WIDTH
    length = min(length, LARGEST) if length > 0 else USUAL_LENGTH
    return CarInfo(
        model, Chassis(chassis), sprite, width, length, height, top, reverse, acceleration, braking,
        mass, float(inertia), float(mass_offset), thrust, rolling, side, handbrake, footbrake, bias,
        steering, float(rear), float(front),
        bool(flags & 1), engine, radio, horn, sound_function, bool(quick_gears), values,
        [CarDoor(*door) for door in DOOR.iter_unpack(reader.take(doors * DOOR.size, f"the doors of {what}"))],
        UNUSED.pack(weight, remaps, turning, sideways, slides, flags & ~1).rstrip(b"\0"),
    )  # fmt: skip


def write_car(car: CarInfo) -> bytes:
    fractions = [car.mass, car.thrust, car.rolling_grip, car.side_grip]
    fractions += [car.handbrake_friction, car.footbrake_friction, car.front_brake_bias]
    speeds = (car.max_speed, car.min_speed, car.acceleration, car.braking)
    steering = (car.steering_degrees, int(car.rear_axle), int(car.front_axle))
    sounds = (car.engine, car.radio, car.horn, car.sound_function, car.quick_gears)
    fixed = [round(value * FIXED_ONE) for value in fractions]
    weight, remaps, turning, sideways, slides, flags = UNUSED.unpack(car.unused.ljust(UNUSED.size, b"\0"))
    return b"".join(
        [
            SIZE_AND_SPEED.pack(car.width, car.length, car.height, car.sprite, weight, *speeds, remaps),
            IDENTITY.pack(car.chassis.value, car.model, turning, *car.crane_values),
            HANDLING.pack(sideways, int(car.mass_offset), int(car.inertia), *fixed, *steering, slides),
            SOUND_AND_DOORS.pack(flags & ~1 | int(car.convertible), *sounds, len(car.doors)),
            *[DOOR.pack(door.ahead, door.left, door.object_type, door.delta) for door in car.doors],
        ]
    )
