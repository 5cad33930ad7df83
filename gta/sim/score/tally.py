"""The state of the score."""

from dataclasses import dataclass


@dataclass
class Tally:
    pass
