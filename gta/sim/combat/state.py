"""The state of weapons, fires and power-ups."""

from dataclasses import dataclass


@dataclass
class Combat:
    pass
