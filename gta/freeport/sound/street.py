"""What is heard where there is no radio."""

import numpy as np

from gta.freeport.sound.drones import horn, looped, siren
from gta.freeport.sound.synth import Wave, band, contour, cycles, faded, level, noise, partials, reverberant, times


def street() -> Wave:
    """Far-off traffic, horns and gulls."""
    seconds, t = 24.0, times(0.35)
    rumble = band(noise(seconds, 1), 40.0, 260.0) + 0.15 * band(noise(seconds, 2), 300.0, 1500.0)
    swell = 1.0 + 0.5 * band(noise(seconds, 3), 0.1, 0.3)
    gull = faded(partials(cycles(contour(t, 900.0, 1500.0, 1250.0, 1100.0, 800.0)), [0.5, 1.0, 0.4]), 0.04, 0.2)
    toot = faded(np.tile(horn(350, 440), 3), 0.02, 0.05)
    wail = faded(np.tile(siren(2.0, 600.0, 1100.0), 3), 2.5, 3.0)
    calls = [(start, 0.07 * gull) for start in (3.0, 3.5, 3.9, 17.0, 17.6)]
    far = looped(seconds, *calls, (8.0, 0.1 * toot), (8.45, 0.1 * toot), (21.0, 0.06 * toot), (10.0, 0.025 * wail))
    return level(rumble * swell + reverberant(far, 2.0, 0.9))
