"""Every vehicle's name, size, handling and sound."""

from dataclasses import dataclass
from typing import Final

from gta.builder.numbers import Model
from gta.formats.carinfo import CarDoor, CarInfo, Chassis
from gta.sim.vehicles.physics import BUS_REAR_GRIP, REAR_GRIP
from gta.sound.engines import GEARED, GEARLESS, HEAVY, HIGH_GEARLESS, LOW_GEARED, TRACKED

SIREN: Final = 127
AXLE: Final = 0.4
DOOR_STEP: Final = 7
REAR_DOOR_BEHIND: Final = 11


@dataclass(frozen=True)
class Voice:
    """As a `CarInfo` has them."""

    engine: int
    function: int
    horn: int
    radio: int


BUZZ: Final = Voice(0, GEARED, 22, 0)
PURR: Final = Voice(1, GEARED, 2, 1)
ROAR: Final = Voice(2, GEARED, 12, 4)
HOWL: Final = Voice(3, GEARED, 44, 3)
THUMP: Final = Voice(4, GEARED, 20, 8)
HUSH: Final = Voice(5, GEARLESS, 30, 5)
RASP: Final = Voice(3, GEARED, 26, 8)
CLATTER: Final = Voice(1, LOW_GEARED, 33, 2)
TWANG: Final = Voice(4, GEARED, 31, 6)
DIESEL: Final = Voice(6, HEAVY, 51, 2)
PATROL: Final = Voice(2, GEARED, SIREN, 7)
RESCUE: Final = Voice(6, HEAVY, SIREN, 7)
TRACKS: Final = Voice(7, TRACKED, 50, 7)
OUTBOARD: Final = Voice(4, GEARLESS, 51, 2)
WHINE: Final = Voice(0, HIGH_GEARLESS, 29, 8)


