"""An engine's note: the rate in hertz at which its sample plays. Speeds are whole pixels a frame."""

from typing import Final

from gta.formats.carinfo import CarInfo

# The values of `CarInfo.sound_function`.
GEARED: Final = 0
LOW_GEARED: Final = 1
GEARLESS: Final = 2
HIGH_GEARLESS: Final = 3
TRACKED: Final = 4
HEAVY: Final = 5

REVS: Final = [18000, 33000, 41000, 48000, 53000, 58000, 62000, 66000, 69500, 72000, 74000, 76500, 77000]
SPEEDS_PER_GEAR: Final = 10


def engine_rate(info: CarInfo, speed: int) -> float:
    kind = info.sound_function
    if kind == HEAVY:
        return _heavy_rate(speed)
    if kind == TRACKED:
        return 4000.0 + 2000.0 * abs(speed)
    if kind in (GEARLESS, HIGH_GEARLESS):
        rate = 22050.0 + (1400.0 * speed if speed > 0 else -400.0 * speed)
        return rate if kind == GEARLESS else 3.0 * rate
    return geared_rate(speed) / (2.0 if kind == LOW_GEARED else 1.0)


def geared_rate(speed: int) -> float:
    """The revs climb through each gear, and each gear starts a step higher than the last."""
    step = 1 + speed // SPEEDS_PER_GEAR + speed % SPEEDS_PER_GEAR if speed > 0 else -speed
    return float(REVS[min(step, len(REVS) - 1)])


def _heavy_rate(speed: int) -> float:
    if speed < 8:
        return 6000.0 + (333.0 * speed if speed > 0 else -500.0 * speed)
    return speed * (750.0 if speed < 12 else 500.0 if speed < 18 else 333.0)


def effort(speed: int) -> float:
    """Engines and tyres grow louder with speed, up to 1."""
    return min(0.4 + 0.015 * max(speed, 0), 1.0)
