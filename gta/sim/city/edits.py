"""Changes to the map during play."""

from dataclasses import dataclass


@dataclass
class Edits:
    pass
