"""The game as a Python library; see docs/python.md."""

from gta.api.arguments import OptionError
from gta.api.opening import open_city
from gta.api.readings import Entity, PlayerState
from gta.api.simulation import FRAME_RATE, Copy, Simulation
from gta.formats.errors import DataError
from gta.play.play import SAMPLE_RATE
from gta.sim.input import Button

__all__ = [
    "FRAME_RATE",
    "SAMPLE_RATE",
    "Button",
    "Copy",
    "DataError",
    "Entity",
    "OptionError",
    "PlayerState",
    "Simulation",
    "open_city",
]
