"""The drum kit, and where each drum stands."""

from typing import Final

import numpy as np

from gta.freeport.sound.effects import burst, metal, thump
from gta.freeport.sound.music.song import Voice
from gta.freeport.sound.synth import Wave, around, band, driven, faded, layered, level, noise, swept


def _shimmer(seconds: float, ring: float = 0.3) -> Wave:
    return faded(
        band(burst(5000.0, 10000.0, seconds, 2) + ring * metal(2300.0, seconds, 4), 4500.0, 10000.0), 0.001
    )


def _riser(seconds: float) -> Wave:
    rush = swept(
        noise(seconds, 6), lambda when, pitch: around(pitch, 400.0 + 5000.0 * (when / seconds) ** 2, 900.0)
    )
    return faded(level(rush) * np.linspace(0.1, 1.0, len(rush)), 0.2, 0.03)


def _struck(*layers: Wave) -> Wave:
    return level(layered(*[(0.0, layer) for layer in layers]))


def _clap() -> Wave:
    return level(layered(*[(0.011 * at, burst(900.0, 3500.0, 0.03 + 0.025 * at**2, at)) for at in range(4)]))


KIT: Final = {
    "kick": Voice(
        lambda *_: driven(_struck(thump(54.0, 0.28), 0.25 * burst(900.0, 4000.0, 0.015)), 1.8), 0.42, 0, 0
    ),
    "snare": Voice(lambda *_: _struck(0.6 * thump(180.0, 0.11), burst(900.0, 8000.0, 0.22, 1)), 0.4),
    "clap": Voice(lambda *_: _clap(), 0.3, 0.2, double=0.6),
    "rim": Voice(lambda *_: _struck(thump(420.0, 0.04), burst(1500.0, 4000.0, 0.025)), 0.2, -0.2),
    "tom": Voice(lambda *_: thump(130.0, 0.25), 0.3, -0.5),
    "floor": Voice(lambda *_: thump(88.0, 0.35), 0.3, 0.5),
    "conga": Voice(lambda *_: thump(215.0, 0.16), 0.17, -0.7),
    "bongo": Voice(lambda *_: thump(340.0, 0.1), 0.14, 0.7),
    "bell": Voice(lambda *_: metal(560.0, 0.2, 3), 0.11, -0.6),
    "hat": Voice(lambda *_: _shimmer(0.06), 0.14, 0.45, 0),
    "open": Voice(lambda *_: _shimmer(0.3), 0.12, 0.45, 0),
    "ride": Voice(lambda *_: _shimmer(0.6, 1.2), 0.09, -0.5, 0),
    "shaker": Voice(lambda *_: faded(burst(4000.0, 9000.0, 0.09, 5), 0.02), 0.2, -0.7, 0),
    "cymbal": Voice(lambda *_: _shimmer(1.6), 0.19, -0.4, double=0.6),
    "riser": Voice(lambda _, seconds: _riser(seconds), 0.2, 0.6, double=0.9),
}
