"""What the player is being told."""

from dataclasses import dataclass


@dataclass
class Notices:
    pass