@dataclass(frozen=True)
class Vehicle:
    """Lengths are pixels and times are frames.

    It reaches two thirds of its top `speed` in `lag`. `grip` and `brakes` are the hundredths of its slip and of its
    speed that an axle and the pedal take off in a frame. `price` is in thousands, and the first of its `doors` is
    `seat` ahead of its centre.
    """

    name: str
    width: int
    length: int
    mass: float
    speed: int
    lag: int
    grip: float
    brakes: float
    steering: int
    price: int
    voice: Voice
    seat: int = 0
    doors: int = 1
    chassis: Chassis = Chassis.CAR
    convertible: bool = False

    def record(self, model: Model, sprite: int) -> CarInfo:
        drag, axle = self.mass / self.lag, round(self.length * AXLE)
        braking = self.mass * self.brakes / 100
        doors = [
            CarDoor(self.seat - door * REAR_DOOR_BEHIND, self.width // 2 + DOOR_STEP) for door in range(self.doors)
        ]
        return CarInfo(
            model=model, chassis=self.chassis, sprite=sprite, width=self.width, length=self.length,
            height=10 if self.mass < 18 else 24, max_speed=self.speed, min_speed=-self.speed // 3,
            acceleration=round(12 * self.speed / self.lag), braking=round(self.brakes),
            mass=self.mass, inertia=self.mass * self.length**2 / 22, mass_offset=0, thrust=drag * self.speed,
            rolling_grip=drag / (1 + (BUS_REAR_GRIP if model == Model.BUS else REAR_GRIP)),
            side_grip=self.mass * self.grip / 100, handbrake_friction=braking, footbrake_friction=braking,
            front_brake_bias=0.7, steering_degrees=self.steering, rear_axle=-axle, front_axle=axle,
            convertible=self.convertible, engine=self.voice.engine, radio=self.voice.radio, horn=self.voice.horn,
            sound_function=self.voice.function, quick_gears=self.speed >= 30, crane_values=[self.price] * 4,
            doors=doors,
        )  # fmt: skip


# fmt: off
FLEET: Final = {
    #                             name          width length mass speed lag grip brakes steer price
    Model.HATCHBACK:     Vehicle("Pip",            28,  50,   8,  22,  27, 11.0, 10.0, 13,  3, BUZZ),
    Model.SALOON:        Vehicle("Regent",         30,  62,  12,  25,  30,  9.5,  9.0, 11,  6, PURR, 3, 2),
    Model.SUPERCAR:      Vehicle("Stiletto",       32,  60,  10,  38,  28, 13.0, 12.0, 12, 25, HOWL, 1),
    Model.MUSCLE_CAR:    Vehicle("Brawler",        32,  64,  14,  34,  27,  8.5,  8.5, 12, 14, ROAR, -2),
    Model.COUPE:         Vehicle("Kestrel",        30,  56,  10,  31,  26, 12.0, 11.0, 13, 12, HOWL, -1),
    Model.CONVERTIBLE:   Vehicle("Riviera",        30,  58,  10,  30,  28, 10.5, 10.0, 12, 16, ROAR, -3,
                                 convertible=True),
    Model.CLASSIC:       Vehicle("Duchess",        32,  66,  15,  25,  34,  7.5,  7.5, 10, 18, HUSH, 0),
    Model.ESTATE:        Vehicle("Homestead",      30,  64,  14,  23,  32,  9.0,  8.5, 11,  4, PURR, 5, 2),
    Model.BUBBLE_CAR:    Vehicle("Button",         26,  42,   6,  18,  24, 11.0, 10.0, 14,  2, BUZZ),
    Model.TAXI:          Vehicle("Taxi",           30,  62,  12,  26,  28, 10.5, 10.0, 13,  4, PURR, 3, 2),
    Model.LIMOUSINE:     Vehicle("Senator",        32,  80,  20,  25,  34,  9.5,  8.0, 10, 20, HUSH, 12, 2),
    Model.PICKUP:        Vehicle("Mule",           32,  64,  16,  23,  29,  8.5,  8.5, 11,  4, TWANG, 5),
    Model.OFF_ROADER:    Vehicle("Dingo",          32,  54,  14,  24,  24, 10.0, 10.0, 12,  8, TWANG, -1,
                                 convertible=True),
    Model.VAN:           Vehicle("Courier",        32,  64,  18,  21,  31,  9.0,  8.0, 11,  4, CLATTER, 12),
    Model.ICE_CREAM_VAN: Vehicle("Mr Sprinkles",   32,  64,  18,  19,  32,  8.0,  7.5, 11,  5, CLATTER, 12),
    Model.SECURITY_VAN:  Vehicle("Strongbox",      34,  66,  34,  21,  36, 10.0,  8.0, 10, 15, CLATTER, 10),
    Model.SQUAD_CAR:     Vehicle("Squad Car",      30,  64,  14,  32,  28, 11.5, 11.0, 13, 10, PATROL, 3, 2),
    Model.AMBULANCE:     Vehicle("Ambulance",      34,  70,  22,  26,  32, 10.0,  9.5, 11, 10, PATROL, 13),
    Model.MODEL_CAR:     Vehicle("Model Car",      18,  28,   3,  22,  16, 14.0, 14.0, 14,  1, WHINE, doors=0),
    Model.BIKE:          Vehicle("Hornet",         16,  38,   6,  36,  22, 14.0, 13.0, 14,  9, RASP,
                                 chassis=Chassis.BIKE),
    Model.CHOPPER:       Vehicle("Outlaw",         16,  42,   7,  29,  25, 12.0, 10.0, 12,  8, THUMP,
                                 chassis=Chassis.BIKE),
    Model.LORRY:         Vehicle("Hauler",         38,  92,  55,  19,  38, 10.0,  8.0,  9,  7, DIESEL, 32,
                                 chassis=Chassis.BUS),
    Model.BUS:           Vehicle("Bus",            40, 116,  85,  18,  40,  8.5,  8.0,  9,  8, DIESEL, 46,
                                 chassis=Chassis.BUS),
    Model.FIRE_ENGINE:   Vehicle("Fire Engine",    40, 108,  80,  23,  38, 11.0,  9.0, 10, 12, RESCUE, 39,
                                 chassis=Chassis.BUS),
    Model.TANKER:        Vehicle("Tanker",         42, 120, 100,  19,  46, 10.0,  7.0,  9, 12, DIESEL, 40,
                                 chassis=Chassis.BUS),
    Model.TANK:          Vehicle("Tank",           50,  88, 240,  13,  20, 16.0, 16.0, 16, 50, TRACKS, 20,
                                 chassis=Chassis.TANK),
    Model.TRAIN:         Vehicle("Train",          38, 126, 200,  20,  60, 10.0,  8.0,  5,  1, DIESEL,
                                 chassis=Chassis.TRAIN),
    Model.BOAT:          Vehicle("Skipjack",       30,  70,  14,  20,  24,  5.0,  4.0, 12,  9, OUTBOARD, -3,
                                 chassis=Chassis.BOAT, convertible=True),
    Model.HELICOPTER:    Vehicle("Helicopter",     38, 112,  40,  20,  40,  8.0,  8.0,  9,  1, DIESEL, doors=0,
                                 chassis=Chassis.BUS),
}
# fmt: on
