"""The state of the police and the emergency services."""

from dataclasses import dataclass


@dataclass
class Law:
    pass
